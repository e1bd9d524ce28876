"""What a player feels: from a tap on a card to the new picture, in a slow phone on a slow network."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.cookies import SimpleCookie

from playwright.sync_api import sync_playwright

from benchmarks.clients import Match
from tests.browser.devices import PHONE, launch
from tests.hosting.phones import Phone
from tests.server import Server

SLOWDOWN = 4
ROUND_TRIP_SECONDS = 0.05
TAPS = 12

# A timer that is set inside a frame's callback fires once that frame has been painted.
_TIME_NEXT_TAP = """(counter) => {
  const painted = (has) => new Promise((done) => {
    const look = () => (has() ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  });
  const moved = () => document.querySelector(`[data-counter="${counter}"]`);
  window.timed = new Promise((done) => addEventListener("click", async ({ timeStamp }) => {
    const moments = [painted(() => document.querySelector("[data-local-sent]") || moved()), painted(moved)];
    done((await Promise.all(moments)).map((moment) => moment - timeStamp));
  }, { capture: true, once: true }));
}"""


def tap_times(server: Server, match: Match) -> list[tuple[float, float]]:
    """For each card that seat 0 plays, the milliseconds until the tap is acknowledged and until the card has moved."""
    times: list[tuple[float, float]] = []
    with _delayed(int(server.port)) as port, sync_playwright() as playwright:
        context, site = launch(playwright).new_context(**PHONE), f"http://127.0.0.1:{port}"
        cookies = SimpleCookie(match.headers[0]["Cookie"])
        context.add_cookies([{"name": name, "value": cookie.value, "url": site} for name, cookie in cookies.items()])
        page = context.new_page()
        page.goto(site + match.page)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for counter, (seat, move) in enumerate(match.moves):
            if seat == 0 and move.startswith("play "):
                page.wait_for_selector(f'[data-counter="{counter}"]', state="attached")
                card, corner = page.locator(f'button[value="{move}"]'), {"x": 10, "y": 20}
                card.tap(position=corner)  # the first tap only raises it
                page.wait_for_timeout(400)
                page.evaluate(_TIME_NEXT_TAP, counter + 1)
                card.tap(position=corner)
                times.append(page.evaluate("window.timed"))
            else:
                Phone(server).post(match.move_url, headers=match.headers[seat], seat=seat, seen=counter, move=move)
            if len(times) == TAPS:
                break
    return times


@contextmanager
def _delayed(port: int) -> Iterator[int]:
    """A port that leads to this one, late. It delays requests and pushes alike."""
    loop = asyncio.new_event_loop()

    async def carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while data := await source.read(2**20):
                loop.call_later(ROUND_TRIP_SECONDS / 2, sink.write, data)
        await asyncio.sleep(ROUND_TRIP_SECONDS)
        sink.close()

    async def link(from_phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(from_phone, to_server), carry(from_server, to_phone))

    relay = loop.run_until_complete(asyncio.start_server(link, "127.0.0.1", 0))
    threading.Thread(target=loop.run_forever, daemon=True).start()
    yield relay.sockets[0].getsockname()[1]
    loop.call_soon_threadsafe(relay.close)
