"""Getting in and out of a village."""

import pytest

from campaigns.actions import guilds
from campaigns.models import Member
from tests.pages.group import Group, everything_stored
from tests.pages.visitor import Visitor


def invitation(group, visitor=None):
    return (visitor or Visitor(scripts=group.scripts)).get(f"/join/{group.scene().campaign.join_code}/")


def within(group, who):
    return f"member-{group.people[who].number}"


def test_a_newcomer_founds_a_guild_and_a_second_tap_adds_nobody(either):
    page = invitation(either)
    sheet = page.press("Join the village", name="  Ash ", guild_name="The Eel").follow()
    page.press("Join the village", name="  Ash ", guild_name="The Eel")
    assert "Every guild starts with three heroes" in sheet.text
    assert either.guild("The Eel").runner.name == "Ash"
    assert len(either.scene().members) == 6


def test_a_prepared_guild_goes_to_the_first_who_claims_it(either):
    either.page("GM").open("Prepare a guild").press(name="Spare")
    first, second = invitation(either), invitation(either)
    first.press("Join the village", name="Ash")
    assert (either.guild("Spare").runner.name, len(either.heroes("Spare"))) == ("Ash", 3)
    assert "no longer there" in second.refused("Join the village", name="Birch").mistakes
    assert "Birch" not in [member.name for member in either.scene().members]


def test_an_onlooker_claims_a_guild_later(group):
    group.page("GM").open("Prepare a guild").press(name="Spare")
    play = invitation(group).press("Join the village", name="Ash", guild="none").follow()
    play.open("Group and seats").press("Claim this guild")
    assert group.guild("Spare").runner.name == "Ash"


def test_the_thirteenth_guild_is_refused_and_its_founder_has_not_joined(db):
    group = Group([], scripts=False)
    for number in range(12):
        group.do("GM", guilds.found_guild, f"Guild {number}")
    answer = invitation(group).refused("Join the village", name="Ash")
    assert "12 guilds" in answer.mistakes
    assert answer.root.all("input", name="name", value="Ash")
    assert not answer.offers("Ash")
    assert group.scene().members == [group.gm]


def test_closed_joining_stops_newcomers_but_not_those_coming_back(either):
    opened_before = invitation(either)
    either.page("GM", "group").press("Close joining")
    assert "closed joining" in opened_before.refused("Join the village", name="Ash").text
    assert "Knocking" in invitation(either).press("East").follow().text
    either.page("GM", "group").press("Open joining")
    opened_before.press("Join the village", name="Ash")


@pytest.mark.parametrize(("answer", "status"), [("Let in", 200), ("No", 404)])
def test_a_returning_player_knocks_and_the_gm_answers(group, answer, status):
    phone = Visitor()
    waiting = invitation(group, phone).press("East").follow()
    assert phone.get(group.url("play")).status == 404
    asked = group.page("GM")
    assert waiting.root.all("b")[-1].text in asked.part("alerts").text
    assert "asks to come back" not in group.page("North").text
    asked.press(answer, "alerts")
    sheet = phone.get(group.url("my-guild"))
    assert sheet.status == status
    assert bool(sheet.offers("Give gold")) == (answer == "Let in")


def test_someone_who_is_turned_away_is_told_so_and_can_knock_again(group):
    phone = Visitor()
    waiting = invitation(group, phone).press("East").follow()
    group.page("GM").press("No", "alerts")
    told = phone.get(waiting.path)
    assert "You were not let in" in told.text and "scan their QR code again" in told.mistakes
    assert told.text == phone.get("/v/no-such-village/waiting/").text
    assert "Knocking" in invitation(group, phone).press("East").follow().text


def test_a_personal_link_does_nothing_until_its_button_is_pressed(group):
    link = group.page("East", "group").open("My link").root.all("input")[0].attrs["value"]
    tablet, before = Visitor(), everything_stored()
    page = tablet.get(link)
    assert everything_stored() == before
    assert page.press("Enter as East's player").follow().status == 200


def test_replacing_a_link_signs_out_every_other_device(group):
    old, other = group.people["East"].link_path, Visitor(group.people["East"])
    group.page("East", "group").confirm("Replace a leaked link", within(group, "East"))
    assert [Visitor().get(old).status, other.get(group.url("play")).status, group.page("East").status] == [
        404,
        404,
        200,
    ]
    group.page("GM", "group").confirm("Replace a leaked link", within(group, "East"))
    assert group.page("East").status == 404


def test_replacing_the_code_ends_the_old_code_and_the_tvs_link(group):
    old = invitation(group)
    tv = group.page("GM", "group").open("Show on a TV").open("Open it in a new tab")
    group.page("GM", "group").confirm("Replace the code")
    assert old.attempt("Join the village", name="Ash").status == 404
    assert Visitor().get(tv.path).status == 404
    assert group.scene().campaign.join_code in group.page("GM").open("Invite players").text


def test_a_removed_member_is_out_and_may_send_the_same_joining_form_again(either):
    page = invitation(either)
    page.press("Join the village", name="Ash")
    either.people["Ash"] = either.latest(Member)
    either.page("GM", "group").open("Remove", within(either, "Ash")).press()
    assert page.visitor.get(either.url("play")).status == 404
    assert either.guild("Ash's Guild").runner is None
    assert page.press("Join the village", name="Ash").follow().status == 200


def test_the_gm_role_is_handed_over(group):
    page = group.page("GM", "group")
    page.confirm("Hand over the GM role", within(group, "East"))
    assert "Only the GM" in page.refused("Close joining").mistakes
    group.page("East", "group").press("Close joining")


def test_the_gm_sets_seats_rules_and_who_runs_what(group):
    page, east = group.page("GM", "group"), group.guild("East")
    seats = page.open("Seats and partners")
    assert "only one seat" in seats.refused(seat__0=east).mistakes
    seats.press(seat__0=east, seat__1=group.guild("North"), dealer=0)
    page.open("House rules").press(name="Wren", budget=12)
    page.open("Rename", within(group, "East")).press(name="Ash")
    page.open("Change who runs it", f"guild-{east.number}").press(runner=group.people["West"])
    page.open("Correct the score").press(score_1="−3")
    page.press("It leaves the village", f"guild-{group.guild('South').number}")
    scene = group.scene("East")
    assert [guild.name for guild in scene.side(0)] == ["East"]
    assert (scene.era.dealer, scene.era.score, scene.me.name, scene.my_guilds) == (0, (0, -3), "Ash", [])
    assert (scene.campaign.name, scene.campaign.options) == ("Wren", {"budget": "12"})
    group.page("GM", "group").press("Bring back")
    assert group.guild("South").number in group.scene().seats


def test_a_latecomer_takes_a_ghosts_seat(db):
    group = Group(["North"])
    group.season("S")
    invitation(group).press("Join the village", name="Ash", guild_name="Late")
    group.page("GM", "group").open("Seat it in a ghost's place").press()
    assert group.scene().seats[1] == group.guild("Late").number
