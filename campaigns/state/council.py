"""The season's council as it stands. A vote that has not been shown goes only to its guild's keeper."""

from typing import NamedTuple

from campaigns.models import Ballot, Guild, Motion, Offer, Side
from campaigns.state.laws import motions
from campaigns.state.scene import Scene


class Tally(NamedTuple):
    ayes: int
    nays: int

    @property
    def passes(self) -> bool | None:
        """None for a tie."""
        return None if self.ayes == self.nays else self.ayes > self.nays

    def __str__(self) -> str:
        return f"{self.ayes} to {self.nays}"


def councils(scene: Scene) -> list[Motion]:
    """This era's."""
    return [motion for motion in motions(scene) if motion.id > scene.era.id]


def council_of(scene: Scene) -> Motion | None:
    """That of the season under way."""
    season = scene.season
    return next((motion for motion in motions(scene) if season and motion.season_id == season.id), None)


def council_at(scene: Scene, stage: Motion.Stage) -> Motion | None:
    motion = council_of(scene)
    return motion if motion and motion.stage == stage else None


def ballots(scene: Scene, motion: Motion) -> list[Ballot]:
    """Everyone's, for the actions. Pages use `own_ballot`, `shown_ballots` and `yet_to_vote`."""
    return [ballot for ballot in scene.of_era(Ballot) if ballot.motion_id == motion.id]


def own_ballot(scene: Scene, motion: Motion, guild: Guild) -> Ballot | None:
    return next((one for one in ballots(scene, motion) if one.guild_id == guild.id and scene.keeps(guild)), None)


def shown_ballots(scene: Scene, motion: Motion) -> list[Ballot]:
    return [ballot for ballot in ballots(scene, motion) if ballot.shown]


def yet_to_vote(scene: Scene, motion: Motion) -> list[Guild]:
    voted = {ballot.guild_id for ballot in ballots(scene, motion)}
    return [guild for guild in scene.guilds if guild.id not in voted]


def tally_of(scene: Scene, motion: Motion) -> Tally:
    return Tally(*(sum(ballot.votes_for(side) for ballot in shown_ballots(scene, motion)) for side in Side))


def offers(scene: Scene, motion: Motion) -> list[Offer]:
    made = (offer for offer in scene.of_era(Offer) if offer.motion_id == motion.id)
    return [offer for offer in made if not (offer.giver.gone or offer.taker.gone)]


def may_call_in(scene: Scene, motion: Motion, creditor: Guild, debtor: Guild) -> bool:
    """Not once the debtor has voted, who would then have had no chance to keep their word."""
    called = any(one.calls_in and (one.giver, one.taker) == (creditor, debtor) for one in offers(scene, motion))
    return creditor.number in debtor.owes and debtor in yet_to_vote(scene, motion) and not called
