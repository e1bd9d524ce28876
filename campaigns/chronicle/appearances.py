"""Where an entry of the almanac has come up: what it links to, and the seasons that it appeared in."""

from collections.abc import Iterable

from campaigns.chronicle import links
from campaigns.chronicle.moments import told_seasons
from campaigns.chronicle.names import Named, Register
from campaigns.chronicle.searchable import Passage
from campaigns.models import Lore, Season
from campaigns.state.asides import as_written
from campaigns.state.scene import Scene


def seasons_of(scene: Scene, register: Register, lore: Lore, mentions: Iterable[Passage]) -> list[Season]:
    """Those that it was brought into, and those whose story, lines or notes link to it."""
    told = (passage.number for passage in mentions if passage.label in ("Story", "Play", "Deed", "Note"))
    numbers = {*lore.seasons, *(register.moments.of(number).number for number in told)}
    return list(
        told_seasons(scene)
        .filter(id__in=map(scene.id_of, numbers))
        .select_related("era")
        .defer("story", "era__opening", "era__closing")
    )


def linked_from(scene: Scene, register: Register, lore: Lore) -> list[Named]:
    names = links.names_in(as_written(scene, lore.number, "text", lore.text))
    things = {thing.number: thing for name in names for thing in register.meant(name, lore.number)[:1]}
    return [thing for number, thing in things.items() if number != lore.number]
