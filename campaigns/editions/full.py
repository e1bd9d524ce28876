"""The full game: hearths, troubles and deeds; the council; fame and legends; and ghosts who act for themselves."""

from random import Random

from campaigns.editions import ceremony, deed_results, epilogues, renown, troubles, voting
from campaigns.editions.plain import PlainGame
from campaigns.editions.toll import Toll, hearths_told, toll_of
from campaigns.journal import Act
from campaigns.models import Deed, Era, Guild, Legend, Season, Threat
from campaigns.rules import survival
from campaigns.rules.changes import Effect
from campaigns.rules.effects import TURN_A_DEED
from campaigns.rules.troubles import Suggestion
from campaigns.state import deeds, laws, legends
from campaigns.state.dangers import Danger
from campaigns.state.laws import ByLaw
from campaigns.state.scene import Scene


class FullGame(PlainGame):
    key = "full"
    title = "The full game"
    blurb = "Every season brings trouble, heroes risk their lives against it, and the village can be lost."
    macros = "campaigns/editions/full.html"
    has_deeds = True
    most_income = survival.MOST_INCOME
    threat_kinds = (*PlainGame.threat_kinds, Threat.Kind.WRECKER)
    task = "act"

    def begin(self, act: Act) -> None:
        """Ghosts are helpful and selfish by turns. A bot that sits in for someone takes no risks with their heroes."""
        for guild in act.scene.guilds:
            if not guild.temperament:
                others = [other.temperament for other in act.scene.guilds if other.ghost]
                helps = guild.ghost and others.count("helpful") <= others.count("selfish")
                act.change(guild, temperament="helpful" if helps else "selfish")

    def keeps_at_least_one(self, scene: Scene) -> bool:
        return True

    def after_deal(self, act: Act, season: Season, rng: Random) -> None:
        campaign, era = act.scene.campaign, act.scene.era
        act.change(campaign, saga_began=campaign.saga_began or era.ordinal)
        act.change(era, first_hearths=era.first_hearths or campaign.hearths)
        ceremony.offer_ambitions(act, season, rng)

    def after_hand(self, act: Act, season: Season) -> None:
        troubles.foresee(act, season)

    def after_opening(self, act: Act, season: Season) -> None:
        troubles.bring(act, season)
        voting.convene(act, season)

    def legends(self, scene: Scene) -> dict[str, Legend]:
        return legends.borne(scene)

    def after_leaving(self, act: Act, guild: Guild) -> None:
        """Nobody is left to finish its deeds, or to cast its vote."""
        self._finish_deeds(act, [deed for deed in act.scene.deeds if deed.guild == guild])
        voting.count_when_all_are_in(act)

    def foretell(self, act: Act, season: Season, trouble: Suggestion, goal: Suggestion) -> None:
        troubles.foretell(act, season, trouble, goal)

    def effects(self, usual: tuple[Effect, ...]) -> tuple[Effect, ...]:
        return tuple(TURN_A_DEED if effect.key == "reverse" else effect for effect in usual)

    def after_play(self, act: Act) -> None:
        """A joker may have turned a deed, or removed the joker that did."""
        for deed in act.scene.deeds:
            if deed.roll_id and deed.grade != deed_results.grade_now(deed):
                deed_results.resolve(act, deed)
                act.tell(deed.events)

    def checks_against(self, scene: Scene) -> list[Danger]:
        return []

    def can_still_act(self, scene: Scene, guild: Guild) -> bool:
        busy = any(deed.guild_id == guild.id and deed.stage != Deed.Stage.DONE for deed in scene.deeds)
        return busy or scene.cards_held(guild) > 0 or deeds.can_go_for_free(scene, guild)

    def before_settling(self, act: Act) -> None:
        self._finish_deeds(act, act.scene.deeds)

    def _finish_deeds(self, act: Act, unfinished: list[Deed]) -> None:
        """Nobody is waited for: a deed that was not rolled is dropped, and an open choice is made gently."""
        for deed in unfinished:
            if deed.stage == Deed.Stage.OPEN:
                act.change(deed, stage=Deed.Stage.CALLED_OFF)
            elif deed.awaits_choice:
                deed_results.choose_by_default(act, deed)

    def income_by_law(self, scene: Scene, earned: int) -> tuple[ByLaw, ByLaw]:
        return laws.income_by_law(scene, earned)

    def toll(self, scene: Scene) -> Toll:
        return toll_of(scene)

    def take_toll(self, act: Act, season: Season, toll: Toll, carried: list[Threat]) -> None:
        campaign, change = act.scene.campaign, max(toll.hearths, -act.scene.campaign.hearths)
        struck = bool(act.scene.standing_threats)
        act.tell([*toll.blows, *hearths_told(campaign.hearths, change)])
        for building, lost in toll.damage.items():
            act.add(building, "strength", -lost)
        act.add(campaign, "hearths", change)
        act.change(season, struck=struck, hearths=campaign.hearths)
        renown.for_season(act, season)
        if not campaign.hearths:
            act.change(act.scene.era, stage=Era.Stage.ENDING, winners=[], abandoned=True)
            return
        for threat in carried:
            if threat.kind in survival.GROWING_KINDS:
                act.add(threat, "strength", survival.GROWTH)
                act.say("threat_grew", threat=threat, strength=threat.strength)

    def awaits_honours(self, scene: Scene) -> bool:
        return scene.era.stage == Era.Stage.ENDING and not scene.era.honoured

    def before_closing(self, act: Act) -> None:
        ceremony.finish(act)

    def between_eras(self, act: Act, closed: Era) -> None:
        epilogues.years_pass(act, closed)
