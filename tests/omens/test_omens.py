from random import Random

import pytest

from campaigns.actions import hands, omens, story
from campaigns.actions.village import add_lore
from campaigns.archive.exporting import json_archive
from campaigns.chronicle import links
from campaigns.ghosts.simulation import TABLES, Simulation
from campaigns.models import Hero, Lore, Omen, Season, Threat
from campaigns.omens import material
from campaigns.omens.casting import Cast
from campaigns.omens.outline import PARTS, omen_of
from campaigns.omens.roles import Village
from campaigns.omens.signs import signs_of
from games.cinch.result import POINT_NAMES
from tests.campaigns.village import refused
from tests.sweeps import sweep


def opening(group, trump="S", cards="", **hand):
    """North bids and, unless the hand says otherwise, makes it and takes every point."""
    group.record_hand(trump, **hand)
    group.lay_out(stage=Season.Stage.OPENING, North=cards)
    return omen_of(group.scene().seen_by(group.scene().storyteller))


def omen(group):
    return omen_of(group.scene("North"))


def lost(*points):
    """East takes two tricks, with these points in them."""
    return {"takers": {point: int(point in points) for point in POINT_NAMES}, "tricks": [3, 2, 1, 0]}


@pytest.mark.parametrize(("trump", "suit"), [("S", "spades"), ("H", "hearts")])
def test_trump_chooses_the_plot(full, trump, suit):
    assert opening(full, trump).title in [plot.title for plot in material.plots(suit).values()]


def test_a_bid_that_was_set_begins_with_the_bidders_failure(full):
    drawn = opening(full, bid=7, **lost("ten"))
    assert drawn.drawn["begins"].endswith(".set") and "[[North]]" in drawn.begins


def test_whoever_took_the_jack_is_in_the_turn(full):
    assert "[[East]]" in opening(full, **lost("jack")).turns


@pytest.mark.parametrize(("points", "twist"), [((), ".mercy"), (("low",), ".sting"), (("high",), "twists.")])
def test_the_jokers_choose_the_twist(full, points, twist):
    assert twist in opening(full, **lost(*points)).drawn["twist"]


def test_a_hand_on_screen_is_read_from_the_piles(group):
    group.play_a_season()
    season = group.scene().latest_season
    (seat,) = [seat for seat, pile in enumerate(season.result.piles) if f"J{season.trump}" in pile]
    assert signs_of(group.scene(), season).jack.number == season.seats[seat]


def test_one_tap_tells_it_all_and_one_undo_takes_it_back(full):
    drawn = opening(full)
    full.page("North").press("Tell it this way")
    scene = full.scene("East")
    assert (scene.season.stage, scene.season.title) == ("story", drawn.title)
    assert scene.season.story == f"{drawn.begins}\n\n{drawn.turns}\n\n{drawn.stake}"
    assert [{"name": one.name, "ways": one.ways} for one in (*scene.threats, *scene.goals)] == [
        drawn.trouble,
        drawn.goal,
    ]
    full.page("North", "journal").press("Undo")
    assert (full.scene().season.story, full.scene().threats) == ("", [])
    assert full.page("North").offers("Tell it this way")


def test_the_storyteller_can_take_it_and_then_lay_trumps(full):
    drawn = opening(full, cards="7S")
    full.page("North").press("Tell it, and lay trumps")
    full.page("North").press("Lay the opening").follow().press()
    assert ([threat.name for threat in full.scene().threats], full.buildings()) == ([drawn.trouble["name"]], [7])


def test_in_the_plain_game_it_brings_an_ordinary_threat_and_goal(group):
    drawn = opening(group, "H")
    group.do("North", omens.open_with_omen)
    (threat,), (goal,) = group.scene().threats, group.scene().goals
    assert (threat.name, threat.kind, threat.strength, goal.target) == (drawn.trouble["name"], "sickness", 15, 10)


@pytest.mark.parametrize("own", [False, True])
def test_the_last_omens_goal_makes_way_but_the_tables_own_does_not(full, own):
    opening(full)
    if own:
        full.do("North", story.set_goal, "Find the bell", 20, 5)
    full.do("North", omens.open_with_omen)
    full.settle()
    second = opening(full, "C")
    full.do("North", omens.open_with_omen)
    assert [goal.name for goal in full.scene().open_goals] == ["Find the bell" if own else second.goal["name"]]


@pytest.mark.parametrize("part", PARTS)
def test_a_part_is_redrawn_by_itself(full, part):
    before = opening(full)
    full.do("North", omens.redraw_omen, part)
    assert [one for one in (*PARTS, "trouble") if getattr(omen(full), one) != getattr(before, one)] == [part]


def test_another_story_goes_through_the_whole_suit_and_keeps_what_was_rewritten(full):
    titles = {opening(full).title}
    full.dialog("North", "rewrite-omen").press(stake="The cheese.")
    for _ in range(11):
        full.do("North", omens.redraw_omen, "trouble")
        titles.add(omen(full).title)
    assert (len(titles), omen(full).stake) == (12, "The cheese.")


