"""From the hand to the season: who tells it, and which cards each guild keeps."""

import pytest

from campaigns.actions import guilds, hands, keeping, members, plays, seating, story
from campaigns.rules.keeping import claims
from campaigns.status.progress import progress
from games.cinch.house_rules import HouseRules
from games.cinch.result import POINT_NAMES, settle
from tests.campaigns.village import SEATS, Village, refused

SET = {"takers": dict.fromkeys(POINT_NAMES, 1), "tricks": [2, 1, 0, 3]}
PILES = (
    "AS KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S HIGH LOW AH KH QH JH 10H 9H 8H",  # North
    "",
    "2S",  # South has only the trump Two
    "2D 3D",
)


def result(tricks=(6, 0, 0, 0), bidder=0, piles=PILES):
    piles = tuple(tuple(pile.split()) for pile in piles)
    points = (7, 0) if bidder % 2 == 0 else (0, 7)
    told = {"score": (0, 0), "dealer": 3, "bidder": bidder, "bid": 4, "trump": "S", "higher_trump": None}
    return settle(HouseRules.read({}), points=points, tricks=tricks, piles=piles, **told)


def finish_on_screen(village, **told):
    """By default West deals and North takes every trick: they keep 8, 0, 2 and 1."""
    village.set(village.scene().era, dealer=3)
    village.do("GM", hands.deal)
    village.do("GM", hands.finish_hand, result(**told))


def keep(village, name, cards, by=None):
    village.do(by or name, keeping.keep_cards, village.guild(name), cards.split())


def keeps(village):
    return {share.guild.name: share.count for share in village.scene().shares}


def choosing(village):
    return [share.guild.name for share in village.scene().choosing]


def hand(village, name, who=None):
    return [card.code for card in village.scene(who or name).hand_of(village.guild(name))]


@pytest.mark.parametrize(
    ("told", "storyteller", "counts"),
    [
        ({}, "North", [6, 0, 3, 2]),
        ({**SET, "higher_trump": 3}, "West", [3, 2, 1, 5]),
        ({**SET, "higher_trump": None}, "East", [3, 2, 1, 5]),
    ],
)
def test_the_storyteller_and_the_eleven_cards_to_keep(village, told, storyteller, counts):
    village.record_hand(**told)
    assert village.scene().season.storyteller.name == storyteller
    assert keeps(village) == dict(zip(SEATS, counts, strict=True))


def test_as_a_house_rule_everyone_keeps_at_least_one(village):
    village.do("GM", members.change_settings, {"keep_floor": "one"})
    village.record_hand()
    assert keeps(village) == {"North": 6, "East": 1, "South": 3, "West": 2}


def test_guilds_without_a_seat_pick_two_while_they_last():
    counts = [claim.count for claim in claims(result(), range(4), range(4, 12), at_least_one=False)]
    assert counts == [0, 2, 1, 8, 2, 2, 2, 2, 2, 2, 1, 0]


def test_with_the_house_rule_even_the_twelfth_guild_gets_a_card():
    counts = [claim.count for claim in claims(result(), range(4), range(4, 12), at_least_one=True)]
    assert counts == [1, 2, 1, 8, 2, 2, 2, 2, 1, 1, 1, 1]


def test_own_piles_first_then_short_piles_then_guilds_without_a_seat(village):
    village.add_guild("Fifth")
    finish_on_screen(village)
    assert choosing(village) == ["West", "North"] and hand(village, "South") == ["2S"]
    with refused("not yet the turn"):
        keep(village, "South", "AS")
    with refused("on offer"):
        keep(village, "West", "AS")
    with refused("Choose 1 card; that was 2"):
        keep(village, "West", "2D 3D")
    keep(village, "North", "AS KS QS JS 10S 9S HIGH LOW")
    keep(village, "West", "3D")
    assert choosing(village) == ["South"]
    with refused("on offer"):
        keep(village, "South", "AS")
    keep(village, "South", "2D")
    assert choosing(village) == ["Fifth"]
    keep(village, "Fifth", "AH KH")
    assert (hand(village, "South"), village.scene().season.stage) == (["2S", "2D"], "opening")


def test_short_piles_pick_in_turn_from_the_storytellers_left(village):
    finish_on_screen(village, bidder=1, tricks=(0, 6, 0, 0), piles=("", PILES[0] + " 2S 2D 3D", "", ""))
    village.do("GM", keeping.keep_for, village.guild("East"))
    assert (keeps(village), choosing(village)) == ({"South": 0, "West": 3, "North": 0, "East": 8}, ["West"])
    assert [share.guild.name for share in village.scene().shares] == ["South", "West", "North", "East"]


