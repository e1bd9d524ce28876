"""What comes of a deed once it is rolled. Like a play, it is carried out again whenever its result changes."""

from collections.abc import Iterator
from random import Random

from campaigns.card_effects.footprint import Footprint
from campaigns.editions import renown
from campaigns.events import Event, event
from campaigns.events.wording import distinct
from campaigns.journal import Act
from campaigns.models import Deed, Goal, Guild, Hero, Item, Threat
from campaigns.rules import deeds, lives, troubles
from campaigns.rules.checks import HURT_FOR
from campaigns.rules.clauses import Figure
from campaigns.rules.deeds import Grade, Price
from campaigns.rules.worth import value_of
from campaigns.state.deeds import attribute_of
from campaigns.state.laws import ByLaw, by_law
from campaigns.state.scene import Scene


def grade_now(deed: Deed, more: int = 0) -> Grade:
    """`more` is added to its total, to see what an Ace would do."""
    assert deed.roll is not None
    target = deed.roll.target if deed.roll.rival_total is None else deed.roll.rival_total
    grade = Grade(deed.overruled or deeds.grade_of(deed.total + more, target or 0))
    return deeds.turned(grade) if deed.turned else grade


def is_fatal(deed: Deed, more: int = 0) -> bool:
    """Only the dice kill: a miss that a joker or the storyteller made of a success does not."""
    if grade_now(deed, more) != Grade.MISS or not (deed.threat and deed.roll):
        return False
    return deeds.is_fatal(deed.total + more, deed.roll.target or 0, deadly=deed.threat.deadly)


def resolve(act: Act, deed: Deed) -> None:
    """Take back what the deed has done so far, and do what it now stands for."""
    act.scene.link(deed)
    if (grade := grade_now(deed)) != deed.grade:
        act.change(deed, grade=grade, prices=[], price="")
    if not is_fatal(deed):
        act.change(deed, fate="")
    footprint = Footprint(act, deed)
    events = list(_miss(footprint, deed) if grade == Grade.MISS else _success(footprint, deed))
    footprint.finish()
    waits_for_price = deed.prices and not deed.price
    stage = Deed.Stage.PRICE if waits_for_price else Deed.Stage.FATE if _in_peril(deed) else Deed.Stage.DONE
    act.change(deed, events=events, stage=stage)


def choose(act: Act, deed: Deed, **choice: str) -> None:
    """Settle the deed's `price` or its hero's `fate`, and tell only what that adds."""
    told = len(deed.events) - (deed.stage == Deed.Stage.FATE)
    act.change(deed, **choice)
    resolve(act, deed)
    act.tell(deed.events[told:])


def choose_by_default(act: Act, deed: Deed) -> None:
    """The price is a favour, which always fits and changes nothing in the books that were just shown."""
    if deed.stage == Deed.Stage.PRICE:
        if Price.FAVOUR not in deed.prices:
            act.change(deed, prices=[deed.prices[0], Price.FAVOUR.value])
        choose(act, deed, price=Price.FAVOUR.value)
        return
    held = [card for card in act.scene.kept_cards if card.guild_id == deed.guild_id and not card.spent]
    if held:
        act.change(min(held, key=lambda card: value_of(card.code)), spent=True)
    choose(act, deed, fate="scarred" if held else "dead")


def _success(footprint: Footprint, deed: Deed) -> Iterator[Event]:
    act, hero, gold = footprint.act, deed.hero, ByLaw(0)
    if deed.threat:
        gold = by_law(act.scene, Figure.BOUNTY, footprint.add(deed.threat, "strength", -deed.threat.strength))
        yield event("threat_overcome", hero=hero, threat=deed.threat)
    elif deed.goal:
        footprint.set(deed.goal, status=Goal.Status.WON.value)
        gold = ByLaw(deed.goal.reward)
        yield event("goal_achieved", hero=hero, goal=deed.goal)
    else:
        yield event("contest_won", hero=hero)
    for guild, share in _shares(deed, gold.value).items():
        if share and deed.threat and deed.threat.brought_by_id == guild.id:
            yield event("no_bounty", guild=guild)
        elif share:
            yield event("gold_earned", guild=guild, amount=footprint.add(guild, "gold", share))
    yield from [*gold.events, *renown.for_deed(footprint, deed), *_epithet(footprint, deed)]
    if deed.grade == Grade.COST and not deed.prices:
        offered = deeds.two_prices(_fitting_prices(act.scene, deed), Random(deed.number))
        act.change(deed, prices=[price.value for price in offered])
    if deed.price:
        yield from _pay(footprint, deed)


def _shares(deed: Deed, gold: int) -> dict[Guild, int]:
    helper = deed.agreed_helper
    if helper is None or helper.guild == deed.guild:
        return {deed.guild: gold}
    return {deed.guild: gold - deeds.helpers_share(gold), helper.guild: deeds.helpers_share(gold)}


