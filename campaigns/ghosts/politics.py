"""How a ghost sits in council: what a motion is worth to it, and how it puts one, bargains and votes."""

from functools import partial
from random import Random
from typing import Any

from campaigns.actions import aces, council
from campaigns.editions import agenda
from campaigns.editions.agenda import Proposal
from campaigns.editions.decrees import Plan
from campaigns.ghosts.ghost import Ghost, Move
from campaigns.ghosts.temperaments import ACE, CARD, FAVOUR, HURT
from campaigns.models import Motion, Offer, Side, Threat
from campaigns.rules import clauses, fame
from campaigns.rules.ambitions import Measure
from campaigns.rules.clauses import Figure
from campaigns.rules.motions import ACE_VOTES
from campaigns.rules.settling import STRENGTH_PER_GOLD
from campaigns.rules.survival import MOST_INCOME
from campaigns.state import council as sitting
from campaigns.state.fame import aces_in_the_hole

SEASONS_OF_A_LAW = 3
"""How far ahead it looks."""
WHIM = 14
"""Each ghost has its own feeling about each motion, which is worth about this much gold either way."""
ROUSED = 12
"""With this much at stake, it bargains or gives up a card."""
BRIBE = 5
ITEM = 8
HEARTH_IN_COUNCIL = 0.4
"""Of its usual worth, since a motion's promise of safety is less sure than a deed's."""


def worth_of(ghost: Ghost, proposal: Proposal) -> float:
    terms = proposal.terms
    worth = _of_plan(ghost, proposal.plan(ghost.scene))
    if terms.kind == "law":
        worth = _of_law(ghost, proposal) + ghost.urge(Measure.LAWS)
    if proposal.ends:
        worth += ghost.urge(Measure.REPEALS) - _of_law(ghost, agenda.proposal_of(ghost.scene, proposal.ends.terms))
    assert ghost.scene.season is not None
    whim = Random(f"{ghost.scene.season.seed} {ghost.guild.number} {terms.title}").gauss(0, WHIM)
    return worth + whim - ghost.urge(Measure.MOTIONS_FAILED)


def _of_plan(ghost: Ghost, plan: Plan) -> float:
    guild, temperament = ghost.guild, ghost.temperament
    worth = plan.gold[guild] + temperament.renown * (
        plan.renown[guild] - (plan.renown.total() - plan.renown[guild]) / 3
    )
    for heroes, each in [(list(plan.dice.elements()), 3), (plan.cured, HURT), (plan.detained, -6)]:
        worth += sum(each if hero.guild == guild else each / 2 * temperament.helps for hero in heroes)
    worth += FAVOUR * sum(
        len(debtor.owes) if debtor == guild else -debtor.owes.count(guild.number) for debtor in plan.forgiven
    )
    blows = sum(one.strength for one in plan.brought) - sum(one.strength for one in plan.bought_off) / 3 - plan.wall / 3
    for thing, change in plan.strength.items():
        if isinstance(thing, Threat):
            blows += change
        elif thing.guild == guild:
            worth += change * 0.7
    hearths = plan.hearths * (temperament.hearth * HEARTH_IN_COUNCIL + ghost.urge(Measure.HEARTHS_GAINED))
    return worth + hearths - (temperament.of_blow(blows) * HEARTH_IN_COUNCIL + blows) / 2


def _of_law(ghost: Ghost, law: Proposal) -> float:
    each_season = _of_plan(ghost, law.plan(ghost.scene)) + sum(_of_rule(ghost, one) for one in law.terms.adjustments)
    return SEASONS_OF_A_LAW * each_season


