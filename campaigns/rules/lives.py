"""What makes a hero a person: a drive, growth, an epithet and scars."""

from collections.abc import Collection
from random import Random

DEEDS_TO_GROW = 3
HIGHEST_BY_GROWTH = 6
MASTERY = 3
"""The pips that a skill adds, if the hero came by it through growth."""
EPITHET_FROM = 20

DRIVES = (
    "To be asked to stay for supper at the big house",
    "To pay back a debt that nobody else remembers",
    "To find out what was in the locked room",
    "To be braver than a dead brother",
    "To see the sea, once the village can spare them",
    "To prove the midwife's prophecy wrong",
    "To keep a promise made at the age of nine",
    "To have a field, a cow and no visitors",
    "To be forgiven, without having to say what for",
    "To hear their own name in a song, and correct it",
    "To make sure that nobody is left outside the gate again",
    "To marry the miller's heir, who has not noticed",
    "To get back what the bailiffs took",
    "To be useful enough that nobody asks where they came from",
    "To outlive everyone who laughed",
    "To finish their mother's wall",
    "To be there next time",
    "To learn what frightened the old priest so",
    "To leave one thing better than they found it",
    "To win an argument with the river",
    "To bring a runaway sister home",
    "To deserve the medal that they stole",
    "To be buried under the pear tree, but not yet",
    "To keep the children from finding out how bad it is",
)

# By the attribute of the deed that earned it.
EPITHETS = {
    "body": ("the Unbudging", "Ironhand", "the Ox", "Doorbreaker", "the Last Standing", "Strongback", "the Anvil"),
    "mind": ("the Shrewd", "Twice-Counted", "the Fox", "Knotcutter", "the Unfooled", "Longsight", "the Owl"),
    "faith": ("the Steadfast", "Candlebearer", "the Unafraid", "Oathkeeper", "the Bell", "the Blessed", "Dawnwatcher"),
    "luck": ("the Unhanged", "Ninelives", "the Magpie", "Sixes", "the Improbable", "Dryshod", "the Cat"),
}

SCARS = (
    "A notched ear",
    "A white streak of hair",
    "A limp in wet weather",
    "Nine fingers",
    "A voice like a hinge",
    "A burn shaped like a hand",
    "One eye",
    "A fear of cellars",
    "A stitched cheek",
    "No sleep before dawn",
    "A crooked shoulder",
)

SKILLS = {
    "body": ("Holding a door", "Carrying the wounded", "Wrestling", "Swimming in armour"),
    "mind": ("Reading tracks", "Seeing it coming", "Bluffing", "Knowing the law"),
    "faith": ("Standing firm", "Last rites", "Rallying the fearful", "Keeping vigil"),
    "luck": ("Falling well", "Being elsewhere", "Finding things", "Long shots"),
}


def drive_idea(rng: Random, taken: Collection[str] = ()) -> str:
    return rng.choice([drive for drive in DRIVES if drive not in taken] or DRIVES)


def epithet_for(attribute: str, rng: Random, taken: Collection[str] = ()) -> str:
    return rng.choice([one for one in EPITHETS[attribute] if one not in taken] or EPITHETS[attribute])


def scars_of(hero: int, count: int) -> list[str]:
    """They follow from the hero's number, so a scar stays the same."""
    return [SCARS[(hero + 4 * place) % len(SCARS)] for place in range(min(count, len(SCARS)))]
