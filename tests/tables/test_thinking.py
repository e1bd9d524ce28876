import os
import signal
import subprocess
import sys
import time
from concurrent.futures import Future

import pytest

from games.tables import actions, bots, thinking
from games.tables.actions import Sitter
from games.tables.thinking import Thinker
from tests.server import ROOT
from tests.tables.scenes import bot_moves


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.stop()


def test_thinking_is_done_politely_in_another_process_which_is_replaced_if_it_dies(thinker):
    assert thinker.process is None
    first = thinker.ask(os.getpid).result()
    assert first != os.getpid()
    assert thinker.ask(os.nice, 0).result() == min(os.nice(0) + thinking.NICENESS, 19)
    with pytest.raises(ValueError):
        thinker.ask(int, "seven").result()
    assert thinker.ask(os.getpid).result() == first
    os.kill(first, signal.SIGKILL)
    assert thinker.ask(os.getpid).result() != first


def test_a_thought_that_never_ends_is_given_up(thinker, monkeypatch):
    monkeypatch.setattr(thinking, "PATIENCE_SECONDS", 0.01)
    with pytest.raises(TimeoutError):
        thinker.ask(time.sleep, 60).result()
    assert thinker.process is None


def test_the_process_ends_with_a_server_that_is_killed():
    script = "from games.tables.thinking import thinker; print(thinker.ask(abs, -7).result(), flush=True); input()"
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    server = subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, text=True, **pipes)
    assert server.stdout.readline() == "7\n"
    server.kill()
    # Its children share these pipes, which close only when the last of them has gone.
    assert server.communicate(timeout=30) == ("", "")


def table_of(level):
    return actions.start(actions.open_table("cinch", [Sitter(name, bot=level) for name in "NESW"], {"hands": "1"}))


@pytest.fixture
def thought(db, settings, monkeypatch):
    """What the other process is thinking, until the test ends it."""
    settings.BOT_PACE = 0
    thought = Future()
    monkeypatch.setattr(bots.thinker, "ask", lambda *question: thought)
    return thought


def test_other_tables_play_on_while_a_strong_bot_thinks(thought):
    slow, quick, turns = table_of("strong"), table_of("normal"), {}
    for _ in range(6):
        bots.move_next(turns)
    assert (slow.moves.count(), quick.moves.count()) == (1, 6)
    thought.set_result("bid 2")
    bots.move_next(turns)
    assert slow.moves.get(number=1).text == "bid 2"


def test_a_thought_is_dropped_if_the_table_closed_meanwhile(thought):
    table, turns = table_of("strong"), {}
    bots.move_next(turns)
    actions.abandon(table)
    thought.set_result("bid 2")
    bots.move_next(turns)
    assert table.moves.count() == 1 and not turns


def test_a_failed_thought_does_not_stop_the_game(thought, caplog):
    table, turns = table_of("strong"), {}
    bots.move_next(turns)
    thought.set_exception(EOFError())
    bots.move_next(turns)
    assert table.moves.count() == 2 and "strong bot failed" in caplog.text


def test_a_turn_can_be_taken_on_the_spot(thought):
    assert bot_moves(table_of("strong")).counter == 1
