"""The drawn map, without a database: nothing overlaps, nothing stands in water, and nothing moves."""

import gzip
import re
from dataclasses import replace
from hashlib import sha256
from itertools import combinations, pairwise, product
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from campaigns.map import likeness
from campaigns.map.drawing import draw, sketch, templates
from campaigns.map.figures import figures_of
from campaigns.map.framing import frame_for, plots_in_use
from campaigns.map.geometry import distance
from campaigns.map.spots import close_in, free_spots, settle
from campaigns.map.suggestions import building_name, guess_land
from campaigns.map.survey import survey_of
from campaigns.map.village import FEATURES, Building, Land, Monument, Sheet, Threat
from tests.map.villages import land, village_on
from tests.sweeps import sweep

SVG = "{http://www.w3.org/2000/svg}"
CROWDED = {"hearths": 60, "buildings": 40, "threats": 4, "places": 5, "graves": 12}
HEMMED_IN = 292
"""The seed of a land whose lanes have room for too few houses."""


def any_land(seed):
    rng = Random(seed)
    return Land(seed, frozenset(rng.sample(FEATURES, seed % (len(FEATURES) + 1))))


def overlap(a, b):
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


def is_inside(point, outline):
    """By counting crossings, so that it owes nothing to the masks that the survey uses."""
    x, y = point
    edges = pairwise([*outline, outline[0]])
    return sum((ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay) for (ax, ay), (bx, by) in edges) % 2


def spots(village):
    return {thing.number: thing.spot for thing in village.things}


def adding(village, sort=Building, **facts):
    return settle(replace(village, things=(*village.things, sort(number=len(village.things) + 1, **facts))))


@pytest.mark.parametrize("seed", [*range(sweep(short=9, full=290)), HEMMED_IN])
def test_a_crowded_village_has_room_for_all_with_no_overlap_and_nothing_on_water_or_a_road(seed):
    village = settle(village_on(any_land(seed), **CROWDED))
    survey, boxes = survey_of(village.land), [plot.box for plot in plots_in_use(village)]
    assert len(boxes) == 60 + len(village.things) + 1
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    corners = [corner for box in boxes for corner in [box.centre, *product(box[::2], box[1::2])]]
    assert not any(is_inside(corner, water) for water in survey.terrain.waters for corner in corners)
    frame = frame_for(village)
    lines = [*survey.terrain.waters, *(road.points for road in survey.roads.all), survey.wall]
    near = [point for line in lines for point in line if frame.holds(point)]
    assert not any(box.holds(point) for box in boxes for point in near)
    assert all(map(frame.holds, corners))


@pytest.mark.parametrize("name", ["W" * 60, "The hall of the worshipful company", "鐘" * 60, "e" + "\u0301" * 59])
def test_a_label_keeps_to_its_plot(name):
    village = adding(village_on(land(1, "river")), name=name)
    (figure,) = [figure for figure in figures_of(village) if figure.thing.name == name]
    assert 1 <= len(figure.lines) <= 2
    assert all(line.width <= figure.box.width for line in figure.lines)


def test_nothing_moves_when_something_comes_or_goes_or_is_renamed():
    village = settle(village_on(land(1, "river"), buildings=10))
    before = spots(village)
    grown = adding(adding(replace(village, hearths=50), name="The ferry"), Threat, name="Wolves")
    assert spots(grown).items() > before.items()
    renamed = tuple(replace(thing, name="The boathouse") for thing in grown.things[1:])
    assert spots(settle(replace(grown, things=renamed))).items() < spots(grown).items()


def test_the_plots_of_a_land_never_change_since_villages_store_their_numbers():
    plots = [(survey.plots, survey.houses) for survey in (survey_of(any_land(seed)) for seed in (0, 3, 8))]
    assert sha256(repr(plots).encode()).hexdigest()[:12] == "5bb04aedc507"


def test_a_secret_leaves_no_gap_among_the_free_spots_or_the_things_that_come_later():
    village = settle(village_on(land(1, "river"), buildings=10))
    haunted = adding(village, Threat, name="A troll", secret=True)
    assert free_spots(haunted, most=None) == free_spots(village, most=None)
    open_one = Threat(number=99, name="A troll")
    later = [settle(replace(one, things=(*one.things, open_one))) for one in (village, haunted)]
    assert spots(later[0])[99] == spots(later[1])[99]


