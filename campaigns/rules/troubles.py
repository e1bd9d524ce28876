"""What the app suggests in the full game: troubles, goals and enemies, each with two ways to meet it."""

from random import Random
from typing import TypedDict

from campaigns.rules.deeds import Way


class Suggestion(TypedDict):
    name: str
    ways: list[Way]


def with_ways(name: str, **phrases: str) -> Suggestion:
    return Suggestion(name=name, ways=[Way(attribute=key, phrase=phrase) for key, phrase in phrases.items()])


TROUBLES = {
    "S": (
        with_ways("Fire in the thatch", body="pull the burning roofs down", luck="get upwind of it in time"),
        with_ways("The river in flood", body="hold the bank with sandbags", mind="cut it a new channel"),
        with_ways("Saboteurs", mind="work out where they strike next", luck="catch them in the act"),
        with_ways("A sinkhole", mind="map the hollows under the lane", faith="go down on the rope"),
        with_ways("The great gale", body="lash everything down", faith="ring the bell against it"),
        with_ways("Deathwatch beetle", mind="find the rotten beams", faith="sit up and listen for the ticking"),
        with_ways("A landslip", body="shore up the hillside", luck="clear the right houses first"),
        with_ways("The cellar thing", faith="talk it back to sleep", luck="get in and out before it turns"),
    ),
    "C": (
        with_ways("Bog goblins", body="drive them off", mind="find their camp"),
        with_ways("Barrow hounds", faith="lay them to rest", luck="lead them a chase until dawn"),
        with_ways("Salt trolls", body="meet them at the ford", mind="keep them talking until sunrise"),
        with_ways("Thorn wolves", body="stand between them and the fold", luck="set snares on their run"),
        with_ways("Toll bandits", mind="set them against each other", luck="steal their horses"),
        with_ways("Lantern wights", faith="walk out and refuse to follow", mind="learn what they died wanting"),
        with_ways("Deserters", body="face down their sergeant", faith="shame them into going home"),
        with_ways("Scarecrows", faith="unsay what woke them", luck="slip through with a tinderbox"),
    ),
    "D": (
        with_ways("The duke's assessor", mind="find the flaw in the rolls", luck="get him thoroughly lost"),
        with_ways("The abbey's tithe-men", faith="out-pray them", mind="produce an older charter"),
        with_ways("A moneylender's heirs", mind="dispute the will", luck="play them for the debt"),
        with_ways("The army's quartermaster", body="bar the barn doors", luck="hide the harvest"),
        with_ways("The bridge warden", body="throw him off his bridge", faith="hold him to his oath"),
        with_ways("A seller of pardons", faith="preach against him", mind="prove the seals are wax and soot"),
        with_ways("The hearth-tax clerk", luck="make half the chimneys vanish", faith="plead for the widows"),
        with_ways("The baron's bailiffs", body="stand in the doorway", mind="drown them in paperwork"),
    ),
    "H": (
        with_ways("Marsh fever", mind="brew the bitter cure", body="drain the standing water"),
        with_ways("The grey cough", faith="nurse them through the nights", mind="trace it to its source"),
        with_ways("The dancing sickness", body="outlast the dancers", luck="hit on the tune that stops it"),
        with_ways("Foul water", mind="find what lies in the well", body="dig a new one"),
        with_ways("The long sleep", faith="call each sleeper by name", luck="find the herb that wakes them"),
        with_ways("Pedlar's pox", luck="catch up with the pedlar", faith="keep the sick house open"),
        with_ways("Black rye", mind="sort the good grain from the bad", faith="talk the village into burning it"),
        with_ways("The winter flux", body="haul clean ice from the tarn", luck="find a physician on the road"),
    ),
}

