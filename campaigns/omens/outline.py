"""A season's outline. Each part has its choices in an order, and the hand decides which comes first."""

from collections.abc import Collection, Iterable, Mapping
from copy import copy
from random import Random
from typing import Any, TypeVar

from campaigns.models import Omen, Season
from campaigns.omens import material
from campaigns.omens.casting import Cast
from campaigns.omens.material import LAST_STAND, Lines, suggestion
from campaigns.omens.roles import Village, link, plain
from campaigns.omens.signs import signs_of
from campaigns.rules.troubles import GOALS
from campaigns.state.scene import Scene
from games.engine.deck import SUITS

T = TypeVar("T")

PARTS = ("begins", "turns", "stake", "goal", "twist")
"""Those that can be redrawn by themselves. To redraw the trouble is to draw another plot."""
REMEMBERED = 60
"""How many told omens a new one tries not to repeat."""


def stored_omen(scene: Scene) -> Omen | None:
    """The viewer's for this hand, if they have done anything with it. A ghost's has no author."""
    if not scene.shares or not (scene.me or scene.ghost):
        return None
    omen = scene.since(Omen, scene.shares[0].number).filter(author=scene.me).first()
    return omen and scene.adopt(omen)


def omen_of(scene: Scene) -> Omen:
    """Until it is stored, it is drawn afresh for each page, and comes out the same."""
    omen = stored_omen(scene)
    if omen is None:
        return Omen(**Outliner(scene).first())
    shown = copy(omen)
    for name, value in Outliner(scene).refitted(omen).items():
        setattr(shown, name, value)
    return shown


class Outliner:
    """Its methods return the fields of an `Omen`."""

    def __init__(self, scene: Scene) -> None:
        assert scene.season is not None
        self.scene, self.season = scene, scene.season
        self.signs = signs_of(scene, self.season)
        self.village = Village(scene, before=scene.shares[0].number)
        self.deck_name = LAST_STAND if self.season.last_stand else SUITS[self.season.trump]
        self.deck = material.plots(self.deck_name)
        self.any_plot = material.plots(SUITS[self.season.trump]) | material.plots(LAST_STAND)
        self.dread = self.season.coming["troubles"][0] if self.season.last_stand else None
        self.seed = f"{self.season.number} {self.season.result}"
        told = scene.rows(Omen).exclude(stage=Omen.Stage.OFFERED).order_by("-id").values_list("drawn", flat=True)
        oldest_first = list(told[:REMEMBERED])[::-1]
        self.last_told = {line: place for place, drawn in enumerate(oldest_first) for line in drawn.items()}

    def first(self) -> dict[str, Any]:
        return self._from_plot(self._plots()[0], ["title", *PARTS])

    def redrawn(self, omen: Omen, part: str) -> dict[str, Any]:
        """Another plot leaves alone whatever the storyteller has rewritten."""
        plot = omen.drawn["trouble"]
        if part == "trouble":
            return self._from_plot(_after(plot, self._plots())[0], omen.drawn)
        key, value = self._draw(part, plot, self._cast(plot), after=omen.drawn.get(part))
        return {part: value, "drawn": {**omen.drawn, part: key}}

    def refitted(self, omen: Omen) -> dict[str, Any]:
        """Nothing, unless the last stand has been called, called off or renamed while the omen was on offer."""
        plot = omen.drawn["trouble"]
        if omen.stage != Omen.Stage.OFFERED or (plot in self.deck and self.dread in (None, omen.trouble)):
            return {}
        return self._from_plot(plot if plot in self.deck else self._plots()[0], omen.drawn)

    def _plots(self) -> list[str]:
        """Each village shuffles a suit's plots once and goes through them in turn, whether or not they are taken."""
        hands = self.scene.rows(Season).filter(hand__isnull=False)
        shuffled = Random(str(hands.only("hand")[0].result)).sample(list(self.deck), len(self.deck))
        turn = hands.filter(id__lt=self.season.id, hand__trump=self.season.trump).count() % len(shuffled)
        return self._freshest_first("trouble", shuffled[turn:] + shuffled[:turn])

    def _from_plot(self, key: str, parts: Collection[str]) -> dict[str, Any]:
        plot, cast = self.deck[key], self._cast(key)
        fields: dict[str, Any] = {"trouble": self.dread or suggestion(plot.trouble)}
        drawn = {"trouble": key}
        if "title" in parts:
            drawn["title"], fields["title"] = key, plot.title
        for part in (part for part in PARTS if part in parts):
            drawn[part], fields[part] = self._draw(part, key, cast)
        return {**fields, "drawn": drawn}

    def _cast(self, plot: str) -> Cast:
        bidder, jack = link(self.signs.bidder.name), link(self.signs.jack.name) if self.signs.jack else None
        dread = plain(self.dread["name"]) if self.dread else None
        return Cast(self.village, f"{self.seed} {plot}", bidder=bidder, jack=jack, dread=dread)

    def _draw(self, part: str, plot: str, cast: Cast, after: str | None = None) -> tuple[str, Any]:
        """The first choice that the village can fill, with its key."""
        choices = self._choices(part, plot)
        keys = _after(after, self._freshest_first(part, choices))
        filled = ((key, choices[key] if part == "goal" else cast.filled(choices[key])) for key in keys)
        return next((key, value) for key, value in filled if value)

    def _choices(self, part: str, key: str) -> Mapping[str, Any]:
        plot, signs = self.any_plot[key], self.signs
        match part:
            case "begins":
                made, was_set = {f"{key}.made": plot.made}, {f"{key}.set": plot.set}
                return made | was_set if signs.made else was_set | made
            case "turns":
                return {f"{key}.turn": plot.turn} | self._shuffled("turns")
            case "stake":
                shared = [] if self.dread else ["stakes"]
                return self._shuffled(*shared, f"stakes_in_{self.deck_name}") | self._shuffled("first_stakes")
            case "goal":
                return {key: suggestion(plot.goal)} | {goal["name"]: goal for goal in GOALS[self.season.trump]}
        mercy, sting = {f"{key}.mercy": plot.mercy}, {f"{key}.sting": plot.sting}
        first = {"none": mercy, "low": sting, "high": {}}[signs.joker_lost]
        return first | self._shuffled("secret_twists") | self._shuffled("twists") | mercy | sting

    def _shuffled(self, *tables: str) -> Lines:
        written = material.tables("lines")
        lines = [(f"{table}.{key}", line) for table in tables for key, line in written[table].items()]
        return dict(Random(f"{self.seed} {tables}").sample(lines, len(lines)))

    def _freshest_first(self, part: str, keys: Iterable[str]) -> list[str]:
        return sorted(keys, key=lambda key: self.last_told.get((part, key), -1))


def _after(key: T | None, keys: list[T]) -> list[T]:
    """The same, beginning with the one that follows this."""
    start = keys.index(key) + 1 if key in keys else 0
    return keys[start:] + keys[:start]
