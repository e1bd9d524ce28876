"""What happened in a season, in order. Record numbers are given out in order, so they serve as the clock."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import dropwhile, takewhile

from campaigns.chronicle.chapters import Chapter, full_stop, rolled
from campaigns.chronicle.links import LINK, words_of
from campaigns.events import Event, events_of, worded
from campaigns.events.wording import cards_named
from campaigns.journal.traits import Told, traits_of
from campaigns.models import Deed, Entry, Goal, Hero, Note, Play, Roll
from campaigns.models.numbering import number_of
from campaigns.state.deed_lines import is_suggested, phrase_of, suggested_lines

TROUBLES = ("trouble_came", "last_stand", "threat_returned")
RESULTS = ("threat_overcome", "deed_missed", "goal_achieved", "goal_missed")


@dataclass
class Step:
    moment: int
    topic: object
    """Neighbours on the same topic share a paragraph."""
    events: list[Event] = field(default_factory=list)
    """Besides the journal's kinds, these can be the narrator's own, which are never stored."""
    books: str = ""
    """All that it did, with the figures that the story leaves out."""
    record: Play | Deed | Roll | Note | None = None
    words: str = ""
    """What someone wrote about it, in Markdown."""
    secret: bool = False


def steps_of(chapter: Chapter, heroes: Mapping[int, Hero], legends: Mapping[str, Hero]) -> list[Step]:
    """`legends` has the hero whom each legendary card bears."""
    rolls = {roll.number: roll for roll in chapter.rolls}
    results: dict[int, Entry] = {}
    steps = []
    for entry in (entry for entry in chapter.entries if traits_of(entry.action).told):
        if settled := next((change["number"] for change in entry.changes if change["number"] in rolls), None):
            results[settled] = entry
        else:
            steps.append(_of_entry(entry, chapter))
    steps += [_of_play(play, guild["name"], legends) for play, guild in chapter.plays]
    steps += map(_of_deed, chapter.deeds)
    steps += [_of_roll(roll, results.get(roll.number), heroes) for roll in chapter.rolls]
    steps += [Step(note.number, note, record=note, words=note.text, secret=note.secret) for note in chapter.notes]
    return sorted((step for step in steps if step.books or step.words), key=lambda step: step.moment)


def fact(record: Hero | Goal) -> dict[str, object]:
    return {"number": record.number, "name": record.name}


def _of_entry(entry: Entry, chapter: Chapter) -> Step:
    told, events = traits_of(entry.action).told, events_of(entry)
    if told == Told.AT_THE_OPENING and chapter.season:
        # The opening's cards are told from their play, which a joker may have changed since.
        events = list(dropwhile(lambda one: one["kind"] not in (*TROUBLES, "goal_set", "law_came_round"), events))
        news = list(takewhile(lambda one: one["kind"] != "law_came_round", events))
        return Step(chapter.season.number, told, news, worded(events))
    events = [one for one in events if _belongs(one, entry, chapter)]
    topic = entry if entry.action == "reveal_twist" else told
    news = [one for one in _with_pitches(events, chapter) if not _is_in_the_story(one, chapter)]
    return Step(entry.number, topic, news, worded(events), secret=entry.secret)


def _is_in_the_story(event: Event, chapter: Chapter) -> bool:
    """Revealing a twist adds it to the storyteller's story, where it stays unless someone edits it out."""
    if event["kind"] != "twist_revealed" or chapter.season is None:
        return False
    return str(event["text"]) in LINK.sub(words_of, chapter.season.story)


def _belongs(event: Event, entry: Entry, chapter: Chapter) -> bool:
    """The GM may have corrected a season's date since it ended, and a hand that was thrown in has no chapter."""
    if event["kind"] == "lapsed":
        return chapter.season is not None and entry.season_id == chapter.season.id
    if event["kind"] == "council_skipped":
        return chapter.motion is not None
    return event["kind"] not in ("season_ended", "voted")


def _with_pitches(events: list[Event], chapter: Chapter) -> Iterator[Event]:
    for event in events:
        yield event
        if event["kind"] == "motion_put" and chapter.motion and chapter.motion.terms.pitch:
            yield {"kind": "case_made", "text": chapter.motion.terms.pitch}


def _of_play(play: Play, guild: str, legends: Mapping[str, Hero]) -> Step:
    events = events_of(play)
    spent = f"{guild} {'opened with' if play.opening else 'spent'} {cards_named([*play.cards, *play.added])}."
    recalled = [{"kind": "legend_recalled", "legend": legends[code].name} for code in play.legends if code in legends]
    topic = Told.AT_THE_OPENING if play.opening else Told.MEANWHILE
    return Step(play.number, topic, [*recalled, *events], f"{spent} {worded(events)}".strip(), play, play.line)


def _of_deed(deed: Deed) -> Step:
    """A line that the app suggested is told as the narrator's. It says how the deed ended, but not how it began."""
    assert deed.roll is not None
    step = Step(deed.roll.number, deed.against, deed.events, _books(deed.roll, deed.events), deed, deed.line)
    if not deed.events or deed.events[0]["kind"] not in RESULTS:
        return step
    result, *aftermath = deed.events
    result = {**result, "hero": [result["hero"], *([fact(deed.agreed_helper)] if deed.agreed_helper else [])]}
    if deed.line in suggested_lines(deed):
        result["line"], result["way"], step.words = deed.line, phrase_of(deed), ""
    elif not deed.line or is_suggested(deed):
        # A joker or an Ace may have changed the result since the line was picked.
        result["way"], step.words = phrase_of(deed), ""
    step.events = [result, *aftermath]
    return step


def _of_roll(roll: Roll, result: Entry | None, heroes: Mapping[int, Hero]) -> Step:
    """A check of the plain game, or any roll that was pinned to the story."""
    events = events_of(result) if result else []
    if not events and not roll.pinned:
        return Step(roll.number, roll)
    party = [fact(heroes[number]) for number in (number_of(roll.hero_id or 0), *roll.helpers) if number in heroes]
    books = _books(roll, events) if events else f"{_books(roll, [])} {roll.outcome}".strip()
    told = [_by_party(event, party) for event in events] if party else events
    return Step(roll.number, (roll.threat_id or roll.goal_id or roll) if events else roll, told, books, roll)


def _by_party(event: Event, party: list[dict[str, object]]) -> Event:
    kind = "deed_missed" if event["kind"] == "threat_worn_down" else event["kind"]
    return {**event, "kind": kind, "hero": party} if kind in RESULTS else event


def _books(roll: Roll, events: list[Event]) -> str:
    return f"{roll.title}{full_stop(roll.title)} {rolled(roll)} {worded(events)}".strip()
