"""Each kind of change that a card can make, carried out and told."""

from collections.abc import Iterator
from random import Random
from typing import TypeVar

from campaigns.actions import aims
from campaigns.actions.heroes import idea_for
from campaigns.actions.marks import Marks
from campaigns.models import Building, Guild, Hero, Item, Record, Threat
from campaigns.rules import changes
from campaigns.rules.changes import Aim, Change, Effect
from campaigns.rules.checks import Bonus, Skill
from campaigns.rules.worth import value_of
from campaigns.wording import cards_named, distinct, names
from companion.models import NAME_LIMIT
from games.engine.wording import counted

R = TypeVar("R", bound=Record)


class Happening:
    def __init__(self, marks: Marks, effect: Effect) -> None:
        self.marks, self.effect = marks, effect
        self.act, self.scene, self.play = marks.act, marks.act.scene, marks.play
        self.season, self.guild = self.scene.adopt(self.play.season), self.scene.adopt(self.play.guild)

    def picked(self, model: type[R]) -> list[R]:
        return [self.scene.get(model, int(pick.split(":")[0])) for pick in self.play.aim]

    def carry_out(self, change: Change, amount: int) -> Iterator[str]:
        """Yields what happened, in sentences."""
        guild, play, marks = self.guild, self.play, self.marks
        match change:
            case changes.Gold() | changes.Double():
                (guild,) = self.picked(Guild) or [guild]
                sign = change.sign if isinstance(change, changes.Gold) else 1
                yield f"{guild.name} {'gains' if sign > 0 else 'loses'} {marks.add(guild, 'gold', sign * amount)} gold."
            case changes.Relief():
                yield f"{guild.name} will pay {marks.add(guild, 'relief', amount)} less tax."
            case changes.Reserve():
                hidden = marks.add(guild, "reserve", min(amount, aims.room_for(self.scene, guild, change) or 0))
                yield f"{guild.name} puts {hidden} gold in reserve."
            case changes.Build():
                yield self.build(change, amount)
            case changes.Church():
                name = distinct(play.name, self.scene.buildings)
                church = marks.bring(Building, name=name, guild=guild, kind=Building.Kind.CHURCH)
                marks.add(church, "shelter", amount)
                yield f"{guild.name} founds {church.name}, which takes up to {amount} of its tax."
            case changes.Alter():
                yield self.alter(change.sign, amount)
            case changes.Invest():
                (building,) = self.picked(Building)
                moved = marks.add(building, "strength", marks.add(guild, "gold", -amount))
                yield f"{guild.name} puts {moved} gold into {building.name}."
            case changes.Menace():
                yield self.menace(change, amount)
            case changes.Incursions():
                yield from self.incursions()
            case changes.Heal():
                yield f"There is {self.treat('strength', -1, amount)} less sickness."
            case changes.Contain():
                held = self.treat("contained", 1, min(amount, aims.loose_sickness(self.scene)))
                yield f"{held} sickness is contained for the season."
            case changes.Recruit():
                yield self.recruit(change, amount)
            case changes.Cure():
                yield self.cure(change, amount)
            case changes.Kill():
                yield from self.kill()
            case changes.TieUp():
                for hero in self.picked(Hero):
                    marks.set(hero, tied=True)
                    yield f"{hero.name} is tied up."
            case changes.Divert():
                marks.set(self.season, diverted=True)
                yield "They will bring all that the collectors take."
            case changes.Bolster():
                (hero,) = self.picked(Hero)
                marks.add(hero, "bonus_dice", amount)
                yield f"{hero.name} has {counted(amount, 'bonus die', 'bonus dice')} this season."
            case changes.Arm():
                yield self.arm(change, amount)
            case changes.Strike():
                yield f"It removes {cards_named([play.aim[0].split(':')[1]])}, undoing what that did."
            case changes.Reverse():
                yield "The story's fortune turns."

    def build(self, change: changes.Build, amount: int) -> str:
        owner = self.picked(Guild)[0] if self.effect.aim == Aim.OWNER else self.guild
        name = distinct(change.name or self.play.name, self.scene.buildings)
        building = self.marks.bring(Building, name=name, guild=owner, kind=change.kind)
        self.marks.set(building, temporary=change.temporary)
        self.marks.add(building, "strength", amount)
        return f"{building.name} stands at strength {amount}{' for the season' if change.temporary else ''}."

    def alter(self, sign: int, amount: int) -> str:
        target: Threat | Building
        if self.effect.aim == Aim.COLLECTOR:
            target, end = self.picked(Threat)[0], ", and is overcome"
        else:
            target, end = self.picked(Building)[0], ", and lies in ruins"
        moved = self.marks.add(target, "strength", sign * amount)
        fell = end if moved and target.strength <= 0 else ""
        return f"{target.name} {'gains' if sign > 0 else 'loses'} {moved} strength{fell}."

    def menace(self, change: changes.Menace, amount: int) -> str:
        opponents = [guild.number for guild in self.scene.opponents(self.guild)] if change.levy == "swindle" else []
        master = self.season.storyteller if change.levy else None
        fields = {"kind": change.kind, "levy": change.levy, "deadly": change.deadly, "opponents": opponents}
        threat = self.marks.bring(Threat, name=distinct(self.play.name, self.scene.threats), master=master, **fields)
        self.marks.set(threat, skimmed=change.skimmed)
        return self.strengthen(threat, amount)

    def strengthen(self, threat: Threat, amount: int) -> str:
        if threat in self.marks.overcome:
            return f"{threat.name} came, and has been overcome."
        self.marks.add(threat, "strength", amount)
        return f"{threat.name}: a {'sickness' if threat.kind == Threat.Kind.SICKNESS else 'threat'} of {amount}."

    def incursions(self) -> Iterator[str]:
        self.marks.set(self.season, monsters=self.play.name)
        for code in self.play.cards:
            if code not in self.play.struck:
                threat = self.marks.bring(Threat, code, name=distinct(self.play.name, self.scene.threats))
                yield self.strengthen(threat, value_of(code))

    def treat(self, field: str, sign: int, amount: int) -> int:
        """Spread over the sicknesses, the oldest first."""
        left = amount
        for sickness in aims.sicknesses(self.scene):
            room = sickness.strength - (sickness.contained if field == "contained" else 0)
            left -= self.marks.add(sickness, field, sign * max(0, min(left, room)))
        return amount - left

    def cure(self, change: changes.Cure, count: int) -> str:
        cured = self.picked(Hero)[:count]
        for hero in cured:
            self.marks.set(hero, sick=False, hurt=0, **({"tied": False} if change.frees else {}))
        state = "free and well" if change.frees else "well again"
        return f"{names(cured) or 'Nobody'} {'are' if len(cured) > 1 else 'is'} {state}."

    def kill(self) -> Iterator[str]:
        (hero,) = self.picked(Hero)
        self.marks.set(hero, fate=Hero.Fate.DEAD.value)
        yield f"{hero.name} dies."
        if not hero.active:
            self.act.change(hero, goal=None)
        if self.scene.is_fallen(hero.guild):
            yield f"{hero.guild.name} has fallen, until it recruits."

    def recruit(self, change: changes.Recruit, points: int) -> str:
        """One who stays comes with the item that made them a hero."""
        marks, era = self.marks, self.scene.era
        idea = idea_for(self.scene, Random(self.play.id), points)
        owed = f"Owes {self.picked(Hero)[0].name} a favour. " if self.effect.aim == Aim.HERO else ""
        hero = marks.bring(
            Hero,
            era=era,
            guild=self.guild,
            name=self.play.name or idea.name,
            occupation=change.occupation.format(kind=self.season.monsters or "Monster") or idea.occupation,
            skills=[Skill(name=name, attribute=attribute) for name, attribute in change.skills] or idea.skills,
            note=owed + change.note,
            plague_proof=change.plague_proof,
            fate=Hero.Fate.AWAITED if change.after_season else Hero.Fate.ACTIVE,
            **idea.attributes,
        )
        if marks.made.get("points", points) != points:
            self.act.change(hero, **idea.attributes)
        marks.made["points"] = points
        marks.set(hero, temporary=change.temporary)
        if not change.temporary:
            bonus = {**idea.bonus, "aim": hero.best_attribute.title()}
            name = "A keepsake" if change.occupation else idea.item
            marks.bring(Item, era=era, guild=self.guild, hero=hero, name=name, bonuses=[bonus])
        term = " for the season" if change.temporary else " after the season" if change.after_season else ""
        return f"{hero.name}, {hero.occupation.lower() or 'a stranger'}, joins {self.guild.name}{term}."

    def arm(self, change: changes.Arm, dice: int) -> str:
        (hero,) = self.picked(Hero)
        monsters = f"against {self.season.monsters or 'monsters'}"[:NAME_LIMIT]
        first = Bonus(
            kind="dice", amount=dice, aim=monsters if change.against_monsters else hero.best_attribute.title()
        )
        owners = {"era": self.scene.era, "guild": hero.guild, "hero": hero}
        item = self.marks.bring(Item, name=self.play.name, bonuses=[first], **owners)
        self.act.change(item, bonuses=[{**(item.bonuses or [first])[0], "amount": dice}, *item.bonuses[1:]])
        return f"{hero.name} gains {item.name} ({item.bonus_names[0]})."
