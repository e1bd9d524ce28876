"""The almanac's index, the entries that a season has on the table, and names to complete a link with."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django.core.paginator import Page, Paginator
from django.http import QueryDict

from campaigns.chronicle.plain_letters import fold, name_key
from campaigns.models import Hero, Lore, Threat
from campaigns.state import almanac
from campaigns.state.scene import Scene
from companion.sharing import shared

ENTRIES_A_PAGE = 24
TAGS_OFFERED = 30
PREPARED_OFFERED = 5
NAMES_OFFERED = 8


class Heading(NamedTuple):
    """All that the index needs to sort and filter an entry. Only the page that is shown needs its texts."""

    id: int
    name: str
    kind: str
    aliases: list[str]
    tags: list[str]
    secret: bool
    gone: bool


class Index:
    def __init__(self, scene: Scene, asked: QueryDict) -> None:
        self.scene, self.page_number = scene, asked.get("page")
        self.kind, self.tag, self.only, self.query = (asked.get(key, "")[:250] for key in ("kind", "tag", "only", "q"))
        everything = [Heading(*row) for row in scene.visible(Lore).values_list(*Heading._fields)]
        self.present = [heading for heading in everything if not heading.gone]
        self.deleted = [heading for heading in everything if heading.gone]
        self.has_secrets = any(heading.secret for heading in self.present)

    @property
    def is_filtered(self) -> bool:
        return any((self.kind, self.tag, self.only, self.query))

    @cached_property
    def kinds(self) -> Counter[str]:
        return Counter(heading.kind for heading in self.present)

    @cached_property
    def tags(self) -> list[str]:
        """The commonest."""
        counts = Counter(tag for heading in self.present for tag in heading.tags)
        return sorted((tag for tag, _ in counts.most_common(TAGS_OFFERED)), key=fold)

    @cached_property
    def leaf(self) -> Page[Heading]:
        wanted = filter(self._is_wanted, self.deleted if self.only == "deleted" else self.present)
        return Paginator(sorted(wanted, key=self._place), ENTRIES_A_PAGE).get_page(self.page_number)

    @cached_property
    def entries(self) -> list[Lore]:
        found = self.scene.rows(Lore).in_bulk([heading.id for heading in self.leaf])
        return [found[heading.id] for heading in self.leaf if heading.id in found]

    def _place(self, heading: Heading) -> tuple[bool, str]:
        """By the alphabet, after any that begin with what was asked for."""
        name, asked = (name_key(words).removeprefix("the ") for words in (heading.name, self.query))
        return not name.startswith(asked), name

    def _is_wanted(self, heading: Heading) -> bool:
        # As in Obsidian, `#marsh` also finds `#marsh/north`.
        has_tag = not self.tag or any(f"{fold(tag)}/".startswith(f"{fold(self.tag)}/") for tag in heading.tags)
        words = fold(" ".join([heading.name, *heading.aliases, *heading.tags])) if self.query else ""
        return (
            has_tag
            and self.kind in ("", heading.kind)
            and (heading.secret or self.only != "private")
            and all(word.lstrip("#") in words for word in fold(self.query).split())
        )


@dataclass(frozen=True)
class Cast:
    """What has been brought into the season, and what its teller has ready."""

    present: list[Lore]
    prepared: list[Lore]
    threats: list[Threat]


def cast_of(scene: Scene) -> Cast:
    season = scene.season
    assert season is not None
    present = shared(("brought in", season.id), lambda: list(almanac.brought_into(scene, season)))
    if not scene.may_tell:
        return Cast(present, [], [])
    # What was written by hand comes first, or an imported vault would crowd it out.
    own = scene.rows(Lore).filter(author=scene.me, secret=True, gone=False).order_by("source", "-id")
    return Cast(present, list(own.only("name", "kind")[:PREPARED_OFFERED]), scene.hidden_threats)


class Completion(NamedTuple):
    link: str
    """What goes between the brackets."""
    words: str
    what: str
    secret: bool = False


def completions(scene: Scene, typed: str) -> list[Completion]:
    """Names that begin with what was typed come first, and then those that hold it."""
    found = []
    for name, kind, aliases, secret in almanac.known_entries(scene).values_list("name", "kind", "aliases", "secret"):
        found.append(Completion(name, name, kind, secret))
        found += [Completion(f"{name}|{alias}", alias, name, secret) for alias in aliases if typed]
    present: dict[str, Sequence[Any]] = {
        "hero": scene.heroes,
        "guild": scene.guilds,
        "building": scene.buildings,
        "item": scene.items,
    }
    for what, things in present.items():
        found += [Completion(thing.name, thing.name, what) for thing in things]
    past = scene.rows(Hero).filter(gone=False).exclude(era=scene.era).order_by("-id").values_list("name", flat=True)
    found += [Completion(name, name, "hero of old") for name in past]
    key, offered = name_key(typed), dict[str, Completion]()
    fitting = [(name_key(one.words), one) for one in found]
    for _, one in sorted((pair for pair in fitting if key in pair[0]), key=lambda pair: not pair[0].startswith(key)):
        offered.setdefault(one.link, one)
    return list(offered.values())[:NAMES_OFFERED]
