"""Keeps the map in step with whatever an action did, so that no action has to think of it.

The changes are part of the action's own entry, so undo takes them back with it.
"""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from campaigns.journal.traits import traits_of
from campaigns.map.spots import close_in, settle
from campaigns.map.village import Village
from campaigns.models import Building, Era, Record, Season
from campaigns.models.campaign import Changeable
from campaigns.state.map import Sited, land_as_stored, land_of, map_records, sort_of, unsettled_village

if TYPE_CHECKING:
    from campaigns.journal.act import Act

Before = dict[Changeable, dict[str, Any] | None]
"""Each record that the action changed, with its fields as they were. A record that it made has none."""


def keep_map_in_step(act: "Act", before: Before) -> None:
    is_new_step = not traits_of(act.entry.action).reverses
    arrivals = {record.number: record for record, was in before.items() if _arrives(record, was)}
    if is_new_step:
        _remember_hearths(act, before)
        if _reaches(before, Era, Era.Stage.CLOSED):
            _leave_ruins(act, before)
        if any(isinstance(record, Building) for record in arrivals.values()):
            _fix_the_land(act)
    advancing = is_new_step and _reaches(before, Season, Season.Stage.OVER) and act.scene.standing_threats
    if arrivals or advancing:
        village = _give_plots(act, before, arrivals)
        if advancing:
            spots = {thing.number: thing.spot for thing in close_in(village).things}
            for threat in act.scene.standing_threats:
                act.change(threat, spot=spots[threat.number])


def _arrives(record: Changeable, was: dict[str, Any] | None) -> bool:
    """Undo can bring something back to a plot that has been taken since."""
    if not (isinstance(record, Sited) and sort_of(record)):
        return False
    return was is None or record.spot is None or record.spot != was["spot"] or _is_back(record, was)


def _is_back(record: Sited, was: dict[str, Any]) -> bool:
    return not was["monument"] if isinstance(record, Era) else was["gone"] and not record.gone


def _reaches(before: Before, model: type[Era | Season], stage: str) -> bool:
    return any(
        isinstance(record, Era | Season) and isinstance(record, model) and was and was["stage"] != record.stage == stage
        for record, was in before.items()
    )


def _remember_hearths(act: "Act", before: Before) -> None:
    campaign = act.scene.campaign
    if (was := before.get(campaign)) and was["hearths"] > campaign.hearths:
        act.change(campaign, most_hearths=max(was["hearths"], campaign.most_hearths))


def _leave_ruins(act: "Act", before: Before) -> None:
    """Between eras a ruin passes out of play, but it stays on the map."""
    for record in before:
        if isinstance(record, Building) and record.gone and record.ruined:
            act.change(record, remains=True)


def _fix_the_land(act: "Act") -> None:
    """Once something has been built, rewriting the village's answers must not move the river."""
    land = land_of(act.scene.campaign)
    act.change(act.scene.campaign, land=land_as_stored(land.seed, land.features))


def _give_plots(act: "Act", before: Before, arrivals: dict[int, Changeable]) -> Village:
    stored = {record.number: record for record in map_records(act.scene)}
    records = stored | {record.number: record for record in before if isinstance(record, Record)}
    village = unsettled_village(act.scene.campaign, [records[number] for number in sorted(records)])
    taken = {thing.spot for thing in village.things if thing.number not in arrivals and not thing.secret}
    ousted = {thing.number for thing in village.things if thing.number in arrivals and thing.spot in taken}
    things = tuple(replace(thing, spot=None) if thing.number in ousted else thing for thing in village.things)
    village = settle(replace(village, things=things))
    for thing in village.things:
        record = records[thing.number]
        if thing.number in arrivals:
            act.change(record, spot=thing.spot)
        elif isinstance(record, Sited) and record.spot is None:
            # It is older than the map. It keeps the plot that it has been drawn on, which is no part of this step.
            record.spot = thing.spot
            record.save(update_fields=["spot"])
    return village