def test_rewritten_words_are_told_and_outlast_a_redraw(full):
    opening(full)
    full.dialog("North", "rewrite-omen").press(begins="Rain. %%Of frogs.%%", turns="Hail.", trouble="The wet")
    full.do("North", omens.redraw_omen, "turns")
    full.page("North").press("Tell it this way")
    assert "Hail." in full.page("North", "record-versions", omen(full)).text
    assert "Of frogs." in full.page("North").part("season").text
    theirs = full.page("East").text
    assert "Rain." in theirs and "The wet" in theirs and "frogs" not in theirs


def test_what_a_scribe_has_written_stays_before_it(full):
    drawn = opening(full)
    full.do("East", story.write_story, full.scene().season, {"title": "Mud", "story": "It was muddy."})
    full.do("North", omens.open_with_omen)
    season = full.scene().season
    assert season.title == "Mud" and season.story.startswith(f"It was muddy.\n\n{drawn.begins}")


def test_a_page_that_shows_an_earlier_omen_cannot_tell_it(full):
    opening(full)
    stale = full.page("North")
    full.do("North", omens.redraw_omen, "trouble")
    assert "has changed" in stale.refused("Tell it this way").mistakes


def test_a_hand_that_is_entered_again_has_a_new_omen(full):
    full.record_hand("S")
    recorded = full.entry
    full.set(full.scene().season, stage="opening")
    full.do("North", omens.redraw_omen, "twist")
    full.undo(entry=recorded)
    told = {"bidder": 0, "bid": 4, "higher_trump": None, **lost()}
    full.do("GM", hands.record_hand, trump="H", **told)
    assert omen(full).drawn["trouble"] in material.plots("hearts")


def test_only_the_storyteller_sees_it_and_the_twist_waits_to_be_revealed(full):
    def known_to(who):
        pages = (full.page(who, name).html for name in ("play", "journal", "all-versions"))
        return "".join(pages) + json_archive(full.scene(who)).decode()

    opening(full)
    full.dialog("North", "rewrite-omen").press(begins="Rain falls.", twist="The miller did it.")
    assert "Rain falls" in known_to("North") and "Rain falls" not in known_to("GM")
    with refused("Only the storyteller"):
        full.do("GM", omens.open_with_omen)
    full.do("North", omens.open_with_omen)
    assert "Rain falls" in known_to("GM") and "miller did it" not in known_to("GM")
    full.do("North", story.hand_over_season, full.guild("West"))
    assert "miller did it" not in known_to("West")
    full.page("North").press("Reveal the twist")
    assert full.scene().season.story.endswith("The miller did it.")


def test_it_casts_nobody_elses_secret_and_the_storytellers_own_only_in_the_twist(full):
    for who, name in (("GM", "Gammon"), ("North", "Norrel")):
        full.do(who, add_lore, "person", name, secret=True)
    assert "[[Norrel]]" in opening(full, **lost("high")).twist
    for part in ["trouble", "turns", "stake"] * 4:
        full.do("North", omens.redraw_omen, part)
        now = omen(full)
        assert "Gammon" not in now.twist and not {"Gammon", "Norrel"} & {
            *links.names_in(now.begins + now.turns + now.stake)
        }


def test_a_newcomer_who_is_named_enters_the_almanac(full):
    opening(full)
    full.do("North", omens.rewrite_omen, {"begins": "[[Hob Tansy]] ran.", "turns": "", "stake": ""})
    full.do("North", omens.open_with_omen)
    assert [(lore.name, lore.secret) for lore in full.scene().rows(Lore)] == [("Hob Tansy", False)]


def test_roles_are_filled_from_the_village_and_names_stay_text(full):
    def filled(line):
        return Cast(Village(full.scene(), before=10**6), "seed").filled(line)

    assert filled("{dead}") is None
    full.set(full.heroes("East")[0], name="The Ox", fate=Hero.Fate.DEAD)
    full.set(full.guild("West"), owes=[full.guild("South").number], name="*W* [x] %%")
    assert filled("{Dead} of {dead_guild}, and {dead}.") == "[[The Ox]] of [[East]], and [[the Ox]]."
    assert links.as_read(filled("{debtor} owes {debtor_creditor}")).strip() == "*W* [x] %% owes South"


def test_ghosts_tell_from_omens_that_never_repeat_and_that_remember_the_village(db):
    village = Simulation("Ghostly", TABLES["mixed"], Random(1))
    for _ in range(sweep(short=1, full=3)):
        village.play_era()
    scene = village.scene
    told, seasons = list(scene.rows(Omen)), list(scene.rows(Season))
    assert [season.title for season in seasons] == [one.title for one in told]
    assert all(season.story.endswith(one.twist) for season, one in zip(seasons, told, strict=True))
    assert len({one.begins for one in told}) == len({one.turns for one in told}) == len(told)
    assert all(one.drawn["stake"].startswith("stakes") for one in told[1:])
    assert {one.trouble["name"] for one in told} <= {threat.name for threat in scene.rows(Threat)}
