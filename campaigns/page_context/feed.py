"""The journal as a viewer reads it."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q

from campaigns.actions import plays, undo, village
from campaigns.card_effects.resolving import amendable
from campaigns.events import events_of, worded
from campaigns.models import Entry, Play, Roll
from campaigns.state.scene import Scene


@dataclass(frozen=True)
class Line:
    """An entry without its changes, which may name held cards."""

    number: int
    at: datetime
    text: str
    is_prose: bool
    secret: bool
    undone: bool
    reversible: bool
    """The viewer can undo it now, or redo it if it has been undone."""
    obstacle: str
    """What keeps them from that, if it is another step."""
    play: Play | None
    amendable: bool
    addable: bool
    roll: Roll | None


def feed(scene: Scene, count: int, *wanted: Q) -> list[Line]:
    """The newest first."""
    entries = list(scene.visible(Entry).filter(*wanted).order_by("-id")[:count])
    rolls = scene.visible(Roll).in_bulk([entry.roll_id for entry in entries if entry.roll_id])
    played = scene.rows(Play).in_bulk([entry.play_id for entry in entries if entry.play_id])
    of_this_era = (entry for entry in entries if entry.era_id == scene.era.id and not entry.final)
    obstacles = undo.obstacles(scene, [entry for entry in of_this_era if undo.is_mine_to_reverse(scene, entry)])

    def line(entry: Entry) -> Line:
        play = scene.adopt(played[entry.play_id]) if entry.play_id in played else None
        in_play = play if play and scene.may_tell and scene.season and play.season_id == scene.season.id else None
        return Line(
            number=entry.number,
            at=entry.at,
            text=worded(events_of(entry)),
            is_prose=entry.action == village.reveal_note.__name__,
            secret=entry.secret,
            undone=entry.undone,
            reversible=obstacles.get(entry) == "",
            obstacle=obstacles.get(entry, ""),
            play=play,
            amendable=bool(in_play and amendable(scene, in_play)),
            addable=bool(in_play and plays.addable(scene, in_play)),
            roll=rolls.get(entry.roll_id),
        )

    return [line(entry) for entry in entries]
