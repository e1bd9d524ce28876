"""What a motion would do, with the figures filled in. The council is shown the same plan that is carried out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from campaigns.editions import renown
from campaigns.editions.casting import Cast
from campaigns.events import Event, event
from campaigns.events.wording import distinct
from campaigns.journal import Act
from campaigns.models import Building, Guild, Hero, Motion, Threat
from campaigns.rules import clauses
from campaigns.rules.clauses import AnyClause, Terms
from campaigns.rules.motions import AWAY_FOR
from campaigns.state.scene import Scene

WALL = "The council's wall"


@dataclass
class Plan:
    gold: Counter[Guild] = field(default_factory=Counter)
    renown: Counter[Guild] = field(default_factory=Counter)
    dice: Counter[Hero] = field(default_factory=Counter)
    strength: Counter[Threat | Building] = field(default_factory=Counter)
    detained: list[Hero] = field(default_factory=list)
    cured: list[Hero] = field(default_factory=list)
    forgiven: list[Guild] = field(default_factory=list)
    brought: list[clauses.Bring] = field(default_factory=list)
    bought_off: list[Threat] = field(default_factory=list)
    hearths: int = 0
    wall: int = 0
    idle_clauses: int = 0
    """How many of the motion's clauses would change nothing."""


def plan_of(scene: Scene, terms: Terms, cast: Cast) -> Plan:
    planner = _Planner(scene, cast)
    for clause in terms.clauses:
        planner.plan.idle_clauses += not planner.add(clause)
    return planner.plan


