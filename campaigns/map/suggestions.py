"""Names for new buildings, and a lie of the land for a village that never chose one."""

import re
from collections.abc import Collection, Mapping
from itertools import count

from campaigns.map.chance import Chance
from campaigns.map.likeness import features_named
from campaigns.map.village import Land
from campaigns.rules.ideas import FAMILY_NAMES

NAMES = {
    "house": (
        *("moot hall", "smithy", "granary", "windmill", "bakehouse", "tithe barn", "market", "schoolhouse", "inn"),
        *("brewhouse", "almshouse", "dovecote", "stables", "library", "pottery", "counting house", "alehouse"),
    ),
    "wall": ("watchtower", "gatehouse", "keep", "beacon", "barbican", "lookout", "bastion"),
    "church": ("church", "chapel", "shrine", "belfry", "priory", "chantry"),
    "well": ("well", "fountain", "herb garden", "orchard", "bathhouse", "apiary", "pump"),
}
TEMPORARY_WALLS = ("palisade", "stockade", "barricade", "earthwork", "thorn fence")
NAMES_ON_LAND = {
    ("house", "river"): ("watermill", "ferry house"),
    ("house", "coast"): ("boatyard", "net loft", "smokehouse"),
    ("house", "lake"): ("boathouse", "fishery"),
    ("house", "marsh"): ("eel smokehouse", "peat store"),
    ("house", "forest"): ("hunting lodge", "charcoal kiln"),
    ("house", "hills"): ("wool hall", "quarry"),
    ("house", "mountains"): ("silver mine", "foundry"),
    ("house", "crossroads"): ("coaching inn", "horse fair"),
    ("wall", "coast"): ("lighthouse",),
    ("wall", "crossroads"): ("toll gate",),
    ("church", "mountains"): ("hermitage",),
    ("well", "hills"): ("vineyard",),
    ("well", "mountains"): ("hot spring",),
}
NAME_ENDINGS = {"ford": "river", "mouth": "coast", "mere": "lake", "fen": "marsh", "wood": "forest", "dale": "hills"}
ORDINARY_FEATURES = ("river", "forest", "hills")
"""A village that says nothing of its land gets two of these, which are unlikely to contradict its story."""
DENIAL = re.compile(r"\b(?:no|not|never|without|nor|far from|miles from)\b[^.,;:!?\n]*", re.IGNORECASE)


def building_name(land: Land, kind: str, taken: Collection[str], *, temporary: bool = False) -> str:
    """A name that suits the kind and the land, and is none of those `taken`. The plain ones are used up first."""
    chance, used = Chance(land.seed, f"names of a {kind}"), {name.casefold() for name in taken}
    local = [name for feature in sorted(land.features) for name in NAMES_ON_LAND.get((kind, feature), ())]
    fitting = TEMPORARY_WALLS if temporary and kind == "wall" else (*local, *NAMES.get(kind, NAMES["house"]))
    nouns = chance.shuffled(fitting)
    names = [f"The {noun}" for noun in nouns]
    names += chance.shuffled(f"{family}’s {noun}" for family in FAMILY_NAMES for noun in nouns)
    numbered = (f"The {nouns[0]} {number}" for number in count(2))
    return next(name for source in (names, numbered) for name in source if name.casefold() not in used)


def guess_land(seed: int, name: str, answers: Mapping[str, str]) -> Land:
    """`answers` has what the village wrote at its founding, by the keys of `campaigns.rules.ideas.QUESTIONS`.

    What it said of the outside world and of its notable people is no guide to where it lies.
    """
    texts = [name, *(answers.get(key, "") for key in ("surroundings", "resources", "living", "dangers"))]
    features = {feature for text in texts for feature in features_named(DENIAL.sub("", text))}
    features |= {feature for ending, feature in NAME_ENDINGS.items() if name.lower().endswith(ending)}
    if not features:
        denied = features_named(" ".join(texts))
        features = set(Chance(seed, "land").shuffled(f for f in ORDINARY_FEATURES if f not in denied)[:2])
    return Land(seed, frozenset(features))
