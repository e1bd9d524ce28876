import time
from itertools import pairwise

from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from companion.models import Person
from games.cinch import Cinch
from games.engine import snapshots
from games.tables import actions
from games.tables.actions import Sitter
from tests.browser.cinch_hands import take_turn
from tests.browser.devices import PHONE
from tests.games.cinch import position

ROOM = 640 - 56  # a campaign's pages have a bar at the bottom
WIDTH_AS_CARDS_SET_OFF = """() => {
    for (const motion of document.getAnimations()) motion.currentTime = 0;
    return document.documentElement.scrollWidth;
}"""
SHOWS_ITS_LEFT_EDGE = """(card) => {
    const { left, top, height } = card.getBoundingClientRect();
    return card.contains(document.elementFromPoint(left + 12, top + height / 2));
}"""
GAPS_BESIDE_THE_TRICK = """() => {
    const box = (part) => document.querySelector(part).getBoundingClientRect();
    return [box(".cinch-played.west").left - box("#cinch-west").right,
            box("#cinch-east").left - box(".cinch-played.east").right];
}"""


def sit_down(device, state, kind=PHONE, names=("Ada", "Bram", "Cleo", "Dov"), **options):
    """The person has seat 0, which must be on turn in `state`, and bots have the rest."""
    person = Person.objects.create()
    sitters = [Sitter(names[0], person.pk), *(Sitter(name, bot="normal") for name in names[1:])]
    table = actions.start(actions.open_table("cinch", sitters, {"dealer": "3"}))
    table.snapshot = snapshots.dump(Cinch(), state)
    table.save()
    page = device(kind, person, **options)
    page.goto(reverse("table", args=[table.key]))
    page.evaluate("document.documentElement.style.setProperty('--tabs', '56px')")
    return page


def fits(page):
    return page.evaluate(f"""[...document.querySelectorAll(".cinch :is(.card, .btn)")].every((part) => {{
        const box = part.getBoundingClientRect();
        return box.bottom <= {ROOM} && box.left >= 0 && box.right <= 360;
    }}) && document.documentElement.scrollWidth <= 360""")


def test_a_hand_is_played_by_tapping_on_a_phone(device):
    state = position.dealt(north="AH KH JD 2H", fifth="HIGH", hands="1")
    page = sit_down(device, state, names=["Ada", "Bram " * 24, "Cleo", "D" * 120])
    page.get_by_role("button", name="Bid 7").tap()
    expect(page.get_by_role("button", name="Hearts")).to_contain_text("5 trumps")
    assert fits(page)
    page.get_by_role("button", name="Hearts").tap()
    expect(page.get_by_role("button", name="Choose six")).to_be_disabled()
    expect(page.get_by_role("button", name="Keep these six")).to_be_hidden()
    deadline = time.monotonic() + 60
    while not page.locator("#cinch-summary").count():
        assert fits(page) and time.monotonic() < deadline
        take_turn(page)
    expect(page.locator("#cinch-summary")).to_contain_text("Ada bid 7")
    expect(page.locator(".cinch-played.wins")).to_contain_text("Takes it")
    assert fits(page)
    assert not take_turn(page)


def test_the_summary_leads_to_the_next_hand(device):
    page = sit_down(device, position.played(bid=6))
    expect(page.locator("#cinch-summary")).to_contain_text("Ada bid 6 and the team took 5, so it is set.")
    assert fits(page)
    assert take_turn(page)
    expect(page.locator("#cinch-south")).to_contain_text("Dealer")


def test_a_card_is_played_only_on_purpose_and_an_illegal_one_is_answered_by_the_rule(device):
    state = position.playing("3S 4H 5C 2D 3D 4D", "6S 7C 8C", "7S 9C 10C", "AS KC QC")
    state.hand.turn, state.hand.trick = position.W, position.Trick(position.W)
    position.play(state, "AS")
    page = sit_down(device, state)
    places = page.locator("#cinch-hand .tap-card").evaluate_all("cards => cards.map((card) => card.offsetLeft)")
    assert all(right - left >= 44 for left, right in pairwise(places)), "six cards lie in one row, a full target apart"
    page.emulate_media(reduced_motion="no-preference")
    assert page.evaluate(WIDTH_AS_CARDS_SET_OFF) == 360
    page.emulate_media(reduced_motion="reduce")
    page.get_by_role("button", name="5 of clubs").tap()
    expect(page.locator("#notices")).to_have_text("You must follow spades or play a trump.")
    page.get_by_role("button", name="3 of spades").tap()
    expect(page.locator("[data-local-raised]")).to_have_count(1)
    beside = page.locator("[data-local-raised] + .tap-card")
    assert beside.evaluate(SHOWS_ITS_LEFT_EDGE), "a raised card must not take the taps meant for its neighbour"
    page.get_by_role("button", name="4 of hearts").press("Enter")
    expect(page.locator(".cinch-played.wins")).to_contain_text("Takes it")
    expect(page.locator("#cinch-hand").get_by_role("button", name="3 of spades")).to_be_visible()
    assert min(page.evaluate(GAPS_BESIDE_THE_TRICK)) >= 5, "the best card's 5 px ring must not cover a seat's words"
    page.get_by_text("Last trick").tap()
    expect(page.locator("#cinch-last")).to_contain_text("Taken by Ada")
    assert Axe().run(page).violations_count == 0


def test_suits_trump_the_turn_and_the_best_card_are_shown_by_more_than_colour(device):
    state = position.playing("3S 4H 5C 2D", "6S 7C 8C", "7S 9C 10C", "AS KC QC")
    state.hand.turn, state.hand.trick = position.S, position.Trick(position.S)
    position.play(state, "7S AS")
    page = sit_down(device, state)
    shapes = page.locator("#cinch-hand .card").evaluate_all(
        """cards => cards.map((card) => card.querySelector("use[href^='#suit']").getAttribute("href"))
                         .map((shape) => document.querySelector(shape).innerHTML)"""
    )
    assert len(set(shapes)) == 4
    expect(page.locator(".cinch-trump")).to_contain_text("Hearts")
    arrows = "names => names.filter((name) => getComputedStyle(name, '::before').content.includes('▸'))"
    assert page.locator(".cinch-seat > b").evaluate_all(arrows + ".map((name) => name.textContent)") == ["Ada"]
    expect(page.locator("#cinch-played-AS").get_by_text("Best")).to_be_visible()
    expect(page.locator(".cinch-badge")).to_have_count(1)


def test_a_name_at_the_side_of_the_table_breaks_only_between_its_words(device):
    names = ["Ada", "Bellfounders' Hall", "Cleo", "Featherstonehaughs"]
    page = sit_down(device, position.playing("3S 4H 5C", "6S 7C 8C", "7S 9C 10C", "AS KC QC"), names=names)
    lines = "name => Math.round(name.offsetHeight / parseFloat(getComputedStyle(name).lineHeight))"
    assert [page.locator(f"#cinch-{side} > b").evaluate(lines) for side in ("west", "east")] == [2, 1]
