"""Ghosts who play the story for themselves, and the simulation that they make possible."""

import json
from io import StringIO
from random import Random

import pytest
from django.core.management import call_command
from django.utils import timezone

from campaigns.actions import council, deeds, guilds, story, survival
from campaigns.ghosts import turns
from campaigns.ghosts.politics import BRIBE
from campaigns.ghosts.turns import take_turn
from campaigns.models import Deed, Era, Hero, Motion, Season
from campaigns.state.council import ballots, council_of, yet_to_vote
from games.cinch.result import POINT_NAMES
from tests.campaigns.village import refused
from tests.full_game.village import FullVillage


@pytest.fixture
def alone(db):
    """North is the only player, and sits first. Ghosts take the other seats at the first deal."""
    village = FullVillage(["North"])
    village.do("GM", survival.switch_game, "full")
    return village


def let_ghosts_move(village):
    rng = Random(1)
    while take_turn(village.gm.campaign_id, rng):
        pass


def ghosts(village):
    return [guild for guild in village.scene().guilds if guild.acts_alone]


def told_by_a_ghost(village):
    village.record_hand("C", bidder=1, takers=dict.fromkeys(POINT_NAMES, 1), tricks=[0, 4, 1, 1])
    first, second, third = (guild.name for guild in ghosts(village))
    hands = {"North": "5S", first: "7C 9D", second: "4D", third: "8S 3C"}
    village.lay_out(stage=Season.Stage.OPENING, **hands)


def test_one_player_gets_three_ghosts_of_both_temperaments(alone):
    alone.record_hand("C")
    assert sorted(guild.temperament for guild in ghosts(alone)) == ["helpful", "helpful", "selfish"]


def test_ghosts_pass_over_a_village_that_was_erased_after_their_turn_fell_due(alone, monkeypatch, caplog):
    told_by_a_ghost(alone)
    alone.set(alone.scene().campaign, ghosts_due=timezone.now())
    monkeypatch.setattr(turns, "take_turn", lambda number, rng: take_turn(number + 1, rng))
    assert not turns._take_turns_that_are_due()
    assert not caplog.records


def test_a_ghost_who_wins_the_telling_opens_the_season_from_the_omen(alone):
    told_by_a_ghost(alone)
    let_ghosts_move(alone)
    season = alone.scene().season
    assert (season.stage, bool(season.story), bool(alone.threats())) == (Season.Stage.STORY, True, True)


def test_a_player_may_take_the_telling_from_a_ghost(alone):
    told_by_a_ghost(alone)
    alone.do("North", survival.take_telling)
    let_ghosts_move(alone)
    assert alone.scene("North").is_storyteller
    assert alone.scene().season.stage == Season.Stage.OPENING


def test_ghosts_leave_the_first_deed_to_a_person_until_the_last_call(alone):
    told_by_a_ghost(alone)
    let_ghosts_move(alone)
    assert alone.scene().deeds == []
    alone.do("GM", story.call_last_cards)
    let_ghosts_move(alone)
    assert {deed.stage for deed in alone.scene().deeds} == {"done"}
    assert all(deed.line for deed in alone.scene().deeds)


@pytest.mark.parametrize(("temperament", "answer"), [("helpful", "agreed"), ("selfish", "priced"), ("idle", "refused")])
def test_a_ghost_answers_a_request_by_its_temperament(alone, temperament, answer):
    told_by_a_ghost(alone)
    let_ghosts_move(alone)
    ghost = alone.set(ghosts(alone)[1], temperament=temperament)
    deed = alone.send("North", alone.foe(8))
    alone.ask(deed, ghost.name)
    let_ghosts_move(alone)
    assert alone.now(deed).help == answer


def test_nobody_sees_a_ghosts_cards_until_they_take_it_over(alone):
    told_by_a_ghost(alone)
    partner = alone.scene().partner(alone.guild("North"))
    assert [alone.scene(who).hand_of(partner) for who in ("GM", "North")] == [[], []]
    with refused("Only North"):
        alone.do("GM", survival.steer_ghost, partner, steered=True)
    alone.do("North", survival.steer_ghost, partner, steered=True)
    let_ghosts_move(alone)
    assert [card.code for card in alone.scene("North").hand_of(alone.now(partner))] == ["4D"]


