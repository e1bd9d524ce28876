from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from companion import rates
from games.catalogue import GAMES
from games.tables.models import Table
from games.tavern import expiry, urls
from games.tavern.models import Sitting
from tests.tables.scenes import Visitor, bots, fresh, play_on, refusal, started, stored

pytestmark = pytest.mark.django_db

CINCH = {"min_bid": "1", "first_lead": "free", "set_cost": "bid", "target": "11", "coach": "off"}


def table_of(response):
    return Table.objects.get(key=response["HX-Redirect"].split("/")[2])


def names(table):
    return [seat.name for seat in table.seats.all()]


def wait(table, **time):
    Table.objects.filter(pk=table.pk).update(changed_at=timezone.now() - timedelta(**time))


@pytest.fixture
def ann():
    return Visitor()


@pytest.fixture
def table(ann):
    return table_of(ann.send("/tavern/cinch/open/", name="Ann", **CINCH))


@pytest.fixture
def ben(table):
    ben = Visitor()
    ben.at(table, "sit", name="Ben", seat=2)
    return ben


@pytest.mark.parametrize("slug", GAMES)
def test_one_tap_starts_a_game_against_the_strongest_bots(ann, slug):
    table = table_of(ann.send(f"/tavern/{slug}/play/"))
    mine, *others = table.seats.all()
    assert (table.stage, mine.holder) == (Table.Stage.PLAYING, ann.person.pk)
    assert {seat.bot for seat in others} == {"strong" if "strong" in GAMES[slug].bots else "normal"}
    assert table.options["coach"] == "on"
    assert ann.look(table).status_code == 200


def test_a_form_sent_twice_opens_one_table_until_that_game_is_over(ann):
    first, second = (table_of(ann.send("/tavern/crosshair/play/", token="a")) for _ in range(2))
    assert first == second
    ann.at(first, "close")
    assert table_of(ann.send("/tavern/crosshair/play/", token="a")) != first


def test_a_table_has_the_chosen_seats_and_options_and_an_invitation(ann, table):
    assert table.options == CINCH
    assert "A QR code" in ann.look(table).text
    archers = table_of(ann.send("/tavern/archers/open/", name="Ann", seats=7, after_a_hit="left"))
    assert (names(archers), archers.options) == (["Ann", *[""] * 6], {"after_a_hit": "left", "coach": "on"})
    assert "Choose again" in refusal(ann.send("/tavern/archers/open/", name="Ann", seats=3, after_a_hit="left"))
    assert ann.send("/tavern/chess/play/").status_code == 404


def test_of_two_who_want_one_seat_the_second_is_told(table, ben):
    cat = Visitor()
    assert refusal(cat.at(table, "sit", name="Cat", seat=2)) == "Ben got to that seat first. Choose another."
    assert "got to that seat first" in refusal(cat.at(table, "sit", name="Cat", swap=2))
    assert ben.at(table, "sit", name="Ben", seat=2).status_code == 204
    assert names(table) == ["Ann", "", "Ben", ""]


@pytest.mark.django_db(transaction=True)
def test_a_race_for_one_seat_has_one_winner(table):
    def sit(name):
        try:
            return Visitor().at(table, "sit", name=name, seat=1)
        finally:
            connection.close()

    racers = ["Ben", "Cat", "Dan", "Eve"]
    with ThreadPoolExecutor(4) as threads:
        answers = dict(zip(racers, threads.map(sit, racers), strict=True))
    winner = names(table)[1]
    assert answers.pop(winner).status_code == 204
    assert {refusal(answer) for answer in answers.values()} == {f"{winner} got to that seat first. Choose another."}


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"name": "  ", "seat": 1}, "Type your name"),
        ({"name": "x" * 121, "seat": 1}, "the limit is 120"),
        ({"name": " ann ", "seat": 1}, "already called"),
        ({"name": "Cat", "seat": 4}, "no such seat"),
        ({"name": "Cat"}, "Choose a seat"),
    ],
)
def test_a_mistake_in_sitting_down_is_named(table, fields, why):
    assert why in refusal(Visitor().at(table, "sit", **fields))
    assert names(table) == ["Ann", "", "", ""]


def test_players_move_swap_and_leave_and_repeats_do_nothing(ann, table, ben):
    for route, fields, seated in [
        ("sit", {"seat": 1}, ["Ann", "Ben", "", ""]),
        ("sit", {"swap": 0}, ["Ben", "Ann", "", ""]),
        ("name", {"name": "<b>x</b>"}, ["<b>x</b>", "Ann", "", ""]),
        ("excuse", {"person": ben.person.pk}, ["", "Ann", "", ""]),
    ]:
        for _ in range(2):
            assert ben.at(table, route, **fields).status_code == 204
            assert names(table) == seated
        assert "<b>x</b>" not in ann.look(table).text


def test_bots_fill_the_rest_under_names_of_their_own(ann, table):
    Visitor().at(table, "sit", name="bramble", seat=2)
    ann.at(table, "start")
    before = stored(table)
    assert [bool(seat.bot) for seat in table.seats.all()] == [False, True, False, True]
    assert len({name.lower() for name in names(table)}) == 4
    assert ann.at(table, "start").status_code == 204
    assert "welcome to watch" in refusal(Visitor().at(table, "sit", name="Cat", seat=1))
    assert stored(table) == before


