"""How much of the land a map shows."""

import re
from math import ceil, floor

from campaigns.map.geometry import Box, bounds, box_at
from campaigns.map.spots import settle
from campaigns.map.survey import Plot, survey_of
from campaigns.map.village import Sheet, Village

SMALLEST_VIEW = Box(-330, -270, 330, 270)
SHAPE = 4 / 3
TITLE_BAND, MARGIN = 0.095, 0.02
"""As parts of a map's height."""
STEP = 30
"""The view widens by steps, so that it stays still for most changes."""
FURTHEST = 3600
SHEET_SIDE = 1200
"""The longer side of a group's own sheet, in the units that things are drawn in."""


def frame_for(*villages: Village) -> Box:
    """A view that holds all of these moments of one village, with room for the title."""
    drawn = [settle(village) for village in villages if not village.sheet]
    if not drawn and villages[0].sheet:
        return frame_of_sheet(villages[0].sheet)
    boxes = {SMALLEST_VIEW, *(plot.box for village in drawn for plot in plots_in_use(village))}
    if any(village.is_walled for village in drawn):
        boxes.add(bounds(survey_of(drawn[0].land).wall).grown(12))
    return frame_around(boxes)


def frame_around(boxes: set[Box]) -> Box:
    held = bounds(corner for box in boxes for corner in (box[:2], box[2:]))
    held = Box(*(floor(edge / STEP) * STEP for edge in held[:2]), *(ceil(edge / STEP) * STEP for edge in held[2:]))
    height = max(held.width / (SHAPE - 2 * MARGIN), held.height / (1 - MARGIN - TITLE_BAND))
    x, y = held.centre
    return Box(*map(round, box_at((x, y - height * (TITLE_BAND - MARGIN) / 2), height * SHAPE, height)))


def frame_written(text: str) -> Box | None:
    """From its four edges joined by underscores, as an address holds it. None for any that no map could have."""
    if not re.fullmatch(r"(-?[0-9]{1,4}_){3}-?[0-9]{1,4}", text):
        return None
    frame = Box(*map(int, text.split("_")))
    return frame if max(map(abs, frame)) <= FURTHEST and min(frame.width, frame.height) >= STEP else None


def frame_of_sheet(sheet: Sheet) -> Box:
    scale = SHEET_SIDE / max(sheet.width, sheet.height)
    return Box(0, 0, ceil(sheet.width * scale), ceil(sheet.height * scale))


def plots_in_use(village: Village) -> list[Plot]:
    survey = survey_of(village.land)
    plots = [survey.plots[thing.spot] for thing in village.things if thing.spot is not None]
    return [*survey.houses[: village.houses], *plots, *([survey.graveyard] if village.graves else [])]
