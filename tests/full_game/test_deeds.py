"""Deeds: who may go, at what odds, and what comes of the roll. North tells each season."""

from itertools import product
from random import Random

import pytest

from campaigns.actions import deeds, rolls, survival
from campaigns.actions import village as actions
from campaigns.models import Deed, Hero
from campaigns.rules import deeds as rules
from campaigns.rules.checks import Pool
from campaigns.state.deeds import prospect_of
from campaigns.state.pools import Attempt
from tests.campaigns.village import refused
from tests.full_game.village import WAYS


@pytest.fixture
def foe(full):
    """Raiders of 12, who can be met with Body or Mind. Every guild has 20 gold."""
    raiders = full.opened("C", East="5S 9D HIGH", South="2H")
    full.set_gold(North=20, East=20, South=20, West=20)
    return full.now(full.set(raiders, strength=12, ways=WAYS))


def terms(full, deed):
    scene = full.scene()
    deed = scene.get(Deed, deed.number)
    return prospect_of(scene, deed, helped=deeds.is_helped(scene, deed)).terms


@pytest.mark.parametrize(("total", "grade"), [(15, "clean"), (14, "cost"), (12, "cost"), (11, "miss")])
def test_three_over_is_clean_and_level_is_at_a_cost(full, foe, total, grade):
    assert full.deed("East", foe, total).grade == grade


def test_the_odds_are_those_of_the_dice():
    totals = [sum(faces) + 1 for faces in product(range(1, 7), repeat=3)]
    odds = rules.odds(Pool(3, 1), 12, dangerous=True)
    assert odds.success * 216 == pytest.approx(sum(total >= 12 for total in totals))
    assert odds.clean * 216 == pytest.approx(sum(total >= 15 for total in totals))
    assert odds.death * 216 == pytest.approx(sum(total <= 6 for total in totals))


def test_a_success_overcomes_the_threat_and_earns_its_strength(full, foe):
    full.deed("East", foe, 15)
    assert (full.threats(), full.gold()) == ([], [20, 32, 20, 20])


def test_a_miss_wears_the_threat_down_and_hurts(full, foe):
    deed = full.deed("East", foe, 9)
    assert (full.threats(), deed.hero.hurt > 0, deed.stage) == ([8], True, "done")


def test_an_attribute_that_is_not_one_of_the_two_ways_faces_5_more(full, foe):
    assert terms(full, full.send("East", foe, "faith")) == "2d6 for 17"


def test_a_weapon_made_against_the_foe_counts_unticked(full, foe):
    hero = full.hero("East", (4, 3, 2, 1), ("dice", 1, f"against {foe.name}"))
    assert terms(full, full.send("East", foe, hero=hero)) == "5d6 for 12"


def test_a_guild_has_one_deed_and_gives_up_a_card_for_another(full, foe):
    full.deed("East", foe, 9)
    with refused("Give up a card"):
        full.send("East", foe)
    full.send("East", foe, card="5S")
    assert full.scene().cards_held(full.guild("East")) == 2


def test_the_storytellers_guild_has_no_free_deed(full, foe):
    with refused("no deed left"):
        full.send("North", foe)


def test_a_hero_acts_once(full, foe):
    deed = full.deed("East", foe, 9)
    with refused("cannot go on another"):
        full.send("East", foe, hero=deed.hero, card="5S")


def test_one_deed_is_open_against_a_threat_at_a_time(full, foe):
    full.send("East", foe)
    with refused("got there first"):
        full.send("South", foe)


def test_a_deed_that_is_called_off_gives_its_card_back(full, foe):
    full.deed("East", foe, 9)
    full.do("East", deeds.call_off_deed, full.send("East", foe, card="5S"))
    assert full.scene().cards_held(full.guild("East")) == 3


def test_a_roll_is_refused_if_the_odds_are_no_longer_those_shown(full, foe):
    deed = full.send("East", foe)
    full.do("North", actions.edit_threat, foe, {"strength": 20})
    with refused("4d6 for 20"):
        full.roll(deed, 15, shown="4d6 for 12")


