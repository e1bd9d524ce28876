"""The second table, cell by cell. North tells; every guild starts with 20 gold and three heroes."""

import pytest

from campaigns.actions import rolls
from campaigns.state.pools import pool_of
from tests.campaigns.village import refused


def ailing(village):
    return [hero for hero in village.scene().heroes if hero.ailing]


def test_spades_in_spades_strengthen_or_damage_a_building_down_to_a_ruin(village):
    mill = village.building("West", 10)
    village.season("S", East="3S AS 9S KS")
    village.spend("East", "3S AS", "strengthen", mill)
    assert village.buildings() == [24]
    village.spend("East", "9S", "damage", mill)
    assert village.buildings() == [15]
    village.spend("East", "KS", "damage", mill)
    assert village.buildings() == [0] and village.now(mill).ruined


def test_clubs_in_spades_bring_creatures_and_with_a_royal_elite_ones(village):
    village.season("S", East="6C QC 2C")
    village.spend("East", "6C", "creatures")
    village.spend("East", "QC 2C", "elite")
    assert village.threats() == [6, 17]


def test_diamonds_in_spades_are_gold_and_with_a_royal_tax_or_reward(village):
    village.season("S", East="8D JD QD KD 5D")
    village.spend("East", "8D", "gold")
    village.spend("East", "JD", "tax", village.guild("North"))
    village.spend("East", "QD", "reward", village.guild("West"))
    village.spend("East", "KD 5D", "tax", village.guild("South"))
    assert village.gold() == [10, 28, 0, 35]


def test_hearts_in_spades_sicken_or_heal_or_cure(village):
    hero = village.set(village.heroes("West")[0], sick=True)
    village.season("S", East="9H 4H 2H")
    village.spend("East", "9H", "sicken")
    village.spend("East", "4H", "clerics")
    village.spend("East", "2H", "cure", hero)
    assert [(t.kind, t.strength) for t in village.scene().threats] == [("sickness", 5)]
    assert ailing(village) == []


def test_spades_in_clubs_are_a_wall_for_the_season_and_with_a_royal_a_lasting_one(village):
    village.season("C", East="7S JS 2S")
    village.spend("East", "7S", "wall")
    village.spend("East", "JS 2S", "fortification")
    assert village.buildings() == [7, 12]
    village.settle()
    assert (village.buildings(), village.gold()) == ([12], [20, 22, 20, 20])


def test_clubs_in_clubs_give_ones_own_hero_a_die_for_each_five_rounded_up(village):
    village.season("C", East="5C 6C AC")
    heroes = village.heroes("East")
    with refused("no longer there"):
        village.spend("East", "5C", "bolster", village.heroes("West")[0])
    for card, hero in zip(["5C", "6C", "AC"], heroes, strict=True):
        village.spend("East", card, "bolster", hero)
    assert [hero.bonus_dice for hero in village.heroes("East")] == [1, 2, 3]


@pytest.mark.parametrize(("royal", "rank"), [("JC", 1), ("QC", 2), ("KC", 3)])
def test_a_royal_club_in_clubs_is_a_weapon_against_this_kind_of_monster(village, royal, rank):
    hero = village.hero("East", (3, 3, 3, 1))
    village.season("C", stage="opening", North="4C", East=royal)
    village.open_with("4C", "incursions", name="goblins")
    village.spend("East", royal, "weapon", hero)
    village.settle()
    assert pool_of(village.scene(), rolls.Attempt(hero, "body")).dice == 3
    assert pool_of(village.scene(), rolls.Attempt(hero, "body", ["against goblins"])).dice == 3 + rank


def test_diamonds_in_clubs_are_treasure_or_a_hired_hero(village):
    village.season("C", East="9D 2D")
    village.spend("East", "9D", "treasure")
    village.spend("East", "2D", "hire")
    assert village.gold() == [20, 29, 20, 20]
    assert [(hero.temporary, hero.points) for hero in village.newcomers("East")] == [(True, 10)]


def test_hearts_in_clubs_cure_or_free_one_hero(village):
    sick, tied, _ = village.heroes("West")
    village.set(sick, sick=True), village.set(tied, tied=True)
    village.season("C", East="2H 3H")
    with refused("Pick one"):
        village.spend("East", "2H", "rescue", sick, tied)
    village.spend("East", "2H", "rescue", sick)
    village.spend("East", "3H", "rescue", tied)
    assert not any(hero.sick or hero.tied for hero in village.heroes("West"))


def test_spades_in_diamonds_move_up_to_that_much_gold_into_a_building(village):
    mill = village.building("East", 3)
    village.season("D", East="8S KS 2S")
    village.spend("East", "8S", "invest", mill)
    assert (village.gold()[1], village.buildings()) == (12, [11])
    village.spend("East", "KS", "invest", mill)
    assert (village.gold()[1], village.buildings()) == (0, [23])
    with refused("no gold"):
        village.spend("East", "2S", "invest", mill)


