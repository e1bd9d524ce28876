"""Visitors and tables for tests."""

from random import Random

from django.test import Client

from companion.browsers import COOKIE, Browser
from games.tables import actions
from games.tables.actions import Sitter
from games.tables.bots import Turn
from games.tables.models import Move, Table

ONE_HAND = {"dealer": "3", "hands": "1"}


class Visitor(Client):
    """One browser. With a name it has a person of its own already."""

    def __init__(self, name=""):
        super().__init__()
        self.browser = Browser(None)
        self.cookies[COOKIE] = self.browser.cookie
        if name:
            self.browser.introduce(name)

    @property
    def person(self):
        return self.browser.own_person()

    @property
    def sitter(self):
        return Sitter(self.person.name, self.person.pk)

    def send(self, path, **fields):
        return self.post(path, fields, headers={"HX-Request": "true"})

    def at(self, table, route, **fields):
        return self.send(f"/tables/{table.key}/{route}/", **fields)

    def look(self, table, route="", **query):
        return self.get(f"/tables/{table.key}/{route}", query)


def started(slug, sitters, options=None, *, managed=False, seed="tests"):
    return actions.start(actions.open_table(slug, sitters, options or {}, managed=managed), seed)


def bots(count):
    return [Sitter(f"Bot {number}", bot="normal") for number in range(count)]


def play_on(table, until=lambda state: False):
    """Move for whoever is to move, as the normal bot would, to the end or until the state is as wanted."""
    table, rng = fresh(table), Random(1)
    game, holders = table.game, [seat.holder for seat in table.seats.all()]
    while (actors := game.actors(state := table.state())) and not until(state):
        seat = actors[0]
        move = game.bots["normal"](game.view(state, seat), game.legal_moves(state, seat), rng)
        table = actions.play(table, seat, [move], seen=table.counter, person=holders[seat])
    return table


def fresh(table):
    return Table.objects.get(pk=table.pk)


def stored(table):
    """All that is kept of a table, to compare before and after."""
    row = Table.objects.values().get(pk=table.pk)
    return row, list(table.seats.values()), Move.objects.filter(table=table).count()


def refusal(response):
    assert response.status_code == 422
    return response.text


def bot_moves(table):
    """The bot that is to move thinks in this thread, and plays."""
    turn = Turn(table, Random(1))
    return turn.finish(turn.think_here)