def _of_rule(ghost: Ghost, rule: clauses.Adjust) -> float:
    """In one season."""
    scene, guild, hearth = ghost.scene, ghost.guild, ghost.temperament.hearth * HEARTH_IN_COUNCIL
    income = min(MOST_INCOME, sum(b.strength // STRENGTH_PER_GOLD for b in scene.buildings if b.guild_id == guild.id))
    best_at_it = sum(hero.best_attribute == rule.figure for hero in scene.heroes_of(guild))
    for_each_point = {
        **dict.fromkeys((Figure.WRECKER, Figure.MONSTERS, Figure.COLLECTOR, Figure.SICKNESS), -0.1 - hearth / 24),
        **dict.fromkeys((Figure.BODY, Figure.MIND, Figure.FAITH, Figure.LUCK), -best_at_it * 0.7),
        Figure.INCOME: income / 100,
        Figure.TITHE: -income / 130,
        Figure.HEARTHS_LOST: -hearth / 3,
        Figure.BOUNTY: 0.08,
        Figure.REWARD: 0.1,
        Figure.HOUSEHOLD: -0.2 * ghost.temperament.helps,
        Figure.BLOOD_MONEY: 0.2 if ghost.temperament.helps else -0.2,
    }
    return rule.by * for_each_point[rule.figure]


def _stake(ghost: Ghost, motion: Motion) -> float:
    return worth_of(ghost, agenda.as_put(ghost.scene, motion))


def _side(worth: float) -> Side:
    return Side.AYE if worth > 0 else Side.NAY


def put(ghost: Ghost) -> Move | None:
    if not (ghost.tells and sitting.council_at(ghost.scene, Motion.Stage.CHOOSING)):
        return None
    proposals = agenda.on_offer(ghost.scene) if ghost.temperament.acts else []
    if not proposals:
        return council.skip_council
    return partial(council.put_motion, proposal=max(proposals, key=partial(worth_of, ghost)))


def bargain(ghost: Ghost) -> Move | None:
    """Once: it calls in a favour, or offers the poorest guild some gold."""
    scene, guild, motion = ghost.scene, ghost.guild, sitting.council_at(ghost.scene, Motion.Stage.VOTING)
    if motion is None or any(offer.giver == guild for offer in sitting.offers(scene, motion)):
        return None
    undecided = sitting.yet_to_vote(scene, motion)
    others = [other for other in undecided if other != guild]
    if guild not in undecided or not others or abs(stake := _stake(ghost, motion)) < ROUSED:
        return None
    debtors = [other for other in others if sitting.may_call_in(scene, motion, guild, other)]
    if debtors and not ghost.urge(Measure.FAVOURS):
        return partial(council.call_in_favour, creditor=guild, debtor=debtors[0], side=_side(stake))
    if abs(stake) < 2 * ROUSED:
        return None
    gift: dict[str, Any] = {"gold": BRIBE} if guild.gold >= 2 * BRIBE else {"favour": True}
    poorest = min(others, key=lambda other: other.gold)
    return partial(council.make_offer, giver=guild, taker=poorest, side=_side(stake), **gift)


def _of_offer(ghost: Ghost, offer: Offer) -> float:
    if offer.calls_in:
        return -fame.FOR_A_BROKEN_FAVOUR * ghost.temperament.renown
    favour = offer.favour * (FAVOUR + ghost.urge(Measure.FAVOURS))
    return min(offer.gold, offer.giver.gold) + ITEM * bool(offer.item_id) + favour + ghost.urge(Measure.BRIBES)


def vote(ghost: Ghost) -> Move | None:
    scene, guild, motion = ghost.scene, ghost.guild, sitting.council_at(ghost.scene, Motion.Stage.VOTING)
    if motion is None or guild not in sitting.yet_to_vote(scene, motion):
        return None
    if not ghost.temperament.acts:
        return partial(council.cast_vote, guild=guild, side=Side.NAY)
    offers = [offer for offer in sitting.offers(scene, motion) if offer.taker == guild]
    stake = _stake(ghost, motion)
    side = _side(stake + sum(_of_offer(ghost, offer) * (1 if offer.side == Side.AYE else -1) for offer in offers))
    urge = ghost.urge(Measure.CARDS_VOTED) - ghost.urge(Measure.VOTES_LOST)
    keen = side == _side(stake) and abs(stake) + 2 * urge > 2 * ROUSED + CARD
    cards = [ghost.least_card()] if keen and len(ghost.hand) > (urge <= 0) else []
    return partial(council.cast_vote, guild=guild, side=side, cards=cards)


def show_ace(ghost: Ghost) -> Move | None:
    """If it would turn a vote that matters."""
    scene, motion = ghost.scene, sitting.council_at(ghost.scene, Motion.Stage.COUNTED)
    if motion is None or not sitting.own_ballot(scene, motion, ghost.guild):
        return None
    stake, tally = _stake(ghost, motion), sitting.tally_of(scene, motion)
    behind = (tally.nays - tally.ayes) * (1 if stake > 0 else -1)
    if 0 <= behind < ACE_VOTES and abs(stake) > ACE and aces_in_the_hole(scene, ghost.guild):
        return partial(aces.show_ace_in_council, guild=ghost.guild, side=_side(stake))
    return None


def declare(ghost: Ghost) -> Move | None:
    motion = sitting.council_at(ghost.scene, Motion.Stage.COUNTED)
    if motion is None or not ghost.tells:
        return None
    passes = sitting.tally_of(ghost.scene, motion).passes
    return partial(council.close_council, passes=_stake(ghost, motion) > 0 if passes is None else passes)
