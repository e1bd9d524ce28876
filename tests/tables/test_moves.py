from random import Random

import pytest

from companion.refusals import Refusal
from games.catalogue import GAMES
from games.tables import actions, bots, signals
from games.tables.boards import board_for
from games.tables.models import Table
from tests.tables import scenes
from tests.tables.scenes import ONE_HAND, Visitor, bot_moves, fresh, play_on, refusal, started, stored

pytestmark = pytest.mark.django_db


@pytest.fixture
def players():
    return [Visitor(name) for name in ("Ann", "Ben", "Cat", "Dan")]


@pytest.fixture
def table(players):
    """Ann is the first to bid."""
    return started("cinch", [player.sitter for player in players], ONE_HAND)


@pytest.fixture
def heard():
    sent = []

    def listen(signal, **details):
        sent.append(signal)

    for signal in (signals.finished, signals.abandoned):
        signal.connect(listen)
    yield sent
    for signal in (signals.finished, signals.abandoned):
        signal.disconnect(listen)


def test_a_move_is_stored_with_its_snapshot(table, players):
    assert players[0].at(table, "move", seat=0, seen=0, move="bid 3").status_code == 204
    table = fresh(table)
    assert [(move.seat, move.text) for move in table.moves.order_by("number")] == [(None, ""), (0, "bid 3")]
    assert table.moves.get(number=1).snapshot == table.snapshot
    assert [seat.name for seat in table.seats.all() if seat.to_move] == ["Ben"]


@pytest.mark.parametrize(
    ("sender", "fields", "why"),
    [
        (0, {"seat": 0, "seen": 0, "move": "bid 8"}, "1 to 7"),
        (0, {"seat": 0, "seen": 0, "move": ["bid 3", "bid 4"]}, "not your turn"),
        (0, {"seat": 0, "seen": 0}, "Choose something"),
        (0, {"seat": 0, "seen": 5, "move": "pass"}, "moved on"),
        (0, {"seat": "x", "seen": 0, "move": "pass"}, "no seat"),
        (1, {"seat": 1, "seen": 0, "move": "pass"}, "not your turn"),
        (1, {"seat": 0, "seen": 0, "move": "pass"}, "not your seat"),
        (None, {"seat": 0, "seen": 0, "move": "pass"}, "not your seat"),
    ],
)
def test_a_refused_move_changes_nothing_and_says_why(table, players, sender, fields, why):
    before = stored(table)
    assert why in refusal((Visitor() if sender is None else players[sender]).at(table, "move", **fields))
    assert stored(table) == before


def test_a_move_sent_twice_happens_once_even_when_the_seat_moves_again(table, players):
    table = play_on(table, until=lambda state: len(state.hand.chosen) == 1)
    seat = table.game.actors(table.state())[0]
    first, second, *_ = table.game.legal_moves(table.state(), seat)
    assert players[seat].at(table, "move", seat=seat, seen=table.counter, move=first).status_code == 204
    before = stored(table)
    assert players[seat].at(table, "move", seat=seat, seen=table.counter, move=first).status_code == 204
    assert "moved on" in refusal(players[seat].at(table, "move", seat=seat, seen=table.counter, move=second))
    assert stored(table) == before


def test_another_seats_simultaneous_choice_does_not_make_mine_stale(players):
    table = started("archers", [player.sitter for player in players])
    answers = [player.at(table, "move", seat=seat, seen=0, move="ready") for seat, player in enumerate(players)]
    assert [answer.status_code for answer in answers] == [204] * 4
    assert fresh(table).counter == 4


def test_finished_is_sent_once(table, players, heard):
    table = play_on(table)
    last = table.moves.latest("number")
    again = players[last.seat].at(table, "move", seat=last.seat, seen=last.number - 1, move=last.text)
    actions.reseat(table, {0: scenes.bots(1)[0]})
    actions.abandon(table)
    assert again.status_code == 204
    assert heard == [signals.finished]
    assert fresh(table).stage == Table.Stage.FINISHED


def test_abandoned_is_sent_once_and_ends_play(table, players, heard):
    actions.abandon(table)
    actions.abandon(table)
    assert heard == [signals.abandoned]
    assert refusal(players[0].at(table, "move", seat=0, seen=0, move="pass")) == "This game is over."


def test_several_seats_on_one_device_stay_covered(players):
    ann = players[0]
    table = started("cinch", [ann.sitter, ann.sitter, *scenes.bots(2)], ONE_HAND)
    people, hands = [ann.person.pk], table.state().hand.held
    assert board_for(table, people).view.hand == ()
    assert not any(f'data-card="{card}"' in ann.look(table).text for hand in hands for card in hand)
    assert set(board_for(table, people, "0.0").view.hand) == set(hands[0])
    assert board_for(table, people, "2.None").view.hand == ()
    ann.at(table, "move", seat=0, seen=0, move="pass")
    assert board_for(fresh(table), people, "0.0").view.hand == ()


@pytest.mark.parametrize("bot", [lambda *_: 1 / 0, lambda *_: "bid 99"], ids=["crashes", "cheats"])
def test_a_broken_bot_does_not_freeze_its_table(bot, monkeypatch, caplog):
    monkeypatch.setitem(GAMES["cinch"].bots, "normal", bot)
    table = started("cinch", scenes.bots(4), ONE_HAND)
    bot_moves(table)
    assert fresh(table).counter == 1
    assert fresh(table).bot_due is not None
    assert "failed" in caplog.text


def test_a_bot_that_was_thinking_does_not_move_once_a_person_has_the_seat(players):
    table = started("cinch", scenes.bots(4), ONE_HAND)
    actions.reseat(table, {0: players[0].sitter})
    with pytest.raises(Refusal, match="not your seat"):
        actions.play(table, 0, ["pass"], seen=0, person=None)
    assert fresh(table).bot_due is None


def test_a_move_at_a_table_that_was_erased_meanwhile_is_refused():
    table = actions.start(actions.open_table("cinch", [actions.Sitter("Bot", bot="normal")] * 4, ONE_HAND))
    turn = bots.Turn(table, Random(1))
    Table.objects.all().delete()
    with pytest.raises(Refusal, match="no longer there"):
        turn.finish(turn.think_here)
