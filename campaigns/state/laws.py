"""The laws that stand, and what they make of the game's numbers."""

from dataclasses import dataclass

from django.db.models import Q

from campaigns.events import Event, event
from campaigns.models import Motion
from campaigns.rules.clauses import Figure
from campaigns.rules.options import COUNCIL
from campaigns.state.scene import Scene


@dataclass(frozen=True)
class ByLaw:
    """A number, with what each law did to it."""

    value: int
    changes: tuple[tuple[Motion, int], ...] = ()

    @property
    def note(self) -> str:
        """To stand beside the number, as in “Curfew −3”."""
        return ", ".join(f"{law.name} {'+' if change > 0 else '−'}{abs(change)}" for law, change in self.changes)

    @property
    def events(self) -> list[Event]:
        return [event("law_raised" if by > 0 else "law_lowered", amount=abs(by), law=law) for law, by in self.changes]


def motions(scene: Scene) -> list[Motion]:
    """This era's councils, and the laws of earlier eras."""
    return scene.present(Motion, Q(in_force=True) | Q(id__gt=scene.era.id))


def laws(scene: Scene) -> list[Motion]:
    """The oldest first. They sleep while a house rule leaves out the council that could repeal them."""
    return [motion for motion in motions(scene) if motion.in_force] if scene.option(COUNCIL) == "on" else []


def by_law(scene: Scene, figure: str, usual: int) -> ByLaw:
    value, changes = usual, []
    for law in laws(scene):
        for adjustment in law.terms.adjustments:
            if adjustment.figure == figure and (change := adjustment.applied_to(value) - value):
                value += change
                changes.append((law, change))
    return ByLaw(value, tuple(changes))


def income_by_law(scene: Scene, earned: int) -> tuple[ByLaw, ByLaw]:
    """What a guild's buildings earn, and how much of that goes to the village fund."""
    income, percent = by_law(scene, Figure.INCOME, earned), by_law(scene, Figure.TITHE, 0)
    tithe = income.value * min(percent.value, 100) // 100
    return income, ByLaw(tithe, tuple((law, tithe) for law, _ in percent.changes[:1] if tithe))
