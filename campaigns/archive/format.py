"""The archive as a whole, and the card tables in it."""

from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from campaigns import models
from campaigns.archive import politics, records
from campaigns.archive.values import Count, Digest, Label, MemberRef, Moment, Number, Part, Small, Told, Word
from companion.faults import UPLOAD_LIMIT_MB

FORMAT = "village-council-archive"
VERSION = 2
MAX_BYTES = UPLOAD_LIMIT_MB * 2**20
BY_COMMAND = "Whoever runs the server can import an archive of any size, with `village-council import FILE`."
TOO_LARGE = f"That file is larger than the limit of {UPLOAD_LIMIT_MB} MB. {BY_COMMAND}"
EVER = Meta(max_length=5000)  # every page reads all the members and guilds, also those that have left


class Event(Part):
    """A sentence for the seats in `audience`, or for everyone if null. `{2}` stands for the name in seat 2."""

    audience: list[Small] | None
    text: Told


class Move(Part):
    """The first is the deal. Any other without a seat is an onlooker's."""

    at: Moment
    seat: Small | None
    text: Annotated[Told, Meta(max_length=100)]
    events: list[Event]
    snapshot: Annotated[
        str, Meta(max_length=200_000, description="The game after this move: JSON text with a `version` and a `state`.")
    ]


class Seat(Part):
    name: Label
    member: MemberRef | None
    bot: Word
    asked_at: Annotated[Count | None, Meta(description="The move at which its present decision arose, if it has one.")]


class Table(Part):
    """A game of cards on screen."""

    played_for: Annotated[Number, Meta(description="The number of a season or a match.")]
    game: Word
    options: dict[Word, Word]
    stage: Literal["playing", "finished", "abandoned"]
    seats: list[Seat]
    moves: Annotated[list[Move], Meta(min_length=1)]


class Picture(Part):
    """A JPEG or a WebP file. Records name it by its digest, and texts show it with `![words](picture:DIGEST)`."""

    digest: Annotated[Digest, Meta(description="The first 32 hexadecimal digits of the data's SHA-256.")]
    data: bytes


class LeftOut(Part):
    """The archive holds only what one reader could see."""

    reader: Annotated[MemberRef | None, Meta(description="Null for what everyone could see.")]
    tables: Annotated[list[Number], Meta(description="The seasons and matches whose unfinished tables are missing.")]


class Archive(Part):
    """One campaign of Village Council. Records refer to each other by `number`, which no two of them share."""

    format: Literal["village-council-archive"]
    version: Literal[1, 2]
    id: Annotated[str, Meta(description="Of the campaign that was exported. An import gets a new one.")]
    exported_at: Moment
    left_out: Annotated[LeftOut | None, Meta(description="Null if the archive holds everything.")]
    village: records.Village
    members: Annotated[list[records.Member], EVER]
    guilds: Annotated[list[records.Guild], EVER]
    eras: Annotated[list[records.Era], Meta(min_length=1)]
    seasons: list[records.Season]
    heroes: list[records.Hero]
    items: list[records.Item]
    buildings: list[records.Building]
    threats: list[records.Threat]
    goals: list[records.Goal]
    lore: list[records.Lore]
    notes: list[records.Note]
    shares: list[records.Share]
    cards: list[records.Card]
    plays: list[records.Play]
    rolls: list[records.Roll]
    saved_rolls: list[records.SavedRoll]
    matches: list[records.Match]
    recaps: list[records.Recap]
    journal: list[records.Entry]
    tables: list[Table]
    asides: list[records.Aside] = []
    omens: list[records.Omen] = []
    pictures: list[Picture] = []
    pins: list[records.Pin] = []
    pleas: list[records.Plea] = []
    deeds: list[records.Deed] = []
    motions: list[politics.Motion] = []
    ballots: list[politics.Ballot] = []
    offers: list[politics.Offer] = []
    renown: list[politics.Renown] = []
    ambitions: list[politics.Ambition] = []
    legends: list[politics.Legend] = []
    accounts: list[politics.Account] = []


class Kind(NamedTuple):
    model: Any
    struct: type[records.Record]


KINDS = {
    "members": Kind(models.Member, records.Member),
    "guilds": Kind(models.Guild, records.Guild),
    "eras": Kind(models.Era, records.Era),
    "seasons": Kind(models.Season, records.Season),
    "goals": Kind(models.Goal, records.Goal),
    "heroes": Kind(models.Hero, records.Hero),
    "items": Kind(models.Item, records.Item),
    "buildings": Kind(models.Building, records.Building),
    "threats": Kind(models.Threat, records.Threat),
    "lore": Kind(models.Lore, records.Lore),
    "notes": Kind(models.Note, records.Note),
    "omens": Kind(models.Omen, records.Omen),
    "asides": Kind(models.Aside, records.Aside),
    "pins": Kind(models.Pin, records.Pin),
    "pleas": Kind(models.Plea, records.Plea),
    "shares": Kind(models.Share, records.Share),
    "cards": Kind(models.Card, records.Card),
    "plays": Kind(models.Play, records.Play),
    "rolls": Kind(models.Roll, records.Roll),
    "deeds": Kind(models.Deed, records.Deed),
    "motions": Kind(models.Motion, politics.Motion),
    "ballots": Kind(models.Ballot, politics.Ballot),
    "offers": Kind(models.Offer, politics.Offer),
    "renown": Kind(models.Renown, politics.Renown),
    "ambitions": Kind(models.Ambition, politics.Ambition),
    "legends": Kind(models.Legend, politics.Legend),
    "accounts": Kind(models.Account, politics.Account),
    "saved_rolls": Kind(models.SavedRoll, records.SavedRoll),
    "matches": Kind(models.Match, records.Match),
    "recaps": Kind(models.Recap, records.Recap),
    "journal": Kind(models.Entry, records.Entry),
}
"""Each list of records, by its name in the archive. A kind comes after those that it refers to."""
