"""Lines of story to choose from, once a deed is rolled."""

from random import Random

from campaigns.models import Deed
from campaigns.rules.troubles import LINES, lines_for
from campaigns.state.deeds import attribute_of, ways_of

OTHER_WAYS = {
    "body": "settle it by main force",
    "mind": "think of a way round it",
    "faith": "see it through on faith",
    "luck": "trust it all to luck",
}


def phrase_of(deed: Deed) -> str:
    """What the hero sets out to do."""
    attribute, danger = attribute_of(deed.hero, deed.using), deed.threat or deed.goal
    phrases = {way["attribute"]: way["phrase"] for way in (ways_of(danger) if danger else ())}
    return phrases.get(attribute) or OTHER_WAYS[attribute]


def suggested_lines(deed: Deed, result: str = "") -> list[str]:
    """For the deed as it stands, or as it would be with another `result`."""
    foe = "the errand" if deed.goal else deed.against.name
    if deed.threat and foe.split()[0] in ("The", "A", "An"):
        foe = foe[0].lower() + foe[1:]
    result = result or ("death" if deed.fate == "dead" else deed.grade)
    return lines_for(result, deed.hero.name, phrase_of(deed), foe, Random(deed.number))


def is_suggested(deed: Deed) -> bool:
    """Whether its line is one of the app's, also for a result that it no longer has."""
    return any(deed.line in suggested_lines(deed, result) for result in LINES)
