"""The first table, cell by cell. North tells; every guild starts with 20 gold and three heroes."""

import pytest

from campaigns.actions import guilds, plays
from campaigns.card_effects import targets
from campaigns.rules import trumps
from tests.campaigns.village import refused


def test_spades_open_with_a_building_for_the_storytellers_guild_by_default(village):
    village.season("S", stage="opening", North="4S 9S")
    village.open_with("4S 9S", "build")
    (hall,) = village.scene().buildings
    assert (hall.strength, hall.guild.name, hall.temporary) == (13, "North", False)


def test_spades_may_open_with_a_building_for_another_guild(village):
    village.season("S", stage="opening", North="4S")
    village.open_with("4S", "build", village.guild("West"), name="The forge")
    assert [(b.name, b.guild.name) for b in village.scene().buildings] == [("The forge", "West")]


def test_spades_may_open_with_damage(village):
    mill = village.building("East", 15)
    village.season("S", stage="opening", North="4S 9S")
    village.open_with("4S 9S", "wreck", mill)
    assert village.buildings() == [2]


def test_clubs_open_with_one_incursion_a_card_all_of_one_kind(village):
    village.season("C", stage="opening", North="3C 7C 10C")
    village.open_with("3C 7C 10C", "incursions", name="Goblins")
    assert [(t.name, t.strength) for t in village.scene().threats] == [
        ("Goblins", 3),
        ("Goblins II", 7),
        ("Goblins III", 10),
    ]


def test_diamonds_open_with_gems(village):
    village.season("D", stage="opening", North="2D 6D")
    village.open_with("2D 6D", "gems")
    assert village.gold() == [28, 20, 20, 20]


def test_hearts_open_with_a_sickness(village):
    village.season("H", stage="opening", North="5H 6H")
    village.open_with("5H 6H", "outbreak")
    assert [(t.kind, t.strength) for t in village.scene().threats] == [("sickness", 11)]


def test_hearts_may_open_with_a_boon(village):
    village.season("H", stage="opening", North="5H 6H")
    village.open_with("5H 6H", "boon")
    assert (village.buildings(), village.threats()) == ([11], [])


def test_the_ace_stays_in_the_hole_and_nobody_spends_before_the_opening(village):
    village.season("D", stage="opening", North="AD", East="5D")
    with refused("Ace stays in the hole"):
        village.open_with("AD", "gems")
    with refused("Cards are spent in the story"):
        village.spend("East", "5D", "relief")
    with refused("Only the storyteller"):
        village.do("East", plays.lay_opening, ["5D"], "gems")
    village.do("North", plays.open_without_cards)
    village.spend("North", "AD", "relief")
    assert village.guild("North").relief == 11


@pytest.mark.parametrize("low", [False, True])
def test_royal_spades_visit_for_the_season_or_with_the_low_joker_for_good(village, low):
    for royal, effect, points, defence in [
        ("JS", "knight", 10, []),
        ("QS", "sorceress", 15, []),
        ("KS", "dignitary", 10, [20]),
    ]:
        cards = f"{royal} LOW" if low else royal
        village.season("S", North=cards)
        owed = village.heroes("East")[:1] if royal == "QS" else []
        village.spend("North", cards, effect + "-low" * low, *owed)
        visitor = village.newcomers("North")[-1]
        assert (visitor.points, visitor.temporary, village.buildings()) == (points, not low, defence)
        assert len(visitor.skills) == 2 and all(1 <= score <= 5 for score in visitor.scores.values())
        assert all(hero.name in visitor.note and "defence" in visitor.note for hero in owed)
        village.set(village.scene().era, score_0=0)
        village.settle()
        assert (visitor in village.heroes("North"), village.buildings()) == (low, [])


@pytest.mark.parametrize(
    ("trump", "plays", "deadly"),
    [
        ("C", {"JC": "champion", "QC": "shaman", "KC": "mutant"}, [False, False, True]),
        ("H", {"JH": "zombie", "QH": "undead", "KH": "vampire"}, [False, False, False]),
        ("D", {"JD": "taxman", "QD": "con-artist", "KD": "kings-collector"}, [False, False, False]),
    ],
)
def test_other_royals_are_threats_of_ten_fifteen_and_twenty(village, trump, plays, deadly):
    village.season(trump, North=" ".join(plays))
    for card, effect in plays.items():
        village.spend("North", card, effect)
    assert village.threats() == [10, 15, 20]
    assert [threat.deadly for threat in village.scene().threats] == deadly


def test_pips_add_to_a_royals_threat(village):
    village.season("C", North="JC 4C")
    village.spend("North", "JC 4C", "champion")
    assert village.threats() == [14]


