"""The full game's council and fame, as the archive holds them. The same promises hold as for records.py."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from campaigns.archive.records import Record
from campaigns.archive.values import FEW, Code, Count, EraRef, GuildRef, SeasonRef, Signed, Text, Word, refers
from campaigns.rules.ambitions import Wish
from campaigns.rules.clauses import Terms

MotionRef = Annotated[int, refers("motions")]
Side = Literal["aye", "nay"]


class Motion(Record):
    """One season's council. A law is a motion that is still in force."""

    season: SeasonRef
    stage: Literal["choosing", "voting", "counted", "passed", "failed", "skipped"]
    wording: Terms | None
    cast: dict[Word, Annotated[list[Count], FEW]]
    ends: MotionRef | None
    in_force: bool
    events: list[dict[str, Any]]


class Ballot(Record):
    motion: MotionRef
    guild: GuildRef
    side: Literal["", "aye", "nay"]
    cards: Annotated[list[Code], FEW]
    ace: Literal["", "aye", "nay"]
    shown: bool


class Offer(Record):
    motion: MotionRef
    giver: GuildRef
    taker: GuildRef
    side: Side
    gold: Count
    item: Annotated[int, refers("items")] | None
    favour: bool
    calls_in: bool
    taken: bool


class Renown(Record):
    era: EraRef
    season: SeasonRef | None
    guild: GuildRef
    points: Signed
    cause: dict[str, Any]
    gone: bool


class Ambition(Record):
    era: EraRef
    guild: GuildRef
    season: SeasonRef
    offered: Annotated[list[Wish], Meta(max_length=2)]
    wording: Wish
    chosen: bool
    shown: bool
    met: bool


class Legend(Record):
    era: EraRef
    guild: GuildRef
    deed: Annotated[int, refers("deeds")]
    card: Code
    teller: GuildRef
    tale: Text


class Account(Record):
    """A guild's words on the years before an era, or its epilogue."""

    era: EraRef
    guild: GuildRef
    kind: Literal["years", "epilogue"]
    prompt: Text
    text: Text