GOALS = {
    "S": (
        with_ways("Raise the roof before the rain", body="haul the beams up", mind="rig a better hoist"),
        with_ways("Bring the masons back to work", faith="swear that they will be paid", luck="outdrink the foreman"),
        with_ways("Find the old boundary stone", mind="read the first charter", luck="trip over it"),
    ),
    "C": (
        with_ways("Bring the flock in from the hill", body="carry the stragglers", faith="call them through the dark"),
        with_ways("Get word to the next village", luck="slip past the watchers", mind="find the drovers' path"),
        with_ways("Fetch the miller's boy home", body="go and get him", luck="guess where he would hide"),
    ),
    "D": (
        with_ways("Win the market charter", mind="argue the case", faith="find a patron"),
        with_ways("Find the miser's hoard", luck="dig where the dog digs", mind="solve his riddle"),
        with_ways("Get the wool to the fair", body="push the cart through the pass", luck="bluff the toll gate"),
    ),
    "H": (
        with_ways("Persuade the healer to stay", faith="tell her why it matters", luck="lose her mule"),
        with_ways("Gather moonwort from the crag", body="make the climb", mind="know it from its deadly twin"),
        with_ways("Get the harvest in short-handed", body="work until moonset", faith="rouse everyone who can stand"),
    ),
}

ENEMIES = (
    with_ways("A slighted reeve", mind="find out what he really wants", faith="beg his pardon in public"),
    with_ways("A vengeful cousin", body="have it out behind the inn", luck="make a friend of her"),
    with_ways("A trampled farmer", body="mend his fences", faith="hear him out"),
    with_ways("A jealous sellsword", body="accept the challenge", mind="find her work elsewhere"),
    with_ways("An offended hob", luck="guess the right gift", faith="keep the old courtesies"),
)

USUAL_WAYS = {
    "monsters": with_ways("", body="drive them off", mind="outwit them"),
    "wrecker": with_ways("", body="stand in its way", luck="get there in time"),
    "collector": with_ways("", mind="dispute the claim", luck="hide the takings"),
    "sickness": with_ways("", mind="find a remedy", faith="nurse the sick"),
    "goal": with_ways("", mind="think it through", faith="see it through"),
}
"""For a threat or goal that came without ways of its own."""

LINES = {
    "clean": (
        "{hero} went to {way}, and was home before the soup was cold.",
        "People who were not there still tell how {hero} managed to {way}.",
        "Nobody thought that anyone could {way}. {hero} had not been told.",
        "{hero} made it look like a chore, and that was the end of {foe}.",
        "There is a skipping rhyme now about {hero} and {foe}.",
    ),
    "cost": (
        "{hero} did {way}, and does not like to talk about how.",
        "It took {hero} three tries to {way}, and the third was dear.",
        "{hero} came back from {foe} at dawn, very quiet, with the thing done.",
        "{hero} got the better of {foe} by the width of a straw.",
        "It was done. {hero} asked only that nobody ask what it took to {way}.",
    ),
    "miss": (
        "{hero} set out to {way}, and came home by the back lane.",
        "For a moment it looked as though {hero} really would {way}.",
        "{hero} had a plan for {foe}. It was a good plan, for something else.",
        "Everyone agreed afterwards that it was brave of {hero} to try to {way}.",
        "{hero} learned a great deal about {foe}, all of it too late.",
    ),
    "death": (
        "{hero} went to {way}, and the door was left unbarred all night for nothing.",
        "Whatever else is said of {foe}, it is where the village lost {hero}.",
        "{hero} knew the odds, and went to {way} all the same.",
    ),
}


HOUSEHOLDS = (
    *(
        "Hobb",
        "Marrable",
        "Twigg",
        "Penhallow",
        "Cobb",
        "Yarwood",
        "Fell",
        "Dray",
        "Pask",
        "Orchard",
        "Lamb",
        "Tuckett",
    ),
    *(
        "Sallow",
        "Weir",
        "Bunce",
        "Kettle",
        "Redfern",
        "Gosling",
        "Thatcher",
        "Ludd",
        "Farrow",
        "Wick",
        "Pollard",
        "Rudge",
    ),
    *("Ashby", "Crake", "Dimmock", "Flint", "Garland", "Heron", "Ivory", "Jessop", "Knott", "Lovell", "Mabey", "Noon"),
)


def lines_for(result: str, hero: str, way: str, foe: str, rng: Random) -> list[str]:
    return [line.format(hero=hero, way=way, foe=foe) for line in rng.sample(LINES[result], 3)]


def household(hearth: int) -> str:
    """The family at a hearth, counting from 1, so that the one that left is the one that comes back."""
    return HOUSEHOLDS[(hearth - 1) % len(HOUSEHOLDS)]