def test_a_deed_is_rolled_once(full, foe):
    deed = full.deed("East", foe, 9)
    with refused("moved on"):
        full.roll(deed, 24)


def test_an_ordinary_check_cannot_overcome_a_threat(full, foe):
    with refused("deed"):
        full.do("East", rolls.roll_check, Attempt(full.heroes("East")[0], "body"), foe)


def test_a_guild_earns_nothing_from_a_threat_that_it_brought(full, foe):
    full.set(foe, brought_by=full.guild("East"))
    full.deed("East", foe, 20)
    assert (full.threats(), full.gold()) == ([], [20, 20, 20, 20])


def test_a_goal_pays_its_reward_and_a_miss_at_it_harms_nobody(full, foe):
    goal = full.set(full.scene().goals[0], ways=WAYS, target=20)
    missed = full.deed("East", goal, 4)
    full.deed("South", goal, 23)
    assert (missed.hero.hurt, missed.hero.active, full.gold()) == (0, True, [20, 20, 30, 20])


def test_a_rival_rolls_against_the_hero(full, foe):
    rival = full.champion("West")
    assert full.roll(full.send("East", rival), 10, rival_typed=11).grade == "miss"


# Helpers


def test_a_helper_adds_a_die_and_takes_a_third_of_the_gold(full, foe):
    deed = full.send("East", foe)
    full.ask(deed, "South", "agreed")
    assert terms(full, deed) == "5d6 for 12"
    with refused("already has a helper"):
        full.ask(deed, "West")
    full.roll(deed, 30)
    assert full.gold() == [20, 28, 24, 20]


def test_a_helper_shares_the_hurt(full, foe):
    deed = full.send("East", foe)
    helper = full.ask(deed, "North", "agreed")
    full.roll(deed, 9)
    assert full.now(helper).hurt


@pytest.mark.parametrize("answer", [None, "refused", "priced"])
def test_a_helper_who_has_not_agreed_adds_nothing_and_holds_nobody_up(full, foe, answer):
    deed = full.send("East", foe)
    helper = full.ask(deed, "South", answer)
    assert terms(full, deed) == "4d6 for 12"
    full.roll(deed, 9)
    assert not full.now(helper).hurt


def test_a_helpers_price_is_paid_with_the_roll(full, foe):
    deed = full.send("East", foe)
    full.ask(deed, "South", "priced")
    full.roll(deed, 30, pay=True)
    assert full.gold() == [20, 20 - 3 + 8, 20 + 3 + 4, 20]


def test_only_a_heros_own_guild_answers_for_them(full, foe):
    deed = full.send("East", foe)
    full.ask(deed, "South")
    for other in ("East", "North", "GM"):
        with refused("not of your guild"):
            full.do(other, deeds.answer_request, deed, "agreed")


@pytest.mark.parametrize(("answer", "renown"), [("agreed", 0), ("refused", -2)])
def test_a_favour_is_repaid_with_help_or_costs_two_renown(full, foe, answer, renown):
    full.set(full.guild("South"), owes=[full.guild("East").number])
    full.ask(full.send("East", foe), "South", answer)
    assert (full.renown()[2], full.guild("South").owes) == (renown, [])


# Prices


def test_two_prices_are_offered_and_both_fit(full, foe):
    full.set(foe, strength=4)
    full.set_gold(East=0)
    deed = full.deed("East", foe, 4)  # with 4 gold, and no item
    assert len(set(deed.prices) & {"hurt", "favour", "enemy"}) == 2
    with refused("one of the two"):
        full.do("East", deeds.pay_price, deed, "gold")


@pytest.mark.parametrize("price", rules.Price)
def test_a_price_costs_what_it_says_and_nothing_else(full, foe, price):
    hero = full.hero("East", (4, 3, 2, 1), ("dice", 2, "Luck"))
    full.pay(full.deed("East", foe, 12, hero=hero), price.value)
    east, item = full.guild("East"), full.scene().items_of(hero)[0]
    paid = {
        "hurt": full.now(hero).hurt,
        "item": item.bonuses[0]["amount"] == 1,
        "gold": east.gold == 20 + 12 - 5,
        "favour": east.owes == [full.guild("North").number],
        "enemy": full.threats() == [5],
    }
    assert [name for name, was_paid in paid.items() if was_paid] == [price]


