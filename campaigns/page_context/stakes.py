"""What the village stands to lose, and what befell it."""

from dataclasses import dataclass

from campaigns.actions import settling
from campaigns.editions import edition_of
from campaigns.events import events_of, worded
from campaigns.events.wording import mid_sentence
from campaigns.models import Deed, Entry
from campaigns.state.scene import Scene
from companion.sharing import shared
from games.engine.wording import counted

SUMS = ("season_ended", "gold_settled", "church_grew", "fund_grew", "threats_stayed", "lapsed", "renown_gained_for")
FEATS = ("threat_overcome", "hero_dies")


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
    losses = [f"{mid_sentence(building.name)} loses {lost}" for building, lost in books.toll.damage.items()]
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
