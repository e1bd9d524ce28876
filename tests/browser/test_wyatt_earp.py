"""Wyatt Earp on phones, by tapping."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from companion.models import Person
from games.engine import snapshots
from games.tables import actions
from games.tables.actions import Sitter
from games.tables.models import Table
from tests.browser.devices import PHONE
from tests.games.wyatt_earp.position import GAME, position

FIFTEEN_KINDS = (
    "billy butch sundance dalton hardin jesse belle photo-billy photo-belle "
    "bank stagecoach fastest-gun most-wanted hideout earp"
)


def sit_down(device, state, *names):
    """A table at the position, with seat 0 to move: a phone for each name, and bots in the other seats."""
    people = [Person.objects.create(name=name) for name in names]
    bots = [Sitter("Doc", bot="normal")] * (state.seats - len(people))
    table = actions.open_table(GAME.slug, [*(Sitter(person.name, person.pk) for person in people), *bots], {})
    Table.objects.filter(pk=table.pk).update(stage=Table.Stage.PLAYING, snapshot=snapshots.dump(GAME, state))
    table.seats.filter(number=0).update(asked_at=0)
    phones = [device(PHONE, person) for person in people]
    for phone in phones:
        phone.goto(f"/tables/{table.key}/")
    return table, phones


def press(phone, label, taps=1):
    """Make a move, and wait until the page shows it."""
    seen = phone.locator("#we [name=seen]")
    button = phone.get_by_role("button", name=label)
    expect(button).to_be_visible()
    before = seen.get_attribute("value")
    with phone.expect_response(lambda response: response.request.method == "POST") as sent:
        for _ in range(taps):
            button.tap()
    assert sent.value.status == 204
    expect(seen).not_to_have_attribute("value", before)
    expect(phone.locator("#we :checked")).to_have_count(0)


def play(phone, card, label, poster=None):
    phone.tap(f"#we-stack-{card}")
    if poster:
        phone.tap(f"#we-poster-{poster}")
    press(phone, label)


def faults(phone):
    return [fault["id"] for fault in Axe().run(phone, context="#we").response["violations"]]


def test_two_people_and_a_bot_play_to_the_end(device):
    state = position(
        "billy billy hideout bank",
        "earp earp dalton",
        "sundance hardin",
        groups=[{}, {"belle": "belle belle belle belle"}],
        supply="billy butch jesse jesse dalton hardin sundance butch jesse dalton dalton",
        discards="hardin belle",
        phase="draw",
        money=[21_000, 24_000, 3000],
    )
    state.rewards["billy"] = 4000
    table, (ann, ben) = sit_down(device, state, "Ann", "Ben")

    ben.tap("#we-stack-dalton")
    press(ann, "Draw two")
    play(ann, "billy", "Lay 3 (+$2,000)")
    play(ann, "hideout", "Shoot to hide Ben’s group", poster="belle")
    expect(ben.locator("#we-prompt")).to_contain_text("Ann has hidden your Belle Starr")
    expect(ben.locator("#we-prompt")).to_be_visible()
    expect(ben.locator("#we-pick-dalton")).to_be_checked()
    press(ben, "Shoot with Wyatt Earp")
    expect(ann.locator(".we-shot b", has_text="Hit")).to_have_count(2)
    play(ann, "butch", "Discard")

    press(ben, "Supply", taps=2)
    ben.tap("#we-stack-earp")
    ben.tap(".we-search")
    press(ben, "Belle Starr", taps=2)
    play(ben, "belle", "Lay 1")
    play(ben, "hardin", "Discard")

    press(ann, "Take ")
    play(ann, "bank", "Shoot for Billy the Kid", poster="billy")
    ann.tap("#we-hand label")
    press(ann, "Discard")

    # Billy: $4,000, with $2,000 for three cards and $1,000 for the bank, all to Ann. Ben reaches $25,000 too.
    for phone in (ann, ben):
        expect(phone.locator("#we-result")).to_contain_text("Ann wins with $28,000")
    expect(ben.locator("#we-paid-billy")).to_contain_text("Ann takes all $7,000.")
    assert table.moves.filter(seat=2).exists()


def test_fifteen_cards_fit_a_mis_tap_plays_nothing_and_a_new_round_follows_the_payout(device):
    state = position(FIFTEEN_KINDS, groups=[{"belle": "belle belle belle"}], supply="jesse", restocked=True)
    table, (ann,) = sit_down(device, state, "W" * 120)
    boxes = [card.bounding_box() for card in ann.locator("#we-hand label").all()]
    desk = ann.locator("#we-desk").bounding_box()
    assert len(boxes) == 15
    assert all(box["width"] >= 44 and box["y"] + box["height"] <= desk["y"] < 640 for box in boxes)

    last = boxes[-1]
    for _ in range(2):
        ann.touchscreen.tap(last["x"] + 22, last["y"] + 22)
    expect(ann.locator("#we-choices-earp")).to_be_visible()
    ann.press("#we-pick-earp", "Enter")
    expect(ann.locator("#notices")).to_contain_text("Choose")
    assert faults(ann) == []
    assert not table.moves.exists()

    ann.set_viewport_size({"width": 320, "height": 640})
    assert ann.evaluate("document.documentElement.scrollWidth") == 320
    play(ann, "bank", "Shoot for Belle Starr", poster="belle")
    expect(ann.locator("#we-result")).to_contain_text("the supply has run out for the second time")
    assert ann.evaluate("document.documentElement.scrollWidth") == 320
    press(ann, "Ready for round 2")
    expect(ann.locator("#we-poster-billy")).to_contain_text("$2,000")


def test_a_turn_comes_with_the_whole_news_in_sight_and_the_coach_marks_the_way_to_its_move(device):
    rivals = ["billy billy billy belle belle belle bank hardin", "jesse jesse jesse butch butch butch bank dalton"]
    state = position("dalton dalton dalton sundance hardin earp bank hideout", *rivals, supply="sundance hardin " * 9)
    _, (ann,) = sit_down(device, state, "Ann")
    play(ann, "hardin", "Discard")
    expect(ann.locator("#we-prompt")).to_contain_text("Your turn: draw")
    in_sight = """() => {
        const [news, desk] = ["news", "we-desk"].map((id) => document.getElementById(id).getBoundingClientRect());
        return news.height > 100 && news.top >= 0 && news.bottom <= desk.top + 1;
    }"""
    ann.wait_for_function(in_sight)
    ann.locator("#coach-advice").evaluate("words => words.append('In a guided game the coach speaks unasked.')")
    ann.wait_for_function(in_sight)
    press(ann, "Draw two")
    assert ann.evaluate("scrollY") == 0
    ann.get_by_role("button", name="Suggest").tap()
    ann.tap("#we-hand [data-local-suggested]")
    expect(ann.locator(".we-choices:visible [data-local-suggested]").first).to_be_attached()
