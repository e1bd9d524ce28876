"""Each kind of change that a card can make, carried out and told."""

from collections.abc import Iterator
from random import Random
from typing import TypeVar

from campaigns.card_effects import targets
from campaigns.card_effects.footprint import Footprint
from campaigns.events import Event, event
from campaigns.events.wording import distinct
from campaigns.models import Building, Deed, Guild, Hero, Item, Play, Record, Threat
from campaigns.rules import changes
from campaigns.rules.changes import Aim, Change, Effect
from campaigns.rules.checks import Bonus, Skill
from campaigns.rules.lives import drive_idea
from campaigns.rules.worth import value_of
from companion.models import NAME_LIMIT

R = TypeVar("R", bound=Record)


class Resolution:
    def __init__(self, footprint: Footprint, effect: Effect, play: Play) -> None:
        self.footprint, self.effect = footprint, effect
        self.act, self.scene, self.play = footprint.act, footprint.act.scene, play
        self.season, self.guild = self.scene.adopt(self.play.season), self.scene.adopt(self.play.guild)

    def picked(self, model: type[R]) -> list[R]:
        return [self.scene.get(model, int(pick.split(":")[0])) for pick in self.play.aim]

    def carry_out(self, change: Change, amount: int) -> Iterator[Event]:
        guild, play, footprint = self.guild, self.play, self.footprint
        match change:
            case changes.Gold() | changes.Double():
                (guild,) = self.picked(Guild) or [guild]
                sign = change.sign if isinstance(change, changes.Gold) else 1
                moved = footprint.add(guild, "gold", sign * amount)
                yield event("gains_gold" if sign > 0 else "loses_gold", guild=guild, amount=moved)
            case changes.Relief():
                yield event("tax_relieved", guild=guild, amount=footprint.add(guild, "relief", amount))
            case changes.Reserve():
                hidden = footprint.add(guild, "reserve", min(amount, targets.room_for(self.scene, guild, change) or 0))
                yield event("gold_reserved", guild=guild, amount=hidden)
            case changes.Build():
                yield self.build(change, amount)
            case changes.Church():
                name = distinct(play.name, self.scene.buildings)
                church = footprint.bring(Building, name=name, guild=guild, kind=Building.Kind.CHURCH)
                yield event(
                    "church_founded", guild=guild, building=church, amount=footprint.add(church, "shelter", amount)
                )
            case changes.Alter():
                yield self.alter(change.sign, amount)
            case changes.Invest():
                (building,) = self.picked(Building)
                moved = footprint.add(building, "strength", footprint.add(guild, "gold", -amount))
                yield event("gold_invested", guild=guild, amount=moved, building=building)
            case changes.Menace():
                yield self.menace(change, amount)
            case changes.Incursions():
                yield from self.incursions()
            case changes.Heal():
                yield event("sickness_eased", amount=self.treat("strength", -1, amount))
            case changes.Contain():
                held = self.treat("contained", 1, min(amount, targets.loose_sickness(self.scene)))
                yield event("sickness_contained", amount=held)
            case changes.Recruit():
                yield self.recruit(change, amount)
            case changes.Cure():
                yield from self.cure(change, amount)
            case changes.Kill():
                yield from self.kill()
            case changes.TieUp():
                for hero in self.picked(Hero):
                    footprint.set(hero, tied=True)
                    yield event("hero_tied", hero=hero)
            case changes.Divert():
                footprint.set(self.season, diverted=True)
                yield event("take_diverted")
            case changes.Bolster():
                (hero,) = self.picked(Hero)
                yield event("hero_bolstered", hero=hero, count=footprint.add(hero, "bonus_dice", amount))
            case changes.Arm():
                yield self.arm(change, amount)
            case changes.Strike():
                yield event("card_struck", cards=[play.aim[0].split(":")[1]])
            case changes.Reverse():
                yield event("fortune_turned")
            case changes.TurnLuck():
                (deed,) = self.picked(Deed)
                footprint.set(deed, turned=True)
                yield event("luck_turned", hero=deed.hero)

    def build(self, change: changes.Build, amount: int) -> Event:
        owner = self.picked(Guild)[0] if self.effect.aim == Aim.OWNER else self.guild
        name = distinct(change.name or self.play.name, self.scene.buildings)
        building = self.footprint.bring(Building, name=name, guild=owner, kind=change.kind)
        self.footprint.set(building, temporary=change.temporary)
        self.footprint.add(building, "strength", amount)
        kind = "building_raised_briefly" if change.temporary else "building_raised"
        return event(kind, building=building, strength=amount)

    def alter(self, sign: int, amount: int) -> Event:
        target = self.picked(Threat)[0] if self.effect.aim == Aim.COLLECTOR else self.picked(Building)[0]
        moved = self.footprint.add(target, "strength", sign * amount)
        if not moved or target.strength > 0:
            return event("strengthened" if sign > 0 else "weakened", thing=target, amount=moved)
        if isinstance(target, Threat):
            return event("collector_beaten", threat=target, amount=moved)
        return event("ruined", building=target, amount=moved)

    def menace(self, change: changes.Menace, amount: int) -> Event:
        opponents = [guild.number for guild in self.scene.opponents(self.guild)] if change.levy == "swindle" else []
        master = self.season.storyteller if change.levy else None
        fields = {"kind": change.kind, "levy": change.levy, "deadly": change.deadly, "opponents": opponents}
        threat = self.footprint.bring(
            Threat, name=distinct(self.play.name, self.scene.threats), master=master, brought_by=self.guild, **fields
        )
        self.footprint.set(threat, skimmed=change.skimmed)
        return self.strengthen(threat, amount)

    def strengthen(self, threat: Threat, amount: int) -> Event:
        if threat in self.footprint.overcome:
            return event("threat_came_and_went", threat=threat)
        self.footprint.add(threat, "strength", amount)
        self.act.change(threat, began_at=amount)
        kind = "sickness_came" if threat.kind == Threat.Kind.SICKNESS else "threat_came"
        return event(kind, threat=threat, strength=amount)

    def incursions(self) -> Iterator[Event]:
        self.footprint.set(self.season, monsters=self.play.name)
        for code in self.play.cards:
            if code not in self.play.struck:
                threat = self.footprint.bring(
                    Threat, code, name=distinct(self.play.name, self.scene.threats), brought_by=self.guild
                )
                yield self.strengthen(threat, value_of(code, self.play.legends))

    def treat(self, field: str, sign: int, amount: int) -> int:
        """Spread over the sicknesses, the oldest first."""
        left = amount
        for sickness in targets.sicknesses(self.scene):
            room = sickness.strength - (sickness.contained if field == "contained" else 0)
            left -= self.footprint.add(sickness, field, sign * max(0, min(left, room)))
        return amount - left

    def cure(self, change: changes.Cure, count: int) -> Iterator[Event]:
        cured = self.picked(Hero)[:count]
        for hero in cured:
            self.footprint.set(hero, sick=False, hurt=0, **({"tied": False} if change.frees else {}))
        if not cured:
            yield event("nobody_cured")
        elif change.frees or len(cured) == 1:
            yield from (event("hero_rescued" if change.frees else "hero_cured", hero=hero) for hero in cured)
        else:
            yield event("heroes_cured", heroes=cured)

    def kill(self) -> Iterator[Event]:
        (hero,) = self.picked(Hero)
        self.footprint.set(hero, fate=Hero.Fate.DEAD.value)
        yield event("hero_dies", hero=hero)
        if not hero.active:
            self.act.change(hero, goal=None)
        if self.scene.is_fallen(hero.guild):
            yield event("guild_fell", guild=hero.guild)

    def recruit(self, change: changes.Recruit, points: int) -> Event:
        """One who stays comes with the item that made them a hero."""
        footprint, era = self.footprint, self.scene.era
        idea = self.scene.hero_idea(Random(self.play.number), points)
        owed = f"Owes {self.picked(Hero)[0].name} a favour. " if self.effect.aim == Aim.HERO else ""
        hero = footprint.bring(
            Hero,
            era=era,
            guild=self.guild,
            name=self.play.name or idea.name,
            occupation=change.occupation.format(kind=self.season.monsters or "Monster") or idea.occupation,
            skills=[Skill(name=name, attribute=attribute) for name, attribute in change.skills] or idea.skills,
            note=owed + change.note,
            drive=drive_idea(Random(self.play.number), [other.drive for other in self.scene.heroes]),
            plague_proof=change.plague_proof,
            fate=Hero.Fate.AWAITED if change.after_season else Hero.Fate.ACTIVE,
            **idea.attributes,
        )
        if footprint.made.get("points", points) != points:
            self.act.change(hero, **idea.attributes)
        footprint.made["points"] = points
        footprint.set(hero, temporary=change.temporary)
        if not change.temporary:
            bonus = {**idea.bonus, "aim": hero.best_attribute.title()}
            name = "A keepsake" if change.occupation else idea.item
            footprint.bring(Item, era=era, guild=self.guild, hero=hero, name=name, bonuses=[bonus])
        kind = "hero_joins_briefly" if change.temporary else "hero_joins_later" if change.after_season else "hero_joins"
        return event(kind, hero=hero, occupation=hero.occupation.lower() or "a stranger", guild=self.guild)

    def arm(self, change: changes.Arm, dice: int) -> Event:
        (hero,) = self.picked(Hero)
        monsters = f"against {self.season.monsters or 'monsters'}"[:NAME_LIMIT]
        first = Bonus(
            kind="dice", amount=dice, aim=monsters if change.against_monsters else hero.best_attribute.title()
        )
        owners = {"era": self.scene.era, "guild": hero.guild, "hero": hero}
        item = self.footprint.bring(Item, name=self.play.name, bonuses=[first], **owners)
        self.act.change(item, bonuses=[{**(item.bonuses or [first])[0], "amount": dice}, *item.bonuses[1:]])
        return event("hero_armed", hero=hero, item=item, bonus=item.bonus_names[0])
