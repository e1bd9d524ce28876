"""Renown with its causes, the viewer's secrets, and an era's ceremony."""

from dataclasses import dataclass

from campaigns.chronicle.legends import ToldLegend, told_legends
from campaigns.editions import ceremony
from campaigns.events import worded
from campaigns.models import Account, Ambition, Guild, Legend
from campaigns.rules import sagas
from campaigns.state import fame, legends, measures
from campaigns.state.scene import Scene


def renown_traced(scene: Scene, guild: Guild) -> list[tuple[int, str]]:
    causes = ((renown.points, worded([renown.cause])) for renown in fame.causes_of(scene, guild))
    return [(points, cause[:1].upper() + cause[1:]) for points, cause in causes]


def ambitions_to_choose(scene: Scene) -> list[Ambition]:
    own = (fame.ambition_of(scene, guild) for guild in scene.my_guilds)
    return [ambition for ambition in own if ambition and not ambition.chosen and fame.may_choose(scene, ambition)]


def how_it_stands(scene: Scene, ambition: Ambition) -> str:
    wish, guild = ambition.wish, scene.adopt(ambition.guild)
    verdict = (
        "That would do."
        if measures.is_met(scene, wish, guild)
        else "That is not enough."
        if wish.test != "at_most"
        else "That is too many."
    )
    return f"So far: {measures.count(scene, wish.measure, guild)}. {verdict}"


def accounts_of_era(scene: Scene, kind: str) -> list[Account]:
    """The viewer's own first."""
    accounts = [account for account in scene.of_era(Account) if account.kind == kind and not account.guild.gone]
    return sorted(accounts, key=lambda account: not scene.runs(account.guild))


@dataclass(frozen=True)
class Honours:
    standings: list[tuple[Guild, int, Ambition | None]]
    names: list[str]
    """Suggested for the era, if it is the viewer's to name."""
    to_pick: list[Guild]
    to_tell: list[tuple[ToldLegend, list[str]]]
    legends: list[ToldLegend]
    verdict: sagas.Verdict | None


def honours_of(scene: Scene) -> Honours:
    era, told = scene.era, told_legends(scene, era=scene.era)
    first = era.first and scene.adopt(era.first)
    return Honours(
        [(guild, points, fame.ambition_of(scene, guild)) for guild, points in fame.standings(scene)],
        ceremony.names_for(scene, first) if first and scene.runs(first) and not era.name else [],
        [guild for guild in scene.my_guilds if legends.may_pick(scene, guild)],
        [(one, legends.tales_for(one.deed)) for one in told if _is_mine_to_tell(scene, one.legend)],
        told,
        None if era.verdict is None else sagas.verdict_on(era.verdict),
    )


def _is_mine_to_tell(scene: Scene, legend: Legend) -> bool:
    return not legend.tale and scene.runs(scene.adopt(legend.teller)) and (legend.number, "tale") not in scene.asides
