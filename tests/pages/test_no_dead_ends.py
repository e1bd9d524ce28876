"""Everyone has a way on, and nothing is done to a player unasked."""

from random import Random

import pytest

from campaigns.actions import check_results, chronicle, eras, guilds, hands, members, rolls, tavern
from campaigns.models import Entry, Guild, Knock, Roll
from tests.pages.group import everything_stored
from tests.pages.visitor import Visitor


def invitation(group):
    return Visitor().get(f"/join/{group.scene().campaign.join_code}/")


def ask_west_for_help(group):
    group.season("S")
    group.threat(30)
    hero, helper = group.hero("East", (2, 3, 3, 2)), group.heroes("West")[0]
    group.dialog("East", "check", hero).press(using="body", helpers=[helper])
    return hero, helper


def test_another_guilds_hero_helps_only_once_that_guild_has_agreed(group):
    hero, helper = ask_west_for_help(group)
    assert not Roll.objects.exists()
    assert not group.page("North").offers("Help")
    group.page("West", "village").press("Help")
    group.page("East").open("Roll", "alerts").press()
    assert len(group.latest(Roll).rolled.dice) == 3
    assert rolls.have_acted(group.scene()) == {hero.number, helper.number}
    assert group.page("East").part("alerts").text == ""


@pytest.mark.parametrize("answers", [True, False], ids=["refused", "absent"])
def test_a_hero_goes_alone_when_help_does_not_come(group, answers):
    hero, _ = ask_west_for_help(group)
    if answers:
        group.page("West").press("No", "alerts")
    group.page("East").open("Roll without").press()
    assert rolls.have_acted(group.scene()) == {hero.number}
    assert not group.page("West").offers("Help")


def test_a_threat_faced_between_seasons_waits_for_its_ruling_through_the_deal(group):
    group.season("S")
    group.threat(3)
    group.settle()
    hero = group.hero("East")
    group.page("East", "village").open("Face").press(f"Roll for {hero.name}")
    assert "If the GM agrees" in group.page("East").text
    assert "waiting for your ruling" in group.page("GM", "village").text
    group.do("GM", hands.deal, real_cards=True)
    group.page("GM").press("Apply")
    assert group.threats() == []


def test_someone_who_joins_under_a_name_that_is_here_is_asked_if_they_are_coming_back(group):
    asked = invitation(group).refused("Join the village", name="east's player", guild_name="East")
    assert "East's player is already here. Coming back?" in asked.text
    asked.press("Yes, that is me")
    assert Knock.objects.get().member == group.people["East"]
    assert len(group.scene().members) == 5


def test_true_namesakes_can_be_told_apart(group):
    asked = invitation(group).refused("Join the village", name="East's player", guild_name="East")
    asked.press("Join as someone new", name="East's player")
    scene = group.scene()
    assert (scene.members[-1].name, scene.guilds[-1].name) == ("East's player II", "East II")
    assert "already called" in group.dialog("West", "edit-guild", group.guild("West")).refused(name="east").mistakes


def test_a_removed_players_guild_is_not_what_the_next_arrival_gets_by_default(group):
    group.do("GM", members.remove_member, group.people["East"])
    invitation(group).press("Join the village", name="Ash")
    assert (group.guild("East").runner, group.guild("Ash's Guild").runner.name) == (None, "Ash")


def test_a_guild_founded_during_a_hand_and_the_gm_are_told_what_it_lacks(group):
    group.do("GM", hands.deal, rng=Random(1))
    page = invitation(group)
    page.press("Join the village", name="Ash")
    for alerts in (page.visitor.get(group.url("play")).part("alerts"), group.page("GM").part("alerts")):
        assert "Ash's Guild has no heroes yet" in alerts.text
        assert "no seat yet" in alerts.text
    assert group.page("East").part("alerts").text == ""


def test_a_guild_with_no_heroes_when_a_new_era_is_dealt_and_the_gm_are_told(group):
    group.season("S")
    group.do("GM", eras.end_era_early)
    group.do("GM", eras.close_era)
    group.do("GM", hands.deal, real_cards=True)
    assert "East has no heroes yet" in group.page("GM").text
    group.page("East").press("Suggest three")
    assert len(group.heroes("East")) == 3


def test_what_cannot_be_undone_asks_first(group):
    group.do("GM", hands.deal, rng=Random(1))
    match = group.do("GM", tavern.propose_match, group.do("GM", guilds.found_guild, "Mine"), "archers")
    on_pages = {
        ("group",): ["Hand over the GM role", "Replace a leaked link", "Replace the code", "Act for it"],
        ("play",): ["Redeal", "Use real cards instead"],
        ("match", match): ["Call it off"],
    }
    pages = {route: group.page("GM", *route) for route in on_pages}
    before = everything_stored()
    for route, buttons in on_pages.items():
        for words in buttons:
            assert pages[route].open(words).root.all("h2")[0].text.endswith("?")
    assert everything_stored() == before


