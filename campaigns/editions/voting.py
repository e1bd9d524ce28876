"""A council meets, its votes turn over together, and what was promised for them changes hands."""

from campaigns.editions import decrees, renown
from campaigns.editions.casting import cast_for
from campaigns.events import event
from campaigns.journal import Act
from campaigns.models import Ballot, Motion, Offer, Season, Side
from campaigns.rules.options import COUNCIL
from campaigns.state import council
from campaigns.state.laws import laws

VOTES_WERE_SEEN = "The votes have been seen. The storyteller can overrule the council."


def convene(act: Act, season: Season) -> None:
    """The laws that take their due each season do so first."""
    scene = act.scene
    if scene.option(COUNCIL) == "off" or scene.is_first_season:
        return
    for law in laws(scene):
        if events := decrees.carry_out(act, law, decrees.plan_of(scene, law.terms, cast_for(scene, law.terms))):
            act.tell([event("law_came_round", law=law), *events])
    act.create(Motion, season=season)
    act.change(season, stage=Season.Stage.COUNCIL)


def count_when_all_are_in(act: Act) -> None:
    scene, motion = act.scene, council.council_of(act.scene)
    if motion is None or motion.stage != Motion.Stage.VOTING or council.yet_to_vote(scene, motion):
        return
    ballots = {ballot.guild: ballot for ballot in council.ballots(scene, motion) if not ballot.guild.gone}
    for ballot in ballots.values():
        _turn_over(act, ballot)
    act.change(motion, stage=Motion.Stage.COUNTED)
    act.say("votes_shown", **council.tally_of(scene, motion)._asdict())
    for side, kind in [(Side.AYE, "voted_for"), (Side.NAY, "voted_against")]:
        if guilds := [guild for guild, ballot in ballots.items() if ballot.side == side]:
            act.say(kind, guilds=guilds)
    for guild, ballot in ballots.items():
        if ballot.cards:
            act.say("card_given_up", guild=guild, cards=ballot.cards)
    for offer in council.offers(scene, motion):
        _honour(act, offer, ballots[offer.taker].side)
    act.make_final(VOTES_WERE_SEEN)


def _turn_over(act: Act, ballot: Ballot) -> None:
    """Cards leave the hand only now, or the number held would tell how the guild was voting."""
    own = (card for card in act.scene.kept_cards if card.guild_id == ballot.guild_id and not card.spent)
    given = [card for card in own if card.code in ballot.cards]
    for card in given:
        act.change(card, spent=True)
    act.change(ballot, shown=True, cards=[card.code for card in given])


def _honour(act: Act, offer: Offer, side: str) -> None:
    """Whoever cannot give all that they promised owes a favour for the rest."""
    act.scene.link(offer)
    giver, taker, item = offer.giver, offer.taker, offer.item
    act.change(offer, taken=side == offer.side)
    if offer.calls_in:
        if side and giver.number in taker.owes:
            renown.settle_favour(act, taker, giver, kept=offer.taken)
        return
    if not offer.taken:
        return
    if gold := min(offer.gold, giver.gold):
        act.pay(giver, gold)
        act.add(taker, "gold", gold)
        act.say("gold_given", guild=giver, amount=gold, other_guild=taker)
    has_item = item is not None and item.guild == giver and not (item.lost or item.gone)
    if item and has_item:
        act.change(item, guild=taker, hero=None)
        act.say("item_given", holder=giver, item=item, taker=taker)
    if offer.favour or gold < offer.gold or (item and not has_item):
        act.change(giver, owes=[*giver.owes, taker.number])
        act.say("favour_owed", guild=giver, other_guild=taker)