def _miss(footprint: Footprint, deed: Deed) -> Iterator[Event]:
    act, hero = footprint.act, deed.hero
    if deed.threat is None:
        yield event("goal_missed", hero=hero, goal=deed.goal) if deed.goal else event("contest_won", hero=deed.rival)
        return
    footprint.add(deed.threat, "strength", -deeds.wear(deed.total, deed.threat.strength))
    yield event("deed_missed", hero=hero, threat=deed.threat, strength=deed.threat.strength)
    yield from _hurt(footprint, deed)
    if _in_peril(deed) and not act.scene.cards_held(deed.guild):
        act.change(deed, fate="dead")
    if deed.fate == "scarred":
        footprint.add(hero, "scars", 1)
        yield event("hero_scarred", hero=hero, scar=hero.scar_names[-1].lower())
    elif deed.fate == "dead":
        footprint.set(hero, fate=Hero.Fate.DEAD.value)
        yield event("hero_dies", hero=hero)
        if footprint.add(deed.threat, "strength", -last_blow(deed)):
            yield event("died_fighting", threat=deed.threat, strength=deed.threat.strength)
        yield from _blood_money(footprint, deed.guild)
        if act.scene.is_fallen(deed.guild):
            yield event("guild_fell", guild=deed.guild)
    elif _in_peril(deed):
        yield event("hero_in_peril", hero=hero, guild=deed.guild)


def last_blow(deed: Deed) -> int:
    """What a hero who dies of the deed takes off its threat, beyond what the miss took."""
    assert deed.threat is not None
    return deeds.wear(deed.total, deed.threat.strength)


def _in_peril(deed: Deed) -> bool:
    return not deed.fate and is_fatal(deed)


def _blood_money(footprint: Footprint, guild: Guild) -> Iterator[Event]:
    scene = footprint.act.scene
    due = by_law(scene, Figure.BLOOD_MONEY, 0)
    if paid := sum(footprint.add(other, "gold", -due.value) for other in scene.guilds if other != guild):
        yield event("blood_money_paid", guild=guild, amount=footprint.add(guild, "gold", paid), law=due.changes[0][0])


def _epithet(footprint: Footprint, deed: Deed) -> Iterator[Event]:
    """A hero keeps the first that they earn."""
    assert deed.roll is not None
    scene, hero = footprint.act.scene, deed.hero
    is_free = not hero.epithet or any(field == "epithet" for _, _, field, *_ in deed.marks)
    if is_free and deed.grade == Grade.CLEAN and (deed.roll.target or 0) >= lives.EPITHET_FROM:
        taken = [other.epithet for other in scene.heroes if other != hero]
        footprint.set(hero, epithet=lives.epithet_for(attribute_of(hero, deed.using), Random(deed.number), taken))
        yield event("epithet_earned", hero=hero, epithet=hero.epithet)


def _hurt(footprint: Footprint, deed: Deed) -> Iterator[Event]:
    for hero in filter(None, (deed.hero, deed.agreed_helper)):
        footprint.set(hero, hurt=HURT_FOR)
        yield event("hero_hurt", hero=hero)


def _fitting_prices(scene: Scene, deed: Deed) -> list[Price]:
    fits = {
        Price.HURT: not deed.hero.hurt,
        Price.ITEM: item_at_risk(scene, deed.hero),
        Price.GOLD: deed.guild.gold >= deeds.GOLD_PRICE,
        Price.FAVOUR: True,
        Price.ENEMY: True,
    }
    return [price for price, fitting in fits.items() if fitting]


def item_at_risk(scene: Scene, hero: Hero) -> Item | None:
    return next((item for item in scene.items_of(hero) if item.bonuses and item.bonuses[0]["amount"] > 0), None)


def creditor(scene: Scene, deed: Deed) -> Guild:
    """Who is owed the favour: the helper's guild, or else the storyteller's, or else any other."""
    helper, teller = deed.agreed_helper, deed.season.storyteller
    return next(guild for guild in [helper and helper.guild, teller, *scene.guilds] if guild and guild != deed.guild)


def enemy_of(deed: Deed) -> troubles.Suggestion:
    return Random(deed.number).choice(troubles.ENEMIES)


def _pay(footprint: Footprint, deed: Deed) -> Iterator[Event]:
    scene, guild = footprint.act.scene, deed.guild
    match deed.price:
        case Price.HURT:
            yield from _hurt(footprint, deed)
        case Price.ITEM if item := item_at_risk(scene, deed.hero):
            first, *others = item.bonuses
            weaker = [{**first, "amount": first["amount"] - 1}] if first["amount"] > 1 else []
            footprint.set(item, bonuses=[*weaker, *others])
            yield event("item_damaged", item=item)
        case Price.GOLD | Price.ITEM:  # the item may have been given away since
            yield event("loses_gold", guild=guild, amount=footprint.add(guild, "gold", -deeds.GOLD_PRICE))
        case Price.FAVOUR:
            footprint.set(guild, owes=[*guild.owes, creditor(scene, deed).number])
            yield event("favour_owed", guild=guild, other_guild=creditor(scene, deed))
        case Price.ENEMY:
            idea = enemy_of(deed)
            name = distinct(idea["name"], scene.threats)
            enemy = footprint.bring(Threat, name=name, ways=idea["ways"], brought_by=guild)
            strength = footprint.add(enemy, "strength", deeds.ENEMY_STRENGTH)
            yield event("enemy_made", hero=deed.hero, threat=enemy, strength=strength)
