"""The village at one moment, stored with an era so that nothing done later changes how the era reads."""

from typing import Any

from campaigns.journal.values import told_values
from campaigns.models import Guild, Lore, Record
from campaigns.rules.ideas import QUESTIONS
from campaigns.state.almanac import known_entries
from campaigns.state.scene import Scene
from games.cinch.house_rules import TARGET


def census(scene: Scene) -> dict[str, Any]:
    """Public things only, each as the journal would write it."""
    kinds: dict[str, Any] = {
        "guilds": dict.fromkeys([*scene.guilds, *map(scene.adopt, scene.rows(Guild))]),
        "heroes": scene.heroes,
        "items": scene.items,
        "buildings": scene.buildings,
        "threats": scene.standing_threats,
        "lore": known_entries(scene.seen_by(None)),
    }
    village = {name: getattr(scene.campaign, name) for name in ("name", *QUESTIONS)}
    things = {kind: [listed(record) for record in records] for kind, records in kinds.items()}
    return {"village": village, "target": int(scene.option(TARGET)), **things}


def listed(record: Record) -> dict[str, Any]:
    # The folder that a note was imported from is its author's own business.
    unlisted = {"source": "", "source_digest": ""} if isinstance(record, Lore) else {}
    return {"number": record.number, **told_values(record), **unlisted}
