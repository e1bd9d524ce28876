"""Every live page's socket, against the real server."""

from contextlib import contextmanager
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from django.conf import settings
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from campaigns.models import Knock
from companion.browsers import COOKIE
from tests.pages.test_access import ROUTES, address
from tests.pages.visitor import Visitor
from tests.pages.world import World
from tests.sweeps import one_in

LIVE = {name: route for name, route in ROUTES.items() if route.kind == "live"}


@contextmanager
def following(server, visitor, path, origin=""):
    with connect(
        f"ws://127.0.0.1:{server.port}/live{path}",
        origin=origin if origin != "" else server.url,
        additional_headers={"Cookie": f"{COOKIE}={visitor.browser.cookie}"},
        proxy=None,
    ) as socket:
        yield socket


def next_push(socket):
    """Heartbeats are empty, and come every five seconds."""
    return next(text for _ in range(6) if (text := socket.recv(timeout=30)))


def send(server, visitor, path, **fields):
    """Through the server, since only its own changes wake its sockets."""
    token = "a" * 32
    headers = {
        "Cookie": f"{COOKIE}={visitor.browser.cookie}; {settings.CSRF_COOKIE_NAME}={token}",
        "HX-Request": "true",
    }
    request = Request(server.url + path, urlencode({"csrfmiddlewaretoken": token, **fields}).encode(), headers)
    build_opener(ProxyHandler({})).open(request, timeout=30).close()


def let_in(server, visitor, path, **origin):
    try:
        with following(server, visitor, path, **origin):
            return True
    except InvalidStatus as refusal:
        assert refusal.response.status_code == 403
        return False


def until(socket, words):
    while words not in (text := next_push(socket)):
        pass
    return text


def test_sockets_admit_the_same_people_as_their_pages(server):
    world = World()
    gm, knocker = world.viewers["gm"], Visitor(csrf=False)
    for turn, (name, route) in enumerate(LIVE.items()):
        path = address(world, name)
        for viewer, visitor in one_in(4, world.viewers.items(), turn=turn):
            # Whoever is already in has nothing to wait for.
            assert let_in(server, visitor, path) == (viewer in route.who and name != "waiting"), (name, viewer)
        assert not let_in(server, gm, path, origin="http://elsewhere.example"), name
    for origin in ("http://127.0.0.1:1", "null", None):
        assert not let_in(server, gm, world.url("play"), origin=origin), origin
    # A dialog, a button, and a live page that refuses its query.
    for path in (world.url("invite"), world.url("end-night"), world.url("search") + "?q=" + "x" * 300):
        assert not let_in(server, gm, path), path

    knocker.post(address(world, "knock"), {"member": world.people["West"].number})
    with following(server, knocker, world.url("waiting")) as waiting:
        assert "Knocking at the gate" in next_push(waiting)
        send(server, gm, world.url("answer-knock", Knock.objects.latest("id").id), answer="yes")
        assert until(waiting, "go:") == "go:" + world.url("play")

    with following(server, world.viewers["another player"], world.url("journal")) as removed:
        pushed = next_push(removed)
        assert "East" in pushed
        assert not any(secret in pushed for secret in ("A troll", "secret note", "Skulduggery", "Drizzle"))
        send(server, gm, world.url("remove", world.people["South"]))
        assert until(removed, "go:") == "go:"
        with pytest.raises(ConnectionClosed):
            next_push(removed)

    with following(server, world.viewers["tv"], address(world, "tv")) as tv:
        next_push(tv)
        send(server, gm, world.url("new-code"))
        assert until(tv, "go:") == "go:"
