"""From one era to the next, and how a saga of them ends."""

from random import Random
from typing import NamedTuple

from campaigns.rules.troubles import with_ways

DREADS = (
    with_ways("The Thing under the hill", body="hold the barrow door", faith="say the old words over it"),
    with_ways("The King's whole army", mind="turn its captains on each other", body="hold the bridge"),
    with_ways("The Long Winter", faith="keep one fire alive", mind="make the stores last"),
    with_ways("The Wild Hunt", luck="lead it off across the moor", faith="stand in the road and refuse"),
    with_ways("The Worm of the deep well", body="go down to meet it", luck="find the soft scale"),
    with_ways("The drowned, walking home", faith="call each by name", mind="find what they came for"),
)


def last_stand(strength: int) -> int:
    return strength * 3 // 2


class Verdict(NamedTuple):
    least_hearths: int
    name: str
    words: str


VERDICTS = (
    Verdict(30, "a city", "It has a wall round its walls, and people who have never seen a cow."),
    Verdict(20, "a market town", "The roads bend to pass through it, and its weights are the ones that others copy."),
    Verdict(10, "a village", "It is still there, which is more than was expected, and the bell is rung on time."),
    Verdict(1, "a hamlet", "A few chimneys smoke among the nettles, and those who stayed are not easily impressed."),
    Verdict(0, "a memory", "Sheep graze the green, and in a dry summer you can see where the streets were."),
)


def verdict_on(hearths: int) -> Verdict:
    return next(verdict for verdict in VERDICTS if hearths >= verdict.least_hearths)


CHANGED = ("{}, grown old and cunning", "The heirs of {}", "What became of {}", "{}, under a new name")


def changed(name: str, rng: Random) -> str:
    """What a threat that was left standing is called when it comes back in the next era."""
    pattern = rng.choice(CHANGED)
    return pattern.format(name[:50] if pattern.startswith("{") else mid_sentence(name[:50]))


def mid_sentence(name: str) -> str:
    return name[0].lower() + name[1:] if name.split()[0] in ("The", "A", "An") else name


# By what the last era left open. `{}` is its name.
QUESTIONS = {
    "threat": ("Nobody ever dealt with {}. How did people learn to live with it?",),
    "death": ("{} never came home. Who still lays a place for them, and why?", "What was found in the room of {}?"),
    "debt": ("Your guild never repaid {}. What do their grandchildren say that it was for?",),
    "law": ("“{}” is still the law. How does your guild get round it?",),
    "goal": ("“{}” was never done. Who in your guild would not let it go?",),
    "ambition": ("Your guild wanted this, and failed: “{}”. Whom does it blame?",),
    "hero": ("What did {} do with their old age?", "Which story would {} never tell, and who knows it now?"),
    "ruin": ("{} stood empty for years. Where did your guild go, and what did it carry?",),
    "nothing": ("What has changed in {} that the old people cannot forgive?",),
}

ERA_NAMES = {"foe": "The Years of {}", "hero": "The Days of {}", "guild": "The Peace of {}"}

# The parts of a guild's epilogue.
STANDING = {
    "first": (
        "No name stood higher than {guild}, and strangers still ask the way to its door.",
        "When people say “the guild”, they mean {guild}.",
    ),
    "middle": (
        "{guild} was never the loudest house, but nothing was settled until it had spoken.",
        "{guild} kept its roof mended and its word, mostly.",
        "People still send for {guild} when they want a thing done and not sung about.",
    ),
    "last": (
        "The ballads leave out {guild}, which has its own account of things.",
        "{guild} got little of the glory, and has been very gracious about it for years.",
    ),
}
FORTUNE = {
    "rich": ("Its cellar needed a second lock.", "It lent money to kings, and got some of it back."),
    "poor": ("It ended with a good table and nothing to put on it.", "Its strongbox is used for apples."),
}
BEST_HERO = (
    "Its children are still named after {hero}.",
    "The chair of {hero} is by its fire, and nobody sits in it.",
    "It keeps the boots of {hero} in a glass case, unwashed.",
)
THE_DEAD = ("Every midwinter it drinks to {heroes}.", "It gave {heroes} to the village, and has not forgotten.")
