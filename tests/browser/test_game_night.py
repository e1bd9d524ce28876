"""A new group's first evening, through the real pages."""

from playwright.sync_api import expect

from tests.browser import evening
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.evening import send_dialog, tap


def found_village(device):
    gm = device(LAPTOP)
    gm.goto("/")
    tap(gm, "Found a village")
    gm.locator("dialog [name=name]").fill("Wrenmarsh")
    gm.locator("dialog [name=gm]").fill("Gail")
    evening.pick(gm, "game", "plain")
    tap(gm, "Found it")
    return gm, gm.locator(".join-code").inner_text()


def join(device, code, name, guild):
    phone = device(PHONE)
    phone.goto(f"/join/{code}/")
    phone.get_by_label("Your name").fill(name)
    phone.get_by_label("Its name").fill(guild)
    tap(phone, "Join the village")
    expect(phone.locator("h1")).to_have_text(guild)
    return phone


def test_a_gm_three_phones_and_a_ghost_play_a_hand_and_a_season(device):
    gm, code = found_village(device)
    phones = [join(device, code, *who) for who in [("Ann", "Ash Hall"), ("Bo", "O'Neil & Sons"), ("Cy", "宿屋")]]
    ann = phones[0]

    tap(ann, "Make a hero")
    ann.locator("dialog [name=name]").fill("Cook")
    for button in ["More Body", "More Body", "Less Mind", "Less Faith"]:
        tap(ann, button)
    expect(ann.locator("dialog output")).to_have_text("10 of 10 points.")
    evening.pick(ann, "skill-0-attribute", "mind")
    ann.locator("[name=bonus-0-kind]").select_option("pips")
    send_dialog(ann, item="Skillet", **{"skill-0-name": "cooking", "bonus-0-amount": 2, "bonus-0-aim": "cooking"})
    for phone in phones:
        tap(phone, "Suggest")
        expect(phone.locator(".hero")).to_have_count(3)
    expect(gm.locator("#seating").get_by_text("3 heroes")).to_have_count(3)

    tap(ann, "cooking Mind 2d6+2")
    for page in [gm, *phones]:
        expect(page.locator(".fresh-roll")).to_contain_text("Cook: cooking")
        expect(page.locator(".fresh-roll .die")).to_have_count(2)

    tap(gm, "Deal the first hand")
    for phone in phones:
        expect(phone.locator("#cinch")).to_be_visible()
    expect(gm.locator("#cinch [data-card]")).to_have_count(0)
    evening.play_hand(phones)
    evening.keep_cards(phones)

    teller = evening.storyteller_among(phones)
    tap(teller, "Autumn")
    tap(teller, "Set a goal")
    tap(teller, "Hard", within="dialog")
    send_dialog(teller, name="Hold the gate")
    expect(gm.locator("#dangers .goal")).to_have_text("15")
    scribe = next(phone for phone in phones if phone is not teller)
    tap(scribe, "Write the story")
    send_dialog(scribe, title="The Long Night", story="They came by the *causeway*.")
    expect(gm.locator("#season")).to_contain_text("Autumn of year 1")
    evening.open_season(teller)

    for number, phone in enumerate(phones):
        expect(phone.locator("#happenings")).to_be_visible()
        for code in evening.held(phone)[:1]:
            evening.spend(phone, [code], line=f"Line {number}")
            expect(gm.locator("#happenings")).to_contain_text(f"Line {number}")
    tap(scribe, "Try Hold the gate")
    tap(scribe, "Roll for")
    tap(teller, "Apply")
    expect(gm.locator("#happenings")).to_contain_text("“Hold the gate”.")
    scribe.locator("#happenings li").last.scroll_into_view_if_needed()
    evening.settle(teller)
    expect(scribe.get_by_role("heading", name="is over")).to_be_in_viewport()

    tap(ann, "Deal the next hand")
    expect(gm.locator("#cinch")).to_be_visible()
    tap(gm, "Chronicle")
    expect(gm.locator("main")).to_contain_text("The Long Night")
    expect(gm.locator("main em", has_text="causeway")).to_be_visible()


def test_a_returning_player_picks_their_guild_and_the_gm_lets_them_in(device):
    gm, code = found_village(device)
    join(device, code, "Ann", "Ash Hall")
    new_phone = device(PHONE)
    new_phone.goto("/")
    new_phone.get_by_label("Join code").fill(f" {code[:3].lower()}-{code[3:]} ")
    tap(new_phone, "Join")
    tap(new_phone, "Ash Hall")
    expect(new_phone.locator("h1")).to_have_text("Knocking at the gate")
    tap(gm, "Let in")
    expect(new_phone.locator("main")).to_contain_text("Ash Hall needs three heroes")
