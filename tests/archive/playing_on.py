"""Steps that the GM takes in a village that was imported or restored."""

from random import Random

from campaigns.actions import keeping, plays, settling, story
from campaigns.journal import acting
from campaigns.models import Season
from campaigns.sample.playing import play_hand
from tests.archive.conftest import scene_of


def do(gm, action, *args, **kwargs):
    with acting(gm) as act:
        return action(act, *args, **kwargs)


def finish_the_season(gm):
    if (season := scene_of(gm).season).stage == Season.Stage.HAND:
        play_hand(season.table, Random(1))
    while choosing := scene_of(gm).choosing:
        do(gm, keeping.keep_for, choosing[0].guild)
    if scene_of(gm).season.stage == Season.Stage.OPENING:
        do(gm, plays.open_without_cards)
    do(gm, story.call_last_cards)
    do(gm, settling.settle_up)
