"""A browser without the browser: it posts forms and follows pages on a real server."""

import re
import time
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from random import Random
from urllib.parse import urlencode

from django.urls import reverse
from websockets.sync.client import connect

from companion.browsers import COOKIE, Browser
from companion.models import Person, Tally
from games.tables import actions
from games.tables.actions import Sitter

CSRF = "c" * 32
WAIT = 30


@dataclass
class Answer:
    status: int
    text: str
    headers: HTTPMessage


class Phone:
    def __init__(self, server, person=None):
        self.server, self.person, browser = server, person, Browser(None)
        if person:
            browser.admit(person, own=True)
        self.headers = {"Cookie": f"{COOKIE}={browser.cookie}; csrftoken={CSRF}", "X-CSRFToken": CSRF}

    def send(self, method, path, body=None, headers=()):
        with closing(HTTPConnection("127.0.0.1", int(self.server.port), timeout=WAIT)) as link:
            link.request(method, path, body, self.headers | dict(headers))
            answer = link.getresponse()
            return Answer(answer.status, answer.read().decode(), answer.headers)

    def get(self, path):
        return self.send("GET", path)

    def post(self, path, *, htmx=True, headers=(), **fields):
        usual = {"Content-Type": "application/x-www-form-urlencoded", **({"HX-Request": "true"} if htmx else {})}
        return self.send("POST", path, urlencode(fields, doseq=True), usual | dict(headers))

    def follow(self, path, **options):
        address = f"ws://127.0.0.1:{self.server.port}/live{path}"
        options = {"origin": self.server.url, "proxy": None, "open_timeout": WAIT, "close_timeout": 0, **options}
        return connect(address, additional_headers=self.headers, **options)

    def move(self, table, seat, move, **options):
        return self.post(reverse("move", args=[table.key]), seat=seat, seen=table.counter, move=move, **options)


def page_of(table):
    return reverse("table", args=[table.key])


def cinch_table(*servers, bots=(), seed=1, **options):
    """A game that has begun, and a phone for each seat. The phones take the servers in turn."""
    phones = [Phone(servers[seat % len(servers)], Person.objects.create(name=f"Seat {seat}")) for seat in range(4)]
    sitters = [
        Sitter(phone.person.name, phone.person.pk, "normal" if seat in bots else "")
        for seat, phone in enumerate(phones)
    ]
    return actions.start(actions.open_table("cinch", sitters, options), f"{seed:064x}"), phones


def next_move(table, seats=range(8)):
    """A seat among these that is to move, and a sensible move for it; or None."""
    table.refresh_from_db()
    game, state = table.game, table.state()
    seat = next((seat for seat in game.actors(state) if seat in seats), None)
    if seat is None:
        return None
    return seat, game.bots["normal"](game.view(state, seat), game.legal_moves(state, seat), Random(0))


def within_one_minute(attempt):
    """What `attempt(minute)` gives. Rate limits start again each minute, so it is repeated if a new one began."""
    while True:
        Tally.objects.all().delete()
        minute = int(time.time() // 60)
        outcome = attempt(minute)
        if time.time() // 60 == minute:
            return outcome


def wait_for(socket, pattern):
    """The first push that matches."""
    deadline = time.monotonic() + WAIT
    while not re.search(pattern, text := socket.recv(deadline - time.monotonic())):
        pass
    return text
