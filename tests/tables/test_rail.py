"""Onlookers' moves, through the page's own address."""

import pytest

from games.tables import actions
from games.tables.actions import Sitter
from games.tables.boards import board_for
from tests.tables.scenes import Visitor, bots, fresh, refusal, started

pytestmark = pytest.mark.django_db


@pytest.fixture
def ada():
    return Visitor("Ada")


@pytest.fixture
def zed():
    return Visitor()


@pytest.fixture
def table(ada):
    return started("archers", [ada.sitter, *bots(3)])


def send(visitor, table, move="bet 1st 2 5c", seen=0, **fields):
    return visitor.at(table, "rail", move=move, seen=seen, **fields)


def bets(table):
    state = fresh(table).state()
    return [(state.onlookers[bet.bettor], bet.on, bet.stake) for bet in state.bets]


def test_an_onlookers_bet_is_stored_under_their_name(zed, table):
    assert send(zed, table, name="  {9} <b>Zed</b> ").status_code == 204
    assert send(zed, table, "bet 1st 0 1c", seen=1).status_code == 204
    assert bets(table) == [("{9} <b>Zed</b>", 2, 5), ("{9} <b>Zed</b>", 0, 1)]
    assert board_for(fresh(table), []).log[0][1] == "{9} <b>Zed</b> bets 1 copper on Ada to come first."


def test_a_bet_sent_twice_is_made_once(zed, table):
    send(zed, table)
    assert send(zed, table).status_code == 204
    assert "moved on" in refusal(send(zed, table, "bet 1st 3 5c"))
    assert bets(table) == [("An onlooker", 2, 5)]


def test_onlookers_are_told_apart_from_the_players_and_from_each_other(table):
    for name in ("ada", "Zed", "Zed"):
        send(Visitor(), table, name=name)
    assert [name for name, *_ in bets(table)] == ["ada (watching)", "Zed", "Zed 2"]


def test_an_onlooker_with_an_empty_purse_is_told_why_there_is_no_bet(zed, table):
    for seen in range(2):
        send(zed, table, "bet 1st 2 25c", seen=seen)
    assert "You have bet your whole purse" in zed.look(table).text


def test_one_persons_move_makes_nobody_elses_page_stale(ada, zed, table):
    send(Visitor(), table, name="Yan")
    assert send(zed, table, name="Zed").status_code == 204
    assert actions.play(table, 0, ["ready"], seen=0, person=ada.person.pk).counter == 3


@pytest.mark.parametrize("bot", ["", "normal"], ids=["in their seat", "while a bot plays for them"])
def test_a_player_has_no_second_purse_on_the_rail(ada, table, bot):
    actions.reseat(table, {0: Sitter("Ada", ada.person.pk, bot)})
    assert "You have a seat" in refusal(send(ada, table))
    assert bets(table) == []


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"move": "ready"}, "only bet"),
        ({"move": "bet 2nd 0 5c"}, "winner only"),
        ({"move": ""}, "Choose something"),
        ({"seen": "soon"}, "whole number"),
        ({"name": "x" * 121}, "limit is 120"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(zed, table, fields, why):
    assert why in refusal(send(zed, table, **fields))
    assert bets(table) == []


def test_nobody_bets_at_an_abandoned_table(zed, table):
    actions.abandon(table)
    assert "No game" in refusal(send(zed, table))
