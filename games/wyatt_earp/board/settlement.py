"""A poster's payout, told step by step."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.wording import counted, seats_named, told
from games.wyatt_earp.cards import HIDEOUT, dollars, printed_points
from games.wyatt_earp.payout import TO_CAPTURE, Payment, Payout, Share

_STEPS: dict[Share, str] = {
    "all": "{who} {take} all {amount}.",
    "lead": "{who}, in the lead, {take} {amount}.",
    "place": "{who}, close behind, {take} {amount}.",
    "laps": "Going round at $1,000 a lap, {who} {take} {amount} more.",
    "last-lap": "On a last, short lap, {who} {take} {amount} more.",
}


class Settlement(NamedTuple):
    verdict: str
    steps: list[str]


def settlement(payout: Payout, names: Sequence[str], groups: Sequence[Sequence[str]] = ()) -> Settlement:
    hidden = [_hidden(seat, group) for seat, group in enumerate(groups) if HIDEOUT in group]
    steps = [told(step, names) for step in (*hidden, *map(_step, payout.payments))]
    if payout.stays and payout.verdict == "shared":
        steps.append(f"{dollars(payout.stays)} cannot be split between tied players, and stays on the poster.")
    return Settlement(_verdict(payout), steps)


def _verdict(payout: Payout) -> str:
    if payout.verdict == "at-large":
        return f"Gets away: {sum(payout.points)} of the {TO_CAPTURE} points needed. The reward stays."
    if payout.verdict == "shared":
        return "Captured. Everyone within 4 points of the lead shares."
    first, second, *_ = sorted(payout.points, reverse=True)
    return f"Captured with a lead of {first - second} points. A lead of 5 takes everything."


def _hidden(seat: int, group: Sequence[str]) -> str:
    return f"A Hideout hides {{{seat}}}’s {counted(printed_points(group), 'point')}, so that group counts as 0."


def _step(payment: Payment) -> str:
    take = "takes" if len(payment.seats) == 1 else "each take"
    return _STEPS[payment.share].format(who=seats_named(payment.seats), take=take, amount=dollars(payment.each))
