"""What a play stands for now, after any added cards, amendments and jokers, and making the village agree with it."""

from collections.abc import Iterator
from dataclasses import replace

from campaigns.card_effects import targets
from campaigns.card_effects.carrying_out import Resolution
from campaigns.card_effects.footprint import Footprint, overcome_since
from campaigns.events import Event, event, worded
from campaigns.journal import Act
from campaigns.models import Building, Guild, Play, Renown, Threat
from campaigns.rules.changes import Aim, Alter, Change, Effect, Gold, Menace
from campaigns.rules.fame import FOR_A_LEGEND
from campaigns.rules.stored_effects import standing_form
from campaigns.rules.worth import Worth, value_of, worth_of
from campaigns.state.legends import borne
from campaigns.state.scene import Scene


def standing_effect(play: Play) -> tuple[Effect, Worth] | None:
    """What a play does with the cards that jokers have left it, if anything."""
    cards = [code for code in play.cards if code not in play.struck]
    effect = standing_form(play.forms, cards)
    if effect is None:
        return None
    worth = worth_of(cards, play.legends)
    added = sum(value_of(code, play.legends) for code in play.added if code not in play.struck)
    return effect, replace(worth, value=worth.value + added)


def usual_amounts(play: Play, effect: Effect, worth: Worth) -> list[int]:
    if effect.aim == Aim.GAIN:
        return [int(play.aim[0].split(":")[1])]
    if play.most is not None and targets.moves_own_gold(effect):
        return [min(amount, play.most) for amount in effect.amounts(worth)]
    return effect.amounts(worth)


def amounts_of(play: Play, effect: Effect, worth: Worth) -> list[int]:
    usual = usual_amounts(play, effect, worth)
    amended = [*play.amended, *[0] * len(usual)]
    return [max(0, amount + extra) for amount, extra in zip(usual, amended, strict=False)]


def amendable(scene: Scene, play: Play) -> dict[int, Change]:
    """The play's changes that have an amount which still matters, by their places."""
    standing = standing_effect(play)
    changes = enumerate(standing[0].changes if standing else ())
    own_threat = play.made.get("threat")
    overcome = own_threat in {threat.number for threat in overcome_since(scene, play)}
    return {
        place: change for place, change in changes if change.label and not (overcome and isinstance(change, Menace))
    }


def would_grow(scene: Scene, play: Play, code: str) -> bool:
    """Whether adding a card would make the play do more. A free-form play is the storyteller's to judge."""
    standing = standing_effect(play)
    if standing is None:
        return False
    effect, worth = standing
    now = amounts_of(play, effect, worth)
    more = amounts_of(play, effect, replace(worth, value=worth.value + value_of(code)))
    return not effect.changes or any(
        more[place] > now[place] and _has_room(scene, play, effect, change)
        for place, change in amendable(scene, play).items()
    )


def _has_room(scene: Scene, play: Play, effect: Effect, change: Change) -> bool:
    if isinstance(change, Gold) and change.sign < 0:
        return scene.get(Guild, int(play.aim[0])).gold > 0
    if isinstance(change, Alter) and change.sign < 0:
        number = int(play.aim[0])
        return (scene.get(Threat, number) if effect.aim == Aim.COLLECTOR else scene.get(Building, number)).strength > 0
    return targets.room_for(scene, scene.adopt(play.guild), change) != 0


def enact(act: Act, play: Play) -> None:
    """Take back what the play has done so far, and do what it now stands for."""
    footprint = Footprint(act, play)
    told = [event("play_struck")]
    if standing := standing_effect(play):
        effect, worth = standing
        resolution = Resolution(footprint, effect, play)
        steps = zip(effect.changes, amounts_of(play, effect, worth), strict=True)
        told = [one for change, amount in steps for one in resolution.carry_out(change, amount)]
        told += _legends_retold(footprint, play)
    footprint.finish()
    act.change(play, events=told, outcome=worded(told))
    if play.effect == "strike":
        _count_strikes(act, act.scene.get(Play, int(play.aim[0].split(":")[0])))


def _legends_retold(footprint: Footprint, play: Play) -> Iterator[Event]:
    scene = footprint.act.scene
    for code in play.legends:
        if code not in play.struck and (legend := borne(scene).get(code)):
            cause = event("for_legend", hero=legend.deed.hero)
            earned = {"guild": legend.guild, "points": FOR_A_LEGEND, "cause": cause}
            footprint.bring(Renown, code, era=scene.era, season=play.season, **earned)
            yield event("renown_gained_for", **earned)


def _count_strikes(act: Act, target: Play) -> None:
    scene = act.scene
    strikes = [play.aim[0].split(":") for play in scene.plays if play.effect == "strike" and not play.struck]
    act.change(target, struck=[code for number, code in strikes if int(number) == target.number])
    enact(act, target)
    # A hero who never came leaves behind what they were given.
    for item in scene.items:
        if item.hero and scene.adopt(item.hero).gone:
            act.change(item, hero=None)