def test_an_absent_players_open_choices_do_not_stop_the_season(full, foe):
    other = full.foe(10)
    costly, unrolled = full.deed("East", foe, 12), full.send("South", other)
    full.set(costly, prices=["gold", "enemy"])
    full.settle()
    assert (full.now(costly).stage, full.now(unrolled).stage) == ("done", "called_off")
    assert (full.now(costly).price, full.guild("East").gold) == ("favour", 20 + 12)


# Death


@pytest.mark.parametrize(("total", "fate"), [(7, Hero.Fate.ACTIVE), (6, Hero.Fate.DEAD)])
def test_at_6_under_a_hero_whose_guild_has_no_card_dies(full, foe, total, fate):
    assert full.deed("West", foe, total).hero.fate == fate


def test_a_card_turns_a_death_into_a_scar(full, foe):
    deed = full.deed("South", foe, 4)
    full.do("South", deeds.face_death, deed, "2H")
    hero = full.now(deed.hero)
    assert (hero.active, hero.scars, full.scene().cards_held(full.guild("South"))) == (True, 1, 0)


def test_only_its_own_guild_lets_a_hero_die(full, foe):
    deed = full.deed("South", foe, 4)
    with refused("its own guild"):
        full.do("GM", deeds.face_death, deed)
    full.do("South", deeds.face_death, deed)
    assert full.now(deed.hero).fate == Hero.Fate.DEAD


def test_a_hero_who_dies_wears_the_threat_down_twice_over(full, foe):
    deed = full.deed("South", foe, 6)
    assert full.threats() == [9]
    full.do("South", deeds.face_death, deed)
    assert full.threats() == [6]


def test_a_hero_whose_player_is_away_is_saved_with_their_least_card(full, foe):
    deed = full.deed("East", foe, 4)
    full.settle()
    assert (full.now(deed.hero).active, full.now(deed.hero).scars) == (True, 1)


def test_a_guild_with_no_hero_gives_up_a_card_for_one(full, foe):
    for hero in full.heroes("South"):
        full.set(hero, fate=Hero.Fate.DEAD)
    full.do("South", survival.take_in_stranger, full.guild("South"), "2H", Random(1))
    assert len(full.heroes("South")) == 1


# Changing a result


def test_a_joker_turns_a_fatal_miss_into_a_success_at_a_cost(full, foe):
    deed = full.deed("West", foe, 4)
    full.spend("East", "HIGH", "turn", deed)
    deed = full.now(deed)
    assert (deed.stage, deed.hero.active, deed.hero.hurt) == ("price", True, 0)
    assert (full.threats(), full.guild("West").gold) == ([], 32)


def test_a_joker_turns_a_costly_success_into_a_miss_and_the_price_comes_back(full, foe):
    deed = full.deed("West", foe, 12)
    full.pay(deed, "gold")
    full.spend("East", "HIGH", "turn", deed)
    assert (full.threats(), full.guild("West").gold) == ([6], 20)


def test_the_storyteller_overrules_a_result(full, foe):
    deed = full.deed("West", foe, 4)
    with refused("storyteller"):
        full.do("West", deeds.overrule_deed, deed, "clean")
    full.do("North", deeds.overrule_deed, deed, "clean")
    assert (full.threats(), full.now(deed.hero).active) == ([], True)


@pytest.mark.parametrize("total", [4, 9, 12, 20])
def test_the_storyteller_can_undo_a_roll_and_its_player_cannot(full, foe, total):
    deed = full.send("West", foe)
    before = full.snapshot()
    full.roll(deed, total)
    rolled = full.entry
    with refused("can undo that"):
        full.undo("West", rolled)
    full.undo("North", rolled)
    after = full.snapshot()
    assert len(after[1].pop("Roll")) == len(before[1].pop("Roll")) + 1
    assert after == before


def test_two_heroes_can_challenge_one_rival_at_once(full):
    full.story()
    rival = full.heroes("North")[0]
    assert [full.send(name, rival).stage for name in ("East", "West")] == ["open", "open"]
