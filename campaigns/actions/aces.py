"""Showing an Ace in the hole, after the dice or the votes have been seen."""

from campaigns.actions.council import require_council
from campaigns.actions.deeds import require_full_game
from campaigns.editions import deed_results
from campaigns.journal import Act, Told, action_with
from campaigns.models import Deed, Guild, Motion, Season, Side
from campaigns.rules.deeds import Grade
from campaigns.rules.fame import ACE_BONUS
from campaigns.rules.motions import ACE_VOTES
from campaigns.state import council
from campaigns.state.dangers import dangers
from campaigns.state.fame import aces_in_the_hole
from campaigns.state.scene import Scene


def would_change(scene: Scene, deed: Deed) -> bool:
    """Whether an Ace would better a deed's result. A miss stands once someone else has dealt with its danger."""
    if not deed.roll_id or deed.turned or deed.overruled or deed.guild.gone:
        return False
    if deed.grade == Grade.MISS and not deed.rival and deed.against not in dangers(scene):
        return False
    saves_a_life = deed_results.is_fatal(deed) and not deed_results.is_fatal(deed, ACE_BONUS)
    return saves_a_life or deed_results.grade_now(deed, ACE_BONUS) != deed.grade


@action_with(recalled=True, turning_point=True)
def show_ace_for_deed(act: Act, guild: Guild, deed: Deed) -> None:
    act.require_keeper(guild)
    require_full_game(act)
    _show(act, guild, act.require_stage(Season.Stage.STORY))
    act.scene.link(deed)
    act.require(deed in act.scene.deeds and would_change(act.scene, deed), "An Ace would change nothing there now.")
    act.add(deed, "aces", 1)
    deed_results.resolve(act, deed)
    act.say("ace_shown", guild=guild, amount=ACE_BONUS, hero=deed.hero)
    act.tell(deed.events)


@action_with(recalled=True, turning_point=True, told=Told.IN_COUNCIL)
def show_ace_in_council(act: Act, guild: Guild, side: str) -> None:
    act.require_keeper(guild)
    motion = require_council(act, Motion.Stage.COUNTED)
    _show(act, guild, motion.season)
    ballot = council.own_ballot(act.scene, motion, guild)
    act.require(ballot and side in Side.values, "An Ace votes aye or nay, for a guild that was at the count.")
    assert ballot is not None
    act.change(ballot, ace=side)
    act.say("ace_voted", guild=guild, count=ACE_VOTES, side=side)


def _show(act: Act, guild: Guild, season: Season) -> None:
    act.require(aces_in_the_hole(act.scene, guild), f"{guild.name} has no Ace in the hole.")
    act.change(guild, ace_shown_in=season.number)
