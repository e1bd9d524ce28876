"""A campaign's records as the archive holds them.

People keep these files for good. A new field needs a default, and no field is ever renamed or removed.
The journal is stored under the models' field names, so the records use the same.
"""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from campaigns.archive.values import (
    FEW,
    FOUR,
    ONE_LINE,
    Bonus,
    Code,
    Coming,
    Count,
    Dice,
    Digest,
    EraRef,
    GoalRef,
    Grade,
    GuildRef,
    Hand,
    Handout,
    HeroRef,
    Label,
    Land,
    Line,
    MemberRef,
    Moment,
    Name,
    Number,
    OwnMap,
    Part,
    PlayRef,
    Returning,
    RollRef,
    SeasonRef,
    SeatNumber,
    Signed,
    Skill,
    Small,
    Spot,
    Suggestion,
    Text,
    Thousandths,
    ThreatRef,
    Told,
    Ways,
    Word,
)


class Answers(Part):
    """The village's name, and what the group said about it."""

    name: Name
    surroundings: Text
    resources: Text
    world: Text
    living: Text
    notables: Text
    dangers: Text


class Village(Answers):
    """The campaign itself. In the journal its kind is `campaign` and its number is 0."""

    joining: bool
    options: dict[Word, Word]
    fund: Count
    resting: bool
    game: Literal["plain", "full"] = "plain"
    hearths: Count = 15
    handout: Handout | None = None
    saga_began: Count = 0
    land: Land | None = None
    own_map: OwnMap | None = None
    most_hearths: Count = 0


class Record(Part):
    number: Number


class Concealable(Record):
    author: MemberRef | None
    secret: bool
    confidant: MemberRef | None


class Member(Record):
    name: Name
    is_gm: bool
    removed: bool


class Guild(Record):
    name: Name
    master: Label
    emblem: Literal["tower", "key", "oak", "star", "moon", "anvil", "fish", "wheat", "flame", "bell", "stag", "cup"]
    colour: Literal["red", "blue", "green", "ochre", "purple", "teal", "black", "rust", "rose", "olive", "navy", "grey"]
    gold: Count
    reserve: Count
    relief: Count
    runner: MemberRef | None
    stand_in: MemberRef | None
    bot: bool
    ghost: bool
    gone: bool
    temperament: Literal["", "helpful", "selfish", "idle"] = ""
    steered: bool = False
    owes: Annotated[list[GuildRef], FEW] = []
    settled_at: Count = 0
    spot: Spot = None
    picture: Digest = ""
    ace_shown_in: Count = 0


class Hero(Record):
    era: EraRef
    guild: GuildRef
    name: Name
    occupation: Line
    body: Small
    mind: Small
    faith: Small
    luck: Small
    skills: Annotated[list[Skill], FEW]
    note: Text
    fate: Literal["active", "awaited", "retired", "dead", "departed"]
    temporary: bool
    plague_proof: bool
    sick: bool
    hurt: Small
    tied: bool
    bonus_dice: Count
    goal: GoalRef | None
    gone: bool
    memorial_kind: Literal["", "poem", "statue", "dish"]
    memorial: Text
    scars: Small = 0
    spot: Spot = None
    picture: Digest = ""
    sitting: Count = 0
    drive: Label = ""
    epithet: Label = ""
    deeds: Count = 0
    growth: Annotated[list[Name], FEW] = []
    heir_of: HeroRef | None = None


class Plea(Record):
    season: SeasonRef | None
    asker: MemberRef
    hero: HeroRef
    helper: HeroRef
    task: Text
    choices: Text
    status: Literal["asked", "agreed", "refused", "dropped"]


class Item(Record):
    era: EraRef
    guild: GuildRef
    hero: HeroRef | None
    name: Name
    bonuses: Annotated[list[Bonus], FEW]
    lost: bool
    heirloom: bool
    gone: bool
    picture: Digest = ""


