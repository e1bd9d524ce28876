"""Seeded runs of random steps."""

from contextlib import suppress
from random import Random

import pytest

from campaigns.actions import (
    check_results,
    council,
    deeds,
    eras,
    fame,
    hands,
    keeping,
    plays,
    settling,
    story,
    survival,
    undo,
)
from campaigns.editions import edition_of
from campaigns.ghosts.turns import take_turn
from campaigns.journal import acting
from campaigns.models import Entry
from campaigns.sample.playing import play_hand
from campaigns.status.progress import progress
from companion.refusals import Refusal
from games.engine.deck import DECK, JOKERS, SUITS
from tests.campaigns import wandering
from tests.campaigns.village import SEATS, Village
from tests.sweeps import one_in, sweep

RUNS = sweep(short=1, full=8)
NEXT_STEPS = {
    "gathering": [hands.deal],
    "between": [hands.deal],
    "real_hand": [hands.record_hand],
    "keeping": [keeping.keep_cards],
    "opening": [plays.lay_opening, plays.open_without_cards],
    "story": [*[plays.spend] * 8, plays.add_card, plays.amend, story.call_last_cards, settling.settle_up],
    "ending": [eras.close_era],
}


NEXT_IN_THE_FULL_GAME = {
    **NEXT_STEPS,
    "council": [council.put_motion, *[council.cast_vote] * 4, council.stop_waiting_for_votes, council.close_council],
    "ending": [fame.honour_era, eras.close_era],
    "story": [*NEXT_STEPS["story"], *wandering.DEEDS, *[deeds.begin_deed, deeds.roll_deed] * 5],
}


def next_steps(scene):
    return (NEXT_IN_THE_FULL_GAME if edition_of(scene).has_deeds else NEXT_STEPS)[progress(scene).step]


def try_step(member, action, rng):
    """The step's entry, unless it was refused or did nothing."""
    with suppress(Refusal):
        with acting(member) as act:
            wandering.Wanderer(act, rng).take(action, wandering.STEPS)
        return act.entry if act.entry.id else None


@pytest.mark.parametrize("run", range(RUNS))
@pytest.mark.parametrize("trump", one_in(2, SUITS))
def test_any_run_of_plays_undone_in_reverse_restores_the_village_exactly(village, trump, run):
    rng = Random(f"{trump}{run}")
    cards = [*JOKERS, *rng.sample([code for code in DECK if code not in JOKERS], 34)]
    rng.shuffle(cards)
    village.building("East", 8), village.threat(25, "sickness"), village.threat(12, "collector", levy="half")
    for hero in rng.sample(village.scene().heroes, 5):
        village.set(hero, sick=True, hurt=rng.randrange(3))
    village.season(trump, stage="opening", **{name: " ".join(cards[n::4]) for n, name in enumerate(SEATS)})
    history = []
    steps = [
        plays.lay_opening,
        plays.open_without_cards,
        *rng.choices([*[plays.spend] * 5, plays.add_card, plays.amend], k=35),
    ]
    before = village.snapshot()
    for action in [*steps, story.call_last_cards, settling.settle_up]:
        who = rng.choice(SEATS) if action is plays.spend else "North"
        if entry := try_step(village.people[who], action, rng):
            history.append((entry, before))
            before = village.snapshot()
    assert len(history) > 12
    for entry, before in reversed(history):
        village.undo(entry=entry)
        assert village.snapshot() == before, entry.text


def check_the_books(scene):
    seated = [number for number in scene.era.seats if number is not None]
    assert sorted([*seated, *scene.era.waiting]) == [guild.number for guild in scene.guilds]
    assert all(not scene.keeper(guild).removed for guild in scene.guilds)
    assert all(hero.hurt <= 2 for hero in scene.heroes)
    if season := scene.season:
        assert season.seats == scene.era.seats and scene.era.stage == "playing"
        assert not (season.storyteller and season.storyteller.gone)
        assert all(keeping.still_owed(scene, share) > 0 for share in scene.shares if not share.done)
        if season.stage == "story":
            settling.propose(scene)
            for roll in check_results.awaiting(scene):
                check_results.told(scene, roll, check_results.proposal(scene, roll))


