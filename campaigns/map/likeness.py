"""What a thing looks like and where it belongs, judged from its kind and the words of its name."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from campaigns.map.village import Building, Guildhouse, Monument, Thing, Threat


class Likeness(NamedTuple):
    """`drawing` names a macro in `drawings/`, and `belongs` the ground that it would choose."""

    drawing: str
    belongs: str


def _by_word(*rows: tuple[str, str, str]) -> dict[str, Likeness]:
    return {word: Likeness(drawing, belongs) for drawing, belongs, words in rows for word in words.split()}


DEFENCES = _by_word(
    ("watchtower", "wall", "tower watchtower watch lookout turret spire"),
    ("gatehouse", "wall", "gate gatehouse barbican postern tollhouse toll wall rampart bulwark"),
    ("keep", "wall", "keep castle fort fortress bastion citadel barracks armoury redoubt gaol"),
    ("stockade", "wall", "palisade stockade barricade fence stakes decoy ditch dyke earthwork hedge"),
    ("camp", "wall", "escort camp tent guard militia"),
    ("beacon", "hills", "beacon"),
    ("lighthouse", "water", "lighthouse light"),
)
HOLY_PLACES = _by_word(
    ("church", "green", "church abbey minster temple cathedral priory kirk"),
    ("chapel", "green", "chapel chantry oratory hermitage"),
    ("shrine", "", "shrine altar"),
    ("belfry", "green", "belfry bell clock"),
)
BOONS = _by_word(
    ("well", "green", "well pump cistern"),
    ("fountain", "green", "fountain spring conduit bath bathhouse spa"),
    ("garden", "", "garden herb physic hive apiary vineyard"),
    ("orchard", "outskirts", "orchard"),
)
TRADES = _by_word(
    ("hall", "green", "hall guildhall moot court courthouse manor counting bank mint exchange"),
    ("inn", "green", "inn tavern alehouse arms hostel rest lodge"),
    ("windmill", "outskirts", "windmill"),
    ("watermill", "water", "mill watermill sawmill"),
    ("smithy", "", "smithy forge foundry workshop blacksmith smith anvil cooperage"),
    ("kiln", "", "kiln bakery bakehouse oven pottery brewery brewhouse oast smokehouse malthouse distillery tannery"),
    ("barn", "outskirts", "barn stable farm byre dairy fold"),
    ("granary", "", "granary store storehouse warehouse loft larder"),
    ("market", "green", "market stall fair shop bazaar shambles"),
    ("school", "green", "school schoolhouse library college archive scriptorium observatory academy theatre"),
    ("almshouse", "", "almshouse hospital infirmary hospice orphanage apothecary row"),
    ("boathouse", "water", "boathouse boatyard dock wharf quay harbour ferry shipyard fishery pier bridge weir"),
    ("dovecote", "", "dovecote rookery"),
    ("mine", "hills", "mine quarry pit delve"),
)
BUILDINGS = TRADES | DEFENCES | HOLY_PLACES | BOONS
PLACES = BUILDINGS | _by_word(
    ("stones", "hills", "stone circle ring henge sisters"),
    ("barrow", "hills", "barrow mound tomb howe hill down knoll"),
    ("cave", "mountains", "cave cavern den lair hollow crag pass rock cliff peak tor"),
    ("great_tree", "forest", "oak tree wood forest grove copse elm ash yew willow thicket"),
    ("reed_bed", "marsh", "marsh fen bog mire swamp reed causeway moss"),
    ("mooring", "water", "river ford lake mere pool pond tarn bay cove shore beach island isle"),
    ("hut", "outskirts", "hut cottage house croft cabin"),
    ("ruin", "outskirts", "ruin"),
)
MONUMENTS = _by_word(
    ("statue", "", "statue likeness"),
    ("stones", "", "stone circle"),
    ("cairn", "", "cairn tomb"),
    ("great_tree", "", "oak tree yew"),
    ("fountain", "", "fountain"),
    ("belfry", "", "bell"),
    ("obelisk", "", "obelisk pillar column"),
)
MONSTERS = _by_word(
    ("wolf", "forest", "wolf wolves hound boar beast bear rat dog"),
    ("raiders", "road", "bandit deserter raider army band champion knight men pirate sellsword saboteur outlaw"),
    ("raiders", "road", "reeve cousin farmer regiment sir"),
    ("wraith", "marsh", "wight ghost wraith undead vampire zombie walker crone witch shaman scarecrow spirit"),
    ("serpent", "water", "eel serpent dragon wyrm worm kraken drake"),
    ("ogre", "hills", "troll ogre giant mutant"),
)
WRECKERS = MONSTERS | _by_word(
    ("fire", "", "fire blaze flame wildfire"),
    ("flood", "water", "flood tide wave river"),
    ("storm", "", "gale storm wind tempest blizzard lightning frost ringing"),
    ("rockfall", "hills", "landslip landslide avalanche sinkhole beetle earthquake quake"),
    ("rockfall", "hills", "stone hill hollow tower beam mason deathwatch"),
    ("ogre", "", "thing"),
)

# For each kind: the words that can change its drawing, and what it is if its name has none of them.
BUILDING_KINDS = {
    "house": (BUILDINGS, Likeness("townhouse", "")),
    "wall": (DEFENCES, Likeness("watchtower", "wall")),
    "church": (HOLY_PLACES, Likeness("church", "green")),
    "well": (BUILDINGS, Likeness("well", "green")),
}
THREAT_KINDS: dict[str, tuple[Mapping[str, Likeness], Likeness]] = {
    "monsters": (MONSTERS, Likeness("goblins", "forest")),
    "wrecker": (WRECKERS, Likeness("fire", "")),
    "collector": ({}, Likeness("collector", "road")),
    "sickness": ({}, Likeness("miasma", "")),
}

LAND_WORDS = {
    "river": "river riverbank stream brook beck ford ferry upstream downstream weir watermill estuary bridge",
    "coast": "coast coastal sea seaside ocean harbour harbor bay beach tide tidal cove herring pirate island port salt",
    "lake": "lake lakeside loch mere tarn lagoon",
    "marsh": "marsh marshy marshland swamp bog fen fenland mire reed peat wetland causeway",
    "forest": "forest wood woodland wooded timber pine grove lumber woodcutter charcoal jungle thorn",
    "hills": "hill hilly hillside foothill downs moor moorland valley dale upland highland barrow quarry",
    "mountains": "mountain mountainous peak crag glacier alpine volcano avalanche mine mining",
    "crossroads": "crossroad crossway highway junction caravan",
}


def words_of(text: str) -> list[str]:
    """Each word in lower case, after the forms that it might have in the singular."""
    words = re.findall(r"[a-z]+", text.lower())
    return [form for word in words for form in (word.removesuffix("es"), word.removesuffix("s"), word)]


def likeness_of(thing: Thing) -> Likeness:
    match thing:
        case Guildhouse():
            return Likeness("guildhouse", "green")
        case Building():
            known, usual = BUILDING_KINDS.get(thing.kind, BUILDING_KINDS["house"])
            return _judge(thing.name, known, usual)
        case Threat():
            return _judge(thing.name, *THREAT_KINDS.get(thing.kind, THREAT_KINDS["monsters"]))
        case Monument(is_statue=True):
            return Likeness("statue", "")
        case Monument():
            return _judge(thing.name, MONUMENTS, Likeness("obelisk", ""))
        case _:
            return _judge(thing.name, PLACES, Likeness("waymark", "outskirts"))


def features_named(text: str) -> list[str]:
    words = set(words_of(text))
    return [feature for feature, signs in LAND_WORDS.items() if words.intersection(signs.split())]


def _judge(name: str, known: Mapping[str, Likeness], usual: Likeness) -> Likeness:
    """English puts the noun last, or just before "of": the Mill Inn is an inn, and so is the Inn of the Mill."""
    head = re.split(r" (?:of|at|by|in|on) ", name.lower())[0]
    for word in reversed(words_of(name) + words_of(head)):
        if word in known:
            return known[word]
    return usual
