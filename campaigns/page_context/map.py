"""The map as a page shows it: the address of its drawing, and where a tap on each thing leads.

The drawing is a file of its own whose address follows from its content, so a push sends it again only if it changed.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import chain
from typing import NamedTuple
from urllib.parse import urlencode

import msgspec

from campaigns.actions.map import may_place
from campaigns.chronicle.maps import maps_through_time
from campaigns.editions import edition_of
from campaigns.map import village as drawn
from campaigns.map.figures import Figure, figures_of
from campaigns.map.framing import frame_around, frame_for
from campaigns.map.geometry import Box, box_at
from campaigns.map.news import news
from campaigns.map.spots import Spot, free_spots
from campaigns.map.survey import survey_of
from campaigns.map.village import Thing, Village
from campaigns.models import Building, Guild, Threat
from campaigns.page_context.deeds import can_face
from campaigns.rules.options import PRICES
from campaigns.state.addresses import url
from campaigns.state.almanac import known_entries
from campaigns.state.map import Sited, map_of, map_today, shared_records
from campaigns.state.scene import Scene
from companion import tags

SPOTS_OFFERED = 18
LISTED = (drawn.Building, drawn.Threat, drawn.Place, drawn.Guildhouse, drawn.Monument)


def fingerprint(village: Village) -> str:
    return sha256(msgspec.json.encode(village, order="deterministic")).hexdigest()[:16]


@dataclass(frozen=True)
class Drawing:
    scene: Scene
    village: Village
    frame: Box
    at: int | str | None = None
    """On the slider through time: a season's number, or "today"."""
    records: Mapping[int, Sited] = field(default_factory=dict)

    def address(self, theme: str = "light") -> str:
        """Of a group's own sheet today, it has only the pins, so that the picture is fetched just once."""
        asked = {"v": fingerprint(self.village), "theme": theme, "view": "_".join(map(str, self.frame))}
        asked |= {"pins": "only"} if self.at is None else {"at": str(self.at)}
        route = url(self.scene, "map-drawing") if self.scene.me else tags.url("tv-map", self.scene.campaign.tv_key)
        return f"{route}?{urlencode(asked)}"


def drawing_today(scene: Scene) -> Drawing:
    records = shared_records(scene)
    village = map_of(scene, records)
    sited = {record.number: record for record in records if isinstance(record, Sited)}
    return Drawing(scene, village, frame_for(village), records=sited)


def still_to_place(drawing: Drawing) -> Iterator[Sited]:
    """What is not on the map, and the viewer could put there."""
    scene, there = drawing.scene, {figure.thing.number for figure in figures_of(drawing.village)}
    things = [drawing.records[thing.number] for thing in drawing.village.things if not isinstance(thing, drawn.Place)]
    entries = known_entries(scene).defer("text").order_by("name")
    entries = entries if scene.may_tell else entries.filter(author=scene.me)
    return (one for one in chain(things, entries) if one.number not in there and may_place(scene, one))


class Tap(NamedTuple):
    address: str
    verb: str = ""
    """Empty if it leads to a page to read. Otherwise it opens a dialog."""


class Landmark(NamedTuple):
    thing: Thing
    figure: Figure | None
    """None if it has no plot, or no pin."""
    about: str
    """The address at which it can be read about."""
    tap: Tap
    may_move: bool
    may_edit: bool


def landmarks(drawing: Drawing) -> list[Landmark]:
    scene, found = drawing.scene, []
    figures = {figure.thing.number: figure for figure in figures_of(drawing.village)}
    records, is_open = drawing.records, not scene.campaign.shelved
    for thing in sorted(drawing.village.things, key=lambda thing: LISTED.index(type(thing))):
        record, about = records[thing.number], _about(scene, thing)
        tap = _tap(scene, record) if is_open else None
        may_move = is_open and may_place(scene, record)
        may_edit = may_move and isinstance(record, Building) and not record.gone
        found.append(Landmark(thing, figures.get(thing.number), about, tap or Tap(about), may_move, may_edit))
    return found


def _about(scene: Scene, thing: Thing) -> str:
    match thing:
        case drawn.Threat():
            return f"#threat-{thing.number}"
        case drawn.Place():
            return url(scene, "entry", thing)
        case drawn.Monument(is_statue=False):
            return url(scene, "era", thing)
        case drawn.Guildhouse() if any(guild.number == thing.number for guild in scene.guilds):
            return url(scene, "guild", thing)
    return url(scene, "life", thing)


def _tap(scene: Scene, record: object) -> Tap | None:
    match record:
        case Threat(secret=False, standing=True) if not edition_of(scene).has_deeds:
            return Tap(url(scene, "who-tries", record), "Face")
        case Threat(secret=False, standing=True) if can_face(scene, record):
            return Tap(url(scene, "set-out", record), "Face")
        case Building(gone=False) if payer := _payer(scene):
            return Tap(f"{url(scene, 'buy-building', payer)}?building={record.number}", "Add to")
    return None


def _payer(scene: Scene) -> Guild | None:
    return next((guild for guild in scene.my_guilds if guild.gold >= PRICES["building"]), None)


class Choice(NamedTuple):
    """The free spots that a form offers, on a map that shows them all."""

    drawing: Drawing
    spots: dict[Spot, Box]


def spots_on_offer(scene: Scene) -> Choice | None:
    village = map_today(scene)
    if village.sheet:
        return None
    plots, frame = survey_of(village.land).plots, frame_for(village)
    spots = {spot: plots[spot.number].box for spot in free_spots(village, most=None)}
    offered = dict(list(spots.items())[:SPOTS_OFFERED])
    if not all(frame.holds(box[:2]) and frame.holds(box[2:]) for box in offered.values()):
        frame = frame_around({box_at(frame.centre, frame.width * 0.8, frame.height * 0.8), *offered.values()})
    in_view = frame.grown(-frame.height / 9)
    offered |= {spot: box for spot, box in spots.items() if in_view.holds(box.centre)}
    return Choice(Drawing(scene, village, frame), offered)


class Leaf(NamedTuple):
    """One stop of the slider through time."""

    drawing: Drawing
    when: str
    title: str
    line: str


def leaves(scene: Scene) -> list[Leaf]:
    """They share one frame, so that the land stays still while the village grows."""
    history, today = maps_through_time(scene), map_today(scene)
    frame = frame_for(today, *(then.village for then in history))
    found, before = [], history[0].village
    for then in history:
        season, village = then
        when, title = (season.date_name, season.title or season.theme) if season else ("The founding", village.name)
        found.append(Leaf(Drawing(scene, village, frame, then.number), when, title, news(before, village)))
        before = village
    if len(history) > 1 and today != before:
        found.append(Leaf(Drawing(scene, today, frame, "today"), "Today", today.name, news(before, today)))
    return found
