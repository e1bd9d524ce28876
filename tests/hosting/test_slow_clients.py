"""The server runs in this process here, so that its patience can be short and its connections counted."""

import logging
import socket
import threading
import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
import uvicorn

from companion import serving
from companion.management.commands import serve
from companion.serving import connections
from companion.serving.gateway import THREADS, Gateway
from tests.hosting.phones import WAIT, Phone

POST = "POST /new/ HTTP/1.1\r\nHost: here\r\nHX-Request: true\r\nContent-Type: {}\r\n{}\r\n\r\n"
FORM = "application/x-www-form-urlencoded"
UPGRADE = (
    b"GET / HTTP/1.1\r\nHost: here\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


@pytest.fixture(scope="module")
def here():
    """Django behind the real gateway, with an answer at /large/ and a socket that are more than a network can hold."""
    from companion.asgi import django

    def site(environ, start):
        if environ["PATH_INFO"] != "/large/":
            return django(environ, start)
        start("200 OK", [])
        return (b"x" * 2**20 for _ in range(8))

    gateway = Gateway(site)

    async def application(scope, receive, send):
        if scope["type"] == "http":
            return await gateway(scope, receive, send)
        await send({"type": "websocket.accept"})
        while True:
            await send({"type": "websocket.send", "text": "x" * 2**16})

    config = serve.config(1)
    config.app, config.lifespan, config.loop = application, "off", "auto"
    listener, server = serve.listen("127.0.0.1", 0), uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=[[listener]])
    thread.start()
    yield SimpleNamespace(port=listener.getsockname()[1], open=server.server_state.connections)
    server.should_exit = True
    thread.join()


@pytest.fixture
def say(here, caplog):
    """Opens a connection that sends some bytes and then does nothing."""
    with ExitStack() as links:

        def open_link(sent):
            link = links.enter_context(socket.socket())
            link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            link.settimeout(WAIT)
            link.connect(("127.0.0.1", here.port))
            link.sendall(sent.encode() if isinstance(sent, str) else sent)
            return link

        yield open_link
    until(lambda: not here.open)
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


def until(condition):
    deadline = time.monotonic() + serving.PATIENCE_SECONDS / 2 + 5
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_clients_that_stall_hold_no_thread(here, say):
    for _ in range(THREADS + 1):
        say(POST.format(FORM, "Content-Length: 1000") + "name=")
        assert say("GET /large/ HTTP/1.1\r\n\r\n").recv(12) == b"HTTP/1.1 200"
    assert Phone(here).get("/rules/cinch/").status == 200
    assert len(here.open) >= 2 * (THREADS + 1), "they were still there while it was answered"


@pytest.mark.parametrize(
    "sent",
    ["", "GET / HTTP/1.1\r\nHost:", POST.format(FORM, "Content-Length: 9"), "GET /large/ HTTP/1.1\r\n\r\n", UPGRADE],
    ids=["silent", "half a head", "no body", "unread answer", "unread socket"],
)
def test_a_client_that_stalls_is_dropped(here, say, monkeypatch, sent):
    monkeypatch.setattr(serving, "PATIENCE_SECONDS", 0.3)
    say(sent)
    until(lambda: here.open)
    until(lambda: not here.open)


def test_a_large_answer_arrives_whole(here):
    assert Phone(here).get("/large/").text == "x" * 2**23


@pytest.mark.parametrize(
    ("kind", "length", "limit"),
    [(FORM, 8_000_001, b"limit of 8 MB"), ("multipart/form-data; boundary=b", 302 * 2**20, b"limit of 300 MB")],
)
def test_a_body_past_the_limit_is_refused_before_it_is_sent(say, kind, length, limit):
    link, answer = say(POST.format(kind, f"Content-Length: {length}")), b""
    while not answer.endswith((b"MB.", b"characters.")):
        answer += link.recv(4096)
    assert answer.startswith(b"HTTP/1.1 413") and limit in answer


def test_a_body_of_no_stated_length_is_refused_once_it_passes_the_limit(here):
    answer = Phone(here).send("POST", "/new/", (b"x" * 2**20 for _ in range(9)), {"Content-Type": FORM})
    assert answer.status == 413 and "limit of 8 MB" in answer.text


def test_a_head_without_end_is_refused(say):
    assert b"limit of 64 KB" in say("GET / HTTP/1.1\r\nCookie: " + "x" * 2**16).recv(4096)


def test_requests_cannot_be_piled_up_on_one_connection(say):
    assert is_closed(say("GET /rules/cinch/ HTTP/1.1\r\n\r\n" * 50))


def test_connections_past_the_limit_are_turned_away(here, say, monkeypatch):
    monkeypatch.setattr(connections, "CONNECTIONS", 2)
    say(""), say("")
    assert is_closed(say(""))
    assert len(here.open) >= 2


def is_closed(link):
    try:
        return link.recv(1) == b""
    except ConnectionError:
        return True
