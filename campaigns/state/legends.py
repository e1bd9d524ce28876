"""What is remembered of heroes: their deeds, the legends that cards bear, and what an heir takes up."""

from random import Random

from campaigns.models import Card, Deed, Guild, Hero, Legend
from campaigns.rules import legends, lives
from campaigns.rules.deeds import Grade
from campaigns.rules.sagas import mid_sentence
from campaigns.state.scene import Scene
from companion.models import NAME_LIMIT
from games.cinch.cards import in_order
from games.engine.deck import JOKERS
from games.engine.wording import joined

DEED_PARTS = ("hero", "threat", "goal", "rival", "season", "roll")


def deeds_of_era(scene: Scene) -> list[Deed]:
    """Those that were rolled."""
    return [scene.adopt(deed) for deed in scene.since(Deed, scene.era.number).filter(roll__isnull=False)]


def deeds_of(scene: Scene, **whose: object) -> list[Deed]:
    """The most memorable first: a death, then a victory, then the hardest."""
    done = scene.rows(Deed).filter(roll__isnull=False, **whose).select_related(*DEED_PARTS)
    return sorted(done, key=lambda d: (d.fate != "dead", d.grade == Grade.MISS, -((d.roll and d.roll.target) or 0)))


def ending_of(deed: Deed) -> str:
    return "died" if deed.fate == "dead" else "lost" if deed.grade == Grade.MISS else "won"


def foe_of(deed: Deed) -> str:
    return f"the task called “{deed.goal.name}”" if deed.goal else mid_sentence(deed.against.name)


def remembered(deed: Deed) -> str:
    """What its hero did, to follow their name."""
    if deed.goal and ending_of(deed) == "won":
        return legends.MEMORIALS["goal"].format(foe=deed.goal.name, date=deed.season.date_name)
    return legends.MEMORIALS[ending_of(deed)].format(foe=foe_of(deed), date=deed.season.date_name)


def memorial_for(scene: Scene, hero: Hero) -> str:
    """A first draft, from the hero's own deeds."""
    deeds = sorted(deeds_of(scene, hero=hero)[:3], key=lambda deed: deed.id)
    life = joined(map(remembered, deeds)) if deeds else f"served {hero.guild.name}"
    drive = f" They wanted one thing: {hero.drive[0].lower()}{hero.drive[1:].rstrip('.')}." if hero.drive else ""
    return f"{hero.full_name}, who {life}.{drive}"


def tales_for(deed: Deed) -> list[str]:
    ending = "goal" if deed.goal and ending_of(deed) == "won" else ending_of(deed)
    return legends.tales_for(ending, deed.hero.name, foe_of(deed), Random(deed.number))


def fresh_tale(scene: Scene, deed: Deed) -> str:
    """One that is not already told of another of the era's legends, if there is any."""

    def shape(tale: str, of: Deed) -> str:
        return tale.lower().replace(of.hero.name.lower(), "").replace(foe_of(of).lower(), "")

    told = {shape(one.tale, one.deed) for one in every_legend(scene) if one.era_id == scene.era.id}
    return min(tales_for(deed), key=lambda tale: shape(tale, deed) in told)


def every_legend(scene: Scene) -> list[Legend]:
    return scene.present(Legend)


def borne(scene: Scene) -> dict[str, Legend]:
    """The legends of earlier eras, by their cards."""
    return {one.card: one for one in every_legend(scene) if one.id < scene.era.id} if scene.era.ordinal > 1 else {}


def legend_of(scene: Scene, guild: Guild) -> Legend | None:
    """This era's."""
    return next((one for one in every_legend(scene) if one.id > scene.era.id and one.guild_id == guild.id), None)


def cards_to_bind(scene: Scene, guild: Guild) -> list[str]:
    """Those that the guild spent this era, and that bear no other legend."""
    taken = {one.card for one in every_legend(scene) if one != legend_of(scene, guild)}
    spent = scene.since(Card, scene.era.number).filter(guild=guild, spent=True).values_list("code", flat=True)
    return in_order(set(spent) - taken - set(JOKERS))


def may_pick(scene: Scene, guild: Guild) -> bool:
    """Whether it has still to make this era's legend, and has a deed and a card to make it of."""
    has_deed = any(hero.deeds for hero in scene.heroes if hero.guild_id == guild.id)
    return has_deed and not legend_of(scene, guild) and bool(cards_to_bind(scene, guild))


def untold(scene: Scene) -> list[Legend]:
    return [legend for legend in every_legend(scene) if legend.id > scene.era.id and not legend.tale]


def on_the_left(scene: Scene, guild: Guild) -> Guild:
    """Guilds without a seat sit after those with one."""
    seats = scene.seats
    ring = sorted(scene.guilds, key=lambda one: seats.index(one.number) if one.number in seats else len(seats))
    return ring[(ring.index(guild) + 1) % len(ring)]


def forebears(scene: Scene, guild: Guild) -> list[Hero]:
    """The guild's heroes of the last era who have no heir yet, those with most deeds first."""
    if scene.era.ordinal == 1:
        return []
    succeeded = [hero.heir_of_id for hero in scene.heroes if hero.heir_of_id]
    last = scene.rows(Hero).filter(guild=guild, era__ordinal=scene.era.ordinal - 1, temporary=False, gone=False)
    return list(last.exclude(id__in=succeeded).order_by("-deeds", "id"))


def unfinished_business(scene: Scene, forebear: Hero) -> str:
    """The drive that an heir takes up: a foe that was never beaten, or else the forebear's own."""
    lost = next((deed for deed in deeds_of(scene, hero=forebear) if deed.grade == Grade.MISS), None)
    if lost:
        return f"To finish what {forebear.name} began with {foe_of(lost)}"[:NAME_LIMIT]
    return forebear.drive or lives.drive_idea(Random(forebear.number))