@pytest.mark.parametrize(
    ("cards", "effect", "gold", "fund"),
    [
        ("JD", "taxman", [40 + 5 + 7 + 2, 17, 23, 7], 0),
        ("QD", "con-artist", [40, 17, 30, 7], 0),
        ("KD", "kings-collector", [20, 11, 15, 5], 20 + 11 + 15 + 4),
        ("JD LOW", "taxman-low", [68, 17, 23, 7], 0),
        ("QD LOW", "con-artist-low", [40 + 3, 17, 30, 7], 0),
        ("KD LOW", "kings-collector-low", [20 + 25, 11, 15, 5], 25),
    ],
)
def test_collectors_collect_when_the_season_is_settled(village, cards, effect, gold, fund):
    village.set_gold(North=40, East=22, South=30, West=9)
    village.season("D", North=cards)
    village.spend("North", cards, effect)
    assert village.gold() == [40, 22, 30, 9]
    village.settle()
    assert (village.gold(), village.scene().campaign.fund) == (gold, fund)


def test_a_con_artist_ties_up_one_hero_of_each_opposing_guild(village):
    village.season("D", North="QD")
    east, west = village.heroes("East"), village.heroes("West")
    with refused("one hero from each"):
        village.spend("North", "QD", "con-artist", *east[:2])
    with refused("no longer there"):
        village.spend("North", "QD", "con-artist", village.heroes("South")[0])
    village.spend("North", "QD", "con-artist", east[2])
    assert [hero for hero in village.scene().heroes if hero.tied] == [east[2], west[0]]


@pytest.mark.parametrize(
    ("royal", "effect", "threat"), [("JC", "champion", 10), ("QC", "shaman", 15), ("KC", "mutant", 20)]
)
def test_the_low_joker_with_a_royal_club_kills_a_chosen_hero(village, royal, effect, threat):
    village.season("C", North=f"{royal} LOW")
    victim = village.heroes("East")[0]
    village.spend("North", f"{royal} LOW", f"{effect}-low", victim)
    assert (village.now(victim).fate, village.threats()) == ("dead", [threat])


@pytest.mark.parametrize(
    ("royal", "effect", "points"), [("JH", "zombie", 10), ("QH", "undead", 15), ("KH", "vampire", 20)]
)
def test_the_low_joker_with_a_royal_heart_makes_the_creature_a_hero(village, royal, effect, points):
    village.season("H", North=f"{royal} LOW")
    village.spend("North", f"{royal} LOW", f"{effect}-low")
    (creature,) = village.newcomers("North")
    assert (creature.points, creature.temporary, village.threats()) == (points, False, [])


def gains(village):
    return list(targets.picks(village.scene(), village.guild("North"), trumps.JOKERS["LOW", "D"][0]))


def test_the_low_joker_alone_in_diamonds_doubles_one_gain(village):
    village.season("D", stage="opening", North="7D LOW")
    village.open_with("7D", "gems")
    village.do("East", guilds.change_gold, village.guild("East"), 3)
    gems, _ = gains(village)
    village.spend("North", "LOW", "double", gems)
    assert village.gold() == [34, 23, 20, 20]


def test_a_gain_is_doubled_as_it_stands_now(village):
    village.season("D", stage="opening", North="7D LOW", East="HIGH")
    gems = village.open_with("7D", "gems")
    village.do("North", plays.amend, gems, [9])
    assert gains(village) == [f"{village.guild('North').number}:9"]
    village.strike("East", "HIGH", gems, "7D")
    with refused("Nobody has gained"):
        village.spend("North", "LOW", "double")


def test_the_high_joker_in_spades_is_a_new_hero_with_an_item(village):
    village.season("S", North="HIGH")
    village.spend("North", "HIGH", "new-hero", name="Wren")
    village.settle()
    (hero,) = village.newcomers("North")
    assert (hero.name, hero.points, len(hero.skills), len(village.scene().items_of(hero))) == ("Wren", 10, 2, 1)


def test_the_high_joker_in_clubs_is_a_hero_of_the_monsters_kind(village):
    village.season("C", stage="opening", North="3C HIGH")
    village.open_with("3C", "incursions", name="Goblins {0}")
    village.spend("North", "HIGH", "monster-hero")
    assert [hero.occupation for hero in village.newcomers("North")] == ["Goblins {0}"]


def test_the_high_joker_in_diamonds_brings_a_hero_after_the_season_with_all_the_take(village):
    village.season("D", North="KD QD HIGH")
    village.spend("North", "KD", "kings-collector")
    village.spend("North", "QD", "con-artist")
    village.spend("North", "HIGH", "rich-hero")
    assert village.newcomers("North") == []
    village.settle()
    assert (village.gold(), village.scene().campaign.fund) == ([10 + 40 + 4, 8, 10, 8], 0)
    assert len(village.newcomers("North")) == 1


@pytest.mark.parametrize(("effect", "proof"), [("proof-hero", True), ("cleric-hero", False)])
def test_the_high_joker_in_hearts_is_a_plague_proof_hero_or_a_cleric(village, effect, proof):
    village.season("H", North="HIGH")
    village.spend("North", "HIGH", effect)
    (hero,) = village.newcomers("North")
    assert (hero.plague_proof, hero.temporary) == (proof, False)
    assert proof or hero.occupation == "Cleric"
