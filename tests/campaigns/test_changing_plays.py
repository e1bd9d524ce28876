"""Added cards, amendments, and a joker removing a card."""

from campaigns.actions import guilds, heroes, items, plays, story
from campaigns.actions import village as books
from tests.campaigns.village import refused


def test_the_storyteller_adds_a_card_of_the_same_suit_to_another_guilds_play(village):
    village.season("S", North="4D KD 4C 2D", East="5D", South="3D")
    play = village.spend("East", "5D", "gold")
    with refused("same suit"):
        village.do("North", plays.add_card, play, "4C")
    with refused("Only the storyteller"):
        village.do("South", plays.add_card, play, "3D")
    with refused("no longer hold"):
        village.do("North", plays.add_card, play, "3D")
    village.do("North", plays.add_card, play, "4D")
    village.do("North", plays.add_card, play, "KD")
    assert village.gold() == [20, 49, 20, 20]
    with refused("another guild's play"):
        village.do("North", plays.add_card, village.spend("North", "4C", "creatures"), "2D")


def test_an_added_royal_adds_only_its_value(village):
    village.season("C", North="KS", East="5S")
    village.do("North", plays.add_card, village.spend("East", "5S", "wall"), "KS")
    assert [(wall.strength, wall.temporary) for wall in village.scene().buildings] == [(25, True)]


def test_an_added_card_counts_before_rounding(village):
    village.season("C", North="2C 7C", East="3C")
    hero = village.heroes("East")[0]
    play = village.spend("East", "3C", "bolster", hero)
    with refused("would change nothing"):
        village.do("North", plays.add_card, play, "2C")
    village.do("North", plays.add_card, play, "7C")
    assert village.now(hero).bonus_dice == 2


def test_the_storyteller_amends_each_amount_and_later_blows_still_count(village):
    village.season("H", North="2C", East="8C")
    village.threat(20, "sickness")
    play = village.spend("East", "8C", "lure")
    village.do("GM", books.edit_threat, village.scene().threats[1], {"strength": 3})
    with refused("Only the storyteller"):
        village.do("East", plays.amend, play, [20, 0])
    with refused("less than 0"):
        village.do("North", plays.amend, play, [-1, 0])
    village.do("North", plays.amend, play, [5, 10])
    assert village.threats() == [15, 9]
    village.do("North", plays.add_card, play, "2C")
    assert village.threats() == [13, 10]


def test_a_heros_points_can_be_amended(village):
    village.season("C", East="2D")
    village.do("North", plays.amend, village.spend("East", "2D", "hire"), [14])
    assert [hero.points for hero in village.newcomers("East")] == [14]


def test_amending_does_not_tie_up_again_a_hero_who_was_freed(village):
    village.season("D", North="QD")
    play = village.spend("North", "QD", "con-artist")
    freed = village.heroes("East")[0]
    village.do("North", heroes.edit_hero, freed, {"tied": False})
    village.do("North", plays.amend, play, [12, 15])
    assert (village.threats(), village.now(freed).tied) == ([12], False)


def test_an_amended_cure_does_not_cure_a_later_hurt(village):
    hero = village.set(village.heroes("East")[0], sick=True)
    village.season("H", North="3H", East="2H")
    play = village.spend("East", "2H", "cure", hero)
    village.set(hero, hurt=2)
    village.do("North", plays.amend, play, [2])
    assert (village.now(hero).sick, village.now(hero).hurt) == (False, 2)


def test_gems_stay_with_who_opened_when_the_season_is_handed_on(village):
    village.season("D", stage="opening", North="5D")
    gems = village.open_with("5D", "gems")
    village.do("North", story.hand_over_season, village.guild("East"))
    village.do("East", plays.amend, gems, [6])
    assert village.gold() == [26, 20, 20, 20]


def test_a_settled_play_cannot_be_changed(village):
    village.season("S", East="5D")
    play = village.spend("East", "5D", "gold")
    village.settle()
    village.season("S")
    with refused("settled"):
        village.do("GM", plays.amend, play, [9])


def test_a_joker_removes_one_card_of_several_and_another_the_last(village):
    village.season("S", East="5D 3D", West="HIGH LOW")
    play = village.spend("East", "5D 3D", "gold")
    village.strike("West", "HIGH", play, "5D")
    assert village.gold()[1] == 23
    with refused("no longer there"):
        village.strike("West", "LOW", play, "5D")
    village.strike("West", "LOW", play, "3D")
    assert (village.gold()[1], village.scene().cards_held(village.guild("East"))) == (20, 0)
    with refused("A joker has removed"):
        village.do("North", plays.amend, play, [4])


