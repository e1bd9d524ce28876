"""The oracle: a yes or a no from the percentile dice, and a name, a motive or a rumour for whoever needs one."""

from random import Random
from typing import NamedTuple

from campaigns.omens import material
from campaigns.omens.casting import Cast
from campaigns.omens.roles import Village
from campaigns.rules.ideas import person_name
from campaigns.state.scene import Scene

ODDS = {90: "Almost certain", 75: "Likely", 50: "Even", 25: "Unlikely", 10: "Hardly"}
"""The chance of a yes, in hundredths."""
EDGE = 5
"""One part in so many, at each end of the yeses and of the noes, has an “and” or a “but”."""


def verdict(chance: int, roll: int) -> str:
    """Low is yes. A roll far from the line adds an “and”, and one that is close to it a “but”."""
    if roll <= chance:
        edge = chance // EDGE
        return "Yes, and" if roll <= edge else "Yes, but" if roll > chance - edge else "Yes"
    edge = (100 - chance) // EDGE
    return "No, but" if roll <= chance + edge else "No, and" if roll > 100 - edge else "No"


def answer(chance: int, roll: int, rng: Random) -> str:
    words = verdict(chance, roll)
    riders = material.tables("oracle")["riders"].get(words)
    return f"{words} {rng.choice(riders)}" if riders else words


class Gossip(NamedTuple):
    name: str
    motive: str
    rumour: str
    """This and the motive are Markdown."""


def gossip(scene: Scene, rng: Random) -> Gossip:
    cast = Cast(Village(scene, before=scene.campaign.last_number + 1), str(rng.random()))

    def one_of(table: str) -> str:
        lines = list(material.tables("oracle")[table].values())
        return next(filter(None, map(cast.filled, rng.sample(lines, len(lines)))))

    return Gossip(person_name(rng, [hero.name for hero in scene.heroes]), one_of("motives"), one_of("rumours"))
