"""A saga of one era, from its founding to its epilogue, on the GM's laptop, a phone and a TV."""

import re

from playwright.sync_api import expect

from campaigns.actions import deeds, story, survival
from campaigns.models import Campaign, Era, Hero, Member
from campaigns.state.addresses import url
from companion.database import writing
from tests.browser import evening
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.evening import send_dialog, sit_down, tap
from tests.full_game.village import FullVillage


def found_and_join(device):
    """Ann's guild sits North, and three ghosts fill the table. A saga lasts one era."""
    gm, ann = device(LAPTOP), device(PHONE)
    gm.goto("/")
    tap(gm, re.compile("Found a village", re.I))
    gm.locator("[name=name]").fill("Eelbrook")
    gm.locator("[name=gm]").fill("Greta")
    gm.locator("form:has([name=name]) footer button").click()
    tap(gm, "House rules")
    gm.locator("dialog [name=saga]").select_option("1")
    send_dialog(gm)
    campaign = Campaign.objects.get()
    ann.goto(f"/join/{campaign.join_code}/")
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_label("Its name").fill("North")
    tap(ann, "Join the village")
    tap(ann, "Suggest all three")
    tap(ann, "Go to the table")
    village = FullVillage.__new__(FullVillage)
    village.gm, player = Member.objects.filter(campaign=campaign)
    village.people = {"GM": village.gm, "North": player}
    return village, gm, ann


def deal(village, ann, score):
    """Other tests play the hand and keep the cards. Here North wins it with real cards, and keeps a diamond."""
    village.set(village.scene().era, score_0=score)
    village.season("S", stage="opening", North="5D 9H")
    ann.reload()
    tap(ann, "Tell it this way")


def settle(village, ann):
    """Ghosts go on their deeds at the last call, and books that change while they are open must be checked again."""
    with writing():
        village.do("North", story.call_last_cards)
    while village.scene().campaign.ghosts_due:
        ann.wait_for_timeout(100)
    ann.reload()
    evening.settle(ann)


def test_a_saga_of_one_era_is_played_from_founding_to_epilogue(device):
    village, gm, ann = found_and_join(device)
    tv = device(LAPTOP)
    tv.goto(f"/tv/{village.scene().campaign.tv_key}/")

    deal(village, ann, score=0)
    expect(ann.locator("#advice")).to_be_visible()
    with writing():  # or a ghost would get there first
        village.do("North", deeds.roll_deed, village.send("North", village.foe(1), card="9H"), typed=20)
    ann.reload()
    evening.spend(ann, ["5D"], "gold")
    settle(village, ann)

    village.set_hearths(40)
    deal(village, ann, score=20)
    tap(ann, "Put this motion")
    expect(ann.locator(".sides")).to_be_visible()
    expect(tv.locator("#council h2")).to_have_text(ann.locator("#council h2").inner_text())
    expect(ann.locator(".for-me")).to_contain_text("For you")
    ann.locator("[name=ambition]").last.click()
    expect(ann.locator("[name=ambition]")).to_have_count(0)
    tap(ann, "Aye")
    for page in (ann, tv):
        expect(page.locator(".turned .ballot")).to_have_count(4)
    ann.locator("#council .primary").first.click()
    expect(ann.locator("#season")).to_contain_text("the last stand")
    village.set_hearths(40)
    settle(village, ann)

    tap(gm, "Count the renown")
    expect(tv.locator("#standings li small")).to_have_count(4)
    tap(ann, "Make a legend")
    evening.pick(ann, "card", "5D")
    send_dialog(ann)
    expect(ann.locator("#new-legends")).to_contain_text("What really happened. North's champion overcomes Trouble.")
    expect(ann.locator("#verdict h2")).to_contain_text(re.compile("Eelbrook became a"))
    tap(ann, "Add to the epilogue")
    send_dialog(ann, text="And the eels came home.")
    tap(gm, "Close the era")
    send_dialog(gm)
    ann.goto(url(village.scene(), "era", Era.objects.get(ordinal=1)))
    expect(ann.locator(".closing")).to_contain_text("And the eels came home.")


def test_a_tap_on_a_card_that_bears_a_legend_tells_the_tale_and_still_picks_the_card(device):
    village = FullVillage()
    village.do("GM", survival.switch_game, "full")
    village.make_a_legend()
    village.story("S", West="5D")
    phone = sit_down(device, village, "West", PHONE)
    card = phone.get_by_role("img", name=re.compile("diamonds, the legend of East's champion"))
    expect(card.last).to_be_visible()
    phone.locator("#tick-5D").tap()
    expect(phone.locator("#tale")).to_contain_text("What really happened")
    expect(phone.locator("#tick-5D")).to_be_checked()


def test_a_hero_is_made_by_hand_in_fifteen_taps(device):
    village = FullVillage([])
    village.add_guild("East")
    phone, taps = sit_down(device, village, "East", PHONE, f"guilds/{village.guild('East').number}/"), []
    for hero in village.heroes("East"):
        village.set(hero, gone=True)
    phone.reload()

    def touch(selector, typed=""):
        taps.append(selector)
        phone.locator(selector).first.tap()
        if typed:
            phone.locator(selector).first.fill(typed)

    touch("text=Make a hero")
    phone.locator("[name=name]:focus").fill("Bram")
    touch("[name=occupation]", "Eel-catcher")
    touch("[name=drive]", "To catch the big one")
    for stepper in ("More Body", "More Body", "Less Mind", "Less Luck"):
        touch(f"[aria-label='{stepper}']")
    touch("[name=skill-0-name]", "Wading")
    touch("[name=skill-1-name]", "Patience")
    touch("label:has([name=skill-1-attribute][value=faith])")
    touch("[name=item]", "A long fork")
    touch("[name=bonus-0-aim]", "Body")
    touch("dialog footer button")
    expect(phone.locator(".hero .drive")).to_have_text("To catch the big one")
    bram = Hero.objects.get(name="Bram")
    assert (list(bram.scores.values()), len(bram.skills), len(taps) <= 15) == ([5, 2, 2, 1], 2, True)
