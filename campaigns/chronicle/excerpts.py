"""Chapters that are read outside the chronicle. They hold only what everyone may know."""

from collections.abc import Collection

from campaigns.chronicle.chapters import Chapter
from campaigns.chronicle.markdown import plain
from campaigns.chronicle.telling import Telling
from campaigns.models import Era, Note, Recap, Season
from campaigns.state.scene import Scene
from campaigns.status.recaps import seasons_of


def chapters_of(scene: Scene, seasons: Collection[Season]) -> list[Chapter]:
    public = Scene(scene.campaign)
    eras = public.rows(Era).filter(id__in={season.era_id for season in seasons})
    return [chapter for era in eras for chapter in Telling(public, era).chapters if chapter.season in seasons]


def chapters_of_the_night(scene: Scene, recap: Recap) -> list[Chapter]:
    return chapters_of(scene, seasons_of(scene, recap))


def draft_of(scene: Scene, season: Season) -> str:
    """The season as the chronicle tells it after its story, in Markdown."""
    passages = (passage for chapter in chapters_of(scene, [season]) for passage in chapter.passages)
    told = (passage for passage in passages if not isinstance(passage.record, Note))
    return "\n\n".join(part for passage in told for part in (passage.words, plain(passage.text)) if part)