def drive_on(village, rng):
    """The GM alone, as if everyone else had gone home."""
    gm, era = village.scene().gm, village.scene().era
    while (scene := village.scene()).era == era:
        with acting(gm) as act:
            match progress(scene).step:
                case "gathering" | "between":
                    eras.correct_score(act, (30, 30))
                    hands.deal(act, real_cards=True)
                case "hand":
                    hands.redeal(act, real_cards=True)
                case "real_hand":
                    hands.record_hand(act, **wandering.Wanderer(act, rng).real_hand())
                case "keeping":
                    keeping.keep_for(act, act.scene.choosing[0].guild)
                case "opening":
                    plays.open_without_cards(act)
                case "council":
                    council.skip_council(act)
                case "story" if not scene.season.last_call:
                    story.call_last_cards(act)
                case "story":
                    settling.settle_up(act)
                case "ending":
                    eras.close_era(act)


@pytest.mark.parametrize("run", range(RUNS))
@pytest.mark.parametrize("trump", one_in(2, SUITS, turn=1))
def test_any_run_of_deeds_and_plays_undone_in_reverse_restores_the_village_exactly(village, trump, run):
    rng = Random(f"deeds {trump}{run}")
    cards = [*JOKERS, *rng.sample([code for code in DECK if code not in JOKERS], 18)]
    village.do("GM", survival.switch_game, "full")
    village.season(trump, stage="opening", **{name: " ".join(cards[n::4]) for n, name in enumerate(SEATS)})
    village.threat(20), village.threat(12)

    def all_but_the_dice():
        campaign, records = village.snapshot()
        return campaign, {**records, "Roll": []}

    history, before = [], all_but_the_dice()
    steps = rng.choices([*wandering.DEEDS, *[deeds.begin_deed, deeds.roll_deed] * 3, plays.spend], k=60)
    for action in [plays.open_without_cards, *steps, story.call_last_cards, settling.settle_up]:
        who = rng.choice(SEATS) if action in steps else "North"
        if entry := try_step(village.people[who], action, rng):
            history.append((entry, before))
            before = all_but_the_dice()
    assert "roll_deed" in [entry.action for entry, _ in history]
    for entry, before in reversed(history):
        village.undo(entry=entry)
        assert all_but_the_dice() == before, entry.text


@pytest.mark.parametrize("run", range(RUNS))
@pytest.mark.parametrize(("guild_count", "game"), one_in(2, [(6, "plain"), (2, "plain"), (2, "full"), (6, "full")]))
def test_whatever_anyone_does_is_done_or_refused_and_the_game_goes_on(db, guild_count, game, run):
    rng, village = Random(f"{guild_count} {run}"), Village("ABCDEF"[:guild_count])
    village.do("GM", survival.switch_game, game)
    for _ in range(200):
        take_turn(village.gm.campaign_id, rng)
        scene = village.scene()
        check_the_books(scene)
        now, luck = progress(scene), rng.random()
        if luck < 0.35 and now.step == "hand":
            play_hand(scene.season.table, rng)
        elif luck < 0.35:
            try_step(
                rng.choice(now.waiting_for + [scene.gm] * (luck < 0.1) or [scene.gm]),
                rng.choice(next_steps(scene)),
                rng,
            )
        else:
            action = rng.choice(list(wandering.UNDO if luck < 0.45 else wandering.STEPS))
            who = rng.choice([scene.gm] * len(scene.members) + scene.members)
            before = village.snapshot() if luck > 0.9 else None
            entry = try_step(who, action, rng)
            if before and entry and not entry.final:
                with acting(who) as act:
                    undo.undo(act, entry)
                after = village.snapshot()
                if action is deeds.roll_deed:  # its dice stay on record
                    after[1]["Roll"].pop()
                assert after == before, entry.text
    assert village.scene().rows(Entry).values("action").distinct().order_by().count() > 20
    era = village.scene().era
    drive_on(village, rng)
    assert village.scene().era.ordinal == era.ordinal + 1
