"""A hero's drawn portrait. The face follows from the hero's number, which never changes, and the dress from the trade.

Adding to a list of choices would change faces that people know, so the lists stay as they are.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple, TypeVar

from companion.templating import one_line, part, spaceless

T = TypeVar("T")


class Trade(NamedTuple):
    words: str
    """An occupation is of this trade if one of its words ends with one of these, as “blacksmith” does."""
    hats: str
    clothes: str
    tool: str


MONSTERS = "monster monsters goblin goblins troll trolls ogre ogres orc dragon giant wights harpies hounds wolves boars"
# The first that fits is taken.
TRADES = {
    "monster": Trade(MONSTERS, "horns", "fur", "none"),
    "ratcatcher": Trade("catcher ratter", "tall wool", "jerkin cloak", "rat"),
    "gooseherd": Trade("goose geese duck fowler", "straw kerchief none", "tunic shawl", "goose"),
    "beekeeper": Trade("beekeeper bee bees honey", "veil straw", "tunic apron", "bees"),
    "gravedigger": Trade("digger sexton miner gardener", "tall hood wool", "cloak jerkin", "spade"),
    "smith": Trade("smith farrier mason wright builder carpenter cooper", "band none", "apron", "hammer"),
    "ferrykeeper": Trade("ferry ferrykeeper ferryman boatman sailor pirate", "wool band", "jerkin tunic", "oar"),
    "fisher": Trade("fisher fisherman fishwife fishmonger angler eeler", "wool kerchief", "jerkin", "fish"),
    "watch": Trade("watch watchman guard warden sentry lamplighter", "kettle", "mail cloak", "lantern"),
    "knight": Trade(
        "knight soldier sword warrior fighter captain squire paladin mercenary", "helm none", "mail", "sword"
    ),
    "woodcutter": Trade("cutter woodsman forester barbarian butcher", "wool none band", "fur jerkin", "axe"),
    "shepherd": Trade("herd herder drover", "straw none hood", "fur cloak", "crook"),
    "mapmaker": Trade("mapmaker cartographer surveyor explorer messenger herald", "feather cap", "doublet", "scroll"),
    "scribe": Trade("scribe clerk scholar poet teacher lawyer librarian sage", "cap coif", "robe doublet", "quill"),
    "herbalist": Trade("herbalist healer druid apothecary doctor physician", "wreath kerchief", "shawl tunic", "sprig"),
    "witch": Trade("witch wizard mage magician sorcerer sorceress warlock alchemist", "pointed", "shawl robe", "broom"),
    "brewer": Trade("brewer innkeeper alewife barkeep cook baker", "coif none cap", "apron", "tankard"),
    "ringer": Trade("ringer crier", "none coif cap", "robe tunic", "bell"),
    "midwife": Trade("midwife nurse chandler", "kerchief coif", "shawl", "candle"),
    "priest": Trade("priest priestess cleric monk nun friar abbot abbess", "hood none", "robe", "candle"),
    "pilgrim": Trade("pilgrim hermit wanderer traveller traveler beggar", "brimmed hood", "cloak", "staff"),
    "poacher": Trade("poacher hunter huntress archer ranger scout trapper", "hood feather", "cloak jerkin", "bow"),
    "fiddler": Trade("fiddler bard minstrel musician singer piper jester", "feather none", "doublet", "fiddle"),
    "tinker": Trade("tinker thief rogue burglar spy pedlar peddler liar", "band hood brimmed", "jerkin", "key"),
    "farmer": Trade("farmer miller reaper thatcher ploughman peasant", "straw kerchief", "tunic", "wheat"),
    "merchant": Trade("merchant trader noble lord lady reeve mayor dignitary", "cap feather", "fur doublet", "coin"),
    "villager": Trade("", "none none wool cap hood", "tunic cloak jerkin shawl", "none"),
}

SKINS = ("#f6d9bd", "#efc7a0", "#e2b083", "#cf9868", "#b27a4e", "#93603d")
MONSTER_SKINS = ("#9db36f", "#8fae9c", "#a9a3b5")
HAIRS = ("#33261f", "#33261f", "#5d3a22", "#84512a", "#b4522a", "#d9a94e", "#a39c92", "#ece6d8")
CLOTHS = ("#9c3b2c", "#3f6184", "#55743f", "#b9832f", "#6c4a78", "#35756f", "#7b5537", "#535a66")
WASHES = ("#e3bd6e", "#a9c2a0", "#9fbccb", "#dfa78c", "#c2abc9", "#c9c684", "#8fbfb4")
FEATURES = {
    "jaw": "oval square round long lean",
    "hairstyle": "cropped fringe parted long curls braid bun tousled waves bob",
    "eyes": "open narrow wide hooded",
    "brows": "level arched stern worried bushy",
    "nose": "straight snub hooked broad",
    "mouth": "smile firm smirk grin full",
    "mark": "none none none none freckles freckles scar lines lines earring spectacles mole patch",
}
WHISKERS = "none none none beard moustache goatee"


def trade_of(occupation: str) -> str:
    words = re.findall(r"\w+", occupation.casefold())
    fitting = (name for name, trade in TRADES.items() if any(w.endswith(tuple(trade.words.split())) for w in words))
    return next(fitting, "villager")


@lru_cache(maxsize=512)
def drawn_portrait(trade: str, number: int, sitting: int = 0) -> str:
    """A whole SVG document, which needs no styles. Each further `sitting` gives the same hero another face."""

    def pick(what: str, choices: Sequence[T]) -> T:
        return choices[int.from_bytes(sha256(f"{number} {sitting} {what}".encode()).digest()) % len(choices)]

    dress, cloth = TRADES[trade], pick("cloth", CLOTHS)
    drawing = part(
        "parts/portrait.html",
        **{feature: pick(feature, choices.split()) for feature, choices in FEATURES.items()},
        # Nothing tells us who would want a beard, so only someone who asks for another face may get one.
        whiskers=pick("whiskers", WHISKERS.split()) if sitting else "none",
        hat=pick("hat", dress.hats.split()),
        clothes=pick("clothes", dress.clothes.split()),
        tool=dress.tool,
        skin=pick("skin", MONSTER_SKINS if trade == "monster" else SKINS),
        hair=pick("hair", HAIRS),
        cloth=cloth,
        trim=pick("trim", [other for other in CLOTHS if other != cloth]),
        wash=pick("wash", WASHES),
        faces_left=pick("side", (True, False)),
    )
    return str(one_line(spaceless(drawing)))