def test_without_its_royal_a_fortification_is_a_wall_and_a_weapon_is_bonus_dice(village):
    hero = village.hero("East")
    village.season("C", East="KS 4S QC 6C", West="HIGH LOW")
    village.strike("West", "HIGH", village.spend("East", "KS 4S", "fortification"), "KS")
    village.strike("West", "LOW", village.spend("East", "QC 6C", "weapon", hero), "QC")
    assert [(wall.strength, wall.temporary) for wall in village.scene().buildings] == [(4, True)]
    assert (village.scene().items_of(hero), village.now(hero).bonus_dice) == ([], 2)


def test_without_its_royal_a_tax_is_paid_back(village):
    village.season("S", East="KD 4D", West="HIGH")
    village.strike("West", "HIGH", village.spend("East", "KD 4D", "tax", village.guild("West")), "KD")
    assert village.gold() == [20] * 4


def test_a_joker_removes_an_added_card(village):
    village.season("S", North="9C", East="5C", West="LOW")
    play = village.spend("East", "5C", "creatures")
    village.do("North", plays.add_card, play, "9C")
    village.strike("West", "LOW", play, "9C")
    assert village.threats() == [5]


def test_a_joker_removes_an_opening_card(village):
    village.season("C", stage="opening", North="3C 8C", West="LOW")
    village.strike("West", "LOW", village.open_with("3C 8C", "incursions"), "8C")
    assert village.threats() == [3]


def test_a_joker_removes_a_con_artist_with_the_ties_and_the_take(village):
    village.season("D", North="QD", West="HIGH")
    village.strike("West", "HIGH", village.spend("North", "QD", "con-artist"), "QD")
    assert not any(hero.tied for hero in village.scene().heroes)
    village.settle()
    assert village.gold() == [20] * 4


def test_removing_the_low_joker_saves_the_hero_and_leaves_the_royal(village):
    village.season("C", North="KC LOW", East="HIGH")
    victim = village.heroes("East")[0]
    village.strike("East", "HIGH", village.spend("North", "KC LOW", "mutant-low", victim), "LOW")
    assert (village.now(victim).active, village.threats()) == (True, [20])


def test_removing_the_low_joker_sets_a_tamed_creature_loose(village):
    village.season("H", North="KH LOW", East="HIGH")
    village.strike("East", "HIGH", village.spend("North", "KH LOW", "vampire-low"), "LOW")
    assert (village.newcomers("North"), village.threats()) == ([], [20])


def test_removing_the_high_joker_sends_the_take_where_it_was_going(village):
    village.season("D", North="KD HIGH", East="LOW")
    village.spend("North", "KD", "kings-collector")
    village.strike("East", "LOW", village.spend("North", "HIGH", "rich-hero"), "HIGH")
    village.settle()
    assert (village.gold(), village.scene().campaign.fund, village.newcomers("North")) == ([10] * 4, 40, [])


def test_a_removed_cure_leaves_the_hero_as_hurt_as_before(village):
    hero = village.set(village.heroes("East")[0], hurt=1)
    village.season("H", East="2H 3H", West="HIGH LOW")
    first = village.spend("East", "2H", "cure", hero)
    village.strike("West", "HIGH", first, "2H")
    assert village.now(hero).hurt == 1
    second = village.spend("East", "3H", "cure", hero)
    village.set(hero, hurt=2)
    village.strike("West", "LOW", second, "3H")
    assert village.now(hero).hurt == 2


def test_a_removed_hero_leaves_behind_what_they_were_given(village):
    village.season("C", East="2D", West="HIGH")
    play = village.spend("East", "2D", "hire")
    sword = village.scene().items_of(village.heroes("East")[0])[0]
    village.do("East", items.move_item, sword, village.newcomers("East")[0])
    village.strike("West", "HIGH", play, "2D")
    assert (village.newcomers("East"), village.now(sword).hero, village.now(sword).guild.name) == ([], None, "East")


def test_a_joker_removes_another_joker_and_the_card_stands_again(village):
    village.season("S", East="9C LOW", West="HIGH")
    play = village.spend("East", "9C", "creatures")
    village.do("GM", books.edit_threat, village.scene().threats[0], {"strength": 4})
    joker = village.strike("West", "HIGH", play, "9C")
    assert village.threats() == []
    village.strike("East", "LOW", joker, "HIGH")
    assert village.threats() == [4]


def test_gold_that_was_spent_is_not_gained_twice_when_its_card_comes_back(village):
    village.season("S", East="10D LOW", West="HIGH")
    play = village.spend("East", "10D", "gold")
    village.do("East", guilds.give_gold, village.guild("East"), village.guild("South"), 27)
    joker = village.strike("West", "HIGH", play, "10D")
    assert village.gold() == [20, 0, 47, 20]
    village.strike("East", "LOW", joker, "HIGH")
    assert village.gold() == [20, 3, 47, 20]
