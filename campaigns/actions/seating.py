"""Which guilds sit at the Cinch table, and who plays each seat."""

from collections.abc import Sequence
from random import Random

from django.conf import settings

from campaigns.actions.heroes import suggest_heroes_for
from campaigns.editions import edition_of
from campaigns.events import event
from campaigns.journal import Act, Undoers, action, action_with
from campaigns.models import Guild, Match, Season
from campaigns.models.guilds import EMBLEMS
from campaigns.rules import ideas
from campaigns.rules.options import SEATING, TABLE_OPTIONS
from campaigns.state.scene import Scene
from games.catalogue import GAMES
from games.cinch.seats import SEATS, left_of
from games.tables import actions as tables
from games.tables.models import Table

SEATS_ARE_LIVE = "The GM can change seats and players again."


def strongest_bot(slug: str) -> str:
    levels = list(GAMES[slug].bots)
    return settings.GHOST_LEVEL if settings.GHOST_LEVEL in levels else levels[-1]


def sitter(guild: Guild, slug: str = "cinch") -> tables.Sitter:
    player = guild.player
    return tables.Sitter(guild.name, player.person_id) if player else tables.Sitter(guild.name, bot=strongest_bot(slug))


def table_options(scene: Scene, slug: str = "cinch") -> dict[str, str]:
    return {option.key: scene.option(option) for option in TABLE_OPTIONS} if slug == "cinch" else {}


def refill_tables(act: Act) -> None:
    """Put each guild's present player, or a bot, in its seat at every table in play."""
    scene = act.scene
    season = scene.season
    playing: list[tuple[Table | None, list[int]]] = [(season.table, season.seats)] if season else []
    playing += [(match.table, match.guilds) for match in scene.rows(Match).filter(outcome="")]
    for table, numbers in playing:
        if table and table.stage == Table.Stage.PLAYING:
            guilds = scene.guilds_numbered(numbers)
            tables.reseat(table, {seat: sitter(guild, table.slug) for seat, guild in enumerate(guilds)})


def find_seat(act: Act, guild: Guild) -> None:
    era = act.scene.era
    if None in era.seats:
        act.change(era, seats=_replaced(era.seats, era.seats.index(None), guild.number))
    else:
        act.change(era, waiting=[*era.waiting, guild.number])


def give_up_seat(act: Act, guild: Guild) -> None:
    era = act.scene.era
    seats = [None if number == guild.number else number for number in era.seats]
    act.change(era, seats=seats, waiting=[number for number in era.waiting if number != guild.number])


def fill_seats(act: Act, rng: Random) -> None:
    """Before a deal, waiting guilds take empty seats and ghosts' seats, and ghosts take what is left."""
    scene, era = act.scene, act.scene.era
    for seat in sorted(range(len(era.seats)), key=lambda seat: era.seats[seat] is not None):
        sitting = era.seats[seat]
        if era.waiting and (sitting is None or scene.get(Guild, sitting).ghost):
            _take_seat(act, scene.get(Guild, era.waiting[0]), seat)
        elif sitting is None:
            act.change(era, seats=_replaced(era.seats, seat, _ghost(act, rng).number))
    for guild in scene.guilds:
        if guild.ghost and not any(hero.guild == guild for hero in scene.heroes):
            suggest_heroes_for(act, guild, rng)


def pass_the_deal(act: Act, season: Season) -> None:
    era = act.scene.era
    act.change(era, dealer=left_of(season.dealer))
    if era.waiting and act.scene.option(SEATING) == "rotate" and not season.is_last:
        ghosts = [era.seats.index(guild.number) for guild in act.scene.guilds_numbered(era.seats) if guild.ghost]
        _take_seat(act, act.scene.get(Guild, era.waiting[0]), ghosts[0] if ghosts else season.dealer)


