"""Which dice a hero rolls, what comes of it, and who may see a roll."""

from random import Random

import pytest

from campaigns.actions import check_results, eras, heroes, items, members, pleas, rolls, story
from campaigns.models import Entry, Plea, Roll
from campaigns.rules import checks
from campaigns.rules.checks import Upshot
from campaigns.state.pools import Attempt, circumstances_of, pool_of
from tests.campaigns.village import refused


def pool(village, hero, using="body", *ticked, helpers=()):
    return str(pool_of(village.scene(), Attempt(village.now(hero), using, ticked, helpers)))


def check(village, hero, against, total, *helpers, by=None, **more):
    attempt = Attempt(village.now(hero), "body", helpers=helpers)
    return village.do(by or hero.guild.name, rolls.roll_check, attempt, against, typed=total, **more)


def test_the_three_sample_heroes(village):
    sage = village.hero("East", (1, 2, 4, 3), ("dice", 1, "Mind"), skills=[("riddles", "mind")])
    assert (pool(village, sage, "mind"), pool(village, sage, "riddles")) == ("3d6", "3d6")
    assert pool(village, village.hero("East", (3, 3, 3, 1), ("pips", 3, "Luck")), "luck") == "1d6+3"
    skills = [("cooking", "mind"), ("lifting", "body")]
    cook = village.hero("East", (5, 2, 1, 2), ("dice", 1, "Luck"), ("pips", 2, "Cooking"), skills=skills)
    rolled = [pool(village, cook, using) for using in ("cooking", "mind", "luck", "lifting")]
    assert rolled == ["2d6+2", "2d6", "3d6", "5d6"]


def test_a_circumstance_counts_when_it_is_ticked_and_a_lost_item_never(village):
    hero = village.hero("East", (3, 3, 3, 1), ("dice", 2, "against goblins"), ("pips", 1, "Mind"))
    assert (pool(village, hero), pool(village, hero, "body", "against goblins", "Mind")) == ("3d6", "5d6")
    village.do("East", items.lose_item, village.scene().items_of(hero)[0])
    assert pool(village, hero, "mind", "against goblins") == "3d6"


def test_a_bonus_to_a_skill_is_no_circumstance_for_a_hero_who_lacks_the_skill(village):
    bonuses = ("pips", 2, "cooking"), ("dice", 1, "after dark")
    cook = village.hero("East", (3, 3, 3, 1), *bonuses, skills=[("Cooking", "mind")])
    (ladle,) = village.scene().items_of(cook)

    def passed_to_a_stranger():
        stranger = village.hero("East")
        village.do("East", items.move_item, ladle, stranger)
        assert circumstances_of(village.scene(), stranger) == ["after dark"]
        assert pool(village, stranger, "mind", "cooking", "after dark") == "4d6"
        return stranger

    passed_to_a_stranger()
    village.season("S")
    village.do("GM", eras.end_era_early)
    village.do("East", items.choose_heirloom, village.guild("East"), ladle)
    village.do("GM", eras.close_era)
    heir = passed_to_a_stranger()
    village.do("East", heroes.edit_hero, heir, {"skills": [{"name": "Cooking", "attribute": "mind"}]})
    assert pool(village, heir, "Cooking") == "3d6+2"


def test_a_skill_adds_a_die_only_as_a_house_rule(village):
    hero = village.hero("East", skills=[("lifting", "body")])
    assert pool(village, hero, "lifting") == "3d6"
    village.do("GM", members.change_settings, {"skill_die": "one"})
    assert (pool(village, hero, "lifting"), pool(village, hero)) == ("4d6", "3d6")


def test_the_sick_and_the_hurt_roll_one_die_fewer_but_at_least_one(village):
    hero = village.hero("East", (3, 3, 3, 1))
    for ailment in ({"sick": True, "hurt": 0}, {"sick": False, "hurt": 1}, {"sick": True, "hurt": 2}):
        village.set(hero, **ailment)
        assert (pool(village, hero), pool(village, hero, "luck")) == ("2d6", "1d6")


def test_each_helper_adds_one_die_once(village):
    hero, (first, second, _) = village.hero("East"), village.heroes("West")
    assert pool(village, hero, helpers=[first, second]) == "5d6"
    with refused("only once"):
        check(village, hero, 10, 10, first, first)
    with refused("themselves"):
        check(village, hero, 10, 10, hero)


@pytest.mark.parametrize(
    ("total", "strength", "deadly", "upshot"),
    [
        (15, 15, False, Upshot(True, gold=15, weakens=15)),
        (11, 15, False, Upshot(False, weakens=5, hurt=True)),
        (6, 15, False, Upshot(False, weakens=3, hurt=True)),
        (5, 15, False, Upshot(False, weakens=2, hurt=True, dies=True)),
        (19, 20, True, Upshot(False, weakens=9, hurt=True, dies=True)),
        (21, 20, True, Upshot(True, gold=20, weakens=20)),
    ],
)
def test_against_a_threat(total, strength, deadly, upshot):
    assert checks.against_threat(total, strength, deadly=deadly) == upshot


def test_eleven_against_fifteen_leaves_ten_and_a_hurt_until_the_end_of_the_next_season(village):
    hero = village.hero("East")
    village.season("C")
    roll = check(village, hero, village.threat(15), 11)
    assert village.threats() == [15] and check_results.awaiting(village.scene()) == [roll]
    village.do("North", check_results.apply_result, roll)
    assert (village.threats(), pool(village, hero)) == ([10], "2d6")
    village.settle()
    village.season("C")
    assert pool(village, hero) == "2d6"
    village.settle()
    assert pool(village, hero) == "3d6"


