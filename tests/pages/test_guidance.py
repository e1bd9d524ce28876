"""What the Play page tells someone who has not read the rules."""

from datetime import timedelta
from random import Random

import pytest

from campaigns.actions import council, deeds, eras, fame, hands, omens, survival
from campaigns.models import Entry, Season
from campaigns.sample.playing import play_hand
from tests.full_game.village import WAYS, FullVillage
from tests.pages.group import Group, taken_back


class FullGroup(FullVillage, Group):
    pass


@pytest.fixture
def full(group):
    group.__class__ = FullGroup
    group.do("GM", survival.switch_game, "full")
    return group


def test_the_advice_names_the_strongest_threat_and_the_seasons_trouble_heads_the_list(full):
    full.season("C", stage=Season.Stage.OPENING)
    full.set(full.threat(2), name="Mice")
    full.page("North").press("Tell it this way")
    trouble, page = next(threat for threat in full.scene().threats if threat.trouble), full.page("East")
    assert f"against {trouble.name}.".lower() in page.part("advice").text.lower()
    assert page.part("dangers").all("li")[0].attrs["id"] == f"threat-{trouble.number}"


def test_the_advice_sends_no_hero_to_a_likely_death(full):
    trouble = full.set(full.opened("C", East="5C"), strength=50)
    assert "likelier to die than to win. Spend cards first." in full.page("East").part("advice").text
    assert "likelier to die than to win. Get a helper" in full.page("West").part("advice").text
    full.set(trouble, strength=5)
    assert "Send a hero against" in full.page("East").part("advice").text


def test_the_advice_speaks_of_a_building_only_where_one_stands(full):
    full.opened("S", North="5S")
    assert "building" not in full.page("North").part("advice").text
    full.building("East", 5)
    assert "Spades strengthen the building" in full.page("North").part("advice").text


def test_a_deed_says_why_its_target_is_above_the_threats_strength(full):
    raiders = full.set(full.opened("C"), strength=12, ways=WAYS)
    assert "luck" not in [way["attribute"] for way in WAYS]
    deed = full.do("East", deeds.begin_deed, full.hero("East"), "luck", raiders)
    assert "to reach 17 (5 more for using Luck)" in full.page("East").part(f"deed-{deed.number}").text


def test_the_storyteller_who_chose_to_lay_trumps_is_asked_for_nothing_else(full):
    full.season("S", stage=Season.Stage.OPENING, North="5S")
    full.page("North").press("Tell it, and lay trumps")
    page = full.page("North")
    assert page.cards("trumps-to-lay") == {"5S"}
    assert "What is happening?" not in page.text


def test_a_twist_is_announced_to_the_others_for_a_while(full):
    full.season("S", stage=Season.Stage.OPENING)
    full.page("North").press("Tell it this way")
    full.do("North", omens.reveal_twist)
    told = full.latest(Entry)

    def sees(who):
        return "A twist:" in full.page(who, "dice").part("alerts").text

    assert (sees("East"), sees("North")) == (True, False)
    full.set(told, at=told.at - timedelta(minutes=3))
    assert not sees("East")


def test_each_vote_turns_over_where_it_lay(full):
    full.council()
    full.page("North").press("Put this motion")

    def places():
        return [ballot.all("span")[-1].text for ballot in full.page("GM").part("council").all("li")]

    before = places()
    full.vote(West="aye", South="nay", East="nay", North="nay")
    assert places() == before
    full.do("North", council.close_council, passes=False)
    assert "is thrown out, by 3 to 1." in full.page("East").text


def test_a_guild_that_picks_from_what_is_left_is_told_to_wait(group):
    for seed in range(20):
        with taken_back():
            play_hand(group.do("GM", hands.deal, rng=Random(seed)).table, Random(seed))
            scene = group.scene()
            for share in scene.shares:
                if not (share.done or share in scene.choosing or scene.cards_held(share.guild)):
                    assert "your turn comes after theirs" in group.page(share.guild.name).text
                    return
    pytest.fail("No hand left a guild waiting.")


def test_at_the_eras_end_each_player_is_led_through_what_they_have_to_do(full):
    full.story("S", East="5D")
    full.deed("East", full.foe(1), total=20)
    full.spend("East", "5D", "gold")
    full.end_safely()
    full.do("GM", eras.end_era_early)
    full.page("GM").press("Count the renown")
    assert "Not finished yet: North, East, South and West." in full.page("GM").part("next").text

    def leads(who):
        page = full.page(who)
        (link,) = page.offers("Next,", "next")
        return page.part(link.attrs["href"].removeprefix("#")).text

    first = full.scene().era.first.name
    assert "The era is yours to name" in leads(first)
    full.page(first).press("The ", "naming")
    assert "Make a legend" in leads("East")
    full.page("East").open("Make a legend").press()
    assert "How has the tale of East's champion grown?" in leads("South")
    assert "Immortalise" in leads("East")


def test_the_story_so_far_says_that_the_era_ended_and_who_was_first(full):
    full.second_season()
    full.do("GM", eras.end_era_early)
    full.page("GM").press("Count the renown")
    first = full.scene().era.first.name
    full.do("GM", eras.close_era, name="The Wet Years")
    full.page("GM").press("End tonight")
    assert f"So ended The Wet Years. {first} was first of the era." in full.page("East").text


def test_the_chronicle_gives_an_era_to_its_first_guild_and_not_to_the_winners_at_cinch(full):
    full.second_season()
    full.end_the_era()
    full.do("GM", fame.honour_era)
    era, east = full.scene().era, full.guild("East")
    full.set(era, first=east, winners=[full.guild("North").number, full.guild("South").number])
    full.do("GM", eras.close_era)

    (laurels,) = full.page("West", "era", era).root.all("div", **{"class": "laurels"})
    assert len(laurels.all("svg")) == 1 and laurels.text.startswith("East was first of the era")
    assert "Won by East" in full.page("West", "timeline").text
    assert "North" not in full.page("West", "era-book", era).root.all("ul", **{"class": "founders"})[0].text
    assert "Won the era." in full.page("West", "life", east).text
    assert "Won the era." not in full.page("West", "life", full.guild("North")).text
