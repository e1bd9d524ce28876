"""The council as one viewer sees it: what a motion would do, to whom, and what they can do about it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from campaigns.editions import agenda, decrees, edition_of
from campaigns.editions.agenda import Proposal
from campaigns.events import worded
from campaigns.models import Ballot, Guild, Motion, Offer
from campaigns.rules import settling
from campaigns.rules.checks import ATTRIBUTES
from campaigns.rules.clauses import Adjust, Figure
from campaigns.state import council
from campaigns.state.council import Tally
from campaigns.state.fame import aces_in_the_hole
from campaigns.state.scene import Scene
from games.cinch.cards import in_order
from games.engine.wording import counted, joined

KINDS = {"decree": "A decree, which happens once", "law": "A law, which stands until repealed", "repeal": "A repeal"}


@dataclass(frozen=True)
class ShownMotion:
    proposal: Proposal
    kind: str
    terms: list[str]
    figures: list[str]
    """What it would do as things stand."""
    for_me: dict[Guild, str]


@dataclass(frozen=True)
class Voter:
    """One of the viewer's guilds."""

    guild: Guild
    ballot: Ballot | None
    cards: list[str]
    has_ace: bool


@dataclass
class Sitting:
    motion: Motion
    on_offer: list[ShownMotion] = field(default_factory=list)
    put: ShownMotion | None = None
    offers: list[tuple[Offer, str]] = field(default_factory=list)
    voters: list[Voter] = field(default_factory=list)
    awaited: list[Guild] = field(default_factory=list)
    ballots: list[Ballot] = field(default_factory=list)
    tally: Tally = field(default_factory=lambda: Tally(0, 0))


def sitting_of(scene: Scene) -> Sitting | None:
    motion = council.council_of(scene)
    if motion is None or not motion.is_sitting:
        return None
    if motion.stage == Motion.Stage.CHOOSING:
        return Sitting(motion, [_shown(scene, one) for one in agenda.on_offer(scene)] if scene.may_tell else [])
    return Sitting(
        motion,
        put=_shown(scene, agenda.as_put(scene, motion)),
        offers=[(offer, _offer_told(offer)) for offer in council.offers(scene, motion)],
        voters=[_voter(scene, motion, guild) for guild in scene.my_guilds if scene.keeps(guild)],
        awaited=council.yet_to_vote(scene, motion),
        ballots=sorted(council.shown_ballots(scene, motion), key=lambda ballot: ballot.guild_id),
        tally=council.tally_of(scene, motion),
    )


def _voter(scene: Scene, motion: Motion, guild: Guild) -> Voter:
    ballot = council.own_ballot(scene, motion, guild)
    has_ace = bool(ballot and ballot.shown and aces_in_the_hole(scene, guild))
    return Voter(guild, ballot, in_order(card.code for card in scene.hand_of(guild)), has_ace)


def _offer_told(offer: Offer) -> str:
    if offer.calls_in:
        return f"{offer.giver.name} calls in a favour: {offer.taker.name} must vote {offer.side}, or lose 2 renown."
    gifts = [offer.gold and f"{offer.gold} gold", offer.item and offer.item.name, offer.favour and "a favour"]
    return (
        f"{offer.giver.name} will give {offer.taker.name} {joined(str(g) for g in gifts if g)} for voting {offer.side}."
    )


def _shown(scene: Scene, proposal: Proposal) -> ShownMotion:
    terms, ends = proposal.terms, proposal.ends
    told = [(guild, worded([one])) for guild, one in decrees.told(scene, proposal.plan(scene))]
    sentences = list(terms.sentences)
    if ends:
        sentences.append(
            f"It ends the law “{ends.name}”, which says: {' '.join(ends.terms.sentences)}".removesuffix(
                ", which says: "
            )
        )
    rules = [*terms.adjustments, *(Adjust(one.figure, -one.by) for one in (ends.terms.adjustments if ends else ()))]
    for_me = {
        guild: " ".join([*(text for whose, text in told if whose == guild), *_felt_by(scene, guild, rules)])
        for guild in scene.my_guilds
    }
    return ShownMotion(proposal, KINDS[terms.kind], sentences, [text for _, text in told], for_me)


def _felt_by(scene: Scene, guild: Guild, rules: list[Adjust]) -> Iterator[str]:
    """The guild's own figures, for those rules that fall on some guilds more than on others."""
    strengths = [b.strength for b in scene.buildings if b.guild_id == guild.id and not b.temporary]
    income = settling.Purse(guild.gold, strengths).income(edition_of(scene).most_income)
    for rule in rules:
        if rule.figure in (Figure.INCOME, Figure.TITHE):
            change = income * abs(rule.by) // 100
            more = (rule.by > 0) == (rule.figure == Figure.INCOME)
            yield (
                f"You earn {income} gold a season, and would have about {change} {'more' if more else 'less'}."
                if income
                else "You have no income for it to change."
            )
        elif rule.figure in ATTRIBUTES:
            best = sum(hero.best_attribute == rule.figure for hero in scene.heroes_of(guild))
            heroes, gets = counted(best, "hero", "heroes"), "harder" if rule.by > 0 else "easier"
            yield f"You have {heroes if best else 'no hero'} best at {rule.figure.title()}, which gets {gets}."
