"""The season's date, story and goals."""

from collections.abc import Mapping
from typing import Any

from campaigns.actions.editing import edit
from campaigns.actions.hands import dates_open_to
from campaigns.events import event
from campaigns.journal import Act, Undoers, action, action_with
from campaigns.models import Goal, Guild, Season
from campaigns.rules import calendar
from campaigns.state.scene import Scene

TELLING = (Season.Stage.KEEPING, Season.Stage.OPENING, Season.Stage.COUNCIL, Season.Stage.STORY)
UNOPENED = (Season.Stage.HAND, Season.Stage.KEEPING, Season.Stage.OPENING)
NO_STORY_YET = "There is no season being told. A hand of Cinch comes first."


@action_with(undoers=Undoers.TELLER, housekeeping=True, searched=False)
def set_date(act: Act, season: Season, date: int) -> None:
    """The storyteller keeps to the calendar. The GM may correct any season of the era to any date."""
    scene = act.scene
    act.require(season.era == scene.era and season.hand, "That season cannot be dated now.")
    if not scene.is_gm:
        act.require_teller()
        act.permit(season == scene.season, "Only the GM can change the date of an earlier season.")
        dates = dates_open_to(scene, season)
        first, last = calendar.date_name(dates[0]), calendar.date_name(dates[-1])
        advice = f"A season comes one to four seasons after the last: from {first} to {last}."
        act.require(date in dates or date == season.date, advice)
    if season == scene.season:
        act.require_same_season()
    if date != season.date:
        act.change(season, date=date)
        act.say("season_dated", date=date)


@action_with(undoers=Undoers.TELLER, housekeeping=True, searched=False, in_lives=False, recalled=True)
def write_story(act: Act, season: Season, changes: Mapping[str, Any]) -> None:
    require_scribe(act, season)
    undated = event("story_of_hand", count=season.ordinal)
    edit(act, season, changes, undated if season.date is None else event("story_of_season", date=season.date))


def may_write(scene: Scene, season: Season) -> bool:
    """Anyone can be the scribe until the next season is opened. After that, the GM and the season's storyteller."""
    latest = scene.latest_season
    if latest and latest.era_id == season.era_id:
        next_is_untold = latest.ordinal == season.ordinal + 1 and latest.stage in UNOPENED
        if season == latest or next_is_untold:
            return True
    return scene.is_gm or (season.storyteller is not None and scene.runs(scene.adopt(season.storyteller)))


def require_scribe(act: Act, season: Season) -> None:
    """Someone who began writing while they could may finish."""
    act.require_open(season.era)
    allowed = act.during == season.number or may_write(act.scene, season)
    act.permit(allowed, "Only the GM and that season's storyteller can edit its telling.")


def told_in_their_place(scene: Scene) -> Guild | None:
    """The viewer's guild, if it won the hand while a bot had its seat."""
    guild = scene.season.told_for if scene.season else None
    return guild if guild and scene.me and scene.adopt(guild).player == scene.me != scene.storyteller else None


@action
def take_back_season(act: Act) -> None:
    guild = told_in_their_place(act.scene)
    act.require(guild, "Nobody is telling this season in your place.")
    act.change(act.require_stage(*TELLING), storyteller=guild, told_for=None)
    act.say("season_taken_back")


@action_with(undoers=Undoers.TELLER)
def hand_over_season(act: Act, guild: Guild) -> None:
    act.require_teller()
    season = act.require_stage(*TELLING, otherwise=NO_STORY_YET)
    act.require_present(guild)
    act.require(guild != season.storyteller, f"{guild.name} is already telling it.")
    act.change(season, storyteller=guild, told_for=None)
    act.say("season_handed_over", guild=guild)


@action_with(undoers=Undoers.TELLER)
def set_target(act: Act, target: int | None) -> None:
    act.require_teller()
    season = act.require_stage(*TELLING, otherwise=NO_STORY_YET)
    act.change(season, target=target)
    if target:
        act.say("target_set", target=target)
    else:
        act.say("target_cleared")


@action_with(undoers=Undoers.TELLER, recalled=True, searched=False)
def set_goal(act: Act, name: str, target: int, reward: int) -> Goal:
    """Anyone may write it down for the storyteller, who can change it."""
    act.require(act.scene.season and act.scene.season.stage in TELLING, NO_STORY_YET)
    goal = act.create(Goal, season=act.scene.season, name=name, target=target, reward=reward)
    act.say("goal_set", target=target, amount=reward, goal=goal)
    return goal


@action_with(undoers=Undoers.TELLER)
def edit_goal(act: Act, goal: Goal, changes: Mapping[str, Any]) -> None:
    act.require_teller()
    act.require(goal in act.scene.goals, "That goal belongs to the past.")
    edit(act, goal, changes, event("the_goal", goal=goal))
    if "status" in changes:
        call_home(act, goal)


def call_home(act: Act, goal: Goal) -> None:
    for hero in act.scene.heroes:
        if hero.goal_id == goal.id and goal.status != Goal.Status.OPEN:
            act.change(hero, goal=None)


@action_with(undoers=Undoers.TELLER)
def call_last_cards(act: Act) -> None:
    act.require_teller()
    season = act.require_stage(Season.Stage.STORY)
    act.require(not season.last_call, "The last call has already been made.")
    act.change(season, last_call=True)
    act.say("last_call")
