"""Legends as they are told: with the hero's face for the card, and beside what really happened."""

from dataclasses import dataclass

from campaigns.events import worded
from campaigns.models import Deed, Hero, Legend
from campaigns.pictures.addresses import picture_address, portrait_address
from campaigns.state import legends
from campaigns.state.scene import Scene
from games.tables.tags import Bearing

WHAT_HAPPENED = ("threat_overcome", "goal_achieved", "goal_missed", "contest_won", "deed_missed", "hero_dies")


@dataclass(frozen=True)
class ToldLegend:
    legend: Legend
    deed: Deed

    @property
    def bearing(self) -> Bearing:
        return bearing_of(self.deed.hero)

    @property
    def truth(self) -> str:
        roll = self.deed.roll
        dice = f" The dice came to {self.deed.total}, for {roll.target}." if roll and roll.target else ""
        return worded(one for one in self.deed.events if one["kind"] in WHAT_HAPPENED) + dice


def bearing_of(hero: Hero, tale: str = "") -> Bearing:
    own = picture_address(hero.picture, "small") if hero.picture else ""
    return Bearing(hero.name, own or portrait_address(hero.occupation, hero.number, hero.sitting), tale)


def told_legends(scene: Scene, **where: object) -> list[ToldLegend]:
    parts = [f"deed__{part}" for part in legends.DEED_PARTS]
    found = scene.rows(Legend).filter(**where).select_related("guild", "teller", *parts)
    return [ToldLegend(legend, legend.deed) for legend in found]
