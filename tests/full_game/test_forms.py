"""The dialogs that only a council or an era's end opens take odd input as every other form does."""

from campaigns.actions import fame, guilds
from campaigns.state.addresses import url
from tests.pages.test_forms import try_odd_input
from tests.pages.visitor import Visitor


def try_dialog(village, who, route, *records):
    page = Visitor(village.people[who]).get(url(village.scene(), route, *records), dialog=True)
    assert page.status == 200, page.mistakes
    try_odd_input(page)


def test_the_councils_dialogs(full):
    full.council()
    east = full.guild("East")
    full.set(full.guild("West"), owes=[east.number])
    try_dialog(full, "East", "write-ambition", east)
    try_dialog(full, "North", "write-motion")
    full.put("levy")
    try_dialog(full, "East", "make-offer", east)
    try_dialog(full, "East", "call-in-favour", east)


def test_the_ceremonys_dialogs(full):
    full.story("S", East="5D")
    full.deed("East", full.foe(10), 20)
    full.spend("East", "5D", "gold")
    full.end_the_era()
    full.do("GM", fame.honour_era)
    try_dialog(full, "North", "christen-era")
    try_dialog(full, "East", "pick-legend", full.guild("East"))


def test_a_first_guild_that_has_left_can_still_name_the_era(full):
    full.story()
    full.end_the_era()
    full.do("GM", fame.honour_era)
    full.do("GM", guilds.send_away, full.guild("North"))
    Visitor(full.people["North"]).get(url(full.scene(), "play")).open("Choose the names").press(name="The Wet Years")
    assert full.scene().era.name == "The Wet Years"
