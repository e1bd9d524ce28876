"""What a play stands for now, after any added cards, amendments and jokers, and making the village agree with it."""

from dataclasses import replace

from campaigns.actions.happenings import Happening
from campaigns.actions.marks import Marks
from campaigns.journal import Act
from campaigns.models import Play
from campaigns.rules import effects
from campaigns.rules.changes import Aim, Effect
from campaigns.rules.worth import NotAPlay, Worth, value_of, worth_of


def standing_effect(play: Play) -> tuple[Effect, Worth] | None:
    """What a play does with the cards that jokers have left it, if anything."""
    cards = [code for code in play.cards if code not in play.struck]
    chosen = _choices(play, play.cards)[play.effect]
    left = _choices(play, cards)
    effect = left.get(chosen.key) or left.get(chosen.lesser)
    if effect is None:
        return None
    worth = worth_of(cards)
    added = sum(value_of(code) for code in play.added if code not in play.struck)
    return effect, replace(worth, value=worth.value + added)


def usual_amounts(play: Play, effect: Effect, worth: Worth) -> list[int]:
    return [int(play.aim[0].split(":")[1])] if effect.aim == Aim.GAIN else effect.amounts(worth)


def amounts_of(play: Play, effect: Effect, worth: Worth) -> list[int]:
    usual = usual_amounts(play, effect, worth)
    amended = [*play.amended, *[0] * len(usual)]
    return [max(0, amount + extra) for amount, extra in zip(usual, amended, strict=False)]


def enact(act: Act, play: Play) -> None:
    """Take back what the play has done so far, and do what it now stands for."""
    marks = Marks(act, play)
    told = ["Removed by a joker."]
    if standing := standing_effect(play):
        effect, worth = standing
        happening = Happening(marks, effect)
        steps = zip(effect.changes, amounts_of(play, effect, worth), strict=True)
        told = [sentence for change, amount in steps for sentence in happening.carry_out(change, amount)]
    marks.finish()
    act.change(play, outcome=" ".join(told))
    if play.effect == "strike":
        _count_strikes(act, act.scene.get(Play, int(play.aim[0].split(":")[0])))


def _choices(play: Play, cards: list[str]) -> dict[str, Effect]:
    try:
        found = effects.choices(cards, play.season.trump, storyteller=play.by_storyteller, opening=play.opening)
    except NotAPlay:
        return {}
    return {effect.key: effect for effect in found}


def _count_strikes(act: Act, target: Play) -> None:
    scene = act.scene
    strikes = [play.aim[0].split(":") for play in scene.plays if play.effect == "strike" and not play.struck]
    act.change(target, struck=[code for number, code in strikes if int(number) == target.number])
    enact(act, target)
    # A hero who never came leaves behind what they were given.
    for item in scene.items:
        if item.hero and scene.adopt(item.hero).gone:
            act.change(item, hero=None)