def test_clubs_in_diamonds_weaken_a_collector_and_stay_at_half(village):
    village.season("D", North="JD", East="7C 4C")
    village.spend("North", "JD", "taxman")
    (taxman,) = village.scene().threats
    village.spend("East", "7C", "ambush", taxman)
    assert village.threats() == [3, 3]
    village.spend("East", "4C", "ambush", taxman)
    village.settle()
    assert (village.threats(), village.gold()) == ([3, 2], [20, 20, 20, 20])


def test_diamonds_in_diamonds_lessen_tax_and_with_a_royal_make_a_reserve(village):
    village.season("D", North="KD", East="4D", West="QD")
    village.spend("North", "KD", "kings-collector")
    village.spend("East", "4D", "relief")
    village.spend("West", "QD", "reserve")
    village.settle()
    assert village.gold() == [10, 20 - (10 - 4), 10, 20 - (20 - 15) // 2]


def test_hearts_in_diamonds_found_a_church_that_takes_the_tax_up_to_its_value(village):
    village.season("D", North="KD", East="7H", West="AH")
    village.spend("North", "KD", "kings-collector")
    village.spend("East", "7H", "church")
    village.spend("West", "AH", "church")
    village.settle()
    assert (village.gold(), village.buildings(), village.scene().campaign.fund) == ([10] * 4, [7, 10], 10 + 3 + 10)


def test_spades_in_hearts_contain_sickness_until_the_season_ends(village):
    village.season("H", East="8S")
    village.threat(12, "sickness")
    village.spend("East", "8S", "contain")
    assert village.threats() == [12]
    village.settle()
    assert len(ailing(village)) == 1


def test_clubs_in_hearts_draw_off_sickness_and_stay_at_half(village):
    village.season("H", East="9C")
    village.threat(12, "sickness")
    village.spend("East", "9C", "lure")
    assert [(t.kind, t.strength) for t in village.scene().threats] == [("sickness", 3), ("monsters", 4)]


@pytest.mark.parametrize(("card", "effect"), [("7D", "medicine"), ("7H", "heal")])
def test_diamonds_and_hearts_in_hearts_lessen_sickness_the_oldest_first(village, card, effect):
    village.season("H", East=card)
    with refused("no sickness"):
        village.spend("East", card, effect)
    village.threat(4, "sickness"), village.threat(10, "sickness"), village.threat(10)
    village.spend("East", card, effect)
    assert village.threats() == [7, 10]


@pytest.mark.parametrize(
    ("card", "effect", "cured"),
    [("9H", "cure", 1), ("JH", "cure-many", 2), ("QH", "cure-many", 3), ("KH", "cure-many", 4)],
)
def test_hearts_in_hearts_cure_one_hero_and_with_a_royal_one_more_than_its_rank(village, card, effect, cured):
    sick = [village.set(hero, sick=True) for hero in village.scene().heroes[:5]]
    village.season("H", East=card)
    with refused("Pick"):
        village.spend("East", card, effect, *sick[: cured + 1])
    village.spend("East", card, effect, *sick[:cured])
    assert ailing(village) == sick[cured:]


def test_a_royal_heart_in_hearts_may_be_a_cleric_for_the_season(village):
    village.season("H", East="JH")
    village.spend("East", "JH", "cleric")
    assert [(hero.occupation, hero.temporary) for hero in village.newcomers("East")] == [("Cleric", True)]


def test_a_joker_buys_an_item_or_a_hero(village):
    hero = village.hero("East", (1, 2, 4, 3))
    village.season("S", East="HIGH", West="LOW")
    village.spend("East", "HIGH", "buy-item", hero)
    village.spend("West", "LOW", "buy-hero")
    village.settle()
    assert str(pool_of(village.scene(), rolls.Attempt(hero, "faith"))) == "5d6"
    assert ([hero.points for hero in village.newcomers("West")], village.gold()) == ([10], [20] * 4)


def test_a_reversal_and_a_free_form_play_spend_the_cards_and_keep_the_line(village):
    village.season("S", East="HIGH 5D")
    village.spend("East", "HIGH", "reverse")
    village.spend("East", "5D", "free", line="A goose is elected.")
    scene = village.scene()
    assert [(play.outcome, play.line) for play in scene.plays] == [
        ("The story's fortune turns.", ""),
        ("", "A goose is elected."),
    ]
    assert (scene.cards_held(village.guild("East")), village.gold()) == (0, [20] * 4)


def test_only_cards_that_are_held_are_spent_and_only_on_what_they_can_do(village):
    village.season("S", East="5D 6D", West="7D")
    village.spend("East", "6D", "gold")
    before = village.snapshot()
    for cards in ("6D", "7D", "5D 5D", "ZZ"):
        with refused("no longer hold"):
            village.spend("East", cards, "gold")
    with refused("cannot do that"):
        village.spend("East", "5D", "tax", village.guild("West"))
    assert village.snapshot() == before
