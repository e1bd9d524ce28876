"""Games at the tavern, for gold or to settle a dispute. Stakes are paid in at the deal, and paid out exactly once."""

from typing import Any

from campaigns.actions import seating
from campaigns.journal import Act, acting_in, action, action_with
from campaigns.models import Guild, Match
from campaigns.wording import names
from games.catalogue import GAMES
from games.engine import Outcome
from games.engine.wording import joined
from games.tables import actions as tables
from games.tables.models import Table

AT_THE_TAVERN = "A game at the tavern cannot be taken back. It can be called off."
REGULARS = ("Old Tom", "The miller", "The pedlar", "The sexton", "The carter", "The alewife", "The drover")


@action
def propose_match(act: Act, guild: Guild, slug: str, stake: int = 0, dispute: str = "") -> Match:
    act.require(slug in GAMES, "The tavern does not know that game.")
    act.require(stake >= 0, "A stake cannot be less than 0.")
    _require_player(act, guild, stake)
    scene = act.scene
    act.say(f"{guild.name} calls for {GAMES[slug].title} at the tavern{f', for {stake} gold each' if stake else ''}.")
    if dispute:
        act.say(f"The winner will judge: {dispute}")
    act.make_final(AT_THE_TAVERN)
    fields = {"slug": slug, "stake": stake, "dispute": dispute, "guilds": [guild.number]}
    return act.create(Match, era=scene.era, season=scene.season or scene.latest_season, **fields)


@action
def sit_down(act: Act, match: Match, guild: Guild) -> None:
    _require_gathering(act, match)
    _require_player(act, guild, match.stake)
    act.require(guild.number not in match.guilds, f"{guild.name} is already seated.")
    act.require(len(match.guilds) < GAMES[match.slug].seat_counts[-1], "Every seat at that table is taken.")
    act.change(match, guilds=[*match.guilds, guild.number])
    act.say(f"{guild.name} sat down to {GAMES[match.slug].title}.")
    act.make_final(AT_THE_TAVERN)


@action
def start_match(act: Act, match: Match, seed: str | None = None) -> None:
    _require_gathering(act, match)
    guilds = require_seated(act, match)
    act.require_present(*guilds)
    for guild in guilds:
        act.pay(guild, match.stake)
    game = GAMES[match.slug]
    sitters = [seating.sitter(guild, match.slug) for guild in guilds]
    empty = max(0, game.seat_counts[0] - len(sitters))
    sitters += [tables.Sitter(name, bot=seating.strongest_bot(match.slug)) for name in REGULARS[:empty]]
    table = tables.open_table(match.slug, sitters, seating.table_options(act.scene, match.slug), managed=True)
    act.change(match, table=tables.start(table, seed))
    staked = f", and {match.stake * len(guilds)} gold is on the table" if match.stake else ""
    act.say(f"{game.title} begins for {names(guilds)}{staked}.")
    act.make_final(AT_THE_TAVERN)


@action_with(gain=False)
def call_off(act: Act, match: Match) -> None:
    act.require(not match.outcome, "That game is already over.")
    require_seated(act, match)
    act.permit(act.scene.is_gm or not (match.table and match.stake), "Only the GM can call it off once gold is staked.")
    why = f"{act.me.name} called off {GAMES[match.slug].title}."
    if match.table is None:
        _close(act, match, why)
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


@action_with(recalled=True)
def end_match(act: Act, match: Match, outcome: Outcome | None) -> None:
    """Winning guilds share the stakes. What a bot wins, and what does not divide, goes to the village fund."""
    title = GAMES[match.slug].title
    if outcome is None or not outcome.winners or match.table is None:
        return_stakes(act, match, f"{title} ended with no winner.")
        return
    guilds = act.scene.guilds_numbered(match.guilds)
    winners = [guilds[seat] for seat in outcome.winners if seat < len(guilds)]
    pot = match.stake * len(guilds)
    each = pot // len(winners) if winners else 0
    for guild in winners:
        act.add(guild, "gold", each)
    left = pot - each * len(winners)
    act.add(act.scene.campaign, "fund", left)
    named = joined(seat.name for seat in match.table.seats.all() if seat.number in outcome.winners)
    told = [f"{named} won {title} at the tavern."]
    told += [f"{names(winners)} took {each} gold{' each' if len(winners) > 1 else ''}."] if each else []
    told += [f"{left} gold went to the village fund."] if left else []
    told += [f"Theirs is the judgement: {match.dispute}"] if match.dispute else []
    _close(act, match, " ".join(told))


def return_stakes(act: Act, match: Match, why: str) -> None:
    """For a game that was dealt."""
    for guild in act.scene.guilds_numbered(match.guilds):
        act.add(guild, "gold", match.stake)
    _close(act, match, f"{why} The stakes went back." if match.stake else why)


def _close(act: Act, match: Match, outcome: str) -> None:
    act.change(match, outcome=outcome)
    act.say(outcome)
    act.make_final(AT_THE_TAVERN)


def _require_player(act: Act, guild: Guild, stake: int) -> None:
    act.require_present(guild)
    act.permit(act.scene.runs(guild), f"{guild.name} is not your guild.")
    act.require(guild.gold >= stake, f"The stake is {stake} gold, and {guild.name} has {guild.gold}.")


def _require_gathering(act: Act, match: Match) -> None:
    act.require(match.table is None and not match.outcome, "That game has already begun.")


def require_seated(act: Act, match: Match) -> list[Guild]:
    guilds = act.scene.guilds_numbered(match.guilds)
    act.permit(act.scene.is_gm or any(map(act.scene.runs, guilds)), "Only its players or the GM can do that.")
    return guilds
