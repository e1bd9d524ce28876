import re

import pytest

from games.cinch import lessons
from games.engine.deck import DECK
from games.tables import actions
from tests.tables.scenes import ONE_HAND, Visitor, bots, play_on, started, stored

pytestmark = pytest.mark.django_db

QUICKEST = {
    "cinch": (4, ONE_HAND),
    "crosshair": (2, {}),
    "archers": (4, {}),
    "wyatt-earp": (2, {}),
}


def seated_only(table, people):
    return table.seats.filter(person__in=people).exists()


@pytest.fixture
def ann():
    return Visitor("Ann")


@pytest.mark.parametrize("slug", QUICKEST)
def test_every_game_replays_with_every_card_drawn(slug):
    seats, options = QUICKEST[slug]
    table, anyone = play_on(started(slug, bots(seats), options)), Visitor()
    last = anyone.look(table, "replay/").context["last"]
    for step in {0, last // 3, last // 2, last}:
        page = anyone.look(table, "replay/", step=step, seat=step % seats)
        cards = sum(len(place.cards) for place in page.context["holdings"] + page.context["piles"])
        face_up = page.text.split('id="replay-cards"')[1].split('id="replay-seen"')[0]
        assert len(re.findall(r'role="img" aria-label="[^"]', face_up)) == cards > 0
        assert page.context["sentences"]
        assert (page.context["board"].outcome is not None) == (step == last)


def test_a_replay_starts_from_the_deal_as_my_seat_saw_it(ann):
    table = started("cinch", [*bots(2), ann.sitter, *bots(1)], ONE_HAND)
    dealt = table.state().hand.held
    play_on(table)
    page = ann.look(table, "replay/")
    assert [set(place.cards) for place in page.context["holdings"]] == [set(hand) for hand in dealt]
    assert set(page.context["board"].view.hand) == set(dealt[2])
    assert all(f'data-card="{card}"' in page.text for card in DECK)
    for asked, step in [("-3", 0), ("nonsense", 0), ("9999", page.context["last"])]:
        assert ann.look(table, "replay/", step=asked, seat=asked).context["step"] == step


def test_archers_replay_shows_whose_face_down_and_booty_cards_are_whose():
    table = play_on(started("archers", bots(4)))
    page = Visitor().look(table, "replay/", step=9999)
    for place, player in zip(page.context["holdings"], table.state().players, strict=True):
        assert place.groups["Face down"] == [player.face_down.face]
        assert place.groups["Booty"] == [card.face for card in player.booty]
    assert page.text.count("<figcaption>Face down") == 4
    assert not {"Face down", "Booty"} & {pile.name for pile in page.context["piles"]}


def test_crosshairs_replay_marks_each_captain():
    table = play_on(started("crosshair", bots(2)))
    page = Visitor().look(table, "replay/", step=9999)
    captains = [[card.face for card in player.cards[:1]] for player in table.state().players]
    assert [place.groups["Captain"] for place in page.context["holdings"]] == captains
    assert page.text.count("<figcaption>Captain") == sum(map(len, captains)) > 0


def test_a_replay_of_the_guided_hand_has_no_lessons_and_no_coach(ann):
    table = started("cinch", [ann.sitter, *bots(3)], lessons.OPTIONS)
    assert 'id="coach-' in ann.look(table).text
    play_on(table)
    assert not any('id="coach-' in ann.look(table, "replay/", step=step).text for step in (0, 1, 9999))


def test_there_is_no_replay_of_a_game_that_is_not_finished(ann):
    table = actions.open_table("cinch", [ann.sitter, *bots(3)], {})
    for change in (lambda _: None, actions.start, actions.abandon):
        change(table)
        assert ann.look(table, "replay/").status_code == 404


def test_a_hand_downloads_once_it_is_over_and_only_for_players_until_the_game_is(ann):
    table = started("cinch", [ann.sitter, *bots(3)], {"dealer": "3", "hands": "2"})
    dealt = table.state().hand.held
    assert ann.look(table, "hands/1/").status_code == 404
    play_on(table, until=lambda state: state.past)
    download = ann.look(table, "hands/1/")
    record = download.json()
    assert " ".join(record) == "dealer dealt fifth bids bidder trump hands tricks points score storyteller keeps"
    assert [set(hand) for hand in record["dealt"]] == [set(hand) for hand in dealt]
    assert re.fullmatch(r'attachment; filename="cinch-\w+-hand-1\.json"', download["Content-Disposition"])
    assert "Download hand 1" in ann.look(table).text
    assert [ann.look(table, f"hands/{number}/").status_code for number in (0, 2)] == [404, 404]
    assert Visitor().look(table, "hands/1/").status_code == 404
    play_on(table)
    assert Visitor().look(table, "hands/2/").json()["dealer"] == 0


def test_a_guard_keeps_strangers_out_of_every_route_of_a_managed_table(ann, settings):
    settings.TABLE_GUARD = f"{__name__}.seated_only"
    table, stranger = play_on(started("cinch", [ann.sitter, *bots(3)], ONE_HAND, managed=True)), Visitor("Eve")
    before = stored(table)
    for route in ("replay/", "hands/1/"):
        assert (ann.look(table, route).status_code, stranger.look(table, route).status_code) == (200, 404)
    for route in ("move", "rail"):
        assert stranger.at(table, route, seat=0, seen=0, move="pass").status_code == 404
    assert stored(table) == before
    assert stranger.look(started("cinch", bots(4))).status_code == 200


def test_a_replay_jumps_to_the_deal_of_each_hand(ann):
    table = play_on(started("cinch", [ann.sitter, *bots(3)], {"dealer": "3", "hands": "2"}))
    parts = ann.look(table, "replay/").context["parts"]
    assert list(parts) == ["Hand 1", "Hand 2"]
    view = ann.look(table, "replay/", step=parts["Hand 2"]).context["board"].view
    assert (view.hand_number, view.phase, set(view.bids)) == (2, "bid", {None})
