"""What heroes can face: the threats that stand, and the goals that are open."""

from campaigns.models import Goal, Threat
from campaigns.state.scene import Scene

Danger = Threat | Goal


def dangers(scene: Scene) -> list[Danger]:
    return [*scene.standing_threats, *scene.open_goals]


def danger_numbered(scene: Scene, number: object) -> Danger | None:
    """`number` as a page sends it."""
    return next((danger for danger in dangers(scene) if str(danger.number) == str(number)), None)


def target_of(danger: Danger) -> int:
    return danger.strength if isinstance(danger, Threat) else danger.target
