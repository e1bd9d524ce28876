"""How each thing is shown on its plot: its drawing, its size, its label and what a screen reader says of it."""

from bisect import bisect
from dataclasses import dataclass
from functools import lru_cache

from campaigns.map.framing import frame_of_sheet
from campaigns.map.geometry import Box, box_at
from campaigns.map.labels import Line, clean, label
from campaigns.map.likeness import likeness_of
from campaigns.map.spots import is_on, whereabouts
from campaigns.map.survey import PLOT, survey_of
from campaigns.map.village import Building, Crest, Guildhouse, Sheet, Thing, Threat, Village

GROUND_LINE = 72
"""How far down its plot a drawing stands. The label has the rest."""
GROWS_AT = (4, 8, 15, 25)
SCALES = (0.72, 0.79, 0.86, 0.93, 1)


@dataclass(frozen=True)
class Figure:
    thing: Thing
    box: Box
    sort: str
    drawing: str
    variant: int
    scale: float
    lines: list[Line]
    where: str
    crest: Crest | None

    @property
    def spoken(self) -> str:
        thing = self.thing
        return clean(f"{thing.name}: {thing.what}, {self.where}{', secret' * thing.secret}")


@lru_cache(maxsize=32)
def figures_of(village: Village) -> list[Figure]:
    """Of a settled village, from the back to the front. What has no plot, or no pin on a sheet, has no figure."""
    if village.sheet:
        figures = [_pinned(thing, thing.pin, village.sheet) for thing in village.things if thing.pin]
    else:
        figures = [_on_its_plot(thing, thing.spot, village) for thing in village.things if thing.spot is not None]
    return sorted(figures, key=lambda figure: figure.box.top)


def _on_its_plot(thing: Thing, spot: int, village: Village) -> Figure:
    survey = survey_of(village.land)
    plot = survey.plots[spot]
    by_water = is_on(survey, plot, "water")
    return _figure(thing, plot.box, whereabouts(survey, plot), faces_east=plot.box.centre[0] < 0, by_water=by_water)


def _pinned(thing: Thing, pin: tuple[int, int], sheet: Sheet) -> Figure:
    """It is centred on its pin, or as near as keeps it on the sheet."""
    frame, (width, height) = frame_of_sheet(sheet), PLOT
    x = max(min(frame.width * pin[0] // 1000, frame.width - width / 2), width / 2)
    y = max(min(frame.height * pin[1] // 1000, frame.height - height / 2), height / 2)
    where = f"{pin[0] // 10}% across and {pin[1] // 10}% down"
    return _figure(thing, box_at((x, y), width, height), where, faces_east=pin[0] < 500, by_water=True)


def _figure(thing: Thing, box: Box, where: str, *, faces_east: bool, by_water: bool) -> Figure:
    drawing, variant, scale, crest = likeness_of(thing).drawing, thing.number % 3, 0.9, None
    match thing:
        case Guildhouse(empty=True):
            drawing, scale = "empty_guildhouse", 1
        case Guildhouse():
            scale, crest = 1, thing.crest
        case Building(ruined=True):
            drawing = "ruin"
        case Building():
            scale, crest = SCALES[bisect(GROWS_AT, thing.strength)], thing.crest
        case Threat():
            scale, variant = SCALES[bisect(GROWS_AT, thing.strength)], int(faces_east)
    if drawing == "watermill" and not by_water:
        drawing = "windmill"
    sort, lines = type(thing).__name__.lower(), label(thing.name, box.width - 6)
    return Figure(thing, box, sort, drawing, variant, scale, lines, where, crest)
