"""Times and weighs the map at 60 hearths and 40 buildings. Given a folder, it also draws twenty villages there.

python -m benchmarks.map [FOLDER]
"""

import gzip
import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from campaigns.map.drawing import draw
from campaigns.map.spots import settle
from campaigns.map.village import FEATURES, Village
from tests.map.villages import land, village_on

LANDS = (
    *FEATURES,
    *("river forest", "coast hills", "lake mountains forest", "river marsh", "river coast", "crossroads hills forest"),
    *("", "river lake hills", "coast mountains", "coast marsh forest", "river mountains hills", " ".join(FEATURES)),
)
NAMES = """Otterford Gullhaven Stillmere Eelby Thornwood Highfold Coldharbour Fourways Alderbrook Saltcombe Tarnside
Mudlark Wickmouth Gallowgate Barleycorn Swanwater Skerry Rushlight Ravensdale Allsorts""".split()  # noqa: SIM905
AGES = (
    {"hearths": 15, "buildings": 3},
    {"hearths": 34, "lost": 3, "buildings": 13, "threats": 2, "places": 3, "graves": 6},
    {"hearths": 60, "buildings": 40, "threats": 4, "places": 5, "graves": 12},
    {"hearths": 0, "lost": 24, "buildings": 8, "ruined": 0.8, "graves": 17},
    {"hearths": 19, "lost": 4, "buildings": 6, "threats": 2, "places": 2, "graves": 3},
)


def main(folder: str | None = None) -> None:
    draw(village_on(land(0, "river"), **AGES[2]))  # The templates are compiled once in a process.
    first, again, sizes = [], [], []
    for seed, features in enumerate(LANDS, start=1):
        village = village_on(land(seed, features), **AGES[2])
        first.append(_milliseconds(village))
        again.append(_milliseconds(replace(settle(village), hearths=61)))
        sizes.append(len(gzip.compress(draw(village).encode())) / 1000)
    print(f"{len(LANDS)} lands{'median':>41}{'worst':>7}")
    for name, figures in {"first map of a land, ms": first, "each later map, ms": again, "gzipped, KB": sizes}.items():
        print(f"{name:42}{median(figures):7.0f}{max(figures):7.0f}")
    if folder:
        gallery(Path(folder))


def gallery(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for index, (name, features) in enumerate(zip(NAMES, LANDS, strict=True)):
        village = village_on(land(index + 1, features), name=name, date=4 + index * 5, **AGES[index % len(AGES)])
        svg = draw(village, theme="dark" if index % 3 == 2 else "light")
        (folder / f"{index:02}.svg").write_text(svg, "utf-8")


def _milliseconds(village: Village) -> float:
    start = time.process_time()
    draw(village)
    return 1000 * (time.process_time() - start)


if __name__ == "__main__":
    main(*sys.argv[1:])