def test_a_threat_comes_from_where_its_name_says_and_closes_in_as_far_as_the_wall():
    village = adding(village_on(land(2, "forest marsh"), buildings=7, threats=0), Threat, name="Marsh wights")
    survey = survey_of(village.land)
    first = survey.plots[village.things[-1].spot]
    assert survey.terrain.cover(first.box.centre)[0] == "marsh"
    for _ in range(9):
        village = close_in(village)
    assert survey.wall_reach < survey.plots[village.things[-1].spot].remoteness < first.remoteness


def test_monuments_gather_by_the_graves():
    village = settle(village_on(land(1, "river"), buildings=10))
    survey, free = survey_of(village.land), [spot.number for spot in free_spots(village, most=None)]
    free.sort(key=lambda spot: distance(survey.plots[spot].box.centre, survey.graveyard.box.centre))
    for name in ("Maud", "Bram", "The Flood Year"):
        village = adding(village, Monument, name=name)
    assert [thing.spot for thing in village.things[-3:]] == free[:3]


def test_a_lost_hearth_goes_dark():
    svg = draw(village_on(land(1, "river"), hearths=11, lost=4))
    assert (svg.count('href="#cottage'), svg.count('href="#dark_cottage')) == (11, 4)


def test_each_time_of_year_looks_different_by_day_and_by_night():
    village = village_on(land(1, "river"))
    looks = [draw(replace(village, date=date), theme=theme) for date in range(4) for theme in ("light", "dark")]
    assert len({re.findall('fill="(#.{6})"', svg)[0] for svg in looks}) == 8


def test_a_map_is_small_whole_and_keeps_names_as_text():
    village = adding(village_on(any_land(8), name="<script>&\x0b", **CROWDED), name='"/><a href="x">')
    svg = draw(village)
    root = ElementTree.fromstring(svg)
    assert len(gzip.compress(svg.encode())) < 60_000
    assert root.find(f"{SVG}title").text.startswith("A map of <script>&")
    assert not {f"{SVG}script", f"{SVG}a"} & {node.tag for node in root.iter()}
    named = {*re.findall(r'href="#([^"]+)"', svg), *re.findall(r"url\(#(\w+)\)", svg)}
    assert named <= {node.get("id") for node in root.iter()}


def test_every_likeness_has_its_drawing():
    for drawing, _ in {*likeness.PLACES.values(), *likeness.MONUMENTS.values(), *likeness.WRECKERS.values()}:
        assert len(ElementTree.fromstring(f"<g>{sketch(drawing, 0, 'Winter', 'dark')}</g>")), drawing


def test_a_wrecker_that_is_not_a_fire_is_not_drawn_as_one():
    for name, drawing in {"The walking stones": "rockfall", "The creeping frost": "storm"}.items():
        assert likeness.likeness_of(Threat(number=1, name=name, kind="wrecker", strength=17)).drawing == drawing


def test_the_crests_are_those_that_pages_show():
    crests, root = templates.get_template("crests.svg").module, Path(__file__).parents[2]
    on_pages = "".join((root / "templates/parts/crest.html").read_text("utf-8").split()).replace('""', "")
    assert all(emblem.replace(" ", "") in on_pages for emblem in crests.EMBLEMS.values())
    assert all(tint in (root / "static/css/village.css").read_text("utf-8") for tint in crests.TINTS.values())


def test_a_sheet_shows_only_what_is_pinned_and_keeps_it_on_the_sheet():
    village = replace(village_on(land(1, "river")), sheet=Sheet("a" * 32, 2000, 1000))
    (figure,) = figures_of(adding(village, name="The mill", pin=(1000, 0)))
    assert (figure.thing.name, figure.box.right, figure.box.top) == ("The mill", frame_for(village).right, 0)


def test_new_buildings_never_run_out_of_distinct_names():
    names = []
    for _ in range(40):
        names.append(building_name(land(1, "coast"), "wall", names))
    assert len(set(names)) == 40
    assert "The lighthouse" in names[:8]


@pytest.mark.parametrize(
    ("name", "surroundings", "features"),
    [
        ("Eelby", "Reeds and bogs, as far as the sea.", {"marsh", "coast"}),
        ("Eelby", "Pine woods. There is no river for miles.", {"forest"}),
        ("Oxford", "", {"river"}),
    ],
)
def test_a_village_that_chose_no_land_gets_what_it_wrote_about(name, surroundings, features):
    assert guess_land(1, name, {"surroundings": surroundings, "world": "Mountains."}).features == features
