"""The plain game. Each method is a point at which the full game does more."""

from random import Random

from campaigns.editions.toll import Toll
from campaigns.events.wording import distinct
from campaigns.journal import Act
from campaigns.models import Era, Goal, Guild, Legend, Season, Threat
from campaigns.rules.changes import Effect
from campaigns.rules.checks import TARGETS
from campaigns.rules.options import KEEP_FLOOR
from campaigns.rules.troubles import Suggestion
from campaigns.state.dangers import Danger, dangers
from campaigns.state.laws import ByLaw
from campaigns.state.scene import Scene

OMENS_REWARD = 5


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

    def after_deal(self, act: Act, season: Season, rng: Random) -> None:
        pass

    def after_hand(self, act: Act, season: Season) -> None:
        pass

    def foretell(self, act: Act, season: Season, trouble: Suggestion, goal: Suggestion) -> None:
        """The storyteller takes an omen. No opening brings anything here, so its trouble and goal come at once."""
        kind = Threat.Kind.SICKNESS if season.trump == "H" else Threat.Kind.MONSTERS
        name = distinct(trouble["name"], act.scene.threats)
        threat = act.create(Threat, name=name, kind=kind, strength=TARGETS["hard"])
        act.say("threat_came", threat=threat, strength=threat.strength)
        if not act.scene.open_goals:
            new = act.create(Goal, season=season, name=goal["name"], target=TARGETS["fair"], reward=OMENS_REWARD)
            act.say("goal_set", target=new.target, amount=new.reward, goal=new)

    def after_opening(self, act: Act, season: Season) -> None:
        pass

    def legends(self, scene: Scene) -> dict[str, Legend]:
        """Those that cards bear, by their codes."""
        return {}

    def after_leaving(self, act: Act, guild: Guild) -> None:
        """A ghost has given up its seat in the middle of a season."""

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

    def income_by_law(self, scene: Scene, earned: int) -> tuple[ByLaw, ByLaw]:
        """What a guild's buildings earn, and how much of that goes to the village fund."""
        return ByLaw(earned), ByLaw(0)

    def toll(self, scene: Scene) -> Toll:
        """What the threats will do if the season ends now."""
        return Toll()

    def take_toll(self, act: Act, season: Season, toll: Toll, carried: list[Threat]) -> None:
        pass

    def awaits_honours(self, scene: Scene) -> bool:
        return False

    def before_closing(self, act: Act) -> None:
        pass

    def between_eras(self, act: Act, closed: Era) -> None:
        pass
