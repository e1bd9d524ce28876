"""What several pages show alike: held cards, the Cinch table, results to apply, and who is here."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from django.db.models import Q, QuerySet

from campaigns.actions import check_results
from campaigns.editions import edition_of
from campaigns.events import worded
from campaigns.models import Guild, Note, Roll
from campaigns.rules import effects
from campaigns.state.scene import Scene
from companion.live import present
from companion.sharing import shared
from games.cinch.cards import in_order
from games.tables.boards import board_for


def hands(scene: Scene, guilds: list[Guild]) -> list[tuple[Guild, list[tuple[str, str]]]]:
    """The cards that the viewer holds for each of these guilds, each with its meaning."""
    if scene.season is None:
        return []
    held = {guild: in_order((card.code for card in scene.hand_of(guild)), scene.season.trump) for guild in guilds}
    return [(guild, meanings(scene, guild, codes)) for guild, codes in held.items() if codes]


def meanings(scene: Scene, guild: Guild, codes: Iterable[str]) -> list[tuple[str, str]]:
    season, teller = scene.season, scene.tells_with(guild)
    assert season is not None
    opening = teller and not season.is_opened
    meaning = partial(effects.meaning, storyteller=teller, opening=opening, vary=edition_of(scene).effects)
    legends = edition_of(scene).legends(scene)
    return [(code, meaning(code, season.trump, legends=legends)) for code in codes]


def cinch_table(scene: Scene, uncover: str = "") -> dict[str, Any]:
    if scene.season is None or scene.season.table is None:
        return {"board": None}
    people = [scene.me.person_id] if scene.me else []
    return {"board": board_for(scene.season.table, people, uncover), "hints": {"suits": effects.SEASONS}}


def proposals(scene: Scene) -> list[tuple[Roll, str, bool]]:
    """Each waiting roll, what would come of it, and whether anything still can."""
    undecided = shared(("undecided", scene.campaign.id), lambda: _any_undecided(scene))
    if rolls := check_results.awaiting(scene) if undecided else []:
        # Fetched by kind first, or each roll would fetch its own hero, threat and goal.
        _ = scene.goals, scene.threats, scene.heroes
    return [
        (
            roll,
            worded(check_results.told(scene, roll, check_results.proposal(scene, roll))),
            not check_results.moot(scene, roll),
        )
        for roll in map(scene.adopt, rolls)
    ]


def _any_undecided(scene: Scene) -> bool:
    """Usually no roll is, and then no viewer needs a query of their own."""
    return scene.rows(Roll).filter(Roll.WITH_STAKES, outcome="").exists()


def notes_in_reach(scene: Scene) -> QuerySet[Note]:
    """This era's, and the viewer's unrevealed ones from any era."""
    return scene.visible(Note).filter(Q(era=scene.era) | Q(secret=True)).order_by("-secret", "-id")


def presence(scene: Scene) -> tuple[set[int], dict[str, int]]:
    """Who has a page open, and the topic that says when that changes."""
    return present(scene.campaign.topic), {f"{scene.campaign.topic}/present": 0}
