"""Renown, which everyone sees, and the ambition and the Ace that only a guild's keeper does."""

from campaigns.models import Ambition, Card, Guild, Renown
from campaigns.state.scene import Scene
from games.engine.deck import SUITS

ACES = [f"A{suit}" for suit in SUITS]


def causes_of(scene: Scene, guild: Guild) -> list[Renown]:
    return [renown for renown in scene.of_era(Renown) if renown.guild_id == guild.id and not renown.gone]


def renown_of(scene: Scene, guild: Guild) -> int:
    return sum(renown.points for renown in causes_of(scene, guild))


def standings(scene: Scene) -> list[tuple[Guild, int]]:
    """The most renowned first."""
    renown = [(guild, renown_of(scene, guild)) for guild in scene.guilds]
    return sorted(renown, key=lambda pair: (pair[0].id != scene.era.first_id, -pair[1]))


def ambition_of(scene: Scene, guild: Guild) -> Ambition | None:
    """If the viewer may know it."""
    own = (ambition for ambition in scene.of_era(Ambition) if ambition.guild_id == guild.id)
    return next((ambition for ambition in own if ambition.shown or scene.keeps(guild)), None)


def may_choose(scene: Scene, ambition: Ambition) -> bool:
    return not ambition.shown and scene.season is not None and scene.season.id == ambition.season_id


def aces_in_the_hole(scene: Scene, guild: Guild) -> list[Card]:
    """The Aces that the guild has left unspent in this era's full game since it last showed one, for its keeper.

    However many they are, they count as one. Nothing is stored when one is kept, so nothing can betray it.
    """
    if not scene.keeps(guild) or scene.era.honoured:
        return []
    since = scene.since(Card, max(scene.era.number, guild.ace_shown_in))
    left = since.filter(guild=guild, code__in=ACES, spent=False, season__hearths__isnull=False)
    return list(left.exclude(season__era__ordinal=1, season__ordinal=1))


def would_keep_an_ace(scene: Scene, guild: Guild) -> bool:
    """Whether an Ace in the viewer's hand would go into the hole if the season ended now."""
    in_time = scene.season is not None and not (scene.is_first_season or scene.season.is_last)
    return in_time and any(card.code in ACES for card in scene.hand_of(guild)) and not aces_in_the_hole(scene, guild)
