"""Villages to draw, for the tests and the benchmark."""

from random import Random

from campaigns.map.suggestions import building_name
from campaigns.map.village import Building, Crest, Guildhouse, Land, Monument, Place, Threat, Village
from campaigns.rules.ideas import person_name
from campaigns.rules.survival import TROUBLE_KINDS
from campaigns.rules.troubles import TROUBLES

GUILDS = {
    "The Eel Wardens": Crest("fish", "teal"),
    "Bellfounders": Crest("bell", "red"),
    "The Night Ploughmen": Crest("moon", "navy"),
    "Keykeepers": Crest("key", "purple"),
}
PLACES = ("The Nine Sisters", "Hanged Man’s Oak", "Old Nan’s hut", "The King’s Barrow", "Highwick", "Wyrm Cave")
MONUMENTS = ("Maud the Unbowed", "The Flood Year", "Bram’s cairn")
KINDS = ("house", "house", "well", "church", "house", "wall", "house")


def land(seed, features=""):
    return Land(seed, frozenset(features.split()))


def village_on(land, *, name="Eelby", date=1, hearths=15, lost=0, buildings=3, threats=1, places=1, graves=0, ruined=0):
    """`ruined` is the part of its buildings that are ruins."""
    rng, things = Random(land.seed), []

    def add(sort, **facts):
        things.append(sort(number=len(things) + 1, **facts))

    for guild, crest in GUILDS.items():
        add(Guildhouse, name=guild, crest=crest, empty=not hearths)
    for index in range(buildings):
        kind = KINDS[(index + land.seed) % len(KINDS)]
        add(
            Building,
            name=building_name(land, kind, [thing.name for thing in things]),
            kind=kind,
            strength=int(3 + 27 * rng.random()),
            ruined=rng.random() < ruined,
            crest=[*GUILDS.values(), None, None, None][index % 7],
        )
    for index in range(places):
        add(Place, name=PLACES[(index + land.seed) % len(PLACES)])
    for monument in MONUMENTS[: graves // 4]:
        add(Monument, name=monument)
    for index in range(threats):
        suit = "CSHCD"[(index + land.seed) % 5]
        trouble = TROUBLES[suit][int(8 * rng.random())]
        add(Threat, name=trouble["name"], kind=TROUBLE_KINDS[suit], strength=int(8 + 25 * rng.random()))
    return Village(
        name=name,
        land=land,
        date=date,
        hearths=hearths,
        most_hearths=hearths + lost,
        things=tuple(things),
        graves=tuple(person_name(Random(index)) for index in range(graves)),
    )
