"""The score, and the end of one era and the start of the next."""

from collections.abc import Sequence
from enum import StrEnum

from campaigns.actions import items, seating
from campaigns.actions.settling import close_season
from campaigns.editions import edition_of
from campaigns.journal import Act, Told, Undoers, action_with
from campaigns.journal.census import census
from campaigns.models import Entry, Era, Goal, Guild, Season
from campaigns.rules import calendar
from campaigns.rules.options import YEARS_BETWEEN_ERAS
from campaigns.state import legends
from campaigns.state.scene import Scene
from games.cinch.house_rules import HouseRules
from games.cinch.scoring import winning_team
from games.cinch.seats import team_of
from games.tables import actions as tables


@action_with(undoers=Undoers.GM)
def correct_score(act: Act, score: tuple[int, int]) -> None:
    act.require_gm()
    era, season = act.scene.era, act.scene.season
    in_play = season and season.stage == Season.Stage.HAND and not season.real_cards
    act.require(not in_play, "This hand was dealt at the old score. Correct it when the hand is over.")
    if score != era.score:
        act.say("score_corrected", before=era.score_0, other_before=era.score_1, score=score[0], other_score=score[1])
        act.change(era, score_0=score[0], score_1=score[1])
        if season and season.hand:
            _decide_again(act, season)


def _decide_again(act: Act, season: Season) -> None:
    """Whether this season is the era's last follows the corrected score."""
    scene, hand = act.scene, dict(season.hand or {})
    winner = winning_team(HouseRules.read(scene.cinch_options), scene.era.score, team_of(hand["bidder"]))
    if winner != hand["winning_team"]:
        act.change(season, hand={**hand, "winning_team": winner})
        act.change(scene.era, winners=[] if winner is None else [guild.number for guild in scene.side(winner)])
        act.say("era_goes_on" if winner is None else "era_will_end")
        edition_of(scene).after_hand(act, season)


@action_with(undoers=Undoers.GM, recalled=True, told=Told.IN_THE_RECKONING, about_many=True)
def end_era_early(act: Act) -> None:
    act.require_gm()
    scene, era = act.scene, act.scene.era
    act.require(era.stage == Era.Stage.PLAYING, "Only an era that is being played can be ended.")
    act.require_same_season()
    act.say("era_cut_short")
    if season := scene.season:
        if season.stage == Season.Stage.HAND and season.table:
            tables.abandon(season.table)
            act.make_final("The hand in play was thrown in.")
        close_season(act, season)
    elif scene.latest_season:
        act.rely(scene.latest_season.number, "stage")
    leaders = [] if era.score_0 == era.score_1 else scene.side(int(era.score_1 > era.score_0))
    act.change(era, stage=Era.Stage.ENDING, winners=era.winners or [guild.number for guild in leaders])


class Lack(StrEnum):
    HEIRLOOM = "No heirloom yet"
    LEGEND = "No legend yet"
    TALE = "A tale to tell"
    MEMORIALS = "Heroes with no memorial yet"


def unfinished(scene: Scene) -> dict[Lack, list[Guild]]:
    """The guilds that someone runs, by what they have still to do before the era closes."""
    guilds = [guild for guild in scene.guilds if guild.runner]
    choices = scene.rows(Entry).filter(era=scene.era, action=items.choose_heirloom.__name__, undone=False)
    decided = {number for entry in choices for number, _ in entry.relies}
    forgotten = {hero.guild for hero in scene.heroes if not (hero.temporary or hero.has_memorial)}
    left = {
        Lack.HEIRLOOM: [
            guild
            for guild in guilds
            if items.heirlooms_on_offer(scene, guild)
            if not (items.heirlooms_of(scene, guild) or guild.number in decided)
        ],
        Lack.LEGEND: [g for g in guilds if scene.era.honoured and legends.may_pick(scene, g)],
        Lack.TALE: [g for g in guilds if any(one.teller == g for one in legends.untold(scene))],
        Lack.MEMORIALS: [guild for guild in guilds if guild in forgotten],
    }
    return {task: guilds for task, guilds in left.items() if guilds}


@action_with(recalled=True, about_many=True, rewrites=False, takes_census=True)
def close_era(
    act: Act, *, name: str = "", years: int = YEARS_BETWEEN_ERAS, seats: Sequence[Guild | None] | None = None
) -> Era:
    """Guildhouses, gold, standing buildings, memorials and heirlooms remain. Returns the new era."""
    act.require_gm()
    scene, era = act.scene, act.scene.era
    act.require(era.stage == Era.Stage.ENDING, "The era's last season has not been played.")
    act.require_same_season()
    act.require(years >= 0, "The next era cannot begin before this one has ended.")
    edition_of(scene).before_closing(act)
    heirlooms = [item for item in scene.items if item.heirloom and not item.lost]
    act.change(era, name=name or era.name, stage=Era.Stage.CLOSED, closing=census(scene))
    for fading in [*scene.threats, *(building for building in scene.buildings if building.ruined)]:
        act.change(fading, gone=True)
    for goal in scene.open_goals:
        act.change(goal, status=Goal.Status.DROPPED)
    dated = scene.rows(Season).filter(era=era, date__isnull=False).last()
    year = calendar.year_of(dated.date) if dated and dated.date is not None else era.first_year
    following = act.create(Era, ordinal=era.ordinal + 1, first_year=year + years, seats=era.seats, waiting=era.waiting)
    scene.era, scene.latest_season, act.during = following, None, None
    act.say("era_closed", era=era, count=years)
    edition_of(scene).between_eras(act, era)
    for item in heirlooms:
        act.change(item, era=following, hero=None, heirloom=False)
    if heirlooms:
        act.say("handed_down", items=heirlooms)
    if seats is not None:
        seating.set_seats(act, seats, None)
    act.make_final("A closed era stays in the chronicle.")
    return following
