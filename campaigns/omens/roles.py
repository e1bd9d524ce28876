"""Who and what a village has for each role in an omen. Only `secret` draws on anything that is not public."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from django.db.models import QuerySet

from campaigns.models import Ballot, Building, Deed, Era, Goal, Guild, Hero, Lore, Motion, Record, Season, Threat
from campaigns.omens import material
from campaigns.rules import calendar
from campaigns.rules.deeds import Grade
from campaigns.rules.ideas import MONSTERS
from campaigns.rules.sagas import mid_sentence
from campaigns.rules.troubles import TROUBLES, household
from campaigns.state import laws, legends
from campaigns.state.almanac import known_entries
from campaigns.state.scene import Scene

R = TypeVar("R", bound=Record)
Actor = dict[str, str]
"""One way to fill a role: the Markdown for its own slot under "", and for `{role_guild}` under "guild", and so on."""

LATEST = 6
"""Of deaths, deeds and troubles, only so many are still talked about."""
SMALLEST_CAST = 4
_ARTICLE = re.compile(r"^(The|An?) ")
_COMMON_FOES = {*MONSTERS, *(trouble["name"] for troubles in TROUBLES.values() for trouble in troubles)}
_MARKUP = re.compile(r"([\\`*_\[\]<>#|=~%&])")


def plain(name: str) -> str:
    return _MARKUP.sub(r"\\\1", mid_sentence(name))


def link(name: str) -> str:
    return plain(name) if set(name) & set("[]|#%") else f"[[{mid_sentence(name)}]]"


def _foe(name: str) -> str:
    """Of our own names we know that they are not proper ones, so “Bog goblins” can become “the bog goblins”."""
    if name not in _COMMON_FOES:
        return plain(name)
    return _ARTICLE.sub("the ", name) if _ARTICLE.match(name) else f"the {name.lower()}"


def _clause(sentence: str) -> str:
    return plain(sentence[0].lower() + sentence[1:].rstrip("."))


def _quoted(title: str) -> str:
    return "“" + _MARKUP.sub(r"\\\1", title) + "”"


class Village:
    """The village as it stood when a number was given out, so that an omen holds still while it is being read."""

    def __init__(self, scene: Scene, before: int) -> None:
        self.scene, self.before = scene, scene.id_of(before)

    def had(self, records: Iterable[R]) -> list[R]:
        return [record for record in records if record.id < self.before]

    def latest(self, rows: QuerySet[R]) -> list[R]:
        return list(rows.filter(id__lt=self.before).order_by("-id")[:LATEST])

    def entries(self, *kinds: str, secret: bool = False) -> list[str]:
        entries = known_entries(self.scene, *kinds).filter(secret=secret, id__lt=self.before)
        return list((entries.filter(author=self.scene.me) if secret else entries).values_list("name", flat=True))


def newcomers(scene: Scene, kind: str) -> dict[str, str]:
    """Ours that the almanac does not have, with what is known of each."""
    written = material.tables("newcomers")[kind]
    taken = set(scene.visible(Lore).filter(name__in=written).values_list("name", flat=True))
    return {name: text for name, text in written.items() if name not in taken}


def _linked(names: Iterable[str]) -> list[Actor]:
    return [{"": link(name)} for name in names]


def _with_guilds(things: Iterable[Hero]) -> list[Actor]:
    return [{"": link(thing.name), "guild": link(thing.guild.name)} for thing in things]


def _known_or_new(village: Village, kind: str) -> list[Actor]:
    """There is always room for one newcomer, and for more while the almanac is nearly empty."""
    known, new = village.entries(kind), list(newcomers(village.scene, kind))
    start = village.scene.moment % (len(new) or 1)
    return _linked([*known, *(new[start:] + new[:start])[: max(1, SMALLEST_CAST - len(known))]])


def _families(village: Village) -> list[Actor]:
    return [{"": f"the {household(hearth + 1)}s"} for hearth in range(village.scene.campaign.hearths or 1)]


def _heroes(village: Village) -> list[Hero]:
    return [hero for hero in village.had(village.scene.active_heroes) if not hero.temporary]


def _dead(village: Village) -> list[Actor]:
    return _with_guilds(hero for hero in village.scene.heroes if hero.fate == Hero.Fate.DEAD)


def _ancestors(village: Village) -> list[Actor]:
    scene = village.scene
    remembered = scene.rows(Hero).filter(era__ordinal=scene.era.ordinal - 1, gone=False, temporary=False)
    return _with_guilds(remembered.select_related("guild"))


def _slayers(village: Village) -> list[Actor]:
    won = village.scene.rows(Deed).filter(grade__in=(Grade.CLEAN, Grade.COST), threat__secret=False)
    deeds = village.latest(won.filter(hero__in=_heroes(village)).select_related("hero", "threat"))
    return [{"": link(deed.hero.name), "foe": _foe(deed.against.name)} for deed in deeds]


def _woes(village: Village) -> list[Actor]:
    """Troubles that are over. Where there have been none, an earlier season stands in."""
    scene = village.scene
    if threats := village.latest(scene.rows(Threat).filter(gone=True, secret=False, trouble=True)):
        return [{"": _foe(threat.name)} for threat in threats]
    seasons = village.latest(scene.rows(Season).filter(stage=Season.Stage.OVER).defer("story"))
    return [{"": f"the {calendar.date_name(season.date).lower()}"} for season in seasons if season.date is not None]


def _failures(village: Village) -> list[Actor]:
    """Goals that were given up, as they would follow the word “to”."""
    goals = village.latest(village.scene.rows(Goal).filter(status=Goal.Status.DROPPED))
    return [{"": _clause(goal.name)} for goal in goals]


def _aims(heroes: Iterable[Hero]) -> dict[Hero, str]:
    """People word drives as they please, and only one such as “To see the sea” fits into our sentences."""
    return {hero: _clause(hero.drive) for hero in heroes if hero.drive.lower().startswith("to ")}


def _heirs(village: Village) -> list[Actor]:
    heirs = _aims(_heroes(village)).items()
    return [
        {"": link(heir.name), "forebear": link(heir.heir_of.name), "drive": aim} for heir, aim in heirs if heir.heir_of
    ]


def _legends(village: Village) -> list[Actor]:
    deeds = (legend.deed for legend in legends.borne(village.scene).values())
    return [{"": link(deed.hero.name), "foe": _foe(deed.threat.name)} for deed in deeds if deed.threat]


def _bested(village: Village) -> list[Actor]:
    """Each hero who lost a contest, with the winner."""
    living = _heroes(village)
    contests = village.scene.rows(Deed).filter(hero__in=living, rival__in=living).exclude(roll=None)
    pairs = ((deed.hero, deed.against, deed.grade) for deed in village.latest(contests.select_related("hero", "rival")))
    ordered = ((hero, rival) if grade == Grade.MISS else (rival, hero) for hero, rival, grade in pairs)
    return [{"": link(loser.name), "rival": link(winner.name)} for loser, winner in ordered]


def _outvoted(village: Village) -> list[Actor]:
    """Each guild that opposed the last motion to pass, with each that was for it."""
    scene = village.scene
    if not (passed := village.latest(scene.rows(Motion).filter(stage=Motion.Stage.PASSED))):
        return []
    sides = dict(scene.rows(Ballot).filter(motion=passed[0], shown=True).values_list("guild", "side"))
    nays, ayes = ([guild for guild in scene.guilds if sides.get(guild.id) == side] for side in ("nay", "aye"))
    return [{**actor, "motion": _quoted(passed[0].name)} for actor in _rivals(nays, ayes)]


def _debtors(village: Village) -> list[Actor]:
    guilds = village.scene.guilds
    debts = ((debtor, creditor) for debtor in guilds for creditor in guilds if creditor.number in debtor.owes)
    return [{"": link(debtor.name), "creditor": link(creditor.name)} for debtor, creditor in debts]


def _victors(village: Village) -> list[Actor]:
    """Whoever came first in the last era, or else won its Cinch, with each guild that it beat."""
    scene = village.scene
    if not (last := scene.rows(Era).filter(ordinal=scene.era.ordinal - 1).only("first", "winners", "seats").first()):
        return []
    winners = [last.first.number] if last.first else last.winners
    beaten = [guild for guild in scene.guilds if guild.number in last.seats and guild.number not in winners]
    return _rivals([guild for guild in scene.guilds if guild.number in winners], beaten)


def _rivals(guilds: Sequence[Guild], others: Sequence[Guild]) -> list[Actor]:
    return [{"": link(guild.name), "rival": link(other.name)} for guild in guilds for other in others]


def _heirlooms(village: Village) -> list[Actor]:
    scene = village.scene
    handed_down = (item for item in scene.items if item.id < scene.era.id and not item.lost)
    return [{"": link(item.name), "guild": link(item.guild.name)} for item in handed_down]


def _buildings(village: Village) -> list[Actor]:
    roofed = (one for one in village.scene.buildings if one.kind in (Building.Kind.HOUSE, Building.Kind.CHURCH))
    return _linked(one.name for one in village.had(roofed) if not (one.ruined or one.temporary))


PRESENT: dict[str, Callable[[Village], list[Actor]]] = {
    "village": lambda village: [{"": plain(village.scene.campaign.name)}],
    "person": lambda village: _known_or_new(village, Lore.Kind.PERSON),
    "place": lambda village: _known_or_new(village, Lore.Kind.PLACE),
    "family": _families,
    "guild": lambda village: _linked(guild.name for guild in village.had(village.scene.guilds)),
    "hero": lambda village: _with_guilds(_heroes(village)),
    "driven": lambda village: [{"": link(hero.name), "drive": aim} for hero, aim in _aims(_heroes(village)).items()],
    "secret": lambda village: _linked(village.entries("person", "place", "faction", "thread", secret=True)),
}
PAST: dict[str, Callable[[Village], list[Actor]]] = {
    "acquaintance": lambda village: _linked(village.entries(Lore.Kind.PERSON)),
    "haunt": lambda village: _linked(village.entries(Lore.Kind.PLACE)),
    "faction": lambda village: _linked(village.entries(Lore.Kind.FACTION)),
    "thread": lambda village: _linked(village.entries(Lore.Kind.THREAD)),
    "dead": _dead,
    "ancestor": _ancestors,
    "slayer": _slayers,
    "scarred": lambda village: _with_guilds(hero for hero in _heroes(village) if hero.scars),
    "standing": lambda village: [{"": _foe(threat.name)} for threat in village.had(village.scene.standing_threats)],
    "woe": _woes,
    "failed": _failures,
    "debtor": _debtors,
    "victor": _victors,
    "heirloom": _heirlooms,
    "building": _buildings,
    "law": lambda village: [{"": _quoted(law.name)} for law in village.had(laws.laws(village.scene))],
    "outvoted": _outvoted,
    "bested": _bested,
    "legend": _legends,
    "heir": _heirs,
    "returning": lambda village: [{"": _foe(away["name"])} for away in village.scene.era.returning],
}
ROLES = PRESENT | PAST
