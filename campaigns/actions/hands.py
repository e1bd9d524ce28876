"""The hand of Cinch that opens a season, on screen or with real cards."""

from random import Random, SystemRandom
from typing import Any

from campaigns.actions import keeping, seating
from campaigns.editions import edition_of
from campaigns.journal import Act, Undoers, acting_in, action_with
from campaigns.journal.census import census
from campaigns.journal.values import as_stored
from campaigns.models import Era, Guild, Season
from campaigns.rules import calendar
from campaigns.state.scene import Scene
from companion.refusals import Refusal
from games.cinch.real_cards import from_real_cards
from games.cinch.result import CinchOutcome, HandResult
from games.cinch.seats import SEATS
from games.tables import actions as tables
from games.tables.models import Table

CARDS_WERE_SEEN = "Cards that were dealt on screen cannot be taken back. The GM can redeal."


def dates_open_to(scene: Scene, season: Season) -> range:
    earlier = scene.rows(Season).filter(era=season.era_id, ordinal__lt=season.ordinal, date__isnull=False).last()
    return calendar.possible_dates(scene.era.first_year, earlier.date if earlier else None)


@action_with(housekeeping=True, searched=False, rewrites=False, takes_census=True)
def deal(act: Act, *, real_cards: bool = False, rng: Random | None = None, with_table: bool = True) -> Season:
    """The GM deals an era's first hand, when everyone is ready. After that, anyone may.

    Without a table, the caller plays the hand and gives its result to `finish_hand`.
    """
    scene, era, rng = act.scene, act.scene.era, rng or SystemRandom()
    act.require_between_seasons("This hand has already been dealt.")
    act.require(era.stage in (Era.Stage.GATHERING, Era.Stage.PLAYING), "This era has had its last season.")
    act.permit(scene.is_gm or era.stage == Era.Stage.PLAYING, "The GM deals the first hand.")
    seating.fill_seats(act, rng)
    edition_of(scene).begin(act)
    act.rely(scene.campaign.number, "game")
    if era.stage == Era.Stage.GATHERING:
        act.change(era, stage=Era.Stage.PLAYING, opening=census(scene))
    last = scene.latest_season
    for field in ("stage", "seats", "dealer"):
        act.rely(era.number, field)
    dealer = rng.choice(SEATS) if era.dealer is None else era.dealer
    ordinal = last.ordinal + 1 if last else 1
    season = scene.latest_season = act.create(Season, era=era, ordinal=ordinal, seats=list(era.seats), dealer=dealer)
    for goal in scene.open_goals:
        act.change(goal, season=season)
    act.change(scene.campaign, resting=False)
    edition_of(scene).after_deal(act, season, rng)
    if with_table:
        _lay_table(act, season, real_cards, rng)
    act.say("dealt_real" if real_cards else "dealt", guild=scene.get(Guild, season.seats[dealer]))
    return season


@action_with(housekeeping=True)
def redeal(act: Act, *, real_cards: bool = False) -> None:
    act.require_gm()
    season = act.require_stage(Season.Stage.HAND, otherwise="There is no hand in play.")
    if season.table:
        tables.abandon(season.table)
    _lay_table(act, season, real_cards, SystemRandom())
    act.say("redealt_real" if real_cards else "redealt")
    act.make_final(CARDS_WERE_SEEN)


@action_with(undoers=Undoers.GM, recalled=True)
def record_hand(act: Act, /, **told: Any) -> None:
    """`told` is what `from_real_cards` asks about the hand."""
    act.require_gm()
    season = act.require_stage(Season.Stage.HAND, otherwise="This hand has already been recorded.")
    act.require(season.real_cards, "This hand is being played on screen.")
    try:
        result = from_real_cards(
            options=act.scene.cinch_options, score=act.scene.era.score, dealer=season.dealer, **told
        )
    except ValueError as error:
        raise Refusal(str(error)) from error
    act.change(season, takers=dict(told["takers"]))
    _take_result(act, season, result)


def hand_finished(table: Table, outcome: CinchOutcome, **signal: Any) -> None:
    """Runs inside the transaction of the hand's last card."""
    stored = Season.objects.filter(table=table).first()
    if stored is None:
        return
    # The token is unique, so no table is ever scored twice.
    with acting_in(stored.campaign_id, token=table.topic) as act:
        finish_hand(act, outcome.hands[-1])


@action_with(recalled=True)
def finish_hand(act: Act, result: HandResult) -> None:
    season = act.require_stage(Season.Stage.HAND)
    _take_result(act, season, result)
    act.make_final("A card played at a table cannot be taken back.")


def options_for(scene: Scene, season: Season) -> dict[str, str]:
    score = ",".join(map(str, scene.era.score))
    return {**seating.table_options(scene), "hands": "1", "dealer": str(season.dealer), "score": score}


def _lay_table(act: Act, season: Season, real_cards: bool, rng: Random) -> None:
    table = None
    if not real_cards:
        scene = act.scene
        _rely_on_the_score(act)
        options = options_for(scene, season)
        sitters = [seating.sitter(guild) for guild in scene.guilds_numbered(season.seats)]
        table = tables.start(tables.open_table("cinch", sitters, options, managed=True), rng.randbytes(32).hex())
        act.make_final(CARDS_WERE_SEEN)
    act.change(season, table=table, real_cards=real_cards, options=seating.table_options(act.scene))


def _rely_on_the_score(act: Act) -> None:
    for field in ("score_0", "score_1"):
        act.rely(act.scene.era.number, field)


def _take_result(act: Act, season: Season, result: HandResult) -> None:
    scene, era = act.scene, act.scene.era
    seated = scene.guilds_numbered(season.seats)
    winner = seated[result.storyteller]
    partner = scene.partner(winner)
    stands_in = winner.player is None and not winner.acts_alone and partner is not None and partner.player is not None
    teller = partner if partner and stands_in else winner
    act.change(
        season,
        stage=Season.Stage.KEEPING,
        hand=as_stored(result),
        storyteller=teller,
        told_for=winner if stands_in else None,
        date=dates_open_to(scene, season)[0],
    )
    _rely_on_the_score(act)
    act.change(era, score_0=result.score[0], score_1=result.score[1])
    act.say(
        "bid_made" if result.made else "bid_failed", guild=seated[result.bidder], bid=result.bid, trump=result.trump
    )
    act.say("scored", score=result.score[0], other_score=result.score[1])
    if stands_in:
        act.say("storyteller_stands_in", guild=teller, other_guild=winner)
    else:
        act.say("storyteller_chosen", guild=teller)
    if result.winning_team is not None:
        winners = scene.side(result.winning_team)
        act.change(era, winners=[guild.number for guild in winners])
        act.say("era_won", guilds=winners)
    if fund := scene.campaign.fund:
        act.add(teller, "gold", fund)
        act.change(scene.campaign, fund=0)
        act.say("fund_paid", amount=fund, guild=teller)
    edition_of(scene).after_hand(act, season)
    keeping.share_out(act, season, result)
