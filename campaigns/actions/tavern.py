"""Games at the tavern, for gold or to settle a dispute. Stakes are paid in at the deal, and paid out exactly once."""

from typing import Any

from campaigns.actions import seating
from campaigns.events import Event, event, worded
from campaigns.journal import Act, Told, acting_in, action, action_with
from campaigns.models import Guild, Match
from campaigns.state.scene import Scene
from games.catalogue import GAMES
from games.engine import Outcome
from games.tables import actions as tables
from games.tables.models import Table

AT_THE_TAVERN = "A game at the tavern cannot be taken back. It can be called off."
REGULARS = ("Old Tom", "The miller", "The pedlar", "The sexton", "The carter", "The alewife", "The drover")


def seated_at(scene: Scene, match: Match) -> list[Guild]:
    """A guild that leaves the village before the deal leaves the table too."""
    return [guild for guild in scene.guilds_numbered(match.guilds) if match.table_id or not guild.gone]


def obstacle_to_dealing(scene: Scene, match: Match) -> str:
    seated = seated_at(scene, match)
    if short := next((guild for guild in seated if guild.gold < match.stake), None):
        return f"The stake is {match.stake} gold, and {short.name} has {short.gold}."
    return "" if seated else "Nobody is at the table."


@action
def propose_match(act: Act, guild: Guild, slug: str, stake: int = 0, dispute: str = "") -> Match:
    act.require(slug in GAMES, "The tavern does not know that game.")
    act.require(stake >= 0, "A stake cannot be less than 0.")
    _require_player(act, guild, stake)
    scene = act.scene
    if stake:
        act.say("match_called_for_gold", guild=guild, game=GAMES[slug].title, amount=stake)
    else:
        act.say("match_called", guild=guild, game=GAMES[slug].title)
    if dispute:
        act.say("dispute_named", reason=dispute)
    act.make_final(AT_THE_TAVERN)
    fields = {"slug": slug, "stake": stake, "dispute": dispute, "guilds": [guild.number]}
    return act.create(Match, era=scene.era, season=scene.season or scene.latest_season, **fields)


@action
def sit_down(act: Act, match: Match, guild: Guild) -> None:
    _require_gathering(act, match)
    _require_player(act, guild, match.stake)
    seated = seated_at(act.scene, match)
    act.require(guild not in seated, f"{guild.name} is already seated.")
    act.require(len(seated) < GAMES[match.slug].seat_counts[-1], "Every seat at that table is taken.")
    act.change(match, guilds=[one.number for one in (*seated, guild)])
    act.say("sat_down", guild=guild, game=GAMES[match.slug].title)
    act.make_final(AT_THE_TAVERN)


@action
def start_match(act: Act, match: Match, seed: str | None = None) -> None:
    _require_gathering(act, match)
    guilds = require_seated(act, match)
    act.require(not (obstacle := obstacle_to_dealing(act.scene, match)), obstacle)
    act.require_present(*guilds)
    for guild in guilds:
        act.pay(guild, match.stake)
    game = GAMES[match.slug]
    sitters = [seating.sitter(guild, match.slug) for guild in guilds]
    empty = max(0, game.seat_counts[0] - len(sitters))
    sitters += [tables.Sitter(name, bot=seating.strongest_bot(match.slug)) for name in REGULARS[:empty]]
    table = tables.open_table(match.slug, sitters, seating.table_options(act.scene, match.slug), managed=True)
    act.change(match, table=tables.start(table, seed), guilds=[guild.number for guild in guilds])
    if match.stake:
        act.say("match_begun_for_gold", game=game.title, guilds=guilds, amount=match.stake * len(guilds))
    else:
        act.say("match_begun", game=game.title, guilds=guilds)
    act.make_final(AT_THE_TAVERN)