def test_others_see_how_many_cards_a_guild_holds_never_which(village):
    finish_on_screen(village)
    village.do("GM", keeping.keep_for, village.guild("North"))
    for who in ("GM", "East", "South"):
        assert (hand(village, "North", who), village.scene(who).cards_held(village.guild("North"))) == ([], 8)
    assert len(hand(village, "North")) == 8 and "♠" not in village.entry.text


def test_real_cards_are_tapped_in_with_no_card_twice(village):
    village.record_hand()
    keep(village, "West", "AS 2H")
    with refused("that was 2"):
        keep(village, "South", "3H 3H 4H")
    keep(village, "South", "3H 4H 5H")
    village.do("GM", keeping.keep_for, village.guild("North"))
    assert (hand(village, "North"), village.scene().season.stage) == ([], "opening")


def test_a_real_hand_that_does_not_add_up_is_refused(village):
    with refused("six tricks"):
        village.record_hand(tricks=[4, 1, 1, 1])
    assert (village.scene().era.score, village.scene().season.stage) == ((0, 0), "hand")


def test_a_ghost_fills_the_fourth_seat_and_its_partner_runs_it_and_tells_in_its_place(db):
    village = Village(SEATS[:3])
    finish_on_screen(village, bidder=3, tricks=(0, 1, 0, 5), piles=("", "2S 3S 2D 3D", "", PILES[0].replace(" 3S", "")))
    scene = village.scene()
    ghost = scene.guilds[3]
    assert (ghost.ghost, len(scene.heroes_of(ghost)), scene.season.storyteller.name) == (True, 3, "East")
    assert keeps(village) == {"North": 0, "East": 3, "South": 0, ghost.name: 8}
    with refused("holds the cards"):
        keep(village, ghost.name, "AS KS QS JS 10S 9S 8S 7S", by="GM")
    keep(village, ghost.name, "AS KS QS JS 10S 9S 8S 7S", by="East")
    keep(village, "East", "2S 2D 3D")
    village.do("East", plays.lay_opening, ["2S", "10S"], "build")
    village.do("East", plays.spend, ghost, ["JS"], "knight")
    assert [(hall.guild.name, hall.strength) for hall in village.scene().buildings] == [("East", 12)]


def test_the_gm_runs_a_side_of_two_bots(db):
    village = Village(SEATS[:1])
    village.record_hand(bidder=1, takers=dict.fromkeys(POINT_NAMES, 1), tricks=[0, 6, 0, 0])
    scene = village.scene()
    keepers = [scene.keeper(guild).name for guild in scene.guilds_numbered(scene.seats)]
    assert (keepers, scene.storyteller) == (["North's player", "GM", "North's player", "GM"], village.gm)


def test_the_partner_of_a_storyteller_who_leaves_opens_with_either_guilds_trumps(village):
    village.season("D", stage="opening", North="4D", South="5D")
    village.do("GM", guilds.seat_bot, village.guild("North"))
    assert progress(village.scene()).waiting_for == [village.people["South"]]
    village.do("South", plays.lay_opening, ["4D", "5D"], "gems")
    assert village.gold() == [29, 20, 20, 20]


def test_a_storyteller_hands_the_season_on_with_its_trumps(village):
    village.season("C", North="JC", East="QC")
    village.do("North", story.hand_over_season, village.guild("East"))
    with refused("cannot do that"):
        village.spend("North", "JC", "champion")
    village.spend("East", "QC", "shaman")
    assert village.threats() == [15]


def test_a_latecomer_takes_the_ghosts_seat_and_cards_in_the_middle_of_a_story(db):
    village = Village(SEATS[:3])
    village.season("S")
    ghost = village.scene().guilds[3]
    village.lay_out(**{ghost.name: "5D"})
    village.add_guild("Late")
    village.do("GM", seating.seat_latecomer, village.guild("Late"), ghost)
    village.spend("Late", "5D", "gold")
    assert [(guild.name, guild.gold) for guild in village.scene().side(1)] == [("East", 20), ("Late", 25)]


def test_a_latecomer_with_cards_of_their_own_to_pick_is_seated_after_the_choosing(db):
    village = Village(SEATS[:3])
    village.do("GM", hands.deal)
    ghost = village.scene().guilds[3]
    village.add_guild("Late")
    village.do("GM", hands.finish_hand, result())
    village.do("GM", keeping.keep_for, ghost)
    with refused("Wait until"):
        village.do("GM", seating.seat_latecomer, village.guild("Late"), ghost)
