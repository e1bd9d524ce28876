"""The council: a motion is put, offers are made, the guilds vote in secret, and the storyteller closes it."""

from collections.abc import Sequence

from campaigns.editions import agenda, decrees, voting
from campaigns.editions.agenda import Proposal
from campaigns.events import event
from campaigns.journal import Act, Told, Undoers, action_with
from campaigns.journal.values import as_stored
from campaigns.models import Ballot, Guild, Item, Motion, Offer, Season, Side
from campaigns.rules.motions import MOST_LAWS
from campaigns.state import council
from campaigns.state.laws import laws
from campaigns.state.scene import Scene

MOVED_ON = "The council has moved on. Look again."


def require_council(act: Act, *stages: Motion.Stage) -> Motion:
    act.require_stage(Season.Stage.COUNCIL, otherwise="The council is not sitting.")
    motion = council.council_of(act.scene)
    act.require(motion and motion.stage in stages, MOVED_ON)
    assert motion is not None
    act.rely(motion.number, "stage")
    return motion


@action_with(undoers=Undoers.TELLER, told=Told.IN_COUNCIL)
def put_motion(act: Act, proposal: Proposal) -> Motion:
    act.require_teller()
    motion, standing = require_council(act, Motion.Stage.CHOOSING), laws(act.scene)
    terms, ends = proposal.terms, proposal.ends
    act.require(ends in standing or (ends is None and terms.kind != "repeal"), "That is no longer the law.")
    act.require(terms.kind != "law" or ends or len(standing) < MOST_LAWS, "Name the law that it replaces.")
    act.require(terms.kind == "law" or not terms.adjustments, "Only a law can change a number for good.")
    act.change(motion, stage=Motion.Stage.VOTING, wording=as_stored(terms), cast=proposal.cast, ends=ends)
    act.say("motion_put", motion=motion)
    return motion


@action_with(undoers=Undoers.TELLER, told=Told.IN_COUNCIL)
def skip_council(act: Act) -> None:
    """Until the votes are seen. Offers lapse, and nobody gives up a card."""
    act.require_teller()
    motion = require_council(act, Motion.Stage.CHOOSING, Motion.Stage.VOTING)
    act.change(motion, stage=Motion.Stage.SKIPPED)
    act.change(motion.season, stage=Season.Stage.STORY)
    act.say("council_skipped")


@action_with(in_lives=False, told=Told.IN_COUNCIL)
def make_offer(
    act: Act, giver: Guild, taker: Guild, side: str, *, gold: int = 0, item: Item | None = None, favour: bool = False
) -> None:
    motion = _require_bargain(act, giver, taker, side)
    act.require(gold > 0 or item or favour, "Offer some gold, an item or a favour.")
    act.require(0 <= gold <= giver.gold, f"{giver.name} has only {giver.gold} gold.")
    own = [one for one in act.scene.items if one.guild == giver and not one.lost]
    act.require(item is None or item in own, f"{giver.name} does not hold that.")
    act.create(Offer, motion=motion, giver=giver, taker=taker, side=side, gold=gold, item=item, favour=favour)
    gifts = [gold and event("some_gold", amount=gold), item, favour and event("a_favour")]
    act.say("offer_made", guild=giver, other_guild=taker, gifts=list(filter(None, gifts)), side=side)


@action_with(in_lives=False, told=Told.IN_COUNCIL)
def call_in_favour(act: Act, creditor: Guild, debtor: Guild, side: str) -> None:
    motion = _require_bargain(act, creditor, debtor, side)
    owed = council.may_call_in(act.scene, motion, creditor, debtor)
    act.require(owed, f"{debtor.name} owes you no favour that can be called in now.")
    act.rely(debtor.number, "owes")
    act.create(Offer, motion=motion, giver=creditor, taker=debtor, side=side, calls_in=True)
    act.say("favour_called_in", guild=creditor, other_guild=debtor, side=side)


def _require_bargain(act: Act, giver: Guild, taker: Guild, side: str) -> Motion:
    act.permit(act.scene.runs(giver), f"{giver.name} is not your guild.")
    act.require_present(giver, taker)
    motion = require_council(act, Motion.Stage.VOTING)
    act.require(giver != taker and side in Side.values, "Choose another guild, and how it should vote.")
    return motion


@action_with(housekeeping=True, searched=False, in_lives=False, told=Told.IN_COUNCIL)
def cast_vote(act: Act, guild: Guild, side: str, cards: Sequence[str] = ()) -> None:
    """It can be changed until the last vote is in. The entry reads the same whichever way it goes."""
    scene = act.scene
    act.require_keeper(guild)
    act.require_present(guild)
    motion, cards = require_council(act, Motion.Stage.VOTING), list(dict.fromkeys(cards))
    act.require(side in Side.values, "Vote aye or nay.")
    act.require(set(cards) <= {card.code for card in scene.hand_of(guild)}, "You no longer hold those cards.")
    if ballot := council.own_ballot(scene, motion, guild):
        act.change(ballot, side=side, cards=cards)
    else:
        act.create(Ballot, motion=motion, guild=guild, side=side, cards=cards)
    for offer in council.offers(scene, motion):
        if offer.taker == guild:
            act.rely(offer.number)  # so that it cannot be taken back once it has been answered
    act.say("voted", guild=guild)
    voting.count_when_all_are_in(act)


def awaited_people(scene: Scene, motion: Motion) -> list[Guild]:
    return [guild for guild in council.yet_to_vote(scene, motion) if not guild.acts_alone]


@action_with(undoers=Undoers.TELLER, searched=False, in_lives=False, told=Told.IN_COUNCIL)
def stop_waiting_for_votes(act: Act) -> None:
    """Those who are away abstain. Ghosts still vote."""
    act.require_teller()
    motion = require_council(act, Motion.Stage.VOTING)
    away = awaited_people(act.scene, motion)
    act.require(away, "Only ghosts have still to vote.")
    for guild in away:
        act.create(Ballot, motion=motion, guild=guild)
    act.say("votes_not_awaited", guilds=away)
    voting.count_when_all_are_in(act)


@action_with(undoers=Undoers.TELLER, recalled=True, about_many=True, told=Told.IN_COUNCIL)
def close_council(act: Act, *, passes: bool, shown: str = "") -> None:
    """The storyteller declares the result, which breaks a tie or overrules. `shown` is the tally that they saw."""
    act.require_teller()
    scene, motion = act.scene, require_council(act, Motion.Stage.COUNTED)
    tally = council.tally_of(scene, motion)
    act.require(shown in ("", str(tally)), f"An Ace has been shown, and it is now {tally}. Look again.")
    events = [event("motion_passed" if passes else "motion_failed", motion=motion, **tally._asdict())]
    if passes != tally.passes:
        events.append(act.event("tie_broken" if tally.passes is None else "council_overruled"))
    if passes:
        proposal = agenda.as_put(scene, motion)
        if proposal.terms.kind == "law":
            act.change(motion, in_force=True)
            events.append(event("law_made"))
        if proposal.ends:
            act.change(proposal.ends, in_force=False)
            events.append(event("law_ended", law=proposal.ends))
        events += decrees.carry_out(act, motion, proposal.plan(scene))
    act.change(motion, stage=Motion.Stage.PASSED if passes else Motion.Stage.FAILED, events=events)
    act.change(motion.season, stage=Season.Stage.STORY)
    act.tell(events)
