"""Which records are on the map, and what each is to the plain Python that draws it."""

from collections.abc import Callable, Iterable
from typing import Any
from zlib import crc32

from django.db.models import Q

from campaigns.map import village as drawn
from campaigns.map.spots import settle
from campaigns.map.suggestions import building_name, guess_land
from campaigns.map.village import Crest, Land, Sheet, Thing, Village
from campaigns.models import Building, Campaign, Era, Guild, Hero, Lore, Pin, Record, Season, Threat
from campaigns.rules.ideas import QUESTIONS
from campaigns.state.scene import Scene
from campaigns.state.visibility import can_see
from companion.sharing import shared

Sited = Guild | Hero | Building | Threat | Lore | Era
"""What can have a plot. An era's is its monument's."""
Sight = Callable[[Record], bool]

MOST_PLACES = 12
"""So many of the almanac's places find their own way onto the map. Someone has to put any others there."""
MOST_RELICS = {"old ruin": 8, "empty guildhouse": 8, "statue": 8, "monument": 30}
"""Older ones make way, or a long history would leave no room for the living."""


def land_of(campaign: Campaign) -> Land:
    """Until it has been chosen, it follows from what the group wrote about the village."""
    if campaign.land:
        return Land(campaign.land["seed"], frozenset(campaign.land["features"]))
    return guess_land(seed_for(campaign.name), campaign.name, {key: getattr(campaign, key) for key in QUESTIONS})


def seed_for(name: str) -> int:
    return crc32(name.encode()) // 2


def land_as_stored(seed: int, features: Iterable[str]) -> dict[str, Any]:
    return {"seed": seed, "features": sorted(features)}


def fresh_building_name(scene: Scene, kind: str, *, temporary: bool = False) -> str:
    taken = [building.name for building in (*scene.buildings, *scene.rows(Building).filter(remains=True))]
    return building_name(land_of(scene.campaign), kind, taken, temporary=temporary)


def map_today(scene: Scene, *, every_secret: bool = False) -> Village:
    return map_of(scene, shared_records(scene), every_secret=every_secret)


def map_of(scene: Scene, records: list[Record], *, every_secret: bool = False) -> Village:
    date = shared(("map's date", scene.campaign.id), lambda: _date(scene))
    return village_from(scene.campaign, records, date, sight_of(scene, every_secret))


def shared_records(scene: Scene) -> list[Record]:
    return shared(("map", scene.campaign.id), lambda: map_records(scene))


def sight_of(scene: Scene, every_secret: bool = False) -> Sight:
    return lambda record: every_secret or can_see(scene.me, record)


def map_records(scene: Scene) -> list[Record]:
    """All that may be on today's map, secrets included. They are copies, and not the scene's own."""
    pins = list(scene.rows(Pin).filter(gone=False)) if scene.campaign.own_map else []
    pinned = Q(id__in=[scene.id_of(pin.subject) for pin in pins])
    return [
        *scene.rows(Guild),
        *scene.rows(Hero).filter(Q(fate=Hero.Fate.DEAD) | Q(memorial_kind=Hero.Memorial.STATUE)),
        *scene.rows(Building).filter(Q(gone=False) | Q(remains=True)),
        *scene.rows(Threat).filter(gone=False),
        *scene.rows(Lore).filter(Q(kind=Lore.Kind.PLACE) | Q(spot__isnull=False) | pinned, gone=False).defer("text"),
        *scene.rows(Era).exclude(monument="").defer("opening", "closing"),
        *pins,
    ]


def village_from(campaign: Campaign, records: Iterable[Record], date: int | None, sees: Sight) -> Village:
    """Settled, unless the group has a sheet of its own."""
    known = sorted(filter(sees, records), key=lambda record: record.id)
    village = unsettled_village(campaign, known, date, Sheet(**campaign.own_map) if campaign.own_map else None)
    return village if village.sheet else settle(village)


