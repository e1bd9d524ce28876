"""Following a game: what has happened since my last move, what crosses the board, and skipping the bots' pauses."""

import json
import re
from itertools import islice

import pytest
from django.utils import timezone

from games.catalogue import GAMES
from games.engine import snapshots
from games.tables import actions
from games.tables.boards import board_for
from games.tables.models import Table
from tests.games.test_secrecy import board_html, sights
from tests.games.walk import walk
from tests.games.wyatt_earp.position import GAME, position
from tests.sweeps import sweep
from tests.tables.scenes import Visitor, bots, fresh, refusal, started

pytestmark = pytest.mark.django_db


@pytest.fixture
def ada():
    return Visitor("Ada")


@pytest.fixture
def table(ada):
    """Ada has discarded, and then one bot has taken a card from her and the other has drawn and discarded."""
    table = started("wyatt-earp", [ada.sitter, *bots(2)])
    state = position("billy belle bank", "most-wanted jesse", "dalton hardin", supply="butch " * 8)
    Table.objects.filter(pk=table.pk).update(snapshot=snapshots.dump(GAME, state))
    turns = (
        ["discard bank"],
        ["draw supply", "most-wanted ask belle", "discard jesse"],
        ["draw supply", "discard dalton"],
    )
    return actions.play_through(table, [(seat, move) for seat, moves in enumerate(turns) for move in moves])


def test_my_turn_comes_with_all_that_happened_since_my_last_in_order_and_marks_what_touched_me(ada, table):
    mine, first, second = board_for(table, [ada.person.pk]).news
    assert mine.mine and mine.sentences == [("Ada discards Bank Robbery.", False)]
    assert first.sentences == [
        ("Bot 0 draws two cards from the supply.", False),
        ("Bot 0 plays Most Wanted and asks for Belle Starr.", False),
        ("Ada hands one over to Bot 0.", True),
        ("Bot 0 discards Jesse James.", False),
    ]
    assert [text for text, _ in second.sentences] == [
        "Bot 1 draws two cards from the supply.",
        "Bot 1 discards Bob Dalton.",
    ]
    assert "<mark>Ada hands one over to Bot 0.</mark>" in ada.look(table).text


def test_what_i_drew_is_news_to_me_alone(ada, table):
    table = actions.play(table, 0, ["draw supply"], seen=table.counter, person=ada.person.pk)
    assert "You draw Butch Cassidy and Butch Cassidy." in ada.look(table).text
    assert "You draw" not in Visitor().look(table).text


def test_the_latest_move_is_what_crosses_the_board(table):
    assert json.loads(board_for(table, []).motions) == [["card", 2, "discards"]]


@pytest.mark.parametrize("slug", ["crosshair", "archers", "wyatt-earp"])
def test_every_motion_runs_between_places_on_the_board(slug):
    game, checked = GAMES[slug], set()
    for number in range(sweep(short=2, full=20)):
        before = None
        for state, seat, move, events in islice(walk(game, 4, number), 200):
            after = game.view(state, None)
            motions = game.motions(before, after, seat, move) if before and not game.result(state) else []
            if motions and (kind := (move.split()[0], len(motions))) not in checked:
                checked.add(kind)
                html = board_html(game, 4, None, sights(game, state, events, [None])[None])
                ends = {str(place) for _, *ends in motions for place in ends}
                assert ends <= set(re.findall(r'data-place="(.+?)"', html)), move
            before = after
    assert len(checked) >= 4


def test_a_player_may_end_a_bots_pause_and_an_onlooker_may_not(ada, settings):
    settings.BOT_PACE = 100
    table = started("cinch", [ada.sitter, *bots(3)], {"dealer": "0"})
    assert "Only those with a seat" in refusal(Visitor("Eve").at(table, "hurry"))
    assert fresh(table).bot_due > timezone.now()
    assert 'id="skip"' in ada.look(table).text and ada.at(table, "hurry").status_code == 204
    assert fresh(table).bot_due <= timezone.now()


def test_a_move_sent_twice_is_made_once_with_no_complaint(ada):
    table = started("archers", [ada.sitter, *bots(3)])
    for _ in range(2):
        assert ada.at(table, "move", seat=0, seen=0, move="bet 1st 2 5c").status_code == 204
    assert "moved on" in refusal(ada.at(table, "move", seat=0, seen=0, move="bet 1st 3 5c"))
    assert len(fresh(table).state().bets) == 1
