"""A poster's payout, told step by step."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.wording import seats_named, told
from games.wyatt_earp.cards import dollars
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


def settlement(payout: Payout, names: Sequence[str]) -> Settlement:
    steps = [told(_step(payment), names) for payment in payout.payments]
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


def _step(payment: Payment) -> str:
    take = "takes" if len(payment.seats) == 1 else "each take"
    return _STEPS[payment.share].format(who=seats_named(payment.seats), take=take, amount=dollars(payment.each))
