"""The things that an ambition can be about, counted over this era. All of them are public."""

from collections.abc import Callable

from campaigns.models import Ballot, Building, Deed, Guild, Hero, Motion, Offer, Season, Side
from campaigns.rules.ambitions import Measure, Wish
from campaigns.rules.deeds import Grade
from campaigns.state.council import councils
from campaigns.state.fame import causes_of
from campaigns.state.legends import deeds_of_era
from campaigns.state.scene import Scene


class Standing:
    def __init__(self, scene: Scene, guild: Guild) -> None:
        self.scene, self.guild = scene, guild

    def deeds(self, *grades: Grade) -> list[Deed]:
        return [deed for deed in deeds_of_era(self.scene) if deed.guild_id == self.guild.id and deed.grade in grades]

    def help_given(self) -> int:
        others = (deed for deed in deeds_of_era(self.scene) if deed.guild_id != self.guild.id)
        return sum(deed.agreed_helper is not None and deed.agreed_helper.guild == self.guild for deed in others)

    def buildings(self) -> list[Building]:
        return [b for b in self.scene.buildings if b.guild_id == self.guild.id and b.strength and not b.temporary]

    def heroes(self, *, own: bool) -> list[Hero]:
        return [hero for hero in self.scene.heroes if (hero.guild_id == self.guild.id) == own]

    def seasons(self, **fields: object) -> int:
        return self.scene.rows(Season).filter(era=self.scene.era, **fields).count()

    def motions(self, stage: Motion.Stage) -> list[Motion]:
        return [motion for motion in councils(self.scene) if motion.stage == stage]

    def ballots(self) -> list[Ballot]:
        return [ballot for ballot in self.scene.of_era(Ballot) if ballot.guild_id == self.guild.id and ballot.shown]

    def votes_lost(self) -> int:
        losing = {motion.id: Side.NAY for motion in self.motions(Motion.Stage.PASSED)}
        losing |= {motion.id: Side.AYE for motion in self.motions(Motion.Stage.FAILED)}
        return sum(ballot.side == losing.get(ballot.motion_id) for ballot in self.ballots())


WON = (Grade.CLEAN, Grade.COST)
COUNTS: dict[Measure, Callable[[Standing], int]] = {
    Measure.GOLD: lambda s: s.guild.gold,
    Measure.BUILDING: lambda s: max((building.strength for building in s.buildings()), default=0),
    Measure.BUILDINGS: lambda s: len(s.buildings()),
    Measure.DEEDS: lambda s: len(s.deeds(*Grade)),
    Measure.CLEAN_DEEDS: lambda s: len(s.deeds(Grade.CLEAN)),
    Measure.THREATS: lambda s: sum(deed.threat_id is not None for deed in s.deeds(*WON)),
    Measure.GOALS: lambda s: sum(deed.goal_id is not None for deed in s.deeds(*WON)),
    Measure.HELP: Standing.help_given,
    Measure.MISSES: lambda s: len(s.deeds(Grade.MISS)),
    Measure.HEROES: lambda s: len(s.scene.heroes_of(s.guild)),
    Measure.EPITHETS: lambda s: sum(bool(hero.epithet) for hero in s.heroes(own=True)),
    Measure.FAVOURS: lambda s: sum(other.owes.count(s.guild.number) for other in s.scene.guilds),
    Measure.HOUSEHOLDS: lambda s: sum(one.cause["kind"] == "for_household" for one in causes_of(s.scene, s.guild)),
    Measure.SEASONS_TOLD: lambda s: s.seasons(storyteller=s.guild),
    Measure.VOTES_LOST: Standing.votes_lost,
    Measure.CARDS_VOTED: lambda s: sum(len(ballot.cards) for ballot in s.ballots()),
    Measure.BRIBES: lambda s: sum(o.taken and o.taker == s.guild and not o.calls_in for o in s.scene.of_era(Offer)),
    Measure.LAWS: lambda s: sum(motion.terms.kind == "law" for motion in s.motions(Motion.Stage.PASSED)),
    Measure.REPEALS: lambda s: sum(motion.ends_id is not None for motion in s.motions(Motion.Stage.PASSED)),
    Measure.MOTIONS_FAILED: lambda s: len(s.motions(Motion.Stage.FAILED)),
    Measure.HEARTHS_GAINED: lambda s: s.scene.campaign.hearths - s.scene.era.first_hearths,
    Measure.BAD_SEASONS: lambda s: s.seasons(struck=True),
    Measure.OTHERS_DEAD: lambda s: sum(hero.fate == Hero.Fate.DEAD for hero in s.heroes(own=False)),
}


def count(scene: Scene, measure: Measure, guild: Guild) -> int:
    return COUNTS[measure](Standing(scene, guild))


def is_met(scene: Scene, wish: Wish, guild: Guild) -> bool:
    rivals = [other for other in scene.guilds if other != guild and wish.test == "most"]
    return wish.is_met(count(scene, wish.measure, guild), [count(scene, wish.measure, other) for other in rivals])
