"""The checks on an archive must never refuse what was really played."""

from random import Random

import pytest

from campaigns.actions import survival
from campaigns.archive.exporting import json_archive
from campaigns.archive.importing import import_archive
from campaigns.ghosts.turns import take_turn
from campaigns.sample.playing import play_hand
from campaigns.status.progress import progress
from tests.archive.conftest import everything, scene_of, without_stamps
from tests.campaigns import wandering
from tests.campaigns.test_any_run import RUNS, next_steps, try_step
from tests.campaigns.village import Village
from tests.pages.group import taken_back


def take_a_step(scene, rng):
    now, luck = progress(scene), rng.random()
    if luck < 0.3 and now.step == "hand":
        play_hand(scene.season.table, rng)
    elif luck < 0.3:
        try_step(rng.choice([*now.waiting_for, scene.gm]), rng.choice(next_steps(scene)), rng)
    else:
        action = rng.choice(list(wandering.UNDO if luck < 0.4 else wandering.STEPS))
        try_step(rng.choice([scene.gm, rng.choice(scene.members)]), action, rng)


@pytest.mark.parametrize("run", range(RUNS))
@pytest.mark.parametrize(("game", "guilds"), [("plain", "ABCD"), ("full", "AB")])
def test_whatever_was_played_imports_from_a_complete_copy_and_from_a_partial_one(db, game, guilds, run):
    rng, village = Random(run), Village(guilds)
    village.do("GM", survival.switch_game, game)
    for _ in range(3 if RUNS == 1 else 12):
        for _ in range(40):
            take_a_step(village.scene(), rng)
            take_turn(village.gm.campaign_id, rng)
        scene = village.scene()
        with taken_back():
            whole = everything(scene.gm)
            assert without_stamps(everything(import_archive(whole))) == without_stamps(whole)
            from_partial = import_archive(json_archive(scene_of(rng.choice(scene.members))))
            assert import_archive(everything(from_partial))
