"""Rolling dice, for a hero's check or for anything else. No roll can be changed or removed."""

from random import Random
from typing import Any

from campaigns.actions import pleas
from campaigns.editions import edition_of
from campaigns.events import Event, event
from campaigns.events.wording import names
from campaigns.journal import Act, Undoers, action, action_with
from campaigns.journal.act import SEEN
from campaigns.journal.values import as_stored
from campaigns.models import Goal, Roll, SavedRoll, Season, Threat
from campaigns.models.numbering import number_of
from campaigns.rules import checks
from campaigns.rules.options import HERO_ACTS
from campaigns.state.deeds import on_deeds
from campaigns.state.pools import Attempt, facing, pool_of
from campaigns.state.scene import Scene
from companion.private_passages import has_passage
from companion.refusals import Refusal
from games import dice
from games.dice.writing import outcome

AUDIENCES = ("public", "private", "secret")
"""From the widest to the narrowest."""


def audiences(scene: Scene) -> dict[str, str]:
    """Each names who will see the roll."""
    role, judge = "storyteller" if scene.storyteller else "GM", scene.judge
    private = f"Me and the {role} ({'me' if judge == scene.me else judge.name})"
    return dict(zip(AUDIENCES, ("Everyone", private, "Only me"), strict=True))


def have_acted(scene: Scene) -> set[int]:
    """The numbers of the heroes who, as far as the viewer knows, have faced a threat, a goal or a rival this season."""
    if scene.season is None:
        return set()
    # A result that was set aside gives the heroes their turn back.
    rolls = scene.visible(Roll).filter(Roll.WITH_STAKES, season=scene.season).exclude(outcome=Roll.SET_ASIDE)
    rolled = rolls.values_list("hero", "helpers")
    return on_deeds(scene) | {number for hero, helpers in rolled for number in (number_of(hero), *helpers)}


def out_of_turns(scene: Scene) -> set[int]:
    """The numbers of the heroes whom the viewer cannot send against anything else this season."""
    return have_acted(scene) if scene.option(HERO_ACTS) == "once" and not scene.may_tell else set()


@action_with(binding=False)
def roll_dice(act: Act, expression: str, audience: str = "public", rng: Random | None = None) -> Roll:
    rolled = _throw(expression, rng)
    words = [rolled.label, *(die.tag for die in rolled.dice)]
    act.require(not any(map(has_passage, words)), "A roll cannot hold a %%private passage%%. Roll for “Only me”.")
    title = f"{act.me.name}: {rolled.label or rolled.expression}"
    return record(act, title, audience, dice=as_stored(rolled), total=rolled.total)


def require_able(act: Act, attempt: Attempt, against: object, audience: str) -> None:
    scene, hero, has_stakes = act.scene, attempt.hero, isinstance(against, Threat | Goal | Attempt)
    act.require_change(hero.guild)
    act.require(hero not in attempt.helpers, f"{hero.name} cannot help themselves.")
    acting = [hero, *attempt.helpers]
    act.require(len(set(acting)) == len(acting), "A hero helps only once.")
    for one in acting:
        act.require(one in scene.active_heroes, f"{one.name} can no longer act.")
        act.require(not one.tied, f"{one.name} is tied up this season.")
    is_deed = has_stakes and edition_of(scene).has_deeds
    act.require(not is_deed, "In the full game that is a deed. Tap “Face” beside the threat or goal.")
    if has_stakes and not scene.may_tell:
        seen_by_judge = audiences(scene)["private"]
        act.require(audience != "secret", f"{scene.judge.name} has to rule on this roll. Choose “{seen_by_judge}”.")
        again = [one for one in acting if one.number in out_of_turns(scene)]
        act.require(not again, f"{names(again)} already acted this season. The storyteller can roll for them again.")


