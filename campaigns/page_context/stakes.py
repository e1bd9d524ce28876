"""What the village stands to lose, what befell it, and the one sentence that tells a player what to do about it."""

from dataclasses import dataclass

from campaigns.actions import settling, survival
from campaigns.editions import edition_of
from campaigns.editions.troubles import trouble_kind
from campaigns.events import events_of, worded
from campaigns.events.wording import names
from campaigns.models import Deed, Entry, Guild
from campaigns.state import deeds
from campaigns.state.fame import would_keep_an_ace
from campaigns.state.scene import Scene
from companion.sharing import shared
from games.engine.wording import counted

SUMS = ("season_ended", "gold_settled", "church_grew", "fund_grew", "threats_stayed", "lapsed", "renown_gained_for")
FEATS = ("threat_overcome", "hero_dies")
WHAT_CARDS_DO = {
    "wrecker": "Spades strengthen the building that it will hit.",
    "monsters": "Spades raise walls that soak up the blow, and clubs give a hero more dice.",
    "collector": "Clubs weaken a collector, and diamonds and hearts shelter your gold.",
    "sickness": "Hearts, diamonds and clubs all lessen a sickness, and spades hold it in check.",
}


@dataclass(frozen=True)
class Stakes:
    hearths: int
    change: int = 0
    """If the season ended now."""
    losses: tuple[str, ...] = ()
    is_told: bool = False

    @property
    def fires(self) -> list[str]:
        """One for each hearth: lit, at risk, or about to be lit. A city's are cut short."""
        lost = max(0, -self.change)
        return [*["lit"] * min(self.hearths - lost, 40), *["doomed"] * lost, *["kindling"] * max(0, self.change)]


def stakes_of(scene: Scene) -> Stakes:
    return shared(("stakes", scene.campaign.id, scene.campaign.version), lambda: _stakes_of(scene))


def _stakes_of(scene: Scene) -> Stakes:
    hearths = scene.campaign.hearths
    if scene.season is None or not scene.season.is_opened:
        return Stakes(hearths)
    books = settling.propose(scene)
    losses = [f"{building.name} loses {lost}" for building, lost in books.toll.damage.items()]
    if books.toll.by_law:
        losses.append(f"that counts the law ({books.toll.by_law})")
    if taken := -sum(min(0, gold) for gold in books.gold.values()):
        losses.append(f"collectors take {taken} gold")
    if books.falling_sick:
        losses.append(f"{counted(len(books.falling_sick), 'hero falls', 'heroes fall')} sick")
    return Stakes(hearths, books.toll.hearths, tuple(losses), is_told=True)


def what_befell(scene: Scene) -> tuple[list[str], str]:
    """How the latest season ended: its story a sentence at a time, and then its sums."""
    entry = (
        scene.rows(Entry).filter(season=scene.latest_season, action=settling.settle_up.__name__, undone=False).last()
    )
    done = scene.rows(Deed).filter(season=scene.latest_season, threat__isnull=False)
    feats = [one for deed in done for one in deed.events if one["kind"] in FEATS]
    events = [*feats, *events_of(entry)] if entry else []
    sums = [one for one in events if one["kind"] in SUMS and one["kind"] != "season_ended"]
    return [worded([one]) for one in events if one["kind"] not in SUMS], worded(sums)


def people_can_act(scene: Scene) -> bool:
    return any(edition_of(scene).can_still_act(scene, guild) for guild in scene.guilds if not guild.acts_alone)


def advice_for(scene: Scene) -> str:
    """What the viewer can usefully do in the story, with the rule that they need for it and no other."""
    guilds = [guild for guild in scene.my_guilds if not guild.acts_alone]
    advice = (sentence for guild in guilds if (sentence := _advice_to(scene, guild)))
    return next(advice, "") or _advice_when_done(scene)


def _advice_to(scene: Scene, guild: Guild) -> str:
    assert scene.season is not None
    threats, cards = scene.standing_threats, scene.cards_held(guild)
    if deed := next((d for d in scene.deeds if d.guild == guild and d.stage != Deed.Stage.DONE), None):
        return _advice_on(deed)
    if cards and survival.needs_a_stranger(scene, guild):
        return "You have no hero to send. Give up any card, and a stranger joins your guild."
    if deeds.can_go_for_free(scene, guild):
        task = f"Send a hero against {threats[0].name}" if threats else "Send a hero after the goal"
        return f"{task}. Your guild has one deed a season."
    if cards and threats:
        deed_too = " Or give up any card for a deed." if deeds.free_heroes(scene, guild) else ""
        return f"Spend your cards. {WHAT_CARDS_DO[trouble_kind(scene.season)]}{deed_too}"
    if would_keep_an_ace(scene, guild):
        return (
            "The village is safe. Cards do not keep, except one Ace: leave it unspent, and it is your Ace in the hole."
        )
    if cards:
        return "The village is safe. Spend the cards that you have left, as they do not keep."
    return ""


def _advice_on(deed: Deed) -> str:
    match deed.stage:
        case Deed.Stage.PRICE:
            return f"{deed.hero.name} did it, but only just, so there is a price. Pick one."
        case Deed.Stage.FATE:
            return f"{deed.hero.name} missed badly, and dies unless you give up a card."
    return "Roll when you are ready." if deed.help else "Roll, or get a helper first: a helper adds a die."


def _advice_when_done(scene: Scene) -> str:
    if not scene.may_tell:
        return "You have done what you can. Others may still ask for your heroes' help." if scene.my_guilds else ""
    ghosts = [guild for guild in scene.guilds if guild.acts_alone and edition_of(scene).can_still_act(scene, guild)]
    if ghosts and scene.campaign.ghosts_due:
        return f"Give {names(ghosts)} a moment to act."
    return "When everyone has had their say, end the season."
