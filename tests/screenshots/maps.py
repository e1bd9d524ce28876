"""Four villages that show the range of the map."""

from campaigns.map.drawing import draw
from tests.map.villages import land, village_on

YOUNG = {"hearths": 15, "buildings": 3}
GROWN = {"hearths": 34, "lost": 3, "buildings": 13, "threats": 2, "places": 3, "graves": 6}
CROWDED = {"hearths": 48, "buildings": 22, "threats": 3, "places": 4, "graves": 12}
ABANDONED = {"hearths": 0, "lost": 24, "buildings": 8, "ruined": 0.8, "graves": 17}


def four_villages():
    drawings = {
        "river": draw(village_on(land(1, "river"), name="Otterford", date=4, **YOUNG)),
        "mountains": draw(village_on(land(7, "mountains"), name="Coldharbour", date=34, **GROWN)),
        "lake": draw(village_on(land(3, "lake"), name="Stillmere", date=14, **CROWDED), theme="dark"),
        "marsh": draw(village_on(land(4, "marsh"), name="Eelby", date=19, **ABANDONED)),
    }
    return {name: svg.encode() for name, svg in drawings.items()}
