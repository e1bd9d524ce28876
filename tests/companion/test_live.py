import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from companion.live import hub, present, rounds
from companion.sharing import shared


def in_own_loop(coroutine):
    with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running in this one
        return thread.submit(asyncio.run, coroutine).result()


def test_a_round_shares_what_it_reads_and_the_next_reads_again():
    reads = count()

    def page():
        return shared("seats", lambda: next(reads))

    async def two_rounds():
        return [await asyncio.gather(*(rounds.in_round("table", page) for _ in range(size))) for size in (4, 17)]

    four, seventeen = in_own_loop(two_rounds())
    assert four == [0] * 4
    assert sorted(map(seventeen.count, (1, 2))) == [1, 16]
    assert (page(), page()) == (3, 4), "outside a round nothing is shared"


def test_one_pages_failure_leaves_the_rest_of_its_round_alone():
    async def a_round():
        pages = (rounds.in_round("table", render) for render in (lambda: 1 / 0, lambda: "page"))
        return await asyncio.gather(*pages, return_exceptions=True)

    failure, page = in_own_loop(a_round())
    assert isinstance(failure, ZeroDivisionError) and page == "page"


def test_a_small_page_is_sent_before_a_large_one_of_its_round_is_drawn():
    small_was_sent = threading.Event()

    async def small():
        await rounds.in_round("village", lambda: "small", cost=1)
        small_was_sent.set()

    async def both():
        return await asyncio.gather(rounds.in_round("village", lambda: small_was_sent.wait(10), cost=9), small())

    assert in_own_loop(both()) == [True, None]


@pytest.fixture
def announcements():
    heard = []
    listener = hub.Watcher(lambda: heard.append(present("village")))
    hub.watch(listener, ["village/present"])
    yield heard
    hub.watch(listener, ())


def test_someone_is_present_until_their_last_tab_closes(announcements):
    tabs = [hub.Watcher(lambda: None, person=7) for _ in range(2)]
    for topics in (["village"], []):
        for tab in tabs:
            hub.watch(tab, topics)
    assert announcements == [{7}, set()]


def test_people_at_another_process_are_present_until_it_is_gone(announcements):
    hub.note_elsewhere("other", "village", [8, 9])
    hub.note_elsewhere("other", "village", [8])
    hub.forget_process("other")
    assert announcements == [{8, 9}, {8}, set()]
