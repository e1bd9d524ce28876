"""What a play may be aimed at. A pick is stored as text: a record's number, or a number and a detail."""

from collections.abc import Iterator

from campaigns.events import events_of, worded
from campaigns.events.wording import cards_named
from campaigns.journal.traits import actions_where
from campaigns.models import Building, Entry, Guild, Match, Threat
from campaigns.rules.changes import Aim, Alter, Build, Change, Church, Contain, Cure, Effect, Heal, Invest, Reserve
from campaigns.rules.worth import Worth
from campaigns.state.map import fresh_building_name
from campaigns.state.scene import Scene

NOTHING_TO_PICK = {
    Aim.BUILDING: "No building stands yet.",
    Aim.COLLECTOR: "No collector is in the village.",
    Aim.HERO: "There is no hero to choose.",
    Aim.OWN_HERO: "Your guild has no hero.",
    Aim.AILING: "No hero needs it.",
    Aim.GAIN: "Nobody has gained gold this season.",
    Aim.DEED: "No deed has missed, or succeeded at a cost, this season.",
    Aim.CARD: "No other card has been played.",
}
QUESTIONS = {
    Aim.OWNER: "Whose is it?",
    Aim.GUILD: "Which guild?",
    Aim.BUILDING: "Which building?",
    Aim.COLLECTOR: "Which collector?",
    Aim.HERO: "Which hero?",
    Aim.OWN_HERO: "Which hero?",
    Aim.AILING: "Who?",
    Aim.OPPONENTS: "Who is tied up? One from each guild; the first, if you pick none.",
    Aim.GAIN: "Which gain?",
    Aim.CARD: "Which card?",
    Aim.DEED: "Which deed?",
}
FREE = "A free-form play."
SEVERAL = (Aim.AILING, Aim.OPPONENTS)


def sicknesses(scene: Scene) -> list[Threat]:
    return [threat for threat in scene.standing_threats if threat.kind == Threat.Kind.SICKNESS]


def containment(scene: Scene) -> dict[Threat, int]:
    """How much of each sickness is held in check. What held one that is gone moves on to the next."""
    left, held = sum(threat.contained for threat in scene.threats), {}
    for sickness in sicknesses(scene):
        held[sickness] = min(left, sickness.strength)
        left -= held[sickness]
    return held


def loose_sickness(scene: Scene) -> int:
    return sum(sickness.strength - held for sickness, held in containment(scene).items())


def picks(scene: Scene, guild: Guild, effect: Effect) -> dict[str, str]:
    """Each possible pick with its wording, the likeliest first."""
    heroes = scene.active_heroes
    match effect.aim:
        case Aim.OWNER:
            return {str(g.number): g.name for g in sorted(scene.guilds, key=lambda g: g != guild)}
        case Aim.GUILD:
            return {str(g.number): f"{g.name} ({g.gold} gold)" for g in sorted(scene.guilds, key=lambda g: g == guild)}
        case Aim.BUILDING:
            damages = any(isinstance(change, Alter) and change.sign < 0 for change in effect.changes)
            buildings = [building for building in scene.buildings if building.strength or not damages]
            return {str(b.number): f"{b.name} ({'a ruin' if b.ruined else b.strength})" for b in buildings}
        case Aim.COLLECTOR:
            return {str(t.number): f"{t.name} ({t.strength})" for t in scene.standing_threats if t.levy}
        case Aim.OWN_HERO:
            return {str(hero.number): hero.name for hero in scene.heroes_of(guild)}
        case Aim.AILING:
            frees = any(isinstance(change, Cure) and change.frees for change in effect.changes)
            heroes = [hero for hero in heroes if hero.ailing or (frees and hero.tied)]
        case Aim.OPPONENTS:
            heroes = [hero for hero in heroes if hero.guild in scene.opponents(guild)]
        case Aim.GAIN:
            gains = [(scene.get(Guild, number), gold) for number, gold in _gold_moved(scene) if gold > 0]
            return {f"{g.number}:{gold}": f"{gold} gold for {g.name}" for g, gold in gains if not g.gone}
        case Aim.CARD:
            return {
                f"{play.number}:{code}": f"{cards_named([code])} of {play.guild.name}: {outcome or FREE}"
                for play, outcome in ((play, worded(events_of(play))) for play in reversed(scene.plays))
                for code in [*play.cards, *play.added]
                if code not in play.struck
            }
        case Aim.DEED:
            turnable = [deed for deed in reversed(scene.deeds) if deed.grade in ("miss", "cost") and not deed.turned]
            return {str(deed.number): worded(deed.events) for deed in turnable}
        case None:
            return {}
    return {str(hero.number): f"{hero.name} ({hero.guild.name})" for hero in heroes}


def room_for(scene: Scene, guild: Guild, change: Change) -> int | None:
    """The most that a change could do as things stand, if anything limits it."""
    match change:
        case Heal():
            return sum(sickness.strength for sickness in sicknesses(scene))
        case Contain():
            return loose_sickness(scene)
        case Invest():
            return guild.gold
        case Reserve():
            return max(0, guild.gold - guild.reserve)
    return None


def moves_own_gold(effect: Effect) -> bool:
    """The player then chooses how much."""
    return any(isinstance(change, Invest | Reserve) for change in effect.changes)


def true_amounts(scene: Scene, guild: Guild, effect: Effect, worth: Worth) -> list[int]:
    rooms = (room_for(scene, guild, change) for change in effect.changes)
    return [min(amount, room or amount) for amount, room in zip(effect.amounts(worth), rooms, strict=True)]


def obstacle(scene: Scene, guild: Guild, effect: Effect) -> str:
    """Why an effect would do nothing now, if it would."""
    if any(room_for(scene, guild, change) == 0 for change in effect.changes):
        if moves_own_gold(effect):
            return "Your guild has no gold to move."
        return "All the sickness is already contained." if sicknesses(scene) else "There is no sickness in the village."
    if effect.aim in NOTHING_TO_PICK and not picks(scene, guild, effect):
        return NOTHING_TO_PICK[effect.aim]
    return ""


def _gold_moved(scene: Scene) -> Iterator[tuple[int, int]]:
    """This season's changes of gold, each with its guild's number. A play's are read from the play as it stands."""
    for play in scene.plays:
        if set(play.cards) - set(play.struck):
            yield from ((number, after - before) for _, number, field, before, after in play.marks if field == "gold")
    entries = scene.rows(Entry).filter(season=scene.season, undone=False)
    stakes = {match.number: match.stake for match in scene.rows(Match).filter(stake__gt=0).exclude(outcome="")}
    for entry in entries.exclude(action__in=actions_where(lambda traits: not traits.gain)):
        own_stake = sum(stakes.get(change["number"], 0) for change in entry.changes)  # getting it back is no gain
        for change in entry.changes:
            if "gold" in (change["before"] or ()):
                yield change["number"], change["after"]["gold"] - change["before"]["gold"] - own_stake


def usual_name(scene: Scene, effect: Effect) -> str:
    """For what an effect brings, if nobody names it. Only the first building of its kind gets the effect's own name."""
    if any(building.name == effect.thing for building in scene.buildings):
        for change in effect.changes:
            if isinstance(change, Build):
                return fresh_building_name(scene, change.kind, temporary=change.temporary)
            if isinstance(change, Church):
                return fresh_building_name(scene, Building.Kind.CHURCH)
    return effect.thing