@action_with(binding=False)
def roll_check(
    act: Act,
    attempt: Attempt,
    against: Threat | Goal | Attempt | int | None = None,
    *,
    audience: str = "public",
    typed: int | None = None,
    rival_typed: int | None = None,
    rng: Random | None = None,
) -> Roll:
    """Against a threat, a goal, a rival, a number, or else the season's present target. `typed` is for real dice."""
    scene, hero = act.scene, attempt.hero
    require_able(act, attempt, against, audience)
    unasked = pleas.yet_to_agree(scene, hero, attempt.helpers)
    act.require(not unasked, f"The guild of {names(unasked)} has not agreed to help.")
    fields: dict[str, Any] = {"hero": hero, "helpers": [helper.number for helper in attempt.helpers]}
    fields["dice"], fields["total"] = total_of(pool_of(scene, facing(scene, attempt, against)), typed, rng)
    match against:
        case Threat():
            act.require(against in scene.standing_threats, "That threat no longer stands.")
            title, fields["threat"], fields["target"] = f", against {against.name}", against, against.strength
        case Goal():
            act.require(against in scene.open_goals, "That goal is no longer open.")
            title, fields["goal"], fields["target"] = f", for “{against.name}”", against, against.target
        case Attempt():
            act.require(against.hero != hero and against.hero in scene.active_heroes, "Choose another living hero.")
            title, fields["rival"] = f", in a contest with {against.title}", against.hero
            fields["rival_dice"], fields["rival_total"] = total_of(pool_of(scene, against), rival_typed, rng)
        case _:
            title, fields["target"] = "", against or (scene.season.target if scene.season else None)
    return record(act, attempt.title + title, audience, **fields)


@action
def reveal_roll(act: Act, roll: Roll) -> None:
    act.require(roll.secret, "Everyone can already see that roll.")
    act.permit(roll.author == act.me, "Only its roller can reveal a roll.")
    act.require_open(roll.era)
    act.change(roll, secret=False, confidant=None)
    act.entry.roll = roll
    act.say("roll_revealed")
    act.tell([_told(roll)])
    act.make_final(SEEN)


@action_with(undoers=Undoers.TELLER, searched=False, in_lives=False)
def pin_roll(act: Act, roll: Roll, pinned: bool) -> None:
    act.require(not roll.secret, "Reveal the roll first: the story is for everyone.")
    act.require_open(roll.era)
    season = roll.season or act.scene.rows(Season).filter(era=roll.era).last()
    act.require(season, "There is no season's story to pin it to yet.")
    act.require(roll.season or not roll.awaits_ruling, "Pin it once its result has been applied.")
    act.change(roll, pinned=pinned, season=season)
    act.say("roll_pinned" if pinned else "roll_unpinned", title=roll.title)


@action_with(housekeeping=True, searched=False)
def save_roll(act: Act, name: str, expression: str) -> SavedRoll:
    saved = act.create(SavedRoll, member=act.me, name=name, expression=expression)
    act.entry.secret = True
    act.say("roll_saved", name=name)
    return saved


@action_with(housekeeping=True, searched=False)
def forget_roll(act: Act, saved: SavedRoll) -> None:
    act.permit(saved.member == act.me, "That is not your saved roll.")
    act.change(saved, gone=True)
    act.entry.secret = True
    act.say("roll_forgotten", name=saved.name)


def _throw(expression: str, rng: Random | None) -> dice.Rolled:
    try:
        return dice.roll(expression, rng)
    except dice.DiceError as error:
        raise Refusal(str(error)) from error


def total_of(pool: checks.Pool, typed: int | None, rng: Random | None) -> tuple[Any, int]:
    if typed is None:
        rolled = _throw(str(pool), rng)
        return as_stored(rolled), int(rolled.total)
    if typed not in pool.totals:
        raise Refusal(f"{pool} comes to between {pool.totals[0]} and {pool.totals[-1]}, so not to {typed}.")
    return None, typed


def record(act: Act, title: str, audience: str, **fields: Any) -> Roll:
    scene = act.scene
    act.require(audience in AUDIENCES, "Choose who may see the roll.")
    confidant = scene.judge if audience == "private" else None
    hidden = {"author": scene.me, "secret": audience != "public", "confidant": confidant}
    roll = act.entry.roll = act.create(Roll, era=scene.era, season=scene.season, title=title, **hidden, **fields)
    act.conceal_like(roll)
    act.tell([_told(roll)])
    act.make_final("A roll cannot be undone.")
    return roll


def _told(roll: Roll) -> Event:
    result = event("total_thrown" if roll.dice else "total_typed", total=roll.total)
    if roll.rolled and (roll.rolled.rolls or roll.rolled.passed is not None):
        result = event("totals_thrown", totals=outcome(roll.rolled))
    if roll.rival_total is not None:
        theirs = event("total_thrown" if roll.rival_dice else "total_typed", total=roll.rival_total)
        return event("rolled_contest", title=roll.title, result=result, other_result=theirs)
    if roll.target is not None:
        kind = "rolled_success" if roll.total >= roll.target else "rolled_miss"
        return event(kind, title=roll.title, result=result, target=roll.target)
    return event("rolled", title=roll.title, result=result)