@action_with(undoers=Undoers.GM)
def set_seats(act: Act, seats: Sequence[Guild | None], dealer: int | None) -> None:
    """For the next hand. An empty seat goes to a waiting guild, or else to a ghost."""
    act.require_gm()
    scene = act.scene
    act.require_between_seasons("Seats change between hands. Finish this season first.")
    act.require(len(seats) == len(SEATS) and dealer in (None, *SEATS), "The Cinch table has four seats.")
    seated = [guild for guild in seats if guild]
    act.require_present(*seated)
    act.require(len(set(seated)) == len(seated), "A guild can have only one seat.")
    queue = scene.guilds_numbered([*scene.era.waiting, *scene.era.seats])
    for guild in queue:
        if guild.ghost and guild not in seated:
            act.change(guild, gone=True)
    waiting = [guild.number for guild in queue if guild not in seated and not guild.gone]
    act.change(scene.era, seats=[guild and guild.number for guild in seats], waiting=waiting, dealer=dealer)
    ours, theirs = ([*scene.side(team)] or event("empty_side") for team in (0, 1))
    act.say("seats_set", guilds=ours, other_guilds=theirs)


@action
def seat_latecomer(act: Act, guild: Guild, ghost: Guild) -> None:
    """At once: in the middle of a hand or a story, the ghost's cards go with its seat."""
    act.require_gm()
    scene, season = act.scene, act.scene.season
    act.require(guild.number in scene.era.waiting, f"{guild.name} already has a seat.")
    act.require(ghost.ghost and ghost.number in scene.era.seats, f"{ghost.name} is not a seated ghost.")
    choosing = any(share.guild == guild for share in scene.shares) and not all(s.done for s in scene.shares)
    act.require(not choosing, "Wait until the cards have been chosen.")
    _take_seat(act, guild, scene.era.seats.index(ghost.number))
    if season:
        _take_over_season(act, season, guild, ghost)
        edition_of(scene).after_leaving(act, ghost)
    refill_tables(act)
    act.make_final(SEATS_ARE_LIVE)


def _take_over_season(act: Act, season: Season, guild: Guild, ghost: Guild) -> None:
    """Whoever has begun telling in the ghost's place goes on to the end."""
    act.change(season, seats=[guild.number if number == ghost.number else number for number in season.seats])
    if season.storyteller == ghost or (season.told_for == ghost and not season.is_opened):
        act.change(season, storyteller=guild)
    if season.told_for == ghost:
        act.change(season, told_for=None)
    own = {card.code for card in act.scene.kept_cards if card.guild == guild}
    for card in act.scene.kept_cards:
        if card.guild == ghost and not card.spent and card.code not in own:
            act.change(card, guild=guild)
    for share in act.scene.shares:
        if share.guild == ghost and not share.done:
            act.change(share, guild=guild)


def _take_seat(act: Act, guild: Guild, seat: int) -> None:
    era = act.scene.era
    waiting = [number for number in era.waiting if number != guild.number]
    for leaving in act.scene.guilds_numbered([era.seats[seat]]):
        if leaving.ghost:
            act.change(leaving, gone=True)
        else:
            waiting.append(leaving.number)
        act.say("seat_taken", guild=guild, other_guild=leaving)
    act.change(era, seats=_replaced(era.seats, seat, guild.number), waiting=waiting)


def _ghost(act: Act, rng: Random) -> Guild:
    """One that has sat here before, if there is one."""
    earlier = map(act.scene.adopt, act.scene.rows(Guild).filter(ghost=True))
    if ghost := next((guild for guild in earlier if guild.gone), None):
        act.change(ghost, gone=False)
        return ghost
    taken = {guild.name for guild in act.scene.guilds}
    name = next((name for name in ideas.GHOST_GUILDS if name not in taken), ideas.GHOST_GUILDS[0])
    emblem = min([rng.choice(EMBLEMS), *EMBLEMS], key=[guild.emblem for guild in act.scene.guilds].count)
    return act.create(Guild, name=name, ghost=True, colour="grey", emblem=emblem)


def _replaced(seats: Sequence[int | None], seat: int, number: int) -> list[int | None]:
    return [*seats[:seat], number, *seats[seat + 1 :]]
