"""The ways in from the QR code. `pytest -s` prints what a guild with three heroes takes."""

from playwright.sync_api import expect

from campaigns.rules.checks import ATTRIBUTES
from tests.browser.devices import PHONE
from tests.browser.sights import Sight, WordyGroup
from tests.browser.test_every_player import NARROWEST, Inspector
from tests.campaigns.village import Village

SECONDS_A_TAP, CHARACTERS_A_SECOND, TWO_MINUTES = 2, 3, 120
# The scores are those of the rulebook's three sample heroes.
HEROES = [
    ("Maud", "Priest", (1, 2, 4, 3), [("Prayer", "faith"), ("Herbs", "mind")], "Old bell"),
    ("Oswin", "Knight", (3, 3, 3, 1), [("Swords", "body"), ("Heraldry", "mind")], "Red shield"),
    ("Tam", "Cook", (5, 2, 1, 2), [("Cooking", "mind"), ("Brawling", "body")], "Skillet"),
]


class Thumb:
    """Counts taps and characters. It taps a box only if the cursor is not there already."""

    def __init__(self, page):
        self.page, self.taps, self.characters = page, 0, 0

    def tap(self, control):
        # A real tap waits for the page to stand still, which is most of this test's time.
        self.page.locator(control).first.evaluate("part => { part.focus(); part.click(); }")
        self.taps += 1

    def type(self, name, text):
        if not self.page.locator(f"input[name={name}]").evaluate("box => box === document.activeElement"):
            self.tap(f"input[name={name}]")
        self.page.keyboard.insert_text(text)
        self.characters += len(text)

    def enter(self):
        self.page.keyboard.press("Enter")
        self.taps += 1


def make_heroes(thumb):
    page = thumb.page
    for made, (name, occupation, scores, skills, item) in enumerate(HEROES, 1):
        thumb.tap("text=Make a hero")
        thumb.type("name", name)
        thumb.enter()
        thumb.type("occupation", occupation)
        for attribute, score in zip(ATTRIBUTES, scores, strict=True):
            while short := score - int(page.locator(f"[name={attribute}]").input_value()):
                thumb.tap(f"[aria-label='{'More' if short > 0 else 'Less'} {attribute.title()}']")
        for row, (skill, attribute) in enumerate(skills):
            thumb.type(f"skill-{row}-name", skill)
            if not page.is_checked(choice := f"[name=skill-{row}-attribute][value={attribute}]"):
                thumb.tap(choice)
        thumb.type("item", item)
        thumb.tap("text=Add the hero")
        expect(page.locator(".hero")).to_have_count(made)
    expect(page.locator(".hero").last).to_contain_text("+1 die: Cooking")
    expect(page.get_by_role("button", name="Cooking Mind 3d6")).to_be_visible()


def test_a_guild_with_three_heroes_of_ones_own_takes_under_two_minutes(device):
    village, thumb = Village([]), Thumb(device(PHONE))
    thumb.page.goto(f"/join/{village.gm.campaign.join_code}/")
    thumb.type("name", "Ann")
    thumb.type("guild_name", "Ash Hall")
    thumb.tap("text=Join the village")
    expect(thumb.page.locator("html")).to_have_attribute("data-live", "yes")
    make_heroes(thumb)
    person = thumb.taps * SECONDS_A_TAP + thumb.characters / CHARACTERS_A_SECOND
    print(f"{thumb.taps} taps, {thumb.characters} characters, {person:.0f} s")
    assert person < TWO_MINUTES


class Knocker(Inspector):
    """The waiting page is only for the browser that knocked."""

    def show(self, sight):
        super().show(sight)
        self.page.locator(".returning button").first.tap()
        expect(self.page.locator("h1")).to_have_text("Knocking at the gate")


def test_the_page_on_which_a_returning_player_waits_suits_every_player(device):
    group = WordyGroup(["North"])
    group.lengthen_the_rest()
    Knocker(device(NARROWEST)).visit([Sight("knocking", None, f"/join/{group.gm.campaign.join_code}/")])
