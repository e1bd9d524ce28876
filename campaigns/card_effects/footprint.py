"""The marks that a play leaves on the village, so that it can be amended or removed after the story has moved on."""

from typing import Any, TypeVar

from campaigns.journal import Act
from campaigns.journal.values import kind_of, record_of
from campaigns.models import Building, Deed, Hero, Item, Play, Record, Renown, Threat
from campaigns.state.scene import Scene

Made = TypeVar("Made", Building, Threat, Hero, Item, Renown)

COUNTS = ("gold", "relief", "reserve", "strength", "shelter", "contained", "bonus_dice", "scars")


def overcome_since(scene: Scene, play: Play | Deed) -> set[Threat]:
    """The threats whose strength the play changed, and which something else has overcome since."""
    left = {number: after for kind, number, field, _, after in play.marks if (kind, field) == ("threat", "strength")}
    threats = (scene.get(Threat, number) for number, strength in left.items() if strength > 0)
    return {threat for threat in threats if threat.strength == 0}


class Footprint:
    """One run of a play or a deed, in place of its last.

    Counts are put back by the difference, so what has happened to them since still stands. Any other field is set
    once: amending a con artist does not tie up again a hero whom someone has freed. A threat that has been
    overcome since stays so, and a building or item that someone has added to stays too.
    """

    def __init__(self, act: Act, play: Play | Deed) -> None:
        self.act, self.play = act, play
        self.marks: list[list[Any]] = []
        self.made: dict[str, int] = dict(play.made)
        self._counted: list[tuple[Any, str]] = []
        self._set_before: dict[tuple[Any, str], tuple[Any, Any]] = {}
        self.overcome = overcome_since(act.scene, play)
        for kind, number, field, before, after in play.marks:
            record = record_of(act.scene, kind, number)
            if field == "strength" and record in self.overcome:
                self.marks.append([kind, number, field, before, after])
            elif field in COUNTS:
                act.add(record, field, before - after)
                self._counted.append((record, field))
            else:
                self._set_before[record, field] = before, after

    def set(self, record: Record, **fields: Any) -> None:
        for field, value in fields.items():
            earlier = self._set_before.pop((record, field), None)
            before = earlier[0] if earlier else getattr(record, field)
            self.marks.append([kind_of(record), record.number, field, before, value])
            if not earlier or earlier[1] != value:
                self.act.change(record, **{field: value})

    def add(self, record: Record, field: str, amount: int) -> int:
        """Never below 0. Returns how much it moved."""
        if field == "strength" and record in self.overcome:
            return 0
        before = getattr(record, field)
        amount = max(amount, -max(0, before))
        if amount:
            self.marks.append([kind_of(record), record.number, field, before, before + amount])
            self.act.add(record, field, amount)
        return abs(amount)

    def bring(self, model: type[Made], key: str = "", /, **fields: Any) -> Made:
        """Create a record, or bring back the one that this play made before."""
        key = f"{model.__name__.lower()}{key}"
        if key not in self.made:
            self.made[key] = self.act.create(model, gone=True, **fields).number
        record = self.act.scene.get(model, self.made[key])
        self.set(record, gone=False)
        return record

    def finish(self) -> None:
        """Take back whatever the play no longer does."""
        for (record, field), (before, after) in self._set_before.items():
            if field == "gone" and _added_to(record):
                self.marks.append([kind_of(record), record.number, field, before, after])
            elif getattr(record, field) == after:
                self.act.change(record, **{field: before})
        # Gold that is already spent cannot be taken back. It stays a mark, so that it is never paid a second time.
        for record, field in self._counted:
            self.add(record, field, max(0, -getattr(record, field)))
        self.act.change(self.play, marks=self.marks, made=self.made)


def _added_to(record: Record) -> bool:
    """Asked once the play's own strength has been taken back."""
    if isinstance(record, Item):
        return len(record.bonuses) > 1
    return isinstance(record, Building) and record.strength > 0
