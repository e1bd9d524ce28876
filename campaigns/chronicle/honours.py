"""What the full game adds to an era's telling: its renown, ambitions and legends, and the guilds' own accounts."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from campaigns.chronicle.chapters import Listed
from campaigns.chronicle.legends import ToldLegend, told_legends
from campaigns.models import Account, Ambition, Era, Legend, Renown
from campaigns.models.numbering import number_of
from campaigns.rules.sagas import Verdict, verdict_on
from campaigns.state.scene import Scene


class Standing(NamedTuple):
    guild: Listed
    renown: int
    ambition: Ambition | None


@dataclass(frozen=True)
class Honours:
    standings: list[Standing]
    """The first guild first. There are none until the renown has been counted."""
    legends: list[ToldLegend]
    borne: dict[str, ToldLegend]
    """What the era's cards bore."""
    years_between: list[tuple[Listed, Account]]
    epilogues: list[tuple[Listed, Account]]
    verdict: Verdict | None


def honours_of(scene: Scene, era: Era, guilds: dict[int, Listed]) -> Honours:
    # A long history has hundreds of legends, and a card bears only its latest.
    latest = dict(scene.rows(Legend).filter(era__ordinal__lt=era.ordinal).values_list("card", "id"))
    own = scene.rows(Legend).filter(era=era).values_list("id", flat=True)
    legends = told_legends(scene, id__in=[*latest.values(), *own])
    accounts = [(guilds[number_of(one.guild_id)], one) for one in scene.rows(Account).filter(era=era)]
    return Honours(
        _standings(scene, era, guilds) if era.honoured else [],
        [told for told in legends if told.legend.era_id == era.id],
        {told.legend.card: told for told in legends if told.legend.era_id != era.id},
        [(guild, one) for guild, one in accounts if one.kind == Account.Kind.YEARS],
        [(guild, one) for guild, one in accounts if one.kind == Account.Kind.EPILOGUE],
        None if era.verdict is None else verdict_on(era.verdict),
    )


def _standings(scene: Scene, era: Era, guilds: dict[int, Listed]) -> list[Standing]:
    renown: Counter[int] = Counter()
    for guild_id, points in scene.rows(Renown).filter(era=era, gone=False).values_list("guild", "points"):
        renown[number_of(guild_id)] += points
    ambitions = {number_of(one.guild_id): one for one in scene.rows(Ambition).filter(era=era, shown=True)}
    first = number_of(era.first_id) if era.first_id else None
    ranked = sorted((n for n in guilds if not guilds[n]["gone"]), key=lambda n: (n != first, -renown[n]))
    return [Standing(guilds[number], renown[number], ambitions.get(number)) for number in ranked]


def wanted(ambition: Ambition | None) -> str:
    if ambition is None:
        return ""
    return f"Its ambition was “{ambition.wish.title}”, which it {'met' if ambition.met else 'did not meet'}."
