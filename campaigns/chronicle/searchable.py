"""Every text in the history that a reader may see, for search and for mentions."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import msgspec
from django.db.models import Case, Q, TextField, When
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from campaigns.actions.village import answer_questions
from campaigns.chronicle.moments import standing_entries
from campaigns.journal.traits import actions_where
from campaigns.models import (
    Account,
    Aside,
    Building,
    Concealable,
    Deed,
    Entry,
    Goal,
    Guild,
    Hero,
    Item,
    Legend,
    Lore,
    Note,
    Play,
    Record,
    Season,
)
from campaigns.models.numbering import number_of
from campaigns.rules import calendar, effects
from campaigns.rules.checks import bonus_name
from campaigns.rules.ideas import QUESTIONS
from campaigns.state.scene import Scene
from companion import private_passages

Wanted = Callable[[str, str], bool]
"""Is given a passage's plain words and its Markdown."""


class Source(NamedTuple):
    label: str
    model: type[Record]
    fields: tuple[str, ...]
    """Those that are not Markdown. The model names the rest."""
    where: Q = Q()
    moment: str = "id"
    has_life: bool = False


class Passage(NamedTuple):
    label: str
    number: int
    """Of its record if that has a life story or the passage is private, and otherwise of its moment."""
    plain: list[str]
    """Names and sentences, which are shown as they stand."""
    prose: list[str]
    has_life: bool = False
    era_id: int | None = None
    """For a journal entry."""
    private: bool = False


SOURCES = (
    Source("Guild", Guild, ("name", "master"), has_life=True),
    Source(
        "Hero",
        Hero,
        ("name", "epithet", "occupation", "drive", "skills", "memorial_kind"),
        Q(gone=False),
        has_life=True,
    ),
    Source("Almanac", Lore, ("name", "aliases", "tags"), Q(gone=False), has_life=True),
    Source("Item", Item, ("name", "bonuses"), Q(gone=False), has_life=True),
    Source("Building", Building, ("name",), has_life=True),
    Source("Story", Season, ("title", "theme", "date")),
    Source("Goal", Goal, ("name",), moment="season"),
    Source("Play", Play, (), ~Q(line="")),
    Source("Deed", Deed, (), ~Q(line="")),
    Source("Legend", Legend, (), ~Q(tale="")),
    Source("A guild's account", Account, ("prompt",)),
    Source("Note", Note, ()),
)
# The fields that do not hold words: how each is read, and how the pages word it. Django decodes JSON too slowly.
AS_TEXT: dict[str, Any] = {
    "skills": Cast("skills", TextField()),
    "bonuses": Cast("bonuses", TextField()),
    "aliases": Cast("aliases", TextField()),
    "tags": Cast("tags", TextField()),
    "theme": Case(When(title="", then=KT("hand__trump")), output_field=TextField()),
}
WORDED: dict[str, Callable[[Any], str]] = {
    "skills": lambda skills: ", ".join([skill["name"] for skill in msgspec.json.decode(skills)]),
    "bonuses": lambda bonuses: ", ".join(map(bonus_name, msgspec.json.decode(bonuses))),
    "aliases": lambda aliases: ", ".join(msgspec.json.decode(aliases)),
    "tags": lambda tags: " ".join(f"#{tag}" for tag in msgspec.json.decode(tags)),
    "memorial_kind": dict(Hero.Memorial.choices).__getitem__,
    "theme": effects.SEASONS.__getitem__,
    "date": calendar.date_name,
}


def written(scene: Scene, wanted: Wanted, formerly: dict[int, list[str]]) -> Iterator[Passage]:
    """What people typed, as it stands now. `formerly` has the earlier names of what was renamed."""
    for source in SOURCES:
        rows = (scene.visible if issubclass(source.model, Concealable) else scene.rows)(source.model).filter(
            source.where
        )
        columns = [AS_TEXT.get(name, name) for name in source.fields]
        wordings, count = [WORDED.get(name, str) for name in source.fields], len(columns)
        for moment, *values in rows.values_list(source.moment, *columns, *source.model.prose):
            plain = [word(value) for word, value in zip(wordings, values, strict=False) if value not in (None, "")]
            if (number := number_of(moment)) in formerly:
                plain.insert(1, f"Once called {', '.join(formerly[number])}")
            if wanted("\n".join(plain), "\n\n".join(values[count:])):
                yield Passage(source.label, number, plain, values[count:], source.has_life)
    if wanted(scene.campaign.name, ""):
        yield Passage("The village", scene.era.number, [scene.campaign.name], [])
    for answer in (getattr(scene.campaign, question) for question in QUESTIONS):
        if wanted("", answer):
            yield Passage("The village", scene.era.number, [], [answer])
    for subject, text in scene.visible(Aside).values_list("subject", "text"):
        if wanted("", text) and not wanted("", private_passages.split(text)[0]):
            yield Passage("Your private passage", subject, [], [text], private=True)


def journalled(scene: Scene, wanted: Wanted) -> Iterator[Passage]:
    """What happened, and what used to be said of the village."""
    entries, answers = standing_entries(scene).exclude(action__in=actions_where(lambda traits: not traits.searched)), []
    for entry, era, action, text in entries.values_list("id", "era", "action", "text"):
        if action == answer_questions.__name__:
            answers.append(entry)
        elif wanted(text, ""):
            yield Passage("Event", number_of(entry), [text], [], era_id=era)
    for entry, changes in Entry.objects.filter(id__in=answers).values_list("id", "changes"):
        replaced = (change["before"] for change in changes if change["kind"] == "campaign")
        for text in (before.get(question, "") for before in replaced for question in QUESTIONS):
            if wanted("", text):
                yield Passage("The village, as it was", number_of(entry), [], [text])