def test_a_bot_takes_no_risks_with_a_ghosts_guild_once_a_person_has_it(alone):
    told_by_a_ghost(alone)
    helpful = next(ghost for ghost in ghosts(alone) if ghost.temperament == "helpful")
    alone.do("GM", guilds.set_runner, helpful, alone.gm)
    assert (alone.now(helpful).acts_alone, alone.now(helpful).temperament) == (False, "selfish")


def test_a_ghost_sees_no_other_hand_and_no_secret(alone):
    told_by_a_ghost(alone)
    troll = alone.threat(9, secret=True)
    for ghost in ghosts(alone):
        scene = alone.scene().as_guild(ghost)
        assert [guild for guild in scene.guilds if scene.hand_of(guild)] == [ghost]
        assert troll not in scene.visible(type(troll))


def simulated(*args):
    out = StringIO()
    call_command("simulate", "--keep", *args, stdout=out)
    return out.getvalue()


def test_the_figures_of_a_simulation_are_those_of_the_villages_that_it_keeps(transactional_db):
    eras = [json.loads(line) for line in simulated("--villages=1", "--eras=2", "--json").splitlines()]
    assert [(era["village"], era["era"]) for era in eras] == [(1, 1), (1, 2)]
    for told, era in zip(eras, Era.objects.order_by("id"), strict=False):
        seasons = Season.objects.filter(era=era).order_by("id")
        deeds = Deed.objects.filter(season__era=era)
        assert (told["seasons"], told["seasons_struck"]) == (seasons.count(), seasons.filter(struck=True).count())
        assert (told["hearths"], told["abandoned"]) == (seasons.last().hearths, era.abandoned)
        assert told["deeds"] == {grade: deeds.filter(grade=grade).count() for grade in ("clean", "cost", "miss")}
        assert told["deaths"] == Hero.objects.filter(era=era, fate=Hero.Fate.DEAD).count()
        assert (told["temperaments"], told["dead_cards"]) == (["helpful", "helpful", "selfish", "selfish"], 0)


def test_the_same_seed_plays_the_same_era(transactional_db):
    first, again, other = (simulated("--villages=1", "--eras=1", "--json", f"--seed={seed}") for seed in "aab")
    assert first == again != other


def a_council_is_called(village):
    """North tells the village's second season, and has put a motion. Returns it."""
    village.season("S")
    village.settle()
    village.opened("C")
    return village.put("commons")


def test_ghosts_vote_after_people_so_that_there_is_time_to_bargain(alone):
    motion = a_council_is_called(alone)
    let_ghosts_move(alone)
    assert len(yet_to_vote(alone.scene(), motion)) == 4
    alone.vote(North="aye")
    take_turn(alone.gm.campaign_id, Random(1))
    assert council_of(alone.scene()).stage == Motion.Stage.COUNTED


@pytest.mark.parametrize("side", ["aye", "nay"])
def test_a_ghost_sells_its_vote_for_enough_gold(alone, side):
    motion = a_council_is_called(alone)
    alone.set_gold(North=500)
    bought = ghosts(alone)[0]
    alone.do("North", council.make_offer, alone.guild("North"), bought, side, gold=500)
    alone.vote(North="aye")
    let_ghosts_move(alone)
    assert {ballot.guild: ballot.side for ballot in ballots(alone.scene(), motion)}[bought] == side
    assert alone.guild(bought.name).gold >= 500 - BRIBE


def test_a_ghost_shows_its_ace_to_turn_its_own_miss(alone):
    alone.season("S")
    alone.settle()
    alone.record_hand("S")
    ghost = ghosts(alone)[0]
    alone.lay_out(**{ghost.name: "AD"})
    alone.settle()
    alone.story()
    hero = alone.heroes(ghost.name)[0]
    alone.set(hero, body=3)
    alone.do("GM", survival.steer_ghost, ghost, steered=True)
    deed = alone.do("GM", deeds.begin_deed, hero, "body", alone.foe(12))
    alone.do("GM", deeds.roll_deed, deed, typed=10)
    alone.do("GM", survival.steer_ghost, ghost, steered=False)
    let_ghosts_move(alone)
    assert alone.scene().get(Deed, deed.number).aces == 1
