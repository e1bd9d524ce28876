"""The values that an archive's records are made of, with their limits."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from campaigns.models.numbering import LAST_NUMBER
from companion.models import NAME_LIMIT, TEXT_LIMIT
from games.dice import Rolled

MOST = 2**31 - 1
ONE_LINE = r"^(?![\s\S]*[\x00-\x1f])"
NO_NUL = r"^[^\x00]*$"
CARD = r"^((10|[2-9JQKA])[SHCD]|HIGH|LOW)(?![\s\S])"
DIGEST = r"^([0-9a-f]{32})?(?![\s\S])"
MISMATCHES = {
    DIGEST: "a digest of 32 hexadecimal digits",
    ONE_LINE: "one line of text",
    NO_NUL: "text without a NUL character",
    CARD: "a card, such as AS, 10H or HIGH",
}


class Part(Struct, forbid_unknown_fields=True, gc=False):
    """A field that we do not know is refused, since dropping it would lose it without a word."""


def refers(kind: str) -> Meta:
    return Meta(description=f"The number of one of the {kind}.", extra={"refers": kind})


Number = Annotated[int, Meta(ge=1, le=(LAST_NUMBER + 1) // 2)]
Count = Annotated[int, Meta(ge=0, le=MOST)]
Small = Annotated[int, Meta(ge=0, le=999)]
Signed = Annotated[int, Meta(ge=-MOST, le=MOST)]
Moment = Annotated[datetime, Meta(tz=True)]
Word = Annotated[str, Meta(max_length=30, pattern=ONE_LINE)]
Label = Annotated[str, Meta(max_length=NAME_LIMIT, pattern=ONE_LINE)]
Name = Annotated[Label, Meta(min_length=1)]
Digest = Annotated[str, Meta(pattern=DIGEST, description="Of one of the pictures, or empty for none.")]
Line = Annotated[str, Meta(max_length=500, pattern=ONE_LINE)]
Text = Annotated[str, Meta(max_length=TEXT_LIMIT, pattern=NO_NUL)]
Told = Annotated[str, Meta(pattern=NO_NUL)]  # the app's own sentences, which may quote several texts
Code = Annotated[str, Meta(pattern=CARD)]
SeatNumber = Annotated[int, Meta(ge=0, le=3)]
FOUR = Meta(min_length=4, max_length=4)
FEW = Meta(max_length=1000)  # no form can send more

MemberRef = Annotated[int, refers("members")]
GuildRef = Annotated[int, refers("guilds")]
HeroRef = Annotated[int, refers("heroes")]
EraRef = Annotated[int, refers("eras")]
SeasonRef = Annotated[int, refers("seasons")]
PlayRef = Annotated[int, refers("plays")]
RollRef = Annotated[int, refers("rolls")]
ThreatRef = Annotated[int, refers("threats")]
GoalRef = Annotated[int, refers("goals")]

Dice = Annotated[Rolled | None, Meta(description="Null when real dice were rolled and the total typed in.")]


class Skill(Part):
    name: Name
    attribute: Literal["body", "mind", "faith", "luck"]


class Bonus(Part):
    """`aim` names an attribute, a skill or a circumstance."""

    kind: Literal["dice", "pips"]
    amount: Signed
    aim: Label


Grade = Literal["", "clean", "cost", "miss"]


class Way(Part):
    attribute: Literal["body", "mind", "faith", "luck"]
    phrase: Name


Ways = Annotated[list[Way], Meta(max_length=2, description="To meet it in the full game. Empty for the usual ones.")]


class Suggestion(Part):
    name: Name
    ways: Ways


class Coming(Part, omit_defaults=True):
    """What a season's opening brings in the full game."""

    troubles: Annotated[tuple[Suggestion, ...], Meta(max_length=8)] = ()
    goal: Suggestion | None = None


class Returning(Part):
    """A threat that comes back in the season of its era that is `due`."""

    name: Name
    kind: Literal["monsters", "sickness", "collector", "wrecker"]
    strength: Count
    ways: Ways
    due: Count


class Hand(Part):
    """How a hand of Cinch ended. Seats are 0 to 3 clockwise, and team 0 is seats 0 and 2."""

    dealer: SeatNumber
    bidder: SeatNumber
    bid: Annotated[int, Meta(ge=1, le=7)]
    trump: Literal["S", "H", "C", "D"]
    made: bool
    points: tuple[Small, Small]
    score: tuple[Signed, Signed]
    winning_team: Literal[0, 1] | None
    tricks: Annotated[list[Small], FOUR]
    storyteller: SeatNumber
    keeps: Annotated[list[Small], FOUR]
    piles: Annotated[list[Annotated[list[Code], FEW]], Meta(max_length=4)]


class Handout(Part):
    """What everyone was last shown. It is on show until a season or an era gets a higher number than `after`."""

    title: Label
    picture: Digest
    text: Text
    by: MemberRef
    after: Count


Spot = Annotated[Small | None, Meta(description="The number of its plot on the drawn map. With null, it is given one.")]
Thousandths = Annotated[int, Meta(ge=0, le=1000)]
Pixels = Annotated[int, Meta(ge=1, le=100_000)]


class Land(Part):
    """What the drawn map is made from."""

    seed: Count
    features: Annotated[
        list[Literal["river", "coast", "lake", "marsh", "forest", "hills", "mountains", "crossroads"]], FEW
    ]


class OwnMap(Part):
    picture: Digest
    width: Pixels
    height: Pixels