class Building(Record):
    name: Name
    guild: GuildRef | None
    kind: Literal["house", "wall", "church", "well"]
    strength: Count
    shelter: Count
    temporary: bool
    gone: bool
    spot: Spot = None
    remains: bool = False


class Threat(Concealable):
    name: Name
    kind: Literal["monsters", "sickness", "collector", "wrecker"]
    strength: Count
    contained: Count
    deadly: bool
    levy: Literal["", "quarter", "swindle", "half", "tithe"]
    master: GuildRef | None
    opponents: Annotated[list[GuildRef], FEW]
    skimmed: bool
    gone: bool
    spot: Spot = None
    trouble: bool = False
    began_at: Count = 0
    brought_by: GuildRef | None = None
    ways: Ways = []


class Goal(Record):
    season: SeasonRef
    name: Name
    target: Count
    reward: Count
    status: Literal["open", "won", "dropped"]
    ways: Ways = []


class Lore(Record):
    """An entry in the almanac. `shown_to` numbers guilds, and `seasons` the seasons that it was brought into."""

    kind: Literal["person", "place", "faction", "thread", "topic"]
    name: Name
    text: Text
    author: MemberRef | None = None
    secret: bool = False
    confidant: MemberRef | None = None
    aliases: Annotated[list[Name], FEW] = []
    tags: Annotated[list[Name], FEW] = []
    picture: Digest = ""
    shown_to: Annotated[list[Number], FEW] = []
    spot: Spot = None
    locked: bool = False
    seasons: list[Number] = []
    gone: bool = False
    source: Annotated[str, Meta(max_length=4000, pattern=ONE_LINE)] = ""
    source_digest: Digest = ""


class Note(Concealable):
    era: EraRef
    season: SeasonRef | None
    text: Text


class Omen(Concealable):
    """A storyteller's outline for the hand that came before it. `drawn` says which of our lines each part is."""

    stage: Literal["offered", "taken", "revealed"]
    title: Label
    begins: Text
    turns: Text
    stake: Text
    twist: Text
    trouble: Suggestion
    goal: Suggestion
    drawn: dict[Literal["title", "trouble", "begins", "turns", "stake", "goal", "twist"], Label]


class Aside(Concealable):
    subject: Count
    field: Annotated[str, Meta(max_length=20, pattern=ONE_LINE)]
    text: Text
    gone: bool


class Pin(Concealable):
    """On the village's `own_map`. It is seen only by those who may also see its `subject`."""

    subject: Number
    x: Thousandths
    y: Thousandths
    gone: bool


class Census(Part):
    """All that was public in the village at one moment."""

    village: Answers
    target: Annotated[int, Meta(ge=1, le=999, description="The score that wins the era.")]
    guilds: list[Guild]
    heroes: list[Hero]
    items: list[Item]
    buildings: list[Building]
    threats: list[Threat]
    lore: list[Lore]


class Era(Record):
    ordinal: Number
    name: Label
    stage: Literal["gathering", "playing", "ending", "closed"]
    first_year: Annotated[int, Meta(ge=0, le=500_000_000)]
    seats: Annotated[list[GuildRef | None], FOUR]
    waiting: Annotated[list[GuildRef], FEW]
    dealer: SeatNumber | None
    score_0: Signed
    score_1: Signed
    winners: Annotated[list[GuildRef], FEW]
    reopened: bool
    opening: Census | None
    closing: Census | None
    abandoned: bool = False
    first_hearths: Count = 0
    returning: Annotated[list[Returning], FEW] = []
    honoured: bool = False
    first: GuildRef | None = None
    monument: Label = ""
    spot: Spot = None
    verdict: Count | None = None


class Season(Record):
    era: EraRef
    ordinal: Number
    stage: Literal["hand", "keeping", "opening", "council", "story", "over"]
    date: Count | None
    title: Label
    story: Text
    storyteller: GuildRef | None
    told_for: GuildRef | None
    last_call: bool
    monsters: Label
    target: Count | None
    diverted: bool
    real_cards: bool
    seats: Annotated[list[GuildRef], FOUR]
    dealer: SeatNumber
    hand: Hand | None
    takers: dict[Word, Literal[0, 1] | None] = {}
    options: dict[Word, Word] = {}
    coming: Coming = msgspec.field(default_factory=Coming)
    last_stand: bool = False
    retold: bool = False
    struck: bool = False
    hearths: Count | None = None


