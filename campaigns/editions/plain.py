"""The plain game. Each method is a point at which the full game does more."""

from campaigns.editions.toll import Toll
from campaigns.journal import Act
from campaigns.models import Guild, Season, Threat
from campaigns.rules.changes import Effect
from campaigns.rules.options import KEEP_FLOOR
from campaigns.state.dangers import Danger, dangers
from campaigns.state.scene import Scene


class PlainGame:
    key = "plain"
    title = "The plain game"
    blurb = "Cards, dice and gold, with nothing at stake but the story."
    macros = "campaigns/editions/plain.html"
    """Its parts of the pages. Each edition's file has the same macros."""
    has_deeds = False
    most_income: int | None = None
    threat_kinds: tuple[str, ...] = (Threat.Kind.MONSTERS, Threat.Kind.SICKNESS)
    """Those that the storyteller can add without a card."""
    task = "spend cards"

    def begin(self, act: Act) -> None:
        """When a village turns to this game, and again before each deal."""
        for guild in act.scene.guilds:
            act.change(guild, temperament="", steered=False)

    def keeps_at_least_one(self, scene: Scene) -> bool:
        return scene.option(KEEP_FLOOR) == "one"

    def after_hand(self, act: Act, season: Season) -> None:
        pass

    def after_opening(self, act: Act, season: Season) -> None:
        pass

    def effects(self, usual: tuple[Effect, ...]) -> tuple[Effect, ...]:
        return usual

    def after_play(self, act: Act) -> None:
        pass

    def checks_against(self, scene: Scene) -> list[Danger]:
        """What an ordinary check can be rolled against."""
        return dangers(scene)

    def can_still_act(self, scene: Scene, guild: Guild) -> bool:
        return scene.cards_held(guild) > 0

    def before_settling(self, act: Act) -> None:
        pass

    def toll(self, scene: Scene) -> Toll:
        """What the threats will do if the season ends now."""
        return Toll()

    def take_toll(self, act: Act, season: Season, toll: Toll, carried: list[Threat]) -> None:
        pass

    def between_eras(self, act: Act) -> None:
        pass