@action_with(gain=False)
def call_off(act: Act, match: Match) -> None:
    act.require(not match.outcome, "That game is already over.")
    require_seated(act, match)
    act.permit(act.scene.is_gm or not (match.table and match.stake), "Only the GM can call it off once gold is staked.")
    why = act.event("match_called_off", game=GAMES[match.slug].title)
    if match.table is None:
        _close(act, match, [why])
    else:
        return_stakes(act, match, why)
        # Stored first, so that the table's `abandoned` signal finds nothing left to return.
        match.save()
        tables.abandon(match.table)


def table_ended(table: Table, outcome: Outcome | None = None, **signal: Any) -> None:
    """Runs inside the transaction that finishes or abandons a table."""
    stored = Match.objects.filter(table=table, outcome="").first()
    if stored is None:
        return
    # The token is unique, so no table is ever paid twice.
    with acting_in(stored.campaign_id, token=table.topic) as act:
        end_match(act, act.scene.get(Match, stored.number), outcome)


@action_with(recalled=True, told=Told.AT_THE_TAVERN, turning_point=True)
def end_match(act: Act, match: Match, outcome: Outcome | None) -> None:
    """Winning guilds share the stakes. What a bot wins, and what does not divide, goes to the village fund."""
    title = GAMES[match.slug].title
    if outcome is None or not outcome.winners or match.table is None:
        return_stakes(act, match, event("match_drawn", game=title))
        return
    guilds = act.scene.guilds_numbered(match.guilds)
    winners = [guilds[seat] for seat in outcome.winners if seat < len(guilds)]
    pot = match.stake * len(guilds)
    each = pot // len(winners) if winners else 0
    for guild in winners:
        act.add(guild, "gold", each)
    left = pot - each * len(winners)
    act.add(act.scene.campaign, "fund", left)
    sitters = [*guilds, *(seat.name for seat in match.table.seats.all()[len(guilds) :])]
    told = [event("match_won", winners=[sitters[seat] for seat in sorted(outcome.winners)], game=title)]
    if each and len(winners) > 1:
        told.append(event("pot_shared", guilds=winners, amount=each))
    elif each:
        told.append(event("pot_taken", guild=winners[0], amount=each))
    told += [event("pot_to_fund", amount=left)] if left else []
    told += [_judgement(match, match.table, guilds, outcome)] if match.dispute else []
    _close(act, match, told)


def _judgement(match: Match, table: Table, guilds: list[Guild], outcome: Outcome) -> Event:
    """Regulars only fill chairs, so between guilds the better placed has it, whoever won the game."""
    if len(guilds) == 1 or max(outcome.winners) < len(guilds):
        return event("dispute_won", reason=match.dispute)
    places = table.game.places(table.state())[: len(guilds)]
    best = [guild for guild, place in zip(guilds, places, strict=True) if place == min(places)]
    if len(best) == len(guilds):
        return event("dispute_unsettled", guilds=guilds, reason=match.dispute)
    return event("dispute_won_on_places", guilds=best, reason=match.dispute)


def return_stakes(act: Act, match: Match, why: Event) -> None:
    """For a game that was dealt."""
    for guild in act.scene.guilds_numbered(match.guilds):
        act.add(guild, "gold", match.stake)
    _close(act, match, [why, event("stakes_returned")] if match.stake else [why])


def _close(act: Act, match: Match, outcome: list[Event]) -> None:
    act.change(match, outcome=worded(outcome))
    act.tell(outcome)
    act.make_final(AT_THE_TAVERN)


def _require_player(act: Act, guild: Guild, stake: int) -> None:
    act.require_present(guild)
    act.permit(act.scene.runs(guild), f"{guild.name} is not your guild.")
    act.require(guild.gold >= stake, f"The stake is {stake} gold, and {guild.name} has {guild.gold}.")


def _require_gathering(act: Act, match: Match) -> None:
    act.require(match.table is None and not match.outcome, "That game has already begun.")


def require_seated(act: Act, match: Match) -> list[Guild]:
    guilds = seated_at(act.scene, match)
    act.permit(act.scene.is_gm or any(map(act.scene.runs, guilds)), "Only its players or the GM can do that.")
    return guilds
