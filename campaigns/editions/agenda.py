"""The three motions from which the storyteller chooses."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from random import Random

from campaigns.editions.casting import Cast, cast_for
from campaigns.editions.decrees import Plan, plan_of
from campaigns.models import Motion
from campaigns.rules.clauses import Terms
from campaigns.rules.motions import DECREES, LAWS, MOST_LAWS, MOTIONS, ON_OFFER, repeal_of
from campaigns.state.council import councils
from campaigns.state.laws import laws
from campaigns.state.scene import Scene


@dataclass(frozen=True)
class Proposal:
    terms: Terms
    cast: Cast
    ends: Motion | None = None
    """The law that it repeals or replaces."""

    @property
    def key(self) -> str:
        return f"repeal-{self.ends.number}" if self.ends and self.terms.kind == "repeal" else self.terms.key

    def plan(self, scene: Scene) -> Plan:
        return plan_of(scene, self.terms, self.cast)


def proposal_of(scene: Scene, terms: Terms, ends: Motion | None = None) -> Proposal:
    """A fourth law replaces the oldest, unless it names another."""
    if terms.kind == "law" and ends is None and len(laws(scene)) >= MOST_LAWS:
        ends = laws(scene)[0]
    return Proposal(terms, cast_for(scene, terms), ends)


def as_put(scene: Scene, motion: Motion) -> Proposal:
    return Proposal(motion.terms, motion.cast, motion.ends and scene.adopt(motion.ends))


def suits(scene: Scene, proposal: Proposal) -> bool:
    """Every part of it would change something, and it is not the law already."""
    is_law = any(law.terms == proposal.terms for law in laws(scene))
    return not is_law and not proposal.plan(scene).idle_clauses


def proposal_keyed(scene: Scene, key: str) -> Proposal | None:
    repeals = {proposal.key: proposal for proposal in _repeals(scene)}
    return proposal_of(scene, MOTIONS[key]) if key in MOTIONS else repeals.get(key)


def _repeals(scene: Scene) -> list[Proposal]:
    return [proposal_of(scene, repeal_of(law.terms), law) for law in laws(scene)]


def on_offer(scene: Scene) -> list[Proposal]:
    """A decree, a law, and another decree or a repeal. None of them has been put this era."""
    assert scene.season is not None
    rng, put = Random(f"{scene.season.number} {scene.season.seed}"), {motion.name for motion in councils(scene)}

    def fitting(table: tuple[Terms, ...]) -> Iterator[Proposal]:
        fresh = sorted(rng.sample(table, len(table)), key=lambda terms: terms.title in put)
        return (proposal for terms in fresh if suits(scene, proposal := proposal_of(scene, terms)))

    decrees, new_laws = fitting(DECREES), fitting(LAWS)
    repeals = [one for one in _repeals(scene) if one.terms.title not in put and rng.randrange(MOST_LAWS) == 0]
    return list(islice(chain(islice(decrees, 1), islice(new_laws, 1), repeals, decrees, new_laws), ON_OFFER))
