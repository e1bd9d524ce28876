"""What the narrator remembers of an era, so that a season can call back to an earlier one."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from campaigns.chronicle.narration.joining import as_list
from campaigns.events import Event

ARRIVALS = ("trouble_came", "threat_came", "sickness_came", "enemy_made", "threat_revealed")
DAMAGE = ("ruined", "building_wrecked", "building_brought_down")
DEATHS = ("hero_dies", "hero_died", "hero_fell_fighting")
NOTABLE_VICTORIES = (3, 5, 10)


class Memory:
    def __init__(self) -> None:
        self.dates: dict[object, list[int]] = defaultdict(list)
        """The seasons in which something happened, by what it was and to whom."""
        self.victories: Counter[int] = Counter()
        self.slain_by: dict[int, list[Any]] = defaultdict(list)
        self.deaths = 0
        self.foe: int | None = None
        """The threat that the last miss was against."""

    def recall(self, event: Event, date: int) -> Iterator[Event]:
        """Takes note of an event, and gives whatever it brings to mind."""
        kind = event["kind"]
        if kind in ARRIVALS:
            for threat in as_list(event["threat"]):
                self._before(("came", threat["number"]), date)
        elif kind in DAMAGE:
            for building in as_list(event["building"]):
                if earlier := self._before(("damaged", building["number"]), date):
                    yield {"kind": "damaged_again", "building": building, "nth": len(earlier) + 1}
        elif kind == "hearths_lost" and (earlier := self._before(kind, date)):
            yield {"kind": "hearths_lost_again", "nth": len(earlier) + 1, "date": earlier[-1]}
        elif kind == "law_passed":
            self._before(("law", event["motion"]["number"]), date)
        elif kind == "law_ended" and (earlier := self._before(("law", event["law"]["number"]), date)):
            yield {"kind": "law_had_stood", "date": earlier[0]}
        elif kind in DEATHS:
            yield from self._of_death(event)
        elif kind == "threat_overcome":
            yield from self._of_victory(event, date)
        if kind != "hero_hurt":
            self.foe = event["threat"]["number"] if kind == "deed_missed" else None

    def _before(self, key: object, date: int) -> list[int]:
        """Notes the season, and returns the earlier ones. Only the first time in a season recalls them."""
        dates = self.dates[key]
        if date in dates:
            return []
        dates.append(date)
        return dates[:-1]

    def _of_death(self, event: Event) -> Iterator[Event]:
        self.deaths += 1
        if self.foe:
            self.slain_by[self.foe].append(event["hero"])
        if self.deaths > 1:
            yield {"kind": "another_death", "nth": self.deaths}

    def _of_victory(self, event: Event, date: int) -> Iterator[Event]:
        threat, hero = event["threat"], as_list(event["hero"])[0]
        self.victories[hero["number"]] += 1
        if slain := self.slain_by.pop(threat["number"], None):
            yield {"kind": "avenged", "heroes": slain}
        elif came := self._before(("came", threat["number"]), date):
            yield {"kind": "long_endured", "threat": threat, "date": came[0]}
        elif self.victories[hero["number"]] in NOTABLE_VICTORIES:
            yield {"kind": "another_victory", "hero": hero, "nth": self.victories[hero["number"]]}
