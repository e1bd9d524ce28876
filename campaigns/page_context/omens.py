"""The omen as its storyteller's page shows it."""

from hashlib import sha256
from typing import NamedTuple

from campaigns.actions.omens import is_on_offer, lapsing_goals
from campaigns.models import Omen
from campaigns.omens.outline import omen_of
from campaigns.omens.signs import Signs, signs_of
from campaigns.state.scene import Scene


class Offer(NamedTuple):
    omen: Omen
    signs: Signs
    sets_a_goal: bool
    digest: str
    """The form sends it back, so that nobody tells an omen other than the one that they read."""


def omen_on_offer(scene: Scene) -> Offer | None:
    if not (scene.season and is_on_offer(scene)):
        return None
    omen = omen_of(scene)
    words = [omen.title, omen.begins, omen.turns, omen.stake, omen.trouble["name"], omen.goal["name"]]
    sets_a_goal = scene.open_goals == lapsing_goals(scene)
    return Offer(omen, signs_of(scene, scene.season), sets_a_goal, sha256(repr(words).encode()).hexdigest()[:12])
