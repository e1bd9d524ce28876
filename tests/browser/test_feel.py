"""Cards move, and a hand's last trick is seen."""

from datetime import timedelta
from random import Random

from django.utils import timezone
from playwright.sync_api import expect

from campaigns.actions import hands, keeping
from games.tables.models import Table
from tests.browser.devices import PHONE
from tests.campaigns.village import Village
from tests.tables.scenes import play_on

NOTE_MOTION = "window.moved = []; addEventListener('animationstart', (event) => moved.push(event.animationName))"


def test_cards_move_and_the_last_trick_is_shown_before_the_season(device):
    village = Village()
    page = device(PHONE, village.people["East"].person, reduced_motion="no-preference")
    page.add_init_script(NOTE_MOTION)
    table = village.do("GM", hands.deal, rng=Random(1)).table
    page.goto(village.path())
    page.wait_for_function("() => moved.includes('cinch-deal')")
    play_on(table, until=lambda state: len(state.hand.tricks) == 1 and len(state.hand.trick.cards) == 1)
    page.evaluate("dispatchEvent(new Event('online'))")  # the server has not heard of moves made by the test
    page.wait_for_function("() => moved.includes('cinch-play') && moved.includes('cinch-take')")

    page.goto("about:blank")
    play_on(table)
    while choosing := village.scene().choosing:
        village.do("GM", keeping.keep_for, choosing[0].guild)
    # With bots that never wait, no hand has "just" ended unless it ends in the future.
    Table.objects.update(changed_at=timezone.now() + timedelta(minutes=1))
    page.clock.install()
    page.goto(village.path())
    expect(page.locator(".cinch-played.wins")).to_be_in_viewport(ratio=1)
    page.clock.fast_forward(7000)
    expect(page.locator("#cinch")).to_be_hidden()
    expect(page.locator("#season")).to_be_in_viewport()
