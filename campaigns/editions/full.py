"""The full game: hearths, the season's trouble, threats that strike, deeds, and ghosts who act for themselves."""

from random import Random

from campaigns.editions import deed_results
from campaigns.editions.plain import PlainGame
from campaigns.editions.toll import Toll, hearths_told, toll_of
from campaigns.events.wording import distinct
from campaigns.journal import Act
from campaigns.models import Deed, Era, Goal, Guild, Season, Threat
from campaigns.rules import survival, troubles
from campaigns.rules.changes import Effect
from campaigns.rules.effects import TURN_A_DEED
from campaigns.state import deeds
from campaigns.state.dangers import Danger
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

    def after_hand(self, act: Act, season: Season) -> None:
        """The storyteller can rename what is suggested until the opening brings it."""
        scene = act.scene
        rng = Random(f"{season.number} {season.hand}")
        recent = {threat.name for threat in scene.rows(Threat).filter(trouble=True).order_by("-id")[:6]}
        fresh = sorted(rng.sample(troubles.TROUBLES[season.trump], 8), key=lambda trouble: trouble["name"] in recent)
        coming = fresh[: survival.trouble_count(scene.campaign.hearths, len(scene.guilds))]
        act.change(season, coming={"troubles": coming, "goal": rng.choice(troubles.GOALS[season.trump])})

    def after_opening(self, act: Act, season: Season) -> None:
        scene, kind = act.scene, survival.TROUBLE_KINDS[season.trump]
        fields = {"kind": kind, "levy": "tithe" * (kind == "collector"), "trouble": True}
        for trouble in season.coming.get("troubles", ()):
            name, strength = distinct(trouble["name"], scene.threats), survival.trouble_strength(scene.campaign.hearths)
            threat = act.create(Threat, name=name, ways=trouble["ways"], strength=strength, **fields)
            act.say("trouble_came", threat=threat, strength=strength)
            if kind == "monsters" and not season.monsters:
                act.change(season, monsters=trouble["name"])
        if not scene.open_goals and (suggested := season.coming.get("goal")):
            goal = act.create(
                Goal, season=season, target=survival.GOAL_TARGET, reward=survival.GOAL_REWARD, **suggested
            )
            act.say("goal_set", target=goal.target, amount=goal.reward, goal=goal)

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
        """Nobody is waited for: a deed that was not rolled is dropped, and an open choice is made gently."""
        for deed in act.scene.deeds:
            if deed.stage == Deed.Stage.OPEN:
                act.change(deed, stage=Deed.Stage.CALLED_OFF)
            elif deed.awaits_choice:
                deed_results.choose_by_default(act, deed)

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
        if not campaign.hearths:
            act.change(act.scene.era, stage=Era.Stage.ENDING, winners=[], abandoned=True)
            return
        for threat in carried:
            if threat.kind in survival.GROWING_KINDS:
                act.add(threat, "strength", survival.GROWTH)
                act.say("threat_grew", threat=threat, strength=threat.strength)

    def between_eras(self, act: Act) -> None:
        scene = act.scene
        for guild in scene.guilds:
            act.change(guild, gold=survival.after_the_years(guild.gold))
        for building in scene.buildings:
            strength = survival.after_the_years(building.strength)
            act.change(building, strength=strength, gone=not strength)
        act.say("years_passed")
        if not scene.campaign.hearths:
            act.change(scene.campaign, hearths=survival.RESETTLED_HEARTHS)
            act.say("village_resettled", count=survival.RESETTLED_HEARTHS)
