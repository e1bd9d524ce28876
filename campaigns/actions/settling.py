"""Settling up at a season's end: first a preview, which the storyteller may amend, then the books."""

from dataclasses import dataclass, replace
from random import Random

from campaigns.actions import seating
from campaigns.card_effects import targets
from campaigns.editions import edition_of
from campaigns.editions.toll import Toll, hearths_told
from campaigns.events import Event, event, worded
from campaigns.journal import Act, Told, action_with
from campaigns.models import Building, Era, Goal, Guild, Hero, Season, Threat
from campaigns.rules import settling
from campaigns.rules.survival import GROWING_KINDS
from campaigns.state.scene import Scene


@dataclass
class Settlement:
    gold: dict[Guild, int]
    churches: dict[Building, int]
    fund: int
    falling_sick: list[Hero]
    carried: list[Threat]
    goals: list[Goal]
    """Those that stay open."""
    reasons: dict[Guild, list[str]]
    toll: Toll


def propose(scene: Scene) -> Settlement:
    season = scene.season
    assert season is not None and season.storyteller is not None
    purses = {guild.number: _purse(scene, guild) for guild in scene.guilds}
    collectors = [_collector(scene, threat, season.storyteller) for threat in scene.standing_threats if threat.levy]
    edition = edition_of(scene)
    books = settling.settle(purses, collectors, _diverted_to(scene) if season.diverted else None, edition.most_income)
    sickness = targets.loose_sickness(scene)
    healthy = can_fall_sick(scene)
    well = {guild.number: [hero.number for hero in healthy if hero.guild == guild] for guild in scene.guilds}
    return Settlement(
        gold={guild: books.gold[guild.number] for guild in scene.guilds},
        churches={scene.get(Building, number): gain for number, gain in books.churches.items()},
        fund=books.fund,
        # Seeded, so that the preview proposes the same heroes each time it is opened.
        falling_sick=[
            scene.get(Hero, number) for number in settling.falling_sick(sickness, well, Random(season.number))
        ],
        carried=[threat for threat in scene.standing_threats if threat.kind in GROWING_KINDS],
        goals=scene.open_goals,
        reasons={guild: books.lines.get(guild.number, []) for guild in scene.guilds},
        toll=edition.toll(scene),
    )


def foretold(scene: Scene, settlement: Settlement) -> list[str]:
    """What will befall the village, a sentence at a time."""
    sick = [event("fell_sick", heroes=settlement.falling_sick)] if settlement.falling_sick else []
    toll = settlement.toll
    return [worded([one]) for one in (*toll.blows, *sick, *hearths_told(scene.campaign.hearths, toll.hearths))]


def can_fall_sick(scene: Scene) -> list[Hero]:
    return [hero for hero in scene.active_heroes if not (hero.sick or hero.plague_proof or hero.temporary)]


def lapsing(scene: Scene) -> list[Event]:
    heroes = scene.active_heroes
    unspent = sum(map(scene.cards_held, scene.guilds))
    parts = [
        *(hero for hero in heroes if hero.temporary),
        *(building for building in scene.buildings if building.temporary),
        *(event("lapsed_dice", hero=hero) for hero in heroes if hero.bonus_dice),
        *(event("lapsed_ties", hero=hero) for hero in heroes if hero.tied),
        *(event("lapsed_hurt", hero=hero) for hero in heroes if hero.hurt == 1),
        *(event("lapsed_reserve", guild=guild) for guild in scene.guilds if guild.reserve),
        *([event("lapsed_cards", count=unspent)] if unspent else []),
    ]
    return [event("lapsed", parts=parts)] if parts else []


