"""A night's recap. It holds only what is public, and is told from the journal each time that it is read."""

from datetime import timedelta

from django.db.models import Q, QuerySet

from campaigns.events import events_of, worded
from campaigns.events.wording import names
from campaigns.journal.traits import actions_where, traits_of
from campaigns.models import Entry, Recap, Season
from campaigns.state.scene import Scene
from campaigns.status.progress import progress

Sections = list[tuple[str, list[str]]]

SAME_NIGHT = timedelta(hours=8)


def latest_recap(scene: Scene) -> Recap | None:
    if recap := scene.rows(Recap).last():
        recap.sections = sections_of(scene, recap)
    return recap


def sections_of(scene: Scene, recap: Recap) -> Sections:
    """Until the next night begins it follows what is written or undone. After that, how things stood is fixed."""
    entries = _entries_of_the_night(scene, recap)
    events = [entry for entry in entries if not traits_of(entry.action).housekeeping]
    sections = {
        "The story": [_story(season) for season in _seasons_in(scene, entries) if season.title or season.story],
        "What happened": [
            f"{worded(events_of(entry))} {entry.play.line if entry.play else ''}".strip() for entry in events
        ],
    }
    for heading, lines in (_standing(scene) if scene.campaign.resting else dict(recap.sections)).items():
        sections.setdefault(heading, lines)
    return [(heading, lines) for heading, lines in sections.items() if lines]


def seasons_of(scene: Scene, recap: Recap) -> list[Season]:
    """Those that were played or written about that night."""
    return _seasons_in(scene, _entries_of_the_night(scene, recap))


def _seasons_in(scene: Scene, entries: QuerySet[Entry]) -> list[Season]:
    played = {entry.season for entry in entries if entry.season and not traits_of(entry.action).housekeeping}
    told = {change["number"] for entry in entries for change in entry.changes if change["kind"] == "season"}
    return sorted(played | {scene.get(Season, number) for number in told}, key=lambda season: season.id)


def _entries_of_the_night(scene: Scene, recap: Recap) -> QuerySet[Entry]:
    """A night that was ended and played on is still one night, and one in which nothing happened is none."""
    recalled = actions_where(lambda traits: traits.recalled)
    entries = scene.rows(Entry).filter(secret=False, undone=False, action__in=recalled).select_related("play", "season")
    if not scene.campaign.resting:
        entries = entries.filter(id__lt=recap.id)
    if (last := entries.last()) is None:
        return entries
    began = min(last.at, recap.at) - SAME_NIGHT
    earlier = scene.rows(Recap).filter(id__lt=min(last.id, recap.id), at__lt=began).last()
    return entries.filter(Q(id__gt=earlier.id) if earlier else Q(era=last.era_id) | Q(at__gte=began))


def _story(season: Season) -> str:
    return f"{season.date_name}: {' — '.join(filter(None, [season.title, season.story]))}"


def _standing(scene: Scene) -> dict[str, list[str]]:
    return {
        "Open goals": [f"{goal.name} (target {goal.target}, reward {goal.reward})" for goal in scene.open_goals],
        "At the gate": [f"{threat.name} ({threat.strength})" for threat in scene.standing_threats],
        "The score": [f"{names(scene.side(team)) or 'Ghosts'}: {n}" for team, n in enumerate(scene.era.score)],
        "Next": [progress(scene).sentence],
    }
