"""What everyone's cards do, and which choices a play has."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace

from campaigns.rules import trumps
from campaigns.rules.changes import (
    Aim,
    Alter,
    Arm,
    Bolster,
    Build,
    Church,
    Contain,
    Cure,
    Effect,
    Gold,
    Heal,
    Invest,
    Menace,
    Recruit,
    Relief,
    Reserve,
    Reverse,
    Strike,
    TurnLuck,
    fifths,
    fixed,
    half,
    one_more_than_rank,
    rank,
)
from campaigns.rules.worth import NotAPlay, can_open, worth_of

ONE, TEN = fixed(1), fixed(10)

SEASONS = {"S": "Building or wrecking", "C": "Monsters or men", "D": "Treasure and taxes", "H": "Health and sickness"}

_CURE = Effect("cure", "Cure one hero", (Cure(ONE),), Aim.AILING)

# By the season's suit, then by the suit played.
EVERYONE = {
    "S": {
        "S": (
            Effect("strengthen", "Strengthen a building by {0}", (Alter(),), Aim.BUILDING),
            Effect("damage", "Damage a building by {0}", (Alter(sign=-1),), Aim.BUILDING),
        ),
        "C": (
            Effect("creatures", "Creatures arrive: a threat of {0}", (Menace(),), thing="Creatures", royal=False),
            Effect(
                "elite",
                "Elite creatures arrive: a threat of {0}",
                (Menace(),),
                thing="Elite creatures",
                royal=True,
                lesser="creatures",
            ),
        ),
        "D": (
            Effect("gold", "Gain {0} gold", (Gold(),)),
            Effect("tax", "Tax a guild up to {0} gold", (Gold(sign=-1),), Aim.GUILD, royal=True),
            Effect("reward", "Reward a guild with {0} gold", (Gold(),), Aim.GUILD, royal=True),
        ),
        "H": (
            Effect("sicken", "Sicken the workers: a sickness of {0}", (Menace(kind="sickness"),), thing="A cough"),
            Effect("clerics", "Call clerics: {0} less sickness", (Heal(),)),
            _CURE,
        ),
    },
    "C": {
        "S": (
            Effect(
                "wall",
                "A decoy or wall of strength {0} for the season",
                (Build(kind="wall", temporary=True),),
                thing="A palisade",
                royal=False,
            ),
            Effect(
                "fortification",
                "A lasting fortification of strength {0}",
                (Build(kind="wall"),),
                thing="The watchtower",
                royal=True,
                lesser="wall",
            ),
        ),
        "C": (
            Effect("bolster", "+{0}d6 for one of your heroes this season", (Bolster(fifths),), Aim.OWN_HERO),
            Effect(
                "weapon",
                "A magical weapon: +{0}d6 against this kind of monster",
                (Arm(rank, against_monsters=True),),
                Aim.OWN_HERO,
                "A bright blade",
                royal=True,
                lesser="bolster",
            ),
        ),
        "D": (
            Effect("treasure", "Win {0} gold in treasure", (Gold(),)),
            Effect("hire", "Hire a hero for the season", (Recruit(TEN, "Sellsword", temporary=True),)),
        ),
        "H": (Effect("rescue", "Cure or free one hero", (Cure(ONE, frees=True),), Aim.AILING),),
    },
    "D": {
        "S": (Effect("invest", "Move up to {0} gold into a building or church", (Invest(),), Aim.BUILDING),),
        "C": (
            Effect(
                "ambush",
                "Monsters weaken a collector by {0}, and stay as a threat of {1}",
                (Alter(sign=-1), Menace(half)),
                Aim.COLLECTOR,
                "Road monsters",
            ),
        ),
        "D": (
            Effect("relief", "Pay {0} less tax", (Relief(),)),
            Effect(
                "reserve",
                "Put up to {0} gold in reserve, where no collector counts it",
                (Reserve(),),
                royal=True,
                lesser="relief",
            ),
        ),
        "H": (
            Effect(
                "church",
                "Found a church, which takes up to {0} of your tax as strength",
                (Church(),),
                thing="The chapel",
            ),
        ),
    },
    "H": {
        "S": (Effect("contain", "Contain {0} sickness until the season ends", (Contain(),)),),
        "C": (
            Effect(
                "lure",
                "Monsters draw off {0} sickness, and stay as a threat of {1}",
                (Heal(), Menace(half)),
                thing="Sickly monsters",
            ),
        ),
        "D": (Effect("medicine", "Buy medicine: {0} less sickness", (Heal(),)),),
        "H": (
            Effect("heal", "{0} less sickness", (Heal(),)),
            _CURE,
            Effect("cure-many", "Cure {0} heroes", (Cure(one_more_than_rank),), Aim.AILING, royal=True, lesser="cure"),
            Effect("cleric", "A cleric helps for the season", (replace(trumps.CLERIC, temporary=True),), royal=True),
        ),
    },
}

ANY_JOKER = (
    Effect("buy-item", "Buy a magical item", (Arm(ONE),), Aim.OWN_HERO, "A lucky charm"),
    Effect("buy-hero", "Buy a hero", (Recruit(TEN),)),
    Effect("strike", "Remove a played card, undoing what it did", (Strike(),), Aim.CARD),
    Effect("reverse", "Reverse the story's fortune", (Reverse(),)),
)

TURN_A_DEED = Effect("turn", "Turn a deed: a miss to a costly success, or back", (TurnLuck(),), Aim.DEED)
"""The full game's form of reversing the story's fortune."""

FREE_FORM = Effect("free", "Something else: tell it, and the storyteller enters what changes")


def choices(cards: Sequence[str], trump: str, *, storyteller: bool, opening: bool = False) -> tuple[Effect, ...]:
    if opening:
        if not cards or not all(can_open(card, trump) for card in cards):
            raise NotAPlay("The opening is any of your trumps from 2 to 10. An Ace stays in the hole.")
        return trumps.OPENINGS[trump]
    worth = worth_of(cards)
    own_trump = storyteller and worth.suit == trump
    if worth.joker and worth.royal:
        if not own_trump:
            raise NotAPlay("Only the storyteller plays the Low Joker with a royal, and only with a royal trump.")
        return trumps.ROYALS_WITH_LOW[trump][worth.royal], FREE_FORM
    if worth.joker:
        return *(trumps.JOKERS.get((worth.joker, trump), ()) if storyteller else ()), *ANY_JOKER, FREE_FORM
    usual = [effect for effect in EVERYONE[trump][worth.suit] if effect.royal in (None, bool(worth.royal))]
    return *([trumps.ROYALS[trump][worth.royal]] if own_trump and worth.royal else []), *usual, FREE_FORM


def meaning(
    card: str,
    trump: str,
    *,
    storyteller: bool,
    opening: bool = False,
    vary: Callable[[tuple[Effect, ...]], tuple[Effect, ...]] = tuple,
    legends: Collection[str] = (),
) -> str:
    """What a card would do if it were played alone. `vary` gives a game's own effects for the usual ones."""
    worth = worth_of([card], legends)
    if opening and can_open(card, trump):
        return "Opening: " + _either(effect.told(worth) for effect in trumps.OPENINGS[trump])
    return _either(effect.told(worth) for effect in vary(choices([card], trump, storyteller=storyteller))[:-1])


def _either(wordings: Iterable[str]) -> str:
    first, *others = wordings
    return "; or ".join([first, *(other[0].lower() + other[1:] for other in others)])