@action_with(recalled=True, told=Told.IN_THE_RECKONING, about_many=True)
def settle_up(act: Act, settlement: Settlement | None = None) -> None:
    act.require_teller()
    scene = act.scene
    season = act.require_stage(Season.Stage.STORY, otherwise="There is no story to settle.")
    act.require(season.last_call or not scene.cards_left, "Some cards are still held. Make the last call first.")
    settlement = settlement or propose(scene)
    edition_of(scene).before_settling(act)
    act.say("season_ended", date=season.date)
    edition, carried = edition_of(scene), settlement.carried
    _pay(act, settlement)
    for hero in settlement.falling_sick:
        act.change(hero, sick=True)
    if settlement.falling_sick:
        act.say("fell_sick", heroes=settlement.falling_sick)
    edition.take_toll(act, season, settlement.toll, carried)
    if carried:
        act.say("threats_stayed", threats=carried)
    for threat in scene.threats:
        act.change(threat, gone=threat not in carried, contained=0)
    for goal in scene.open_goals:
        if goal not in settlement.goals:
            act.change(goal, status=Goal.Status.DROPPED)
    close_season(act, season)
    seating.pass_the_deal(act, season)
    if season.is_last:
        act.change(scene.era, stage=Era.Stage.ENDING)


def close_season(act: Act, season: Season) -> None:
    """All that lasts only for a season lapses."""
    scene = act.scene
    act.tell(lapsing(scene))
    for hero in scene.heroes:
        act.change(hero, bonus_dice=0, tied=False, hurt=max(0, hero.hurt - 1), goal=None)
        if hero.fate == Hero.Fate.AWAITED:
            act.change(hero, fate=Hero.Fate.ACTIVE)
            act.say("hero_arrived", hero=hero, guild=hero.guild)
        elif hero.temporary and hero.active:
            act.change(hero, fate=Hero.Fate.DEPARTED)
    for building in scene.buildings:
        act.change(building, shelter=0, gone=building.temporary)
    for guild in scene.guilds:
        act.change(guild, reserve=0, relief=0)
    act.change(season, stage=Season.Stage.OVER)


def _pay(act: Act, settlement: Settlement) -> None:
    paid = {guild: max(amount, -guild.gold) for guild, amount in settlement.gold.items()}
    for guild, amount in paid.items():
        act.add(guild, "gold", amount)
    if any(paid.values()):
        act.say(
            "gold_settled", parts=[event("gold_share", guild=g, amount=amount) for g, amount in paid.items() if amount]
        )
    for church, gain in settlement.churches.items():
        act.add(church, "strength", gain)
        if gain:
            act.say("church_grew", building=church, amount=gain)
    act.add(act.scene.campaign, "fund", settlement.fund)
    if settlement.fund:
        act.say("fund_grew", amount=settlement.fund)


def _purse(scene: Scene, guild: Guild) -> settling.Purse:
    own = [building for building in scene.buildings if building.guild_id == guild.id and not building.temporary]
    churches = {building.number: building.shelter for building in own if building.shelter}
    purse = settling.Purse(guild.gold, [building.strength for building in own], guild.reserve, guild.relief, churches)
    income, tithe = edition_of(scene).income_by_law(scene, purse.income(edition_of(scene).most_income))
    changes = [*income.changes, *((law, -amount) for law, amount in tithe.changes)]
    return replace(purse, by_law=[(amount, f"by the law “{law.name}”") for law, amount in changes], tithe=tithe.value)


def _diverted_to(scene: Scene) -> int | None:
    """The guild of the hero who brings the collectors' take."""
    plays = (play for play in scene.plays if any(field == "diverted" for _, _, field, *_ in play.marks))
    return next((play.guild.number for play in plays), None)


def _collector(scene: Scene, threat: Threat, storyteller: Guild) -> settling.Collector:
    """One that came without a card is the storyteller's."""
    sender = threat.master or storyteller
    master, everyone = sender.number, [guild.number for guild in scene.guilds]
    opponents = threat.opponents or [guild.number for guild in scene.opponents(sender)]
    victims = {
        "quarter": [number for number in everyone if number != master],
        "swindle": [number for number in everyone if number in opponents],
        "half": everyone,
        "tithe": everyone,
    }
    return settling.Collector(threat.name, threat.levy, master, victims[threat.levy], threat.skimmed)
