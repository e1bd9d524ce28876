"""Who sits at the Cinch table, and what happens when someone is late or absent."""

from random import Random

import pytest

from campaigns.actions import guilds, hands, members, seating
from tests.campaigns.village import SEATS, Village, refused


def seated(village):
    scene = village.scene()
    return [guild.name for guild in scene.guilds_numbered(scene.seats)]


def holders(village):
    names = {member.person_id: who for who, member in village.people.items()}
    return [names.get(seat.holder, "bot") for seat in village.scene().season.table.seats.all()]


def play_a_season(village):
    village.season("S")
    village.settle()
    village.set(village.scene().era, score_0=0)


@pytest.mark.parametrize(
    ("names", "seatings"),
    [
        ("ABCDE", ["ABCE", "DBCE", "DACE", "DABE"]),
        ("ABCDEF", ["ABCE", "FBCE", "FDCE"]),
        ("ABCDEFGHIJKL", ["ABCE", "FBCE", "FGCE", "FGHE", "FGHI", "JGHI", "JKHI", "JKLI", "JKLD"]),
    ],
)
def test_each_dealer_gives_up_the_seat_to_the_guild_that_has_waited_longest(db, names, seatings):
    village = Village(names)
    for expected in seatings:
        play_a_season(village)
        assert "".join(seated(village)) == expected


def test_as_a_house_rule_the_seats_stay_and_the_rest_still_get_cards(village):
    village.add_guild("Fifth")
    village.do("GM", members.change_settings, {"seating": "stay"})
    play_a_season(village)
    village.record_hand()
    scene = village.scene()
    assert (seated(village), scene.season.dealer) == (list(SEATS), 0)
    assert (scene.shares[-1].guild.name, scene.shares[-1].count) == ("Fifth", 2)


def test_a_village_has_at_most_twelve_guilds(village):
    for number in range(8):
        village.do("GM", guilds.found_guild, f"Guild {number}", mine=False)
    with refused("limit is 12"):
        village.do("East", guilds.found_guild, "One more")


def test_the_gm_reseats_between_hands_and_the_score_stays_with_the_sides(village):
    north, east, south, west = village.scene().guilds
    village.season("S")
    with refused("between hands"):
        village.do("GM", seating.set_seats, [east, north, south, west], 0)
    village.settle()
    with refused("only one seat"):
        village.do("GM", seating.set_seats, [east, east, south, west], 0)
    village.do("GM", seating.set_seats, [east, north, south, west], 0)
    assert (seated(village), village.scene().era.score) == (["East", "North", "South", "West"], (7, 0))


def test_a_latecomer_takes_the_ghosts_seat_in_the_middle_of_a_hand(db):
    village = Village(SEATS[:3])
    village.do("GM", hands.deal)
    ghost = village.scene().guilds[3]
    village.add_guild("Late")
    assert holders(village) == ["North", "East", "South", "bot"]
    village.do("GM", seating.seat_latecomer, village.guild("Late"), ghost)
    assert holders(village) == seated(village) == ["North", "East", "South", "Late"]


def test_a_latecomer_who_waits_replaces_the_ghost_and_not_the_dealer(db):
    village = Village(SEATS[:3])
    village.set(village.scene().era, dealer=0)
    village.season("S")
    village.add_guild("Late")
    village.settle()
    assert seated(village) == ["North", "East", "South", "Late"] and len(village.scene().guilds) == 4


def test_a_bot_or_the_gm_plays_for_the_absent_and_the_seat_is_handed_back(village):
    east = village.guild("East")
    village.do("GM", hands.deal)
    for who, action, holder in [
        ("GM", guilds.seat_bot, "bot"),
        ("GM", guilds.stand_in, "GM"),
        ("East", guilds.hand_back, "East"),
    ]:
        village.do(who, action, east)
        assert holders(village) == ["North", holder, "South", "West"]
        assert "East" in village.entry.text and not village.entry.secret


def test_a_removed_members_guild_plays_on_and_cannot_be_given_back_to_them(village):
    village.do("GM", hands.deal)
    village.do("GM", members.remove_member, village.people["East"])
    assert holders(village)[1] == "bot" and village.scene().keeper(village.guild("East")) == village.people["West"]
    with refused("still in the group"):
        village.do("GM", guilds.set_runner, village.guild("East"), village.people["East"])


def test_a_guilds_seat_follows_its_name_and_its_undoing(village):
    table = village.do("GM", hands.deal).table
    village.do("East", guilds.edit_guild, village.guild("East"), {"name": "Dawn"})
    assert table.seats.get(number=1).name == "Dawn"
    village.undo("East")
    assert table.seats.get(number=1).name == "East"


def test_a_redeal_throws_in_the_hand_and_keeps_the_dealer(village):
    first = village.do("GM", hands.deal)
    village.do("GM", hands.redeal)
    again = village.scene().season
    assert (again, again.dealer, village.now(first.table).stage) == (first, first.dealer, "abandoned")
    assert again.table != first.table


def test_ghosts_are_told_apart_by_their_emblems(db):
    for seed in range(8):
        village = Village(["North"])
        village.do("GM", hands.deal, real_cards=True, rng=Random(seed))
        assert len({guild.emblem for guild in village.scene().guilds}) == 4
