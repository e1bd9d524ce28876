"""What the storyteller's trumps do, by the season's suit."""

from dataclasses import replace

from campaigns.rules.changes import (
    Aim,
    Alter,
    Build,
    Divert,
    Double,
    Effect,
    Gold,
    Incursions,
    Kill,
    Menace,
    Recruit,
    TieUp,
    fixed,
    hero_points,
)
from campaigns.rules.settling import LEVIES

TEN, FIFTEEN = fixed(10), fixed(15)

OPENINGS = {
    "S": (
        Effect("build", "Raise a new building of strength {0}", (Build(),), Aim.OWNER, "The new hall"),
        Effect("wreck", "Do {0} damage to a building", (Alter(sign=-1),), Aim.BUILDING),
    ),
    "C": (
        Effect("incursions", "One incursion for each card, as strong as its pips", (Incursions(),), thing="Raiders"),
    ),
    "D": (Effect("gems", "{0} gold in gems for your guild, from a secret source", (Gold(),)),),
    "H": (
        Effect("outbreak", "A sickness of strength {0} breaks out", (Menace(kind="sickness"),), thing="A fever"),
        Effect(
            "boon", "A boon such as a well: a building of strength {0}", (Build(kind="well"),), Aim.OWNER, "The well"
        ),
    ),
}

CLERIC = Recruit(TEN, "Cleric", skills=(("Healing", "faith"), ("Herb lore", "mind")))
_KNIGHT = Recruit(TEN, "Knight", temporary=True)
_SORCERESS = Recruit(FIFTEEN, "Sorceress", temporary=True, note="Acts only in defence.")
_DIGNITARY = Recruit(TEN, "Dignitary", temporary=True, skills=(("Pulling rank", "faith"), ("Sleight of hand", "luck")))
_ESCORT = Build(kind="wall", temporary=True, name="The dignitary's escort")
_TAXMAN = Menace(kind="collector", levy="quarter")
_CON_ARTIST = Menace(kind="collector", levy="swindle")
_KINGS_MAN = Menace(kind="collector", levy="half")

ROYALS = {
    "S": {
        "J": Effect("knight", "A knight or knave helps for the season: a hero of {0} points", (_KNIGHT,)),
        "Q": Effect(
            "sorceress",
            "A sorceress who owes a hero a favour defends the village for the season: a hero of {0} points",
            (_SORCERESS,),
            Aim.HERO,
        ),
        "K": Effect(
            "dignitary",
            "A dignitary visits for the season: a hero of {0} points with a trick or two, and a defence of {1}",
            (_DIGNITARY, _ESCORT),
        ),
    },
    "C": {
        "J": Effect("champion", "A champion attacks with a band: a threat of {0}", (Menace(),), thing="The champion"),
        "Q": Effect("shaman", "A shaman camps nearby: a threat of {0}", (Menace(),), thing="The shaman"),
        "K": Effect(
            "mutant",
            "A giant mutant: a threat of {0}, and any miss against it may kill",
            (Menace(deadly=True),),
            thing="The giant",
        ),
    },
    "D": {
        "J": Effect(
            "taxman",
            "A tax collector, a threat of {0}, comes to bring you a quarter of each other guild's gold",
            (_TAXMAN,),
            thing="The tax collector",
        ),
        "Q": Effect(
            "con-artist",
            "A con artist, a threat of {0}, ties up a hero of each opposing guild and is after a quarter of their gold",
            (_CON_ARTIST, TieUp()),
            Aim.OPPONENTS,
            "The con artist",
        ),
        "K": Effect(
            "kings-collector",
            "The king's collector, a threat of {0}, comes for half of every guild's gold for the village fund",
            (_KINGS_MAN,),
            thing="The king's collector",
        ),
    },
    "H": {
        "J": Effect("zombie", "A plague zombie: a threat of {0}", (Menace(),), thing="The plague zombie"),
        "Q": Effect("undead", "A cunning undead: a threat of {0}", (Menace(),), thing="The night walker"),
        "K": Effect("vampire", "A vampire moves in: a threat of {0}", (Menace(),), thing="The vampire"),
    },
}


def _staying(visit: Effect, who: str) -> Effect:
    visitor, *rest = visit.changes
    assert isinstance(visitor, Recruit)
    wording = f"{who} joins your guild for good: a hero of {{0}} points" + (", with a defence of {1}" if rest else "")
    return _with_low(visit, wording=wording, changes=(replace(visitor, temporary=False), *rest))


def _deadly(attack: Effect) -> Effect:
    wording = attack.wording + ". A hero of your choice surely dies"
    return _with_low(attack, wording=wording, changes=(*attack.changes, Kill()), aim=Aim.HERO)


def _skimmed(visit: Effect) -> Effect:
    collector, *rest = visit.changes
    assert isinstance(collector, Menace)
    all_yours = LEVIES[collector.levy][1] == "master"
    bonus = "Your guild gets twice the take" if all_yours else "Half of the take goes to your guild"
    wording = f"{visit.wording}. {bonus}"
    return _with_low(visit, wording=wording, changes=(replace(collector, skimmed=True), *rest))


def _tamed(creature: Effect, occupation: str) -> Effect:
    wording = f"The {occupation.lower()} becomes your hero, of {{0}} points"
    return _with_low(creature, wording=wording, changes=(Recruit(hero_points, occupation),))


def _with_low(royal: Effect, **differences: object) -> Effect:
    return replace(royal, key=f"{royal.key}-low", lesser=royal.key, **differences)  # type: ignore[arg-type]


ROYALS_WITH_LOW = {
    "S": {
        royal: _staying(ROYALS["S"][royal], who)
        for royal, who in {"J": "A knight or knave", "Q": "A sorceress", "K": "A dignitary"}.items()
    },
    "C": {royal: _deadly(effect) for royal, effect in ROYALS["C"].items()},
    "D": {royal: _skimmed(effect) for royal, effect in ROYALS["D"].items()},
    "H": {
        royal: _tamed(ROYALS["H"][royal], what)
        for royal, what in {"J": "Plague zombie", "Q": "Cunning undead", "K": "Vampire"}.items()
    },
}

JOKERS = {
    ("LOW", "D"): (Effect("double", "One gain of gold this season doubles", (Double(fixed(0)),), Aim.GAIN),),
    ("HIGH", "S"): (Effect("new-hero", "A new hero of {0} points joins your guild", (Recruit(TEN),)),),
    ("HIGH", "C"): (
        Effect("monster-hero", "One of the monsters joins your guild: a hero of {0} points", (Recruit(TEN, "{kind}"),)),
    ),
    ("HIGH", "D"): (
        Effect(
            "rich-hero",
            "After the season a new hero of {0} points joins your guild, bringing all that the collectors took",
            (Recruit(TEN, after_season=True), Divert()),
        ),
    ),
    ("HIGH", "H"): (
        Effect("proof-hero", "A plague-proof hero of {0} points joins your guild", (Recruit(TEN, plague_proof=True),)),
        Effect("cleric-hero", "A cleric of {0} points joins your guild", (CLERIC,)),
    ),
}

LOW_JOKER_IN_BRIEF = {
    "S": "With a royal: that visitor joins your guild for good",
    "C": "With a royal: a hero of your choice surely dies too",
    "D": "With the Jack: twice his take. With Queen or King: half is yours. Alone: one gain of gold doubles",
    "H": "With a royal: the creature becomes your hero",
}
