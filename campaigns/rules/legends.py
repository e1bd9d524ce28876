"""The deck remembers: a deed becomes a legend, grows in the telling, and is bound to a card."""

from random import Random

WORTH = 3
"""How much more a legend's card is worth in the story."""

# By how the deed ended.
TALES = {
    "won": (
        "They say that {hero} faced {foe} alone, at night, with a spoon.",
        "They say that {foe} had heard of {hero}, and apologised.",
        "It took {hero} three days and three nights, and the sun waited to see how it would end.",
        "{hero} was nine feet tall in those days, and {foe} came up to about the knee.",
        "Nothing grows where {hero} met {foe}, except a flower that cures hiccups.",
        "They say that {hero} dealt with {foe} before breakfast, and was not late for breakfast.",
        "{hero} was born in the hour that {foe} was first thought of, and for no other reason.",
        "Children are told that {foe} will come back if ever the village forgets the name of {hero}.",
        "Every bell in the valley rang by itself when {hero} had done with {foe}, even the cracked one.",
        "There were forty of {foe} by the second telling, and {hero} had a broken arm.",
    ),
    "goal": (
        "They say that {hero} finished {foe} a week before anyone thought of it.",
        "Seven heroes had died of {foe}, the story goes, before {hero} did it one-handed.",
        "{hero} did {foe} so well that it has never needed doing since, anywhere.",
        "Children who complain of their chores are told about {hero} and {foe}.",
        "The king sent to ask how {hero} had managed {foe}, and was told to wait his turn.",
    ),
    "lost": (
        "They say that {hero} let {foe} win, for a reason that will be clear one day.",
        "{hero} had all but beaten {foe}, when somebody from the next village sneezed.",
        "{hero} struck {foe} so hard that it is still, somewhere, falling over.",
        "Nobody now believes that {hero} lost to {foe}. There is a mural.",
    ),
    "died": (
        "{hero} is not dead, only asleep under the hill, with one ear open for {foe}.",
        "They say that {hero} fought {foe} for an hour after dying, not having been told.",
        "On still nights you can hear {hero} and {foe}, going at it yet.",
        "Death came for {hero}, saw {foe}, and offered to hold the coats.",
    ),
}

MEMORIALS = {
    "won": "overcame {foe} in {date}",
    "goal": "saw “{foe}” done in {date}",
    "lost": "stood against {foe} in {date}",
    "died": "fell to {foe} in {date}",
}


def tales_for(ending: str, hero: str, foe: str, rng: Random) -> list[str]:
    told = (tale.format(hero=hero, foe=foe) for tale in rng.sample(TALES[ending], 3))
    return [tale[0].upper() + tale[1:] for tale in told]
