"""What each temperament wants. Everything is valued in gold, from what the ghost's own guild may know."""

from dataclasses import dataclass
from math import inf

from campaigns.card_effects import targets
from campaigns.editions.deed_results import last_blow
from campaigns.models import Building, Deed, Goal, Guild, Hero, Threat
from campaigns.rules import changes, deeds, survival
from campaigns.rules.changes import Change
from campaigns.rules.deeds import Price
from campaigns.rules.options import PRICES
from campaigns.state.deeds import Prospect
from campaigns.state.scene import Scene

HURT = 4
DEATH = PRICES["hero"]
CARD = 3
"""What a card is worth when nothing better is in sight: it can still buy a deed, or save a life."""
ACE = 12
FAVOUR = 4
AMBITION = 12
"""What a step towards it is worth."""


@dataclass(frozen=True)
class Temperament:
    hearth: float
    """What one is worth to it."""
    renown: float = 0
    builds_from: float = inf
    """It buys a building when it has this many times the price."""
    least_chance: float = 0
    """It takes no deed at worse odds than this."""
    most_peril: float = 1
    """Nor one that is likelier than this to be fatal."""
    acts: bool = True

    @property
    def helps(self) -> bool:
        return self.hearth > 0

    def of_blow(self, strength: float) -> float:
        return self.hearth * strength / survival.BLOW_PER_HEARTH

    def of_deed(self, scene: Scene, prospect: Prospect, *, can_be_saved: bool) -> float:
        odds, against, guild = prospect.odds, prospect.against, prospect.hero.guild
        if odds is None or odds.success < self.least_chance or odds.death > self.most_peril:
            return 0
        price = (odds.success - odds.clean) * HURT
        if isinstance(against, Goal):
            return odds.success * (against.reward + self.hearth * (0.4 if scene.standing_threats else 1)) - price
        assert isinstance(against, Threat)
        bounty = against.strength * (against.brought_by_id != guild.id)
        worn = deeds.wear(round(prospect.pool.dice * 3.5) + prospect.pool.pips, against.strength)
        won = bounty + self.of_blow(against.strength) + self.hearth
        lost = self.of_blow(worn) * (against.kind != Threat.Kind.COLLECTOR) - HURT
        return odds.success * won + (1 - odds.success) * lost - odds.death * (CARD if can_be_saved else DEATH) - price

    def prefers_death(self, deed: Deed) -> bool:
        """To giving up a card, for the sake of the last blow."""
        assert deed.threat is not None
        strikes = deed.threat.kind != Threat.Kind.COLLECTOR
        return strikes and self.of_blow(last_blow(deed)) > DEATH - CARD

    def of_price(self, deed: Deed, price: str) -> float:
        enemy = self.of_blow(deeds.ENEMY_STRENGTH) + self.hearth
        costs = {Price.HURT: HURT, Price.ITEM: 8, Price.GOLD: deeds.GOLD_PRICE, Price.FAVOUR: 2, Price.ENEMY: enemy}
        return -costs[Price(price)]

    def of_change(self, scene: Scene, guild: Guild, change: Change, amount: int, picked: object) -> float:
        """What one of a card's changes is worth, aimed at what is `picked`."""
        amount = min(amount, targets.room_for(scene, guild, change) or amount)
        ours = getattr(picked, "guild", picked) in (guild, None)
        blows = sum(threat.strength for threat in scene.standing_threats if threat.kind in survival.GROWING_KINDS)
        walls = sum(building.strength for building in scene.buildings if building.kind == Building.Kind.WALL)
        taxed = guild.gold // 4 if any(threat.levy for threat in scene.standing_threats) else 0
        match change:
            case changes.Gold():
                return change.sign * amount * ours
            case changes.Relief() | changes.Church():
                return min(amount, max(0, taxed - guild.relief))
            case changes.Reserve():
                return min(amount // 4, taxed)
            case changes.Build() if change.kind == "wall":
                return self.of_blow(min(amount, max(0, blows - walls))) + amount * 0.5 * (not change.temporary)
            case changes.Build():
                return amount * 0.7 * ours
            case changes.Alter() if isinstance(picked, Threat):
                return self.hearth * min(1, amount / picked.strength) + taxed * (amount >= picked.strength)
            case changes.Alter():
                is_wall = getattr(picked, "kind", "") == Building.Kind.WALL
                return change.sign * (amount * 0.5 * ours + self.of_blow(amount) * 0.3 * is_wall)
            case changes.Heal() | changes.Contain():
                return self.of_blow(amount) * (1 if isinstance(change, changes.Heal) else 0.6)
            case changes.Menace() if change.levy == "quarter":
                takings = sum(other.gold // 4 for other in scene.guilds if other != guild)
                return takings * 0.5 - self.hearth
            case changes.Menace() | changes.Incursions() | changes.Kill() | changes.TieUp():
                return -1 - self.of_blow(amount)
            case changes.Recruit():
                return (5 if change.temporary else 20) / (1 + (len(scene.heroes_of(guild)) > 3))
            case changes.Cure():
                return HURT * (ours or self.helps) * amount
            case changes.Bolster() | changes.Arm():
                about_to_go = isinstance(picked, Hero) and bool(scene.standing_threats)
                return amount * (about_to_go * (4 + self.hearth / 5) + 8 * isinstance(change, changes.Arm))
            case changes.TurnLuck():
                assert isinstance(picked, Deed)
                missed = picked.grade == deeds.Grade.MISS and (ours or self.helps)
                return (10 + self.hearth + DEATH * (picked.fate == "dead")) if missed else -1
        return 0


TEMPERAMENTS = {
    "helpful": Temperament(hearth=30, renown=2),
    "selfish": Temperament(hearth=0, renown=6, builds_from=1, least_chance=0.7, most_peril=0.02),
    "idle": Temperament(hearth=0, acts=False),
}
