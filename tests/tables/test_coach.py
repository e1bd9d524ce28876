import time
from concurrent.futures import Future

import pytest
from django.urls import reverse

from games.catalogue import GAMES
from games.engine.searching_coach import Moment
from games.tables import coach
from games.tables.models import Table
from tests.tables.scenes import Visitor, bots, play_on, started

pytestmark = pytest.mark.django_db


def seated(slug="cinch", **options):
    """Two people, the first of them on turn, and two bots. The deal is new, since advice on an old one is kept."""
    first, second = Visitor("Ada"), Visitor("Bram")
    return started(slug, [first.sitter, second.sitter, *bots(2)], {"dealer": "3", **options}, seed=None), first, second


def ask(visitor, table, seat=0):
    return visitor.get(reverse("coach", args=[table.key, seat]), headers={"HX-Request": "true"})


def has_button(visitor, table):
    return "data-coach=" in visitor.look(table).text


def test_the_holder_of_a_seat_gets_a_legal_move_and_a_reason():
    table, client, _ = seated()
    assert has_button(client, table)
    deadline = time.monotonic() + 30
    while (answer := ask(client, table)).status_code == 202 and time.monotonic() < deadline:
        time.sleep(0.02)
    advice = answer.json()
    assert advice["moves"][0] in table.game.legal_moves(table.state(), 0) and advice["reason"]


def test_asking_never_waits_and_the_coach_is_asked_once_with_the_seats_view_alone(monkeypatch):
    asked = []
    monkeypatch.setattr(coach.thinker, "ask", lambda think, view, moves: asked.append(view) or Future())
    table, client, _ = seated()
    assert [ask(client, table).status_code for _ in range(3)] == [202] * 3
    assert asked == [table.game.view(table.state(), 0)]


def test_nobody_else_gets_a_seats_advice():
    table, first, second = seated()
    stranger = Visitor("Eve")
    for client, seat in [(second, 0), (stranger, 0), (first, 2), (first, 9)]:
        assert ask(client, table, seat).status_code == 404
    assert ask(second, table, 1).text == "It is not your turn."
    assert not has_button(second, table) and not has_button(stranger, table)


@pytest.mark.parametrize(("slug", "options"), [("cinch", {"coach": "off"}), ("wyatt-earp", {"coach": "off"})])
def test_a_table_may_have_no_coach(slug, options):
    table, client, _ = seated(slug, **options)
    assert ask(client, table).text == "There is no coach at this table."
    assert not has_button(client, table)


def test_the_guided_hand_starts_at_a_button_and_once_for_a_double_tap():
    client = Visitor("Ada")
    assert "Deal my first hand" in client.get(reverse("learn-cinch")).text and not Table.objects.exists()
    first, again = (client.send(reverse("learn-cinch"), token="t")["HX-Redirect"] for _ in range(2))
    assert first == again and "(1 of 10)" in client.get(first).text
    assert [seat.holder for seat in Table.objects.get().seats.all()] == [client.person.pk, None, None, None]


@pytest.mark.parametrize("slug", GAMES)
def test_a_guided_game_has_lessons_and_leads_on_to_a_real_one(slug):
    client = Visitor("Ada")
    assert reverse("learn", args=[slug]) in client.get("/tavern/").text
    client.send(reverse("learn", args=[slug]))
    table = Table.objects.get()
    assert 'id="coach-lesson"' in client.look(table).text
    end = client.look(play_on(table)).text
    assert all(way in end for way in ("Play a real game", "/replay/", "/review/0/"))
    client.at(table, "rematch")
    assert not Table.objects.latest("pk").options.keys() & table.game.coach.first_game.options.keys()


def test_a_review_judges_each_of_my_moves_by_what_i_saw_and_links_to_the_moment_before_it(monkeypatch):
    client, asked = Visitor("Ada"), []
    table = started("crosshair", [client.sitter, *bots(2)])
    assert client.look(table, "review/0/").status_code == 404
    table = play_on(table)

    def review(decisions, think):
        asked.extend(decisions)
        return [Moment(decisions[-1].number, "Duel {1}.", "Why not?")]

    monkeypatch.setattr(table.game.coach, "review", review)
    while "Refresh" in (page := client.look(table, "review/0/")):
        time.sleep(0.01)
    mine = table.moves.filter(seat=0).order_by("number")
    assert [(one.number, one.played) for one in asked] == list(mine.values_list("number", "text"))
    assert all(one.view.seat == 0 and one.played in one.moves for one in asked)
    assert "Duel Bot 0." in page.text and f"?before={asked[-1].number}&amp;seat=0" in page.text
    assert client.look(table, "replay/", before=asked[-1].number, seat=0).context["board"].view == asked[-1].view
    assert Visitor("Eve").look(table, "review/0/").status_code == 404
