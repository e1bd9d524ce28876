"""Whose move it is among the ghosts, and the server's job that makes those moves at a pace that people can follow."""

import logging
import threading
from collections.abc import Callable, Sequence
from datetime import timedelta
from random import Random, SystemRandom

from django.conf import settings
from django.db import close_old_connections
from django.utils import timezone

from campaigns.ghosts import politics
from campaigns.ghosts.ghost import Ghost, Move
from campaigns.ghosts.temperaments import TEMPERAMENTS
from campaigns.journal import Act, locked_scene
from campaigns.models import Campaign, Deed, Guild, Motion, Season
from campaigns.state import council, deeds
from campaigns.state.scene import Scene
from companion.live import publish

log = logging.getLogger(__name__)

LOOK_AGAIN_SECONDS = 0.5
TIME_TO_ANSWER = timedelta(seconds=15)
RETRY = timedelta(seconds=30)
NEEDED_OF_THE_IDLE = (Ghost.keep, Ghost.open, Ghost.answer, politics.put, politics.vote, politics.declare)


def kinds_of_move(season: Season, *, people_first: bool) -> list[Callable[[Ghost], Move | None]]:
    """In the order that ghosts consider them. With `people_first`, they hold back their votes, deeds and last cards."""
    match season.stage:
        case Season.Stage.KEEPING:
            return [Ghost.keep]
        case Season.Stage.OPENING:
            return [Ghost.open]
        case Season.Stage.COUNCIL:
            return [
                politics.put,
                politics.bargain,
                *([] if people_first else [politics.vote, politics.show_ace, politics.declare]),
            ]
        case Season.Stage.STORY:
            at_once = [Ghost.answer, Ghost.show_ace, Ghost.go_on, Ghost.twist, Ghost.grow, Ghost.prepare]
            return [*at_once, *([] if people_first else [Ghost.set_out, Ghost.finish])]
    return []


def move_one(scene: Scene, guilds: Sequence[Guild], rng: Random, *, people_first: bool = False) -> bool:
    """Make the next move that one of these guilds wants to, if there is any. They take turns to have first choice."""
    if scene.season is None or not guilds:
        return False
    first = (scene.season.ordinal + len(scene.deeds)) % len(guilds)
    in_turn = [*guilds[first:], *guilds[:first]]
    ghosts = [Ghost(scene.as_guild(guild), guild, TEMPERAMENTS[guild.temperament], rng) for guild in in_turn]
    for kind in kinds_of_move(scene.season, people_first=people_first):
        for ghost in ghosts:
            if (ghost.temperament.acts or kind in NEEDED_OF_THE_IDLE) and (move := kind(ghost)):
                act = Act(ghost.scene)
                move(act)
                act.write()
                return True
    return False


def people_go_first(scene: Scene) -> bool:
    """Ghosts leave the season's trouble to people until those have had their deeds, or the last call is made.

    They vote last too, so that there is time to make them an offer.
    """
    if scene.season is None or scene.season.last_call:
        return False
    people = [guild for guild in scene.guilds if not guild.acts_alone]
    if motion := council.council_at(scene, Motion.Stage.VOTING):
        return any(guild in people for guild in council.yet_to_vote(scene, motion))
    if scene.season.stage == Season.Stage.COUNCIL:
        return False
    under_way = any(deed.guild in people and deed.stage != Deed.Stage.DONE for deed in scene.deeds)
    return under_way or any(deeds.can_go_for_free(scene, guild) for guild in people)


def take_turn(campaign_id: int, rng: Random) -> bool:
    """One move in a campaign. The entry that it writes makes the next one due."""
    with locked_scene(campaign_id, None) as scene:
        campaign = scene.campaign
        Campaign.objects.filter(id=campaign_id).update(ghosts_due=None)
        if campaign.resting or campaign.shelved or campaign.deleted_at:
            return False
        ghosts = [guild for guild in scene.guilds if guild.acts_alone]
        moved = move_one(scene, ghosts, rng, people_first=people_go_first(scene))
        while moved and council.council_at(scene, Motion.Stage.VOTING) and not people_go_first(scene):
            moved = move_one(scene, ghosts, rng)  # they vote together, as everyone is waiting
        if not moved and scene.season and scene.season.stage == Season.Stage.STORY:
            # Pages say that the ghosts are still acting, until they hear otherwise.
            Campaign.objects.filter(id=campaign_id).update(version=campaign.version + 1)
            publish(campaign.topic)
        if moved and (any(map(_waits_for_a_person, scene.deeds)) or _votes_are_being_read(scene)):
            due = timezone.now() + TIME_TO_ANSWER * settings.BOT_PACE
            Campaign.objects.filter(id=campaign_id).update(ghosts_due=due)
        return moved


def _votes_are_being_read(scene: Scene) -> bool:
    """A ghost that tells leaves time for that, and for an Ace, whether or not anyone has one."""
    return bool(scene.ghost_tells and council.council_at(scene, Motion.Stage.COUNTED))


def _waits_for_a_person(deed: Deed) -> bool:
    asked = deed.stage == Deed.Stage.OPEN and deed.help == Deed.Help.ASKED
    return asked and deed.guild.acts_alone and deed.helper is not None and not deed.helper.guild.acts_alone


def run(stopping: threading.Event) -> None:
    """Turns are due by the database's record, so they carry on after a restart."""
    moved = False
    while not stopping.wait(0 if moved else LOOK_AGAIN_SECONDS):
        close_old_connections()
        try:
            moved = _take_turns_that_are_due()
        except Exception:
            log.exception("The ghosts could not reach their villages.")
            moved = False


def _take_turns_that_are_due() -> bool:
    moved = False
    for campaign_id in Campaign.objects.filter(ghosts_due__lte=timezone.now()).values_list("id", flat=True):
        try:
            moved |= take_turn(campaign_id, SystemRandom())
        except Campaign.DoesNotExist:
            continue  # it was erased after it fell due
        except Exception:
            log.exception("A ghost failed to move. It will try again.")
            Campaign.objects.filter(id=campaign_id).update(ghosts_due=timezone.now() + RETRY)
    return moved
