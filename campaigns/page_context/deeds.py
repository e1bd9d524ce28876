"""The season's deeds as the table sees them, and what the viewer can do about each."""

from dataclasses import dataclass, field

from campaigns.actions import aces
from campaigns.actions import deeds as actions
from campaigns.editions import deed_results
from campaigns.events import worded
from campaigns.events.wording import names
from campaigns.models import Deed, Guild, Roll
from campaigns.rules import deeds as rules
from campaigns.rules.deeds import Grade, Price
from campaigns.state import deeds
from campaigns.state.dangers import Danger
from campaigns.state.deed_lines import OTHER_WAYS, phrase_of, suggested_lines
from campaigns.state.deeds import Prospect
from campaigns.state.fame import aces_in_the_hole
from campaigns.state.scene import Scene

GRADES = {Grade.CLEAN: "A clean success", Grade.COST: "A success, at a cost", Grade.MISS: "A miss"}


@dataclass
class ShownDeed:
    deed: Deed
    phrase: str
    mine: bool
    """The viewer runs its guild."""
    may_move: bool
    """Or is the storyteller or the GM, who can move it along for someone who is away."""
    is_latest: bool

    # Until it is rolled
    prospect: Prospect | None = None
    hired: Prospect | None = None
    """With the helper, if their fee can be paid."""
    may_ask: bool = False

    # Afterwards
    verdict: str = ""
    outcome: str = ""
    prices: dict[str, str] = field(default_factory=dict)
    cards: list[str] = field(default_factory=list)
    """Those that the viewer could give up to save its hero."""
    last_blow: int = 0
    lines: list[str] = field(default_factory=list)
    aces: list[Guild] = field(default_factory=list)
    """The viewer's guilds whose Ace in the hole would change its result."""

    @property
    def is_live(self) -> bool:
        return self.deed.stage != Deed.Stage.DONE or bool(self.lines)

    @property
    def is_in_front(self) -> bool:
        return self.is_live or self.is_latest


def whole_percent(chance: float) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    rounded = round(100 * chance)
    return f"{min(max(rounded, 1), 99) if 0 < chance < 1 else rounded}%"


def shown_deeds(scene: Scene) -> list[ShownDeed]:
    """Those that still want something first, and otherwise the latest first."""
    rolls = scene.rows(Roll).in_bulk([deed.roll_id for deed in scene.deeds if deed.roll_id])
    shown = [_shown(scene, deed, rolls.get(deed.roll_id)) for deed in reversed(scene.deeds)]
    return sorted(shown, key=lambda one: (not (one.mine and one.is_live), one.deed.stage == Deed.Stage.DONE))


def _shown(scene: Scene, deed: Deed, roll: Roll | None) -> ShownDeed:
    shown = ShownDeed(
        deed, phrase_of(deed), scene.runs(deed.guild), scene.may_change(deed.guild), deed == scene.deeds[-1]
    )
    if roll:
        deed.roll = roll
        shown.verdict, shown.outcome = GRADES[Grade(deed.grade)], worded(deed.events)
        if aces.would_change(scene, deed):
            shown.aces = [guild for guild in scene.my_guilds if aces_in_the_hole(scene, guild)]
        if deed.stage == Deed.Stage.PRICE:
            shown.prices = {price: _price_told(scene, deed, Price(price)) for price in deed.prices}
        elif deed.stage == Deed.Stage.FATE:
            shown.cards = [card.code for card in scene.hand_of(deed.guild)]
            shown.last_blow = deed_results.last_blow(deed)
        elif shown.mine and not deed.line and (deed.number, "line") not in scene.asides:
            shown.lines = suggested_lines(deed)
    elif deeds.still_stands(scene, deed):
        shown.prospect = deeds.prospect_of(scene, deed, helped=actions.is_helped(scene, deed))
        shown.hired = deeds.prospect_of(scene, deed, helped=True) if actions.can_hire(scene, deed) else None
        shown.may_ask = not deed.agreed_helper and bool(actions.helpers_for(scene, deed))
    return shown


def _price_told(scene: Scene, deed: Deed, price: Price) -> str:
    hurt = [hero for hero in (deed.hero, deed.agreed_helper) if hero]
    match price:
        case Price.HURT:
            return f"{names(hurt)} {'are' if len(hurt) > 1 else 'is'} hurt: a die fewer until next season ends"
        case Price.ITEM if item := deed_results.item_at_risk(scene, deed.hero):
            return f"{item.name} is damaged: 1 off its bonus"
        case Price.FAVOUR:
            return f"Owe {deed_results.creditor(scene, deed).name} a favour: your help or your vote, when they ask"
        case Price.ENEMY:
            return f"Make an enemy: {deed_results.enemy_of(deed)['name']}, a threat of {rules.ENEMY_STRENGTH}"
    return f"Pay {rules.GOLD_PRICE} gold"


def best_free_deed(scene: Scene, danger: Danger) -> Prospect | None:
    """The likeliest way to spend the viewer's free deed on a threat or goal."""
    guild = next((g for g in scene.my_guilds if deeds.can_go_for_free(scene, g)), None)
    best = [deeds.prospects(scene, hero, danger)[0] for hero in deeds.free_heroes(scene, guild)] if guild else []
    return max(best, key=lambda prospect: prospect.odds.success if prospect.odds else 0, default=None)


def has_free_deed(scene: Scene) -> bool:
    return any(deeds.can_go_for_free(scene, guild) for guild in scene.my_guilds)


def way_taken(prospect: Prospect) -> str:
    return prospect.way["phrase"] if prospect.way else OTHER_WAYS[prospect.attribute]


def why_harder(prospect: Prospect) -> str:
    """Why the target is not the number that the threat or goal shows."""
    another_way = "" if prospect.way else f"{rules.OTHER_WAY} more for using {prospect.attribute.title()}"
    return "; ".join(filter(None, [another_way, prospect.by_law]))


def can_face(scene: Scene, danger: Danger) -> bool:
    return danger in deeds.open_dangers(scene) and any(deeds.can_go(scene, guild) for guild in scene.my_guilds)


def may_challenge(scene: Scene) -> bool:
    rivals = any(not scene.runs(hero.guild) for hero in scene.active_heroes)
    return rivals and any(deeds.can_go(scene, guild) for guild in scene.my_guilds)