def test_a_player_who_won_the_hand_while_away_is_offered_the_season(group):
    group.do("GM", guilds.seat_bot, group.guild("North"))
    group.record_hand()
    assert "in place of North" in group.page("East").text
    group.page("North").press("Take it back")
    group.page("North").press("Tell it myself")
    assert group.scene().storyteller == group.people["North"]


def test_a_wrong_spend_and_its_hand_can_be_undone_though_someone_rolled_against_it(group):
    group.record_hand()
    steps = [group.latest(Entry)]
    group.lay_out(East="5C")
    steps.append(group.latest(Entry))
    group.spend("East", "5C", "creatures")
    steps.append(group.latest(Entry))
    attempt = rolls.Attempt(group.hero("West"), "body")
    roll = group.do("West", rolls.roll_check, attempt, group.scene().threats[0], typed=4)
    group.do("North", check_results.set_result_aside, roll)
    for step in reversed(steps):
        group.page("GM", "journal").press("Undo", f"entry-{step.number}")
    assert group.scene().season.stage == "hand"
    assert "against Creatures" in group.page("East", "dice").text


def test_a_mistyped_total_that_is_set_aside_gives_the_hero_their_turn_back(group):
    group.season("S")
    hero, _ = group.hero("East"), group.threat(10)
    group.dialog("East", "check", hero).press(typed=4)
    group.page("North").press("Set aside")
    group.dialog("East", "check", hero).press(typed=14)
    assert [roll.total for roll in Roll.objects.all()] == [4, 14]


def test_an_item_can_be_passed_to_a_guild_with_no_heroes(group):
    empty = group.do("GM", guilds.found_guild, "The Foxes")
    item = group.scene().items_of(group.heroes("East")[0])[0]
    group.dialog("East", "move-item", item).press(to=empty)
    assert group.now(item).guild == empty


def test_a_play_can_be_amended_however_much_has_happened_since(group):
    group.season("S", East="5D")
    group.spend("East", "5D", "gold")
    for _ in range(16):
        group.do("West", rolls.roll_dice, "d6")
    group.page("North").open("Amend").press(**{"0": 8})
    assert group.guild("East").gold == 28


@pytest.mark.parametrize("button", ["Join the village", "East"])
def test_a_join_form_sent_after_the_code_was_replaced_says_so(group, button):
    page = invitation(group)
    group.do("GM", members.replace_invitation)
    assert "replaced the join code" in page.attempt(button).mistakes


@pytest.mark.parametrize(("action", "holder"), [(guilds.seat_bot, "A bot"), (guilds.stand_in, "GM")])
def test_play_tells_a_returning_player_who_has_their_seat(group, action, holder):
    group.do("GM", hands.deal, rng=Random(1))
    group.do("GM", action, group.guild("East"))
    page = group.page("East")
    assert f"{holder} has your seat" in page.text
    page.press("Take it back")
    assert Guild.objects.get(name="East").player == group.people["East"]


def test_every_phone_and_the_tv_say_when_the_gm_acts_for_a_guild(group):
    group.do("GM", hands.deal, rng=Random(1))
    group.do("GM", guilds.stand_in, group.guild("East"))
    for page in (group.page("West"), Visitor().get(f"/tv/{group.scene().campaign.tv_key}/")):
        assert "GM has taken the seat of East, and can see its cards" in page.text


def test_every_page_says_when_the_gm_has_taken_a_complete_copy(group):
    group.page("GM", "archive").attempt("Take a complete copy")
    assert "complete copy" in group.page("East", "dice").part("alerts").text


def test_any_player_finds_the_story_form_between_seasons(group):
    group.season("S")
    group.settle()
    group.page("East").open("Write the story").press(story="All quiet.")
    assert group.scene().latest_season.story == "All quiet."


def test_the_storyteller_undoes_nothing_that_they_could_not_have_done(group):
    group.season("S")
    for action, *arguments in [
        (chronicle.name_era, group.scene().era, {"name": "The Wet Years"}),
        (members.rename_member, group.people["East"], "Eastman"),
        (guilds.edit_guild, group.guild("West"), {"name": "The Foxes"}),
    ]:
        group.do("GM", action, *arguments)
        page = group.page("North", "journal")
        assert not page.offers("Undo", f"entry-{group.entry.number}")
        assert (
            group.visitor("North").post(group.url("undo", group.entry), group.dialog("North", "new-lore").values).status
            == 422
        )


def test_undo_is_not_offered_while_a_later_step_stands_in_the_way_and_the_journal_names_it(group):
    group.do("East", guilds.change_gold, group.guild("East"), 5)
    first = f"entry-{group.entry.number}"
    group.do("East", guilds.give_gold, group.guild("East"), group.guild("West"), 25)
    page = group.page("East", "journal")
    assert not page.offers("Undo", first)
    assert "East gave 25 gold to West" in page.part(first).text
