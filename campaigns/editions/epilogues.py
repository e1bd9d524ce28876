"""What comes after an era of the full game: the years between, or the saga's verdict and an epilogue for each guild."""

from collections.abc import Iterator
from random import Random
from statistics import median

from campaigns.events.wording import names
from campaigns.journal import Act
from campaigns.models import Account, Ambition, Era, Goal, Guild, Hero, Renown
from campaigns.rules import sagas, survival
from campaigns.state.fame import renown_of
from campaigns.state.laws import laws
from campaigns.state.scene import Scene

RETURNS_IN = 2
"""The season of the next era in which a threat that was left standing comes back."""


def end_the_saga(act: Act) -> None:
    scene, campaign = act.scene, act.scene.campaign
    act.change(scene.era, verdict=campaign.hearths)
    act.say("saga_ended", count=campaign.hearths, name=campaign.name, verdict=sagas.verdict_on(campaign.hearths).name)
    saga = scene.rows(Era).filter(ordinal__gte=campaign.saga_began)
    fame = {guild: _fame_in(scene, guild, list(saga)) for guild in scene.guilds}
    for guild in scene.guilds:
        heroes = list(scene.rows(Hero).filter(guild=guild, era__in=saga, gone=False).order_by("-deeds", "id"))
        told = _epilogue(scene, guild, heroes, fame)
        act.create(Account, era=scene.era, guild=guild, kind=Account.Kind.EPILOGUE, prompt=" ".join(told))


def _fame_in(scene: Scene, guild: Guild, eras: list[Era]) -> int:
    earlier = scene.rows(Renown).filter(guild=guild, era__in=eras, id__lt=scene.era.id, gone=False)
    return renown_of(scene, guild) + sum(renown.points for renown in earlier)


def _epilogue(scene: Scene, guild: Guild, heroes: list[Hero], fame: dict[Guild, int]) -> Iterator[str]:
    """Each guild takes the next sentence of each table, so that neighbours read differently."""
    turn = scene.guilds.index(guild)

    def pick(table: tuple[str, ...]) -> str:
        return table[(turn + scene.era.ordinal) % len(table)]

    place = "first" if fame[guild] == max(fame.values()) else "last" if fame[guild] == min(fame.values()) else "middle"
    yield pick(sagas.STANDING[place]).format(guild=guild.name)
    yield pick(sagas.FORTUNE["rich" if guild.gold > median(other.gold for other in scene.guilds) else "poor"])
    if heroes and heroes[0].deeds:
        yield pick(sagas.BEST_HERO).format(hero=heroes[0].full_name)
    if dead := [hero for hero in heroes if hero.fate == Hero.Fate.DEAD][:3]:
        yield pick(sagas.THE_DEAD).format(heroes=names(dead))


def years_pass(act: Act, closed: Era) -> None:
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
    if closed.verdict is not None:
        act.change(scene.campaign, saga_began=0)
        return
    rng = Random(closed.number)
    for threat in sorted(closed.closing["threats"], key=lambda threat: -threat["strength"])[:1]:
        name, strength = sagas.changed(threat["name"], rng), max(1, survival.after_the_years(threat["strength"]))
        away = {"name": name, "kind": threat["kind"], "strength": strength, "ways": threat["ways"], "due": RETURNS_IN}
        act.change(scene.era, returning=[away])
    asked: set[str] = set()
    for guild in scene.guilds:
        if guild.runner:
            questions = [
                rng.choice(sagas.QUESTIONS[kind]).format(name) for kind, name in _left_open(scene, closed, guild)
            ]
            asked.add(question := next((one for one in questions if one not in asked), questions[-1]))
            act.create(Account, era=scene.era, guild=guild, kind=Account.Kind.YEARS, prompt=question)


def _left_open(scene: Scene, closed: Era, guild: Guild) -> Iterator[tuple[str, str]]:
    """What a guild can be asked about, the most pressing first."""
    heroes = sorted((h for h in closed.closing["heroes"] if h["guild"] == guild.number), key=lambda h: -h["deeds"])
    if closed.abandoned:
        yield "ruin", scene.campaign.name
    yield from (("death", hero["name"]) for hero in heroes if hero["fate"] == Hero.Fate.DEAD)
    yield from (("threat", sagas.mid_sentence(threat["name"])) for threat in closed.closing["threats"])
    yield from (("debt", creditor.name) for creditor in scene.guilds_numbered(guild.owes))
    failed = scene.rows(Ambition).filter(era=closed, guild=guild, shown=True, met=False)
    yield from (("ambition", ambition.wish.title) for ambition in failed)
    yield from (("law", law.name) for law in laws(scene))
    yield from (("goal", goal.name) for goal in scene.rows(Goal).filter(season__era=closed).exclude(status="won"))
    yield from (("hero", hero["name"]) for hero in heroes if hero["fate"] != Hero.Fate.DEAD)
    yield "nothing", scene.campaign.name
