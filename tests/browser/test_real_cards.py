"""A whole era with a real deck, run from the GM's laptop alone, and into the next."""

from playwright.sync_api import expect

from tests.browser import evening
from tests.browser.devices import LAPTOP
from tests.browser.evening import pick, send_dialog, tap
from tests.campaigns.village import SEATS, Village


def enter_hand(gm, trump):
    """North bids 5, and takes every point and every trick."""
    tap(gm, "Enter how it ended")
    for name, value in {"bidder": 0, "bid": 5, "trump": trump, "tricks-0": 5}.items():
        pick(gm, name, value)
    tap(gm, "Score it")
    expect(gm.locator("dialog .mistake")).to_contain_text("these add up to 5")
    pick(gm, "tricks-0", 6)
    send_dialog(gm)


def tap_in(gm, guild, codes, refused=False):
    fold = gm.locator("details.holding", has_text=f"{guild}: keep")
    evening.unfold(fold)
    for box in fold.locator(":checked").all():
        box.uncheck()
    for code in codes:
        fold.locator(f"[value='{code}']").check()
    fold.get_by_role("button", name="Keep these").click()
    expect(gm.locator("#notices p") if refused else fold).to_have_count(int(refused))


def test_an_evening_with_real_cards_ends_an_era_and_begins_the_next(device):
    village = Village(names=())
    gm = evening.sit_down(device, village, "GM", LAPTOP)
    for name in SEATS:
        tap(gm, "Prepare a guild")
        send_dialog(gm, name=name)
    tap(gm, "House rules")
    gm.get_by_label("Play to").select_option("11")
    send_dialog(gm)
    tap(gm, "Seats and partners")
    gm.get_by_label("Who deals next").select_option(label="West")
    send_dialog(gm)

    tap(gm, "Use real cards")
    expect(gm.locator("#checklist")).to_contain_text("West deals")
    enter_hand(gm, "D")
    expect(gm.locator("#shares b, #race b")).to_have_text(
        ["East keeps none", "South keeps 2", "West keeps 1", "North keeps 8", "7", "0"]
    )
    tap_in(gm, "South", ["AS", "KS"])
    tap_in(gm, "West", ["AS"], refused=True)
    expect(gm.locator("#notices")).to_contain_text("already entered the Ace of spades")
    tap_in(gm, "West", ["2H"])
    tap_in(gm, "North", ["2D", "3D", "4C", "5C", "6C", "7C", "8C", "9C"])
    evening.storyteller_among([gm])
    evening.open_season(gm)
    evening.spend(gm, ["2H"], "church", line="A chapel by the ford")
    evening.settle(gm)

    tap(gm, "End tonight", within="#between")
    expect(gm.locator("#recap")).to_contain_text("A chapel by the ford")
    with gm.expect_download() as saved:
        tap(gm, "Save this and my sheet")
    assert "North and South: 7" in saved.value.path().read_text()
    tap(gm, "Play on")

    tap(gm, "Deal with real cards")
    enter_hand(gm, "S")
    expect(gm.locator("#season")).to_contain_text("the era's last season")
    for left in (2, 1):
        expect(gm.get_by_role("button", name="Skip")).to_have_count(left)
        tap(gm, "Skip")
    tap(gm, "Tell it this way")
    evening.settle(gm)

    expect(gm.locator("h1")).to_have_text("The era belongs to North and South")
    hero = village.heroes("North")[0]
    (heirloom,) = village.scene().items_of(hero)
    tap(gm, f"Immortalise {hero.name}")
    pick(gm, "memorial_kind", "dish")
    send_dialog(gm, memorial="Eel pie")
    tap(gm, "Choose the heirloom of North")
    send_dialog(gm)
    tap(gm, "Close the era")
    gm.locator("dialog [name=name]").fill("The First Age")
    tap(gm, "Close the era", within="dialog")
    expect(gm.locator(".qr")).to_be_visible()

    tap(gm, "Play", within=".tabs")
    expect(gm.locator("main")).to_contain_text("Era 2 · year 51")
    tap(gm, "North", within="#seating")
    tap(gm, "Suggest all three")
    expect(gm.locator(".hero")).to_have_count(3)
    expect(gm.locator("#vault")).to_contain_text(heirloom.name)
    expect(gm.locator("#gold")).to_have_text("25")
