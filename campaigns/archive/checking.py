"""What pages and actions take for granted about a campaign, checked before one is let in."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from campaigns.actions.members import MAX_MEMBERS
from campaigns.actions.story import TELLING
from campaigns.actions.undo import UNDONE
from campaigns.archive import records
from campaigns.archive.checking_plays import check_deed, check_events, check_forms, check_play
from campaigns.archive.checking_politics import check_politics
from campaigns.archive.checking_tables import check_tables
from campaigns.archive.format import KINDS, Archive
from campaigns.archive.numbers import JOURNAL_KINDS, Numbers
from campaigns.archive.pictures import check_pictures
from campaigns.archive.reading import Flaw
from campaigns.rules.options import MAX_GUILDS, OPTIONS
from games.dice import limits

R = TypeVar("R", bound=records.Record)


def check(archive: Archive) -> None:
    numbers = Numbers(archive)
    numbers.follow(archive, "")
    _check_options(archive.village.options, "village.options")
    _check_group(archive)
    era = _check_eras(archive, numbers)
    _check_seasons(archive, numbers, era)
    _check_cards(archive, numbers)
    for play in archive.plays:
        check_play(play, numbers)
    for deed in archive.deeds:
        check_deed(deed, numbers)
    for aside in archive.asides:
        _check_aside(aside, numbers)
    for roll in archive.rolls:
        _check_roll(roll, numbers)
    for entry in archive.journal:
        _check_entry(entry, numbers, undoable=entry.era == era.number and not entry.final and not entry.undone)
    check_politics(archive, numbers)
    check_tables(archive, numbers)
    check_pictures(archive.pictures)


def _check_options(chosen: dict[str, str], place: str) -> None:
    known = {option.key: option.choices for option in OPTIONS}
    for key, value in chosen.items():
        if value not in known.get(key, ()):
            raise Flaw(f"{place}.{key}", f"“{value}” is no choice of a house rule called “{key}”.")


def _check_group(archive: Archive) -> None:
    if [member.removed for member in archive.members if member.is_gm] != [False]:
        raise Flaw("members", "exactly one must be the GM, and not removed.")
    if sum(not member.removed for member in archive.members) > MAX_MEMBERS:
        raise Flaw("members", f"the limit is {MAX_MEMBERS} members.")
    if sum(not guild.ghost and not guild.gone for guild in archive.guilds) > MAX_GUILDS:
        raise Flaw("guilds", f"the limit is {MAX_GUILDS} guilds.")


def _check_eras(archive: Archive, numbers: Numbers) -> records.Era:
    """Returns the present one."""
    eras = _in_order(archive.eras)
    for ordinal, era in enumerate(eras, 1):
        if era.ordinal != ordinal:
            raise numbers.flaw(era, "ordinal", f"by its number this is era {ordinal}, not {era.ordinal}.")
        if (era.stage == "closed") == (era is eras[-1]):
            raise numbers.flaw(era, "stage", "every era but the last is closed, and the last is not.")
        if era.stage == "closed" and era.closing is None:
            raise numbers.flaw(era, "closing", "a closed era needs its census.")
        if _repeats(number for number in [*era.seats, *era.waiting] if number):
            raise numbers.flaw(era, "seats", "a guild is seated or waiting twice.")
        for name in ("opening", "closing"):
            _check_portrait(era, name, numbers)
    return eras[-1]


def _check_portrait(era: records.Era, name: str, numbers: Numbers) -> None:
    census = getattr(era, name)
    guilds = {None, *(guild.number for guild in census.guilds)} if census else {None}
    for kind in (kind for kind in KINDS if hasattr(census, kind)):
        for index, drawn in enumerate(getattr(census, kind)):
            place = f"{numbers.places[era.number]}.{name}.{kind}[{index}]"
            numbers.require(kind, drawn.number, f"{place}.number", or_removed=True)
            if getattr(drawn, "guild", None) not in guilds:
                raise Flaw(f"{place}.guild", "that guild is not in the census.")


def _check_seasons(archive: Archive, numbers: Numbers, present: records.Era) -> None:
    seasons = _in_order(archive.seasons)
    _require_distinct(seasons, lambda season: (season.era, season.ordinal), numbers, "ordinal")
    for season in seasons:
        _check_options(season.options, f"{numbers.places[season.number]}.options")
        if _repeats(season.seats):
            raise numbers.flaw(season, "seats", "a guild is seated twice.")
        if season.stage != "over" and (season is not seasons[-1] or season.era != present.number):
            raise numbers.flaw(season, "stage", "only the latest season of the latest era can be under way.")
        if season.stage != "over" and present.stage != "playing":
            raise numbers.flaw(season, "stage", "a season is under way, but its era is not being played.")
        for field in ("hand", "storyteller", "date") if season.stage in TELLING or season.hand else ():
            if getattr(season, field) is None:
                raise numbers.flaw(season, field, "a season whose hand has been played needs this.")
        if season.hand is None and season.date is not None:
            raise numbers.flaw(season, "date", "a season has no date until its hand has been played.")
        if season.hand and season.stage == "hand":
            raise numbers.flaw(season, "hand", "a hand that is still being played has no result.")
        if season.hand and len(season.hand.piles) not in (0, len(season.seats)):
            raise numbers.flaw(season, "hand.piles", "there is a pile for each seat, or none.")


def _check_cards(archive: Archive, numbers: Numbers) -> None:
    _require_distinct(archive.shares, lambda share: (share.season, share.guild), numbers, "guild")
    _require_distinct(archive.cards, lambda card: (card.season, card.guild, card.code or card.number), numbers, "code")
    dealt: list[Any] = [*archive.shares, *archive.cards, *archive.plays]
    for record in dealt:
        if numbers.records[record.season].hand is None:
            raise numbers.flaw(record, "season", "that season's hand has not been played.")
    piled: set[tuple[int, str]] = set()
    for share in archive.shares:
        if _repeats(share.pile) or any((share.season, code) in piled for code in share.pile):
            raise numbers.flaw(share, "pile", "a card is in the season's piles twice.")
        piled.update((share.season, code) for code in share.pile)
    for card in archive.cards:
        if card.code is None and (card.spent or archive.left_out is None):
            raise numbers.flaw(card, "code", "only an unspent card, in an archive with `left_out`, can be unknown.")


def _check_aside(aside: records.Aside, numbers: Numbers) -> None:
    if not aside.secret or aside.author is None or aside.confidant is not None:
        raise numbers.flaw(aside, "secret", "a private passage is the secret of its author, and of nobody else.")
    if aside.subject >= aside.number:
        raise numbers.flaw(aside, "subject", "a private passage cannot be older than the text that it stands in.")


def _check_roll(roll: records.Roll, numbers: Numbers) -> None:
    if roll.hero is None and not roll.outcome and (roll.threat or roll.goal or roll.rival):
        raise numbers.flaw(roll, "hero", "a roll that is waiting for its result needs its hero.")
    for field, rolled in (("dice", roll.dice), ("rival_dice", roll.rival_dice)):
        if rolled and "\0" in "".join([rolled.text, rolled.reading, rolled.working, *(d.tag for d in rolled.dice)]):
            raise numbers.flaw(roll, field, "it holds a NUL character.")
        if rolled and len(rolled.rolls) > limits.MAX_REPEATS:
            raise numbers.flaw(roll, f"{field}.rolls", f"the limit is {limits.MAX_REPEATS} repeats.")
        for index, die in enumerate(rolled.dice if rolled else ()):
            faces = range(-1, 2) if die.fate else range(1, die.sides + 1)
            if not 1 <= die.sides <= limits.MAX_SIDES or die.face not in faces:
                raise numbers.flaw(roll, f"{field}.dice[{index}]", f"no die of {die.sides} sides shows {die.face}.")


def _check_entry(entry: records.Entry, numbers: Numbers, *, undoable: bool) -> None:
    """Undo writes `before` into the records and redo writes `after`, so they must be as sound as the records are."""
    check_events(entry.events, f"{numbers.places[entry.number]}.events")
    for index, (number, field) in enumerate(entry.relies):
        if field == UNDONE:
            numbers.require("journal", number, f"{numbers.places[entry.number]}.relies[{index}]")
    for index, change in enumerate(entry.changes):
        place = f"{numbers.places[entry.number]}.changes[{index}]"
        if change.kind not in JOURNAL_KINDS:
            raise Flaw(f"{place}.kind", f"there is no kind of record called “{change.kind}”.")
        if change.number > entry.number:
            raise Flaw(f"{place}.number", "an entry cannot change a record that was made after it.")
        numbers.require(JOURNAL_KINDS[change.kind][0], change.number, f"{place}.number", or_removed=not undoable)
        made = change.before is None
        numbers.follow_fields(change.kind, change.after, f"{place}.after", whole=made, or_removed=True)
        if change.before is not None:
            numbers.follow_fields(change.kind, change.before, f"{place}.before", whole=False, or_removed=not undoable)
            if change.before.keys() != change.after.keys():
                raise Flaw(place, "`before` and `after` must name the same fields.")
        for side, fields in [("before", change.before or {}), ("after", change.after)]:
            _check_options(fields.get("options", {}), f"{place}.{side}.options")
            check_events(fields.get("events", []), f"{place}.{side}.events")
            check_forms(fields.get("forms", []), f"{place}.{side}.forms")


def _in_order(things: Iterable[R]) -> list[R]:
    return sorted(things, key=lambda thing: thing.number)


def _repeats(things: Iterable[Hashable]) -> bool:
    listed = list(things)
    return len(set(listed)) < len(listed)


def _require_distinct(things: Iterable[R], key: Callable[[R], Hashable], numbers: Numbers, field: str) -> None:
    first: dict[Hashable, R] = {}
    for thing in things:
        if (other := first.setdefault(key(thing), thing)) is not thing:
            raise numbers.flaw(thing, field, f"it repeats {numbers.places[other.number]}.")