class _Planner:
    def __init__(self, scene: Scene, cast: Cast) -> None:
        self.scene, self.cast, self.plan = scene, cast, Plan()

    def guilds(self, who: clauses.Who | None) -> list[Guild]:
        return [guild for guild in self.scene.guilds if who and guild.number in self.cast.get(who, ())]

    def threats(self) -> list[Threat]:
        return [threat for threat in self.scene.standing_threats if threat.number in self.cast.get("threat", ())]

    def best_heroes(self, who: clauses.Who) -> list[Hero]:
        able = ([hero for hero in self.scene.heroes_of(guild) if not hero.tied] for guild in self.guilds(who))
        return [max(heroes, key=lambda hero: max(hero.scores.values()) - hero.ailing) for heroes in able if heroes]

    def purse(self, guild: Guild) -> int:
        return guild.gold + self.plan.gold[guild]

    def add(self, clause: AnyClause) -> object:
        """Returns something false if the clause would change nothing."""
        scene, plan = self.scene, self.plan
        match clause:
            case clauses.Pay():
                return self.pay(clause)
            case clauses.Gain():
                return _add_to(plan.gold, dict.fromkeys(self.guilds(clause.who), clause.gold))
            case clauses.Honour():
                return _add_to(plan.renown, dict.fromkeys(self.guilds(clause.who), clause.renown))
            case clauses.Arm():
                return _add_to(plan.dice, dict.fromkeys(self.best_heroes(clause.who), clause.dice))
            case clauses.Detain():
                plan.detained += self.best_heroes(clause.who)
                return plan.detained
            case clauses.Cure():
                plan.cured = [hero for hero in scene.active_heroes if hero.ailing]
                return plan.cured
            case clauses.Hearths():
                plan.hearths = max(plan.hearths + clause.count, 1 - scene.campaign.hearths)
                return plan.hearths
            case clauses.Bring() if clause.strength:
                plan.brought.append(clause)
            case clauses.Weaken():
                left = {threat: threat.strength + plan.strength[threat] for threat in self.threats()}
                return _add_to(plan.strength, {t: -min(clause.strength, left[t] - 1) for t in left})
            case clauses.BuyOff():
                return self.buy_off(clause)
            case clauses.Rebuild():
                meant = [b for b in scene.buildings if b.number in self.cast.get("building", ())]
                return _add_to(plan.strength, {b: max(clause.strength, -b.strength - plan.strength[b]) for b in meant})
            case clauses.Forgive():
                plan.forgiven = [guild for guild in scene.guilds if guild.owes]
                return plan.forgiven
        return True

    def pay(self, clause: clauses.Pay) -> bool:
        everyone_is_paid = clause.to == clauses.Who.EVERYONE
        payers = [guild for guild in self.guilds(clause.who) if everyone_is_paid or guild not in self.guilds(clause.to)]
        takers = [guild for guild in self.guilds(clause.to) if guild not in payers]
        if clause.to and not takers:
            return False
        paid = {g: min(self.purse(g), clause.gold + self.purse(g) * clause.percent // 100) for g in payers}
        pot = sum(paid.values())
        self.plan.gold.subtract(paid)
        for place, taker in enumerate(takers):
            self.plan.gold[taker] += pot // len(takers) + (place < pot % len(takers))
        self.plan.wall += pot * (clause.wall and not takers)
        return pot > 0

    def buy_off(self, clause: clauses.BuyOff) -> bool:
        """Not in an era's last season, when it could not come back."""
        assert self.scene.season is not None
        for threat, payer in zip(self.threats(), self.guilds(clause.who), strict=False):
            if self.purse(payer) >= threat.strength and not self.scene.season.is_last and not self.plan.bought_off:
                self.plan.gold[payer] -= threat.strength
                self.plan.bought_off.append(threat)
        return bool(self.plan.bought_off)


def _add_to(counts: Counter[Any], amounts: dict[Any, int]) -> bool:
    counts.update(amounts)
    return any(amounts.values())


def told(scene: Scene, plan: Plan) -> Iterator[tuple[Guild | None, Event]]:
    """Each thing that it does, with the guild that it happens to."""
    for guild, gold in plan.gold.items():
        if gold:
            yield guild, event("gains_gold" if gold > 0 else "pays_gold", guild=guild, amount=abs(gold))
    for guild, points in plan.renown.items():
        if points:
            yield guild, event("renown_gained" if points > 0 else "renown_lost", guild=guild, points=abs(points))
    yield from ((hero.guild, event("hero_bolstered", hero=hero, count=dice)) for hero, dice in plan.dice.items())
    yield from ((hero.guild, event("hero_detained", hero=hero, guild=hero.guild)) for hero in plan.detained)
    yield from ((hero.guild, event("hero_cured", hero=hero)) for hero in plan.cured)
    yield from ((guild, event("favours_forgiven", guild=guild, count=len(guild.owes))) for guild in plan.forgiven)
    for guild in scene.guilds:
        if lost := sum(debtor.owes.count(guild.number) for debtor in plan.forgiven):
            yield guild, event("favours_lost", guild=guild, count=lost)
    for thing, change in plan.strength.items():
        owner = thing.guild if isinstance(thing, Building) else None
        yield owner, event("strengthened" if change > 0 else "weakened", thing=thing, amount=abs(change))
    yield from ((None, event("bought_off", threat=threat)) for threat in plan.bought_off)
    if plan.wall:
        yield None, event("wall_decreed", strength=plan.wall)
    if plan.hearths:
        yield None, event("hearths_decreed" if plan.hearths > 0 else "hearths_cleared", count=abs(plan.hearths))
    yield from ((None, event("threat_decreed", name=one.name, strength=one.strength)) for one in plan.brought)


def carry_out(act: Act, motion: Motion, plan: Plan) -> list[Event]:
    scene, events = act.scene, [one for _, one in told(act.scene, plan)]
    for guild, gold in plan.gold.items():
        act.add(guild, "gold", gold)
    for guild, points in plan.renown.items():
        if points:
            renown.award(act, guild, points, event("for_motion", motion=motion))
    for hero, dice in plan.dice.items():
        act.add(hero, "bonus_dice", dice)
    for hero in plan.detained:
        act.change(hero, tied=True)
    for hero in plan.cured:
        act.change(hero, sick=False, hurt=0)
    for guild in plan.forgiven:
        act.change(guild, owes=[])
    for thing, change in plan.strength.items():
        act.add(thing, "strength", change)
    for threat in plan.bought_off:
        _send_away(act, threat)
    if plan.wall:
        act.create(Building, name=distinct(WALL, scene.buildings), kind=Building.Kind.WALL, strength=plan.wall)
    act.add(scene.campaign, "hearths", plan.hearths)
    for one in plan.brought:
        name = distinct(one.name, scene.threats)
        act.create(Threat, name=name, kind=one.kind, strength=one.strength, began_at=one.strength)
    return events


def _send_away(act: Act, threat: Threat) -> None:
    era, season = act.scene.era, act.scene.season
    assert season is not None
    away = {name: getattr(threat, name) for name in ("name", "kind", "strength", "ways")}
    act.change(era, returning=[*era.returning, {**away, "due": season.ordinal + AWAY_FOR}])
    act.change(threat, gone=True)
