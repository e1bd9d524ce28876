"""Choosing the game, and the full game's other steps: naming the trouble, households, strangers and ghosts."""

from random import Random

from campaigns.actions import heroes
from campaigns.actions.deeds import give_up, require_full_game
from campaigns.actions.story import TELLING
from campaigns.editions import EDITIONS, edition_of, renown
from campaigns.events import event
from campaigns.journal import Act, Told, Undoers, action, action_with
from campaigns.models import Era, Guild, Season
from campaigns.rules import survival
from campaigns.rules.clauses import Figure
from campaigns.rules.fame import FOR_A_HOUSEHOLD
from campaigns.rules.troubles import Suggestion, household
from campaigns.state.laws import ByLaw, by_law
from campaigns.state.scene import Scene


def may_switch(scene: Scene) -> bool:
    return scene.season is None and scene.era.stage != Era.Stage.ENDING


@action_with(undoers=Undoers.GM, recalled=True)
def switch_game(act: Act, key: str) -> None:
    act.require_gm()
    act.require_between_seasons("The game is changed between seasons. Finish this one first.")
    act.require(may_switch(act.scene), "Close the era first.")
    act.require(key in EDITIONS, "Choose the full game or the plain one.")
    if key != act.scene.campaign.game:
        act.change(act.scene.campaign, game=key)
        edition_of(act.scene).begin(act)
        act.say("game_switched", game=EDITIONS[key].title.lower())


@action_with(undoers=Undoers.TELLER, housekeeping=True, searched=False)
def name_troubles(act: Act, troubles: list[Suggestion]) -> None:
    act.require_teller()
    require_full_game(act)
    season = act.require_stage(Season.Stage.KEEPING, Season.Stage.OPENING, otherwise="The trouble has already come.")
    act.require(len(troubles) == len(season.coming["troubles"]), "Name each of the season's troubles.")
    if troubles != season.coming["troubles"]:
        act.change(season, coming={**season.coming, "troubles": troubles})
        act.say("trouble_named")


def household_price(scene: Scene) -> ByLaw:
    return by_law(scene, Figure.HOUSEHOLD, survival.HOUSEHOLD_PRICE)


def can_settle_household(scene: Scene, guild: Guild) -> bool:
    in_time = scene.era.stage == Era.Stage.PLAYING and guild.settled_at != scene.moment
    return in_time and guild.gold >= household_price(scene).value


@action_with(undoers=Undoers.TELLER, recalled=True, told=Told.MEANWHILE, turning_point=True)
def settle_household(act: Act, guild: Guild) -> None:
    scene = act.scene
    act.require_change(guild)
    require_full_game(act)
    act.require(scene.era.stage == Era.Stage.PLAYING, "Households are settled while an era is being played.")
    act.require(guild.settled_at != scene.moment, f"{guild.name} has already settled a household this season.")
    price = household_price(scene)
    act.pay(guild, price.value)
    act.change(guild, settled_at=scene.moment)
    act.add(scene.campaign, "hearths", 1)
    name = household(scene.campaign.hearths)
    act.say("household_settled", guild=guild, price=price.value, name=name)
    act.tell([*price.events, *renown.award(act, guild, FOR_A_HOUSEHOLD, event("for_household", name=name))])


def needs_a_stranger(scene: Scene, guild: Guild) -> bool:
    return not any(not hero.tied for hero in scene.heroes_of(guild))


@action_with(undoers=Undoers.TELLER, recalled=True, rewrites=False, told=Told.MEANWHILE)
def take_in_stranger(act: Act, guild: Guild, card: str, rng: Random) -> None:
    """A guild with nobody to send gives up a card for a hero, so that even its cards have a use."""
    act.require_keeper(guild)
    require_full_game(act)
    act.require_stage(Season.Stage.STORY)
    act.require(needs_a_stranger(act.scene, guild), f"{guild.name} still has a hero.")
    give_up(act, guild, card)
    act.say("heroes_joined", heroes=[heroes.suggested_hero(act, guild, rng)], guild=guild)


def may_steer(scene: Scene, guild: Guild) -> bool:
    """Whoever would run a guild in the plain game can take it over from its ghost, and hand it back."""
    return (guild.acts_alone or guild.steered) and scene.keeper(guild) == scene.me


@action
def steer_ghost(act: Act, guild: Guild, *, steered: bool) -> None:
    act.require_present(guild)
    act.permit(act.scene.keeper(guild) == act.me, f"Only {act.scene.keeper(guild).name} can run {guild.name}.")
    act.require(may_steer(act.scene, guild) and guild.steered != steered, f"That changes nothing for {guild.name}.")
    act.change(guild, steered=steered)
    act.say("ghost_steered" if steered else "ghost_let_go", guild=guild)
    act.make_final("Whoever runs the ghost can change that again.")


def may_take_telling(scene: Scene) -> bool:
    return bool(scene.ghost_tells and scene.own_guilds)


@action_with(undoers=Undoers.TELLER)
def take_telling(act: Act) -> None:
    act.permit(act.scene.own_guilds, "A guild tells the season, and you run none.")
    act.require(may_take_telling(act.scene), "No ghost is telling this season.")
    act.change(act.require_stage(*TELLING), storyteller=act.scene.own_guilds[0], told_for=None)
    act.say("season_taken_from_ghost")