def test_a_success_earns_the_threats_present_strength_once(village):
    east, west = village.hero("East"), village.hero("West")
    village.season("C")
    threat = village.threat(12)
    first, second = check(village, east, threat, 12), check(village, west, threat, 18)
    village.do("North", check_results.apply_result, first)
    with refused("already been applied"):
        village.do("North", check_results.apply_result, first)
    village.do("North", check_results.apply_result, second)
    assert (village.threats(), village.gold()) == ([], [20, 32, 20, 20])


def test_a_death_is_only_proposed_and_the_storyteller_may_change_it(village):
    east, west = village.hero("East"), village.hero("West")
    village.season("C")
    threat = village.threat(20)
    doomed, spared = check(village, east, threat, 4), check(village, west, threat, 4)
    with refused("Only the storyteller"):
        village.do("East", check_results.apply_result, doomed, Upshot(True, gold=99))
    village.do("North", check_results.apply_result, doomed)
    village.do("North", check_results.apply_result, spared, Upshot(False, hurt=True))
    assert (village.now(east).fate, village.now(west).fate, village.threats()) == ("dead", "active", [18])


def test_a_goal_pays_its_reward_to_a_success_and_a_miss_costs_nothing(village):
    east, west = village.hero("East"), village.hero("West")
    village.season("S")
    goal = village.do("North", story.set_goal, "Find the bell", 10, 7)
    village.do("West", heroes.send_on_goal, west, goal)
    village.do("North", check_results.apply_result, check(village, east, goal, 9))
    assert (village.gold(), village.now(east).ailing) == ([20] * 4, False)
    village.do("North", check_results.apply_result, check(village, west, goal, 10))
    assert (village.gold(), village.now(goal).status, village.now(west).goal) == ([20, 20, 20, 27], "won", None)


@pytest.mark.parametrize(
    ("rival", "outcome"), [(9, "East's champion wins"), (10, "a draw"), (11, "West's champion wins")]
)
def test_in_a_contest_the_higher_total_wins(village, rival, outcome):
    east, west = village.hero("East"), village.hero("West")
    roll = check(village, east, Attempt(west, "mind"), 10, rival_typed=rival)
    assert check_results.awaiting(village.scene()) == [roll]
    village.do("GM", check_results.apply_result, roll)
    assert outcome in village.now(roll).outcome


def test_each_hero_acts_once_a_season_unless_the_storyteller_or_a_house_rule_says_otherwise(village):
    hero, helper = village.hero("East"), village.hero("West")
    village.season("C")
    threat = village.threat(30)
    check(village, hero, 10, 10)
    village.do("East", pleas.ask_for_help, hero, [helper])
    village.do("West", pleas.answer_plea, Plea.objects.get(), agreed=True)
    check(village, hero, threat, 10, helper)
    assert rolls.have_acted(village.scene("South")) == {hero.number, helper.number}
    for one in (hero, helper):
        with refused("already acted"):
            check(village, one, threat, 10)
    check(village, hero, threat, 10, by="North")
    village.do("GM", members.change_settings, {"hero_acts": "freely"})
    check(village, hero, threat, 10)


def test_the_tied_up_and_the_dead_neither_roll_nor_help(village):
    hero, other = village.hero("East"), village.hero("East")
    for state, why in [({"tied": True}, "tied up"), ({"fate": "dead"}, "no longer act")]:
        village.set(other, **state)
        with refused(why):
            check(village, other, 6, 6)
        with refused(why):
            check(village, hero, 6, 6, village.now(other))


def test_real_dice_are_marked_and_must_be_possible(village):
    hero = village.hero("East")
    with refused("between 3 and 18"):
        check(village, hero, 10, 19)
    check(village, hero, 10, 10)
    assert "10 with real dice for 10: a success" in village.entry.text
    roll = village.do("East", rolls.roll_check, Attempt(hero, "body"), rng=Random(1))
    assert roll.rolled.total == roll.total and "real" not in village.entry.text


@pytest.mark.parametrize(
    ("audience", "seen_by"),
    [("public", {"GM", "North", "East", "South", "West"}), ("private", {"East", "North"}), ("secret", {"East"})],
)
def test_a_roll_and_its_entry_are_seen_only_by_its_audience(village, audience, seen_by):
    village.season("S")
    village.do("East", rolls.roll_dice, "d%", audience)
    assert {who for who in village.people if village.scene(who).visible(Roll).exists()} == seen_by
    assert {who for who in village.people if village.entry in village.scene(who).visible(Entry)} == seen_by


def test_only_its_roller_reveals_a_roll_and_only_then_can_it_be_pinned_or_applied(village):
    hero = village.hero("East")
    village.season("C")
    roll = check(village, hero, village.threat(10), 10, audience="private")
    for action, why in [
        (rolls.reveal_roll, "Only its roller"),
        (check_results.apply_result, "secret"),
        (check_results.set_result_aside, "secret"),
    ]:
        with refused(why):
            village.do("GM", action, roll)
    with refused("Reveal the roll first"):
        village.do("East", rolls.pin_roll, roll, True)
    village.do("East", rolls.reveal_roll, roll)
    village.do("West", rolls.pin_roll, roll, True)
    assert [(seen.total, seen.pinned) for seen in village.scene("South").visible(Roll)] == [(10, True)]


def test_a_private_result_set_aside_is_told_to_its_roller_and_nobody_else(village):
    hero = village.hero("East")
    village.season("C")
    village.do("North", check_results.set_result_aside, check(village, hero, village.threat(10), 3, audience="private"))
    assert {who for who in village.people if village.entry in village.scene(who).visible(Entry)} == {"East", "North"}
