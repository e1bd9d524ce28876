"""Puts a map into ink, with the templates in `drawings/`."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from campaigns.map import geometry, labels, paths
from campaigns.map.figures import GROUND_LINE, figures_of
from campaigns.map.framing import frame_for
from campaigns.map.geometry import Box
from campaigns.map.palette import Theme, paints
from campaigns.map.plan import Plan
from campaigns.map.scenery import Sprite
from campaigns.map.spots import settle
from campaigns.map.village import Village
from campaigns.rules.calendar import TIMES_OF_YEAR, date_name

SKETCHBOOKS = ("nature", "homes", "trades", "defences", "landmarks", "threats")
"""The templates whose macros each draw one thing, standing at (0, 0)."""

templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("drawings")),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    finalize=lambda value: f"{round(value, 2):g}" if isinstance(value, float) else value,
)
templates.globals.update(geometry=geometry, labels=labels, paths=paths, GROUND_LINE=GROUND_LINE)
templates.filters.update(curved=paths.curved, loop=paths.loop, strokes=paths.strokes)


def draw(village: Village, *, theme: Theme = "light", frame: Box | None = None, picture: str = "") -> str:
    """One self-contained SVG of all that is in `village`, so leave out whatever its viewer may not see.

    If the village has a sheet of its own, `picture` is that as a `data:` address. Without it, only the pins are drawn.
    """
    village = settle(village)
    frame = frame_for(village) if village.sheet or not frame else frame
    time_of_year = "Summer" if village.date is None else TIMES_OF_YEAR[village.date % len(TIMES_OF_YEAR)]
    svg = templates.get_template("pins.svg" if village.sheet else "map.svg").render(
        village=village,
        frame=frame,
        figures=figures_of(village),
        plan=None if village.sheet else Plan(village, frame),
        picture=picture,
        paint=paints(time_of_year, theme),
        time_of_year=time_of_year,
        date="" if village.date is None else date_name(village.date),
        sketches=Sketches(time_of_year, theme),
    )
    return " ".join(svg.split())


class Sketches:
    """Notes which drawings a map uses, so that it defines those and no others."""

    def __init__(self, time_of_year: str, theme: Theme) -> None:
        self.time_of_year, self.theme = time_of_year, theme
        self.used: set[tuple[str, int]] = set()

    def href(self, drawing: str, variant: int = 0) -> str:
        self.used.add((drawing, variant))
        return f"#{drawing}{variant}"

    def placed(self, sprites: Iterable[Sprite]) -> Markup:
        """A forest has thousands, which a template would take too long over."""
        return Markup("".join(f'<use href="{self.href(name, n)}" x="{x}" y="{y}"/>' for y, x, name, n in sprites))

    def defined(self) -> dict[str, Markup]:
        return {
            f"{drawing}{variant}": sketch(drawing, variant, self.time_of_year, self.theme)
            for drawing, variant in sorted(self.used)
        }


@cache
def sketch(drawing: str, variant: int, time_of_year: str, theme: Theme) -> Markup:
    macro = next(getattr(book, drawing) for book in _sketchbooks(time_of_year, theme) if hasattr(book, drawing))
    return Markup(" ".join(macro(variant).split()))


@cache
def _sketchbooks(time_of_year: str, theme: Theme) -> list[Any]:
    context = {"paint": paints(time_of_year, theme) | {"livery": "currentColor"}, "time_of_year": time_of_year}
    return [templates.get_template(f"{name}.svg").make_module(context) for name in SKETCHBOOKS]
