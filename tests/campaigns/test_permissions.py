"""Who may do what. North tells the season, West is the guild at risk, and East only plays."""

from random import Random

import pytest
from django.http import Http404

from campaigns.actions import (
    check_results,
    eras,
    guilds,
    hands,
    heroes,
    items,
    keeping,
    members,
    nights,
    plays,
    rolls,
    seating,
    settling,
    story,
    tavern,
    undo,
)
from campaigns.actions import village as books
from campaigns.models import Entry, Hero, Knock, Note, Threat
from companion.refusals import Forbidden
from tests.campaigns.village import refused

SHEET = {"name": "Bob", "body": 3, "mind": 3, "faith": 3, "luck": 1}
PIP = {"kind": "pips", "amount": 1, "aim": "Body"}


def turned_away(village, who, steps):
    before = village.snapshot()
    for action, *arguments in steps:
        with pytest.raises(Forbidden):
            village.do(who, action, *arguments)
    assert village.snapshot() == before


def test_a_player_cannot_change_another_guild(village):
    village.season("S", West="5D")
    east, west, hero = village.guild("East"), village.guild("West"), village.heroes("West")[0]
    item, mill = village.scene().items_of(hero)[0], village.building("West", 5)
    match = village.do("West", tavern.propose_match, west, "crosshair")
    saved = village.do("West", rolls.save_roll, "Mine", "d6")
    village.do("West", guilds.change_gold, west, 1)
    steps = [
        (undo.undo, village.entry),
        (guilds.edit_guild, west, {"name": "Mine"}),
        (guilds.change_gold, west, -5),
        (guilds.give_gold, west, east, 5),
        (guilds.seat_bot, west),
        (guilds.hand_back, west),
        (heroes.suggest_heroes, west, Random(1)),
        (heroes.recruit, west, SHEET),
        (heroes.edit_hero, hero, {"body": 1}),
        (heroes.set_fate, hero, Hero.Fate.DEAD),
        (heroes.buy_cure, west, hero),
        (heroes.send_on_goal, hero, None),
        (heroes.immortalise, hero, {"memorial": "A fool"}),
        (items.find_item, hero, "A rock", []),
        (items.buy_bonus, hero, item, "", PIP),
        (items.edit_item, item, {"name": "Junk"}),
        (items.move_item, item, east),
        (items.lose_item, item),
        (items.choose_heirloom, west, item),
        (keeping.keep_cards, west, ["5D"]),
        (keeping.keep_for, west),
        (plays.spend, west, ["5D"], "gold"),
        (rolls.roll_check, rolls.Attempt(hero, "body")),
        (rolls.forget_roll, saved),
        (books.edit_building, mill, {"name": "Mine"}),
        (books.buy_building, west, mill, 1),
        (tavern.propose_match, west, "archers", 5),
        (tavern.sit_down, match, west),
        (tavern.start_match, match),
        (tavern.call_off, match),
        (members.rename_member, village.people["West"], "Fool"),
        (members.replace_link, village.people["West"], ""),
    ]
    turned_away(village, "East", steps)


def test_a_player_does_not_have_the_story_tools(village):
    village.season("S", East="5D 6D")
    play, threat, mill = village.spend("East", "5D", "gold"), village.threat(9), village.building("East", 5)
    goal = village.do("North", story.set_goal, "Find the bell", 10, 5)
    roll = village.do("East", rolls.roll_check, rolls.Attempt(village.heroes("East")[0], "body"), threat)
    season = village.scene().season
    steps = [
        (plays.open_without_cards,),
        (plays.add_card, play, "6D"),
        (plays.amend, play, [50]),
        (story.set_date, season, season.date + 1),
        (story.hand_over_season, village.guild("East")),
        (story.set_target, 3),
        (story.edit_goal, goal, {"reward": 99}),
        (story.call_last_cards,),
        (settling.settle_up,),
        (check_results.apply_result, roll),
        (check_results.set_result_aside, roll),
        (books.add_building,),
        (books.edit_building, mill, {"strength": 99}),
        (books.add_threat,),
        (books.edit_threat, threat, {"strength": 1}),
    ]
    turned_away(village, "East", steps)


def test_not_even_the_storyteller_has_the_gms_tools(village):
    village.season("S")
    village.do("GM", eras.correct_score, (1, 2))
    west, player = village.guild("West"), village.people["West"]
    knock = Knock.objects.create(member=player, browser="phone")
    steps = [
        (undo.undo, village.entry),
        (eras.correct_score, (20, 0)),
        (eras.end_era_early,),
        (eras.close_era,),
        (guilds.set_runner, west, village.people["North"]),
        (guilds.stand_in, west),
        (guilds.send_away, west),
        (guilds.bring_back, west),
        (hands.redeal,),
        (hands.record_hand,),
        (seating.set_seats, [None] * 4, 0),
        (seating.seat_latecomer, west, west),
        (members.let_in, knock),
        (members.turn_away, knock),
        (members.set_joining, False),
        (members.replace_invitation,),
        (members.remove_member, player),
        (members.hand_over_gm, player),
        (members.change_settings, {"target": "11"}),
        (nights.end_tonight,),
    ]
    turned_away(village, "North", steps)


def test_neither_the_gm_nor_the_storyteller_spends_another_guilds_cards(village):
    village.season("S", West="5D")
    for who in ("GM", "North"):
        turned_away(village, who, [(plays.spend, village.guild("West"), ["5D"], "gold")])
    village.do("GM", guilds.stand_in, village.guild("West"))
    village.do("GM", plays.spend, village.guild("West"), ["5D"], "gold")
    assert village.gold()[3] == 25


def test_a_guild_is_claimed_once_and_not_to_look_at_its_cards(village):
    spare = village.do("GM", guilds.found_guild, "Spare", mine=False)
    with refused("just claimed"):
        village.do("East", guilds.claim_guild, village.guild("West"))
    village.season("S")
    with refused("show you its cards"):
        village.do("East", guilds.claim_guild, spare)


@pytest.mark.parametrize(("author", "other"), [("North", "GM"), ("GM", "North")])
def test_a_secret_is_its_authors_alone_until_it_is_revealed(village, author, other):
    village.season("C")
    note = village.do(author, books.write_note, "The mole")
    threat = village.do(author, books.add_threat, name="The mole", strength=5, secret=True)
    village.do(author, books.edit_threat, threat, {"strength": 6})
    steps = [
        (undo.undo, village.entry),
        (books.edit_note, note, {"text": ""}),
        (books.reveal_note, note),
        (books.edit_threat, threat, {"strength": 1}),
        (books.reveal_threat, threat),
    ]
    turned_away(village, other, steps)
    scene = village.scene(other)
    assert (scene.threats, scene.hidden_threats, list(scene.visible(Note))) == ([], [], [])
    assert not any("mole" in entry.text or "secret" in entry.text for entry in scene.visible(Entry))
    with pytest.raises(Http404):
        scene.find(Threat, threat.number)
    village.settle()
    village.do(author, books.reveal_threat, threat)
    assert village.threats() == [6]


def test_the_gm_role_is_handed_over(village):
    village.do("GM", members.hand_over_gm, village.people["East"])
    turned_away(village, "GM", [(members.set_joining, False)])
    village.do("East", members.set_joining, False)
    with refused("closed joining"):
        village.add_guild("Late")
