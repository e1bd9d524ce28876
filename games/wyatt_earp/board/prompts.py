"""What is being decided, and the rule for it."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.wording import seats_named, told
from games.wyatt_earp.cards import EARP, OUTLAWS, dollars
from games.wyatt_earp.refusals import why_not
from games.wyatt_earp.rounds import TO_WIN, told_ending, told_win
from games.wyatt_earp.view import View


class Prompt(NamedTuple):
    title: str
    rule: str


def prompt(view: View, names: Sequence[str]) -> Prompt:
    if view.reckoning:
        title, rule = _result(view) if view.phase == "over" else _end_of_round(view)
        rule = f"{told_ending(view.reckoning.ending, view.reckoning.seat)} {rule}"
    else:
        title, rule = _deciding(view) if view.seat in view.actors else _watching(view)
    return Prompt(told(title, names), told(rule, names))


def _deciding(view: View) -> Prompt:
    if view.hidden:
        title = f"{seats_named([view.turn])} has hidden your {OUTLAWS[view.hidden.outlaw]}"
        if EARP in view.hand:
            return Prompt(title, "Shoot with a Wyatt Earp now, and a hit lifts the Hideout. It costs you no turn.")
        return Prompt(title, "You have no Wyatt Earp to answer with. Everyone is asked, so nobody can tell.")
    if view.phase == "draw":
        rule = why_not(view, "draw discard") if view.stalled else "Two cards from the supply, or the top discard."
        return Prompt("Your turn: draw", rule)
    if len(view.hand) == 1:
        return Prompt("Your turn: discard", "Tap your last card. Discarding it ends the round.")
    sheriff = "You have had your one sheriff card" if view.sheriff_played else "You may play one sheriff card"
    rule = f"Tap a card. Three alike open an outlaw; then any number may follow. {sheriff}. A discard ends your turn."
    return Prompt("Your turn: play, then discard", rule)


def _watching(view: View) -> Prompt:
    who = seats_named(view.actors)
    if view.hidden:
        return Prompt(f"{who} may answer the Hideout", "Its victim is always asked, with or without a Wyatt Earp.")
    doing = "draw" if view.phase == "draw" else "play and discard"
    return Prompt(f"{who} to {doing}", f"The game goes to {dollars(TO_WIN)}. Tap a poster to see who would be paid.")


def _end_of_round(view: View) -> Prompt:
    return Prompt(f"Round {view.round}: the payout", f"Nobody has {dollars(TO_WIN)} yet, so play goes on.")


def _result(view: View) -> Prompt:
    if max(view.money) < TO_WIN:
        return Prompt(told_win(view.money), "This game stops here, and the richest wins.")
    return Prompt(told_win(view.money), f"With {dollars(TO_WIN)} reached, the game ends and the richest wins.")