def unsettled_village(
    campaign: Campaign, records: list[Record], date: int | None = None, sheet: Sheet | None = None
) -> Village:
    pins = pins_by_subject(record for record in records if isinstance(record, Pin)) if sheet else {}
    guilds = {guild.id: guild for guild in records if isinstance(guild, Guild)}
    dead = [hero for hero in records if isinstance(hero, Hero) and hero.fate == Hero.Fate.DEAD and not hero.gone]
    things = (_thing(record, pins.get(record.number), guilds, campaign) for record in _shown(records, pins))
    return Village(
        name=campaign.name,
        land=land_of(campaign),
        date=date,
        hearths=campaign.hearths,
        most_hearths=campaign.most_hearths,
        things=tuple(things),
        graves=tuple(hero.name for hero in dead),
        sheet=sheet,
    )


def pins_by_subject(pins: Iterable[Pin]) -> dict[int, Pin]:
    """Whoever has a secret pin for something sees that in place of a public one."""
    return {pin.subject: pin for pin in sorted(pins, key=lambda pin: (pin.secret, pin.id)) if not pin.gone}


def sort_of(record: object) -> str:
    """It is empty for what has no place on the map."""
    match record:
        case Guild(gone=False) | Building(gone=False) | Threat(gone=False):
            return "present"
        case Guild(ghost=False):
            return "empty guildhouse"
        case Building(remains=True):
            return "old ruin"
        case Hero(gone=False, memorial_kind=Hero.Memorial.STATUE):
            return "statue"
        case Era() if record.monument:
            return "monument"
        case Lore(gone=False, spot=int()):
            return "present"
        case Lore(gone=False, secret=False, kind=Lore.Kind.PLACE):
            return "place"
    return ""


def name_on_map(record: Sited) -> str:
    return record.monument if isinstance(record, Era) else record.name


def _shown(records: list[Record], pins: dict[int, Pin]) -> list[Sited]:
    by_sort: dict[str, list[Sited]] = {}
    for record in records:
        if isinstance(record, Sited):
            is_pinned = isinstance(record, Lore) and not record.gone and record.number in pins
            by_sort.setdefault("present" if is_pinned else sort_of(record), []).append(record)
    present, places = by_sort.get("present", []), by_sort.get("place", [])
    room = MOST_PLACES - sum(isinstance(record, Lore) and not record.secret for record in present)
    relics = [relic for sort, most in MOST_RELICS.items() for relic in by_sort.get(sort, [])[-most:]]
    return sorted([*present, *places[: max(room, 0)], *relics], key=lambda record: record.id)


def _thing(record: Sited, pin: Pin | None, guilds: dict[int, Guild], campaign: Campaign) -> Thing:
    facts: dict[str, Any] = {
        "number": record.number,
        "name": name_on_map(record),
        "spot": record.spot,
        "pin": pin and (pin.x, pin.y),
        "secret": getattr(record, "secret", False) or getattr(pin, "secret", False),
    }
    match record:
        case Guild():
            return drawn.Guildhouse(**facts, crest=_crest(record), empty=record.gone or not campaign.hearths)
        case Building():
            if owner := guilds.get(record.guild_id or 0):
                facts |= {"owner": owner.name, "crest": _crest(owner)}
            facts |= {"ruined": record.ruined, "temporary": record.temporary}
            return drawn.Building(**facts, kind=record.kind, strength=record.strength)
        case Threat():
            return drawn.Threat(**facts, kind=record.kind, strength=record.strength)
        case Hero():
            return drawn.Monument(**facts, is_statue=True)
        case Era():
            return drawn.Monument(**facts, era=record.title)
        case Lore():
            return drawn.Place(**facts, kind=record.kind)


def _crest(guild: Guild) -> Crest:
    return Crest(guild.emblem, guild.colour)


def _date(scene: Scene) -> int | None:
    return scene.rows(Season).filter(era=scene.era, date__isnull=False).values_list("date", flat=True).last()