def test_an_onlooker_sees_no_hand_and_changes_nothing(ann, table):
    eve = Visitor("Eve")
    wait(table, hours=1)
    assert "no seat" in refusal(eve.at(table, "start"))
    ann.at(table, "start")
    wait(table, hours=1)
    before, page = stored(table), eve.look(table).text
    assert "Watching" in page
    assert not any(f'data-card="{card}"' in page for hand in fresh(table).state().hand.held for card in hand)
    for route in ("excuse", "back", "options", "close", "rematch"):
        refusal(eve.at(table, route, person=ann.person.pk, coach="on"))
    assert stored(table) == before


def test_a_bot_takes_over_and_hands_the_seat_back(ann, table, ben):
    ann.at(table, "start")
    for asker in (ann, ben):
        asker.at(table, "excuse", person=ben.person.pk)
        page = ben.look(table)
        assert table.seats.get(number=2).bot
        assert "Take my seat back" in page.text
        assert page.context["board"].view.hand == ()
        assert "A bot has your seat" in ben.get("/tavern/").text
        ben.at(table, "back")
        assert len(ben.look(table).context["board"].view.hand) == 7


def test_an_absent_host_cannot_block_the_table(ann, table, ben):
    for route in ("start", "excuse"):
        assert "for a minute" in refusal(ben.at(table, route, person=ann.person.pk))
        wait(table, seconds=61)
        assert ben.at(table, route, person=ann.person.pk).status_code == 204
    assert fresh(table).stage == Table.Stage.PLAYING
    assert table.seats.get(number=0).bot


def test_only_the_host_switches_the_coach_or_closes_the_table(ann, table, ben):
    for route in ("options", "close"):
        assert "Only the host" in refusal(ben.at(table, route, coach="on"))
        assert ann.at(table, route, coach="on").status_code == 204
    assert fresh(table).options["coach"] == "on"
    assert "has been closed" in ben.look(table).text
    assert "has been closed" in refusal(ben.at(table, "sit", seat=1))


def test_a_rematch_keeps_the_seats_and_the_tally_and_the_old_link_keeps_its_game():
    ann, ben = Visitor("Ann"), Visitor("Ben")
    first = table = started("crosshair", [ann.sitter, ben.sitter], {"ace": "high"})
    assert "finished game" in refusal(ben.at(table, "rematch"))
    wins = [0, 0]
    for _ in range(2):
        table = play_on(table)
        for seat in table.game.result(table.state()).winners:
            wins[seat] += 1
        assert Sitting.at(table).wins() == wins
        assert "no seat" in refusal(Visitor().at(table, "rematch"))
        (table,) = {table_of(player.at(table, "rematch")) for player in (ben, ann)}
    assert (Table.objects.count(), names(table), table.options) == (3, ["Ann", "Ben"], {"ace": "high"})
    old = ben.look(first)
    assert old.context["board"].outcome and "Join the rematch" in old.text and f"/tables/{table.key}/" in old.text
    assert [won for _, won in ann.look(table).context["tally"]] == wins


def test_a_rematch_after_the_guided_hand_is_a_real_game(ann):
    lesson = table_of(ann.send("/tavern/cinch/learn/"))
    dealt = lesson.state().hand.dealt
    again = table_of(ann.at(play_on(lesson), "rematch"))
    assert again.state().hand.dealt != dealt and again.state().hand_limit is None
    assert ann.look(again).context["board"].lesson is None


def test_my_open_tables_are_listed_with_my_turn_marked_and_in_the_title():
    ann = Visitor("Ann")
    mine, theirs = (started("cinch", [ann.sitter, *bots(3)], {"dealer": dealer}) for dealer in "30")
    started("cinch", [ann.sitter, *bots(3)], managed=True)
    started("cinch", bots(4))
    page = ann.get("/tavern/")
    assert [(row.table, row.my_turn) for row in page.context["tables"]] == [(mine, True), (theirs, False)]
    assert page.text.count("Your turn") == 1
    assert "<title>Your turn · Cinch" in ann.look(mine).text
    assert "<title>Waiting for Bot 0 · Cinch" in ann.look(theirs).text


def test_no_tavern_route_reaches_a_managed_table():
    ann = Visitor("Ann")
    table = started("cinch", [ann.sitter, *bots(3)], managed=True)
    paths = [reverse(route.name, args=[table.key]) for route in urls.urlpatterns if route.name.startswith("table")]
    assert {frozenset({ann.get(path).status_code, ann.send(path).status_code} - {405}) for path in paths} == {
        frozenset({404})
    }


def test_opening_and_joining_are_rate_limited(ann, table, monkeypatch):
    monkeypatch.setitem(rates.PER_MINUTE, "create", 0)
    monkeypatch.setitem(rates.PER_MINUTE, "join", 0)
    assert ann.send("/tavern/cinch/play/").status_code == 429
    assert "tries a minute" in ann.send("/tavern/cinch/open/", name="Ann", **CINCH).text
    assert Visitor().at(table, "sit", name="Ben", seat=1).status_code == 429
    assert (Table.objects.count(), names(table)) == (1, ["Ann", "", "", ""])


def test_forgotten_tables_expire_but_never_a_managed_or_finished_one(table):
    old, recent, managed = (started("cinch", bots(4), managed=managed) for managed in (False, False, True))
    over = play_on(started("crosshair", bots(2)))
    for one, days in [(table, 3), (old, 31), (recent, 29), (managed, 999), (over, 999)]:
        wait(one, days=days)
    expiry.close_forgotten_tables()
    stages = [fresh(one).stage for one in (table, old, recent, managed, over)]
    assert stages == ["abandoned", "abandoned", "playing", "playing", "finished"]