class Share(Record):
    season: SeasonRef
    guild: GuildRef
    count: Small
    reasons: Annotated[list[Line], FEW]
    pile: Annotated[list[Code], FEW]
    done: bool
    queried: bool = False


class Card(Record):
    season: SeasonRef
    guild: GuildRef
    code: Annotated[Code | None, Meta(description="Null if the archive's reader could not see it.")]
    spent: bool


class Play(Record):
    season: SeasonRef
    guild: GuildRef
    opening: bool
    by_storyteller: bool
    cards: Annotated[list[Code], Meta(min_length=1), FEW]
    added: Annotated[list[Code], FEW]
    struck: Annotated[list[Code], FEW]
    effect: Word
    aim: Annotated[list[Word], FEW]
    name: Label
    line: Text
    outcome: Told
    amended: Annotated[list[Signed], FEW]
    marks: list[tuple[Word, Count, Word, Any, Any]]
    made: dict[Word, Count]
    most: Count | None = None
    legends: Annotated[list[Code], FEW] = []
    forms: list[dict[str, Any]] = []
    events: list[dict[str, Any]] = []


class Roll(Concealable):
    era: EraRef
    season: SeasonRef | None
    at: Moment
    title: Told
    total: float
    target: Count | None
    outcome: Told
    pinned: bool
    hero: HeroRef | None
    helpers: Annotated[list[HeroRef], FEW]
    threat: ThreatRef | None
    goal: GoalRef | None
    rival: HeroRef | None
    rival_total: Signed | None
    dice: Dice
    rival_dice: Dice


class Deed(Record):
    """A hero's roll in the full game. It is against one of `threat`, `goal` and `rival`."""

    season: SeasonRef
    guild: GuildRef
    hero: HeroRef
    using: Name
    circumstances: Annotated[list[Label], FEW]
    threat: ThreatRef | None
    goal: GoalRef | None
    rival: HeroRef | None
    card: Annotated[str, Meta(max_length=4, pattern=ONE_LINE)]
    stage: Literal["open", "price", "fate", "done", "called_off"]
    helper: HeroRef | None
    help: Literal["", "asked", "priced", "agreed", "refused"]
    fee: Small
    roll: RollRef | None
    grade: Grade
    turned: bool
    overruled: Grade
    prices: Annotated[list[Literal["hurt", "item", "gold", "favour", "enemy"]], Meta(max_length=2)]
    price: Literal["", "hurt", "item", "gold", "favour", "enemy"]
    fate: Literal["", "scarred", "dead"]
    marks: list[tuple[Word, Count, Word, Any, Any]]
    made: dict[Word, Count]
    events: list[dict[str, Any]]
    line: Text
    aces: Small = 0


class SavedRoll(Record):
    member: MemberRef
    name: Name
    expression: Annotated[Told, Meta(max_length=500)]
    gone: bool


class Match(Record):
    era: EraRef
    season: SeasonRef | None
    slug: Word
    stake: Count
    dispute: Label
    guilds: Annotated[list[GuildRef], Meta(min_length=1), FEW]
    outcome: Told


class Recap(Record):
    at: Moment
    sections: list[tuple[Told, list[Told]]]


class Change(Part):
    """Fields of one record, by their names in that kind of record. `before` is null for one that was made."""

    kind: Word
    number: Count
    before: dict[str, Any] | None
    after: dict[str, Any]


class Entry(Concealable):
    at: Moment
    action: Word
    text: Told
    era: EraRef
    season: SeasonRef | None
    play: PlayRef | None
    roll: RollRef | None
    final: Label
    undone: bool
    changes: list[Change]
    relies: list[tuple[Count, Word]]
    events: list[dict[str, Any]] = []
