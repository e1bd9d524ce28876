"""How long dice take: python -m benchmarks.dice [--fuzz N] [--seed S]

Times the odds that people ask for, then tries random expressions, holding each price against the clock.
Times are this process's processor time. Exits with 1 when a target is missed, and fails if it needs over 1 GB.
"""

import argparse
import resource
import statistics
import sys
import time
from collections.abc import Callable
from random import Random

from games.dice import DiceError, TooCostlyError, chance_at_least, chances, odds, read, roll
from games.dice.planning import Planner

TARGETS_MS = {"100d6": 200, "10d10kh3": 200, "20d10>=7": 200}
ALSO = ["4d6kh3", "4d6!kh3", "10d6!", "20d10!", "(3d6)d6", "2d100kh", "100d100", "1000d6"]
WORST_MS = {"roll": 100, "odds": 1000, "refusal": 200}
MOST_MEMORY = 2**30
COUNTS = [1, 1, 2, 2, 3, 4, 5, 8, 12, 20, 40, 100, 300, 1000]
SIDES = [1, 2, 3, 4, 6, 6, 8, 10, 20, 50, 100, 199, 1000, 10_000, 1_000_000, "F"]


def milliseconds(call: Callable[[str], object], text: str) -> tuple[float, bool]:
    """How long it took with nothing cached, and whether it gave an answer."""
    chances._odds.cache_clear()
    start = time.process_time()
    try:
        call(text)
    except TooCostlyError:
        return 1000 * (time.process_time() - start), False
    return 1000 * (time.process_time() - start), True


def random_pool(rng: Random) -> str:
    count, sides = rng.choice(COUNTS), rng.choice(SIDES)
    some, face = rng.randint(1, count), rng.randint(1, sides if isinstance(sides, int) else 1)
    kinds = [
        ["r1", f"ro<{face}", f"r>{face}", "".join(f"ro{each}" for each in range(1, min(face, 40)))],
        ["!", "!!", "!p", "xo", f"!>{face}", f"!{face}"],
        [f"min{face}", f"max{face}"],
        ["kh", "kh2", "kl3", "dl1", f"kh{some}", f"dh{some}", f"dl{some // 2}dh{some // 2}"],
        [f"cs>={face}", f"cs>{face}f1"],
    ]
    shares = [0.2, 0.3, 0.1, 0.5, 0.2]
    return f"{count}d{sides}" + "".join(rng.choice(k) for k, p in zip(kinds, shares, strict=True) if rng.random() < p)


def random_expression(rng: Random, depth: int = 2) -> str:
    if not depth or rng.random() < 0.5:
        return random_pool(rng) if rng.random() < 0.9 else rng.choice(["3", "1000", "0.37", "1." + "37" * 60])
    a, b = random_expression(rng, depth - 1), random_expression(rng, depth - 1)
    many = [a] * rng.choice([2, 3, 6, 12, 40])
    shapes = [f"{a}+{b}", f"({a})*({b})", f"({a})/({b})", f"floor(({a})/3)", f"max({a},{b})", f"{{{a},{b},{a}}}kh2"]
    shapes += [f"({a})%({b})", f"({a})**({b})", f"2**({a})", f"({a})d{random_pool(rng).partition('d')[2]}"]
    return rng.choice([*shapes, rng.choice("+-*/").join(many), f"{{{','.join(many)}}}dl1"])


def random_line(rng: Random) -> str:
    return rng.choice(["{}", "{}", "{}", "6#{}", "repeat({}, 100)", "({})>=8"]).format(random_expression(rng))


def fuzz(expressions: int, rng: Random) -> bool:
    times: dict[str, list[tuple[float, str]]] = {kind: [] for kind in WORST_MS}
    ratios = []
    while len(times["roll"]) < expressions:
        text = random_line(rng)
        try:
            times["roll"].append((milliseconds(roll, text)[0], text))
        except DiceError:
            continue
        took, answered = milliseconds(odds, text)
        times["odds" if answered else "refusal"].append((took, text))
        if answered and took > 50:
            ratios.append((took / (Planner(read(text).tree).plan.price / 1000), text))
    for kind, found in times.items():
        print(f"Slowest {kind} of {len(found)}: {max(found)[0]:.0f} ms (target {WORST_MS[kind]}), {max(found)[1][:70]}")
    median, (worst, text) = statistics.median(ratio for ratio, _ in ratios), max(ratios)
    print(f"Time over price, for the {len(ratios)} past 50 ms: median {median:.2f}, worst {worst:.2f}, {text[:70]}")
    return all(max(times[kind])[0] < target for kind, target in WORST_MS.items())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fuzz", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    print(f"First use, with imports: {milliseconds(odds, '1d6')[0]:.0f} ms")
    met = True
    for text in [*TARGETS_MS, *ALSO]:
        took, answered = sorted(milliseconds(odds, text) for _ in range(5))[2]
        print(f"{text:10} {took:6.1f} ms{'' if answered else ', refused as too costly'}")
        met &= text not in TARGETS_MS or (answered and took < TARGETS_MS[text])
    warm, _ = milliseconds(lambda text: [chance_at_least(text, 15) for _ in range(100_000)], "4d6+2")
    print(f"A chance asked for again: {warm / 100:.2f} µs")
    return 0 if fuzz(arguments.fuzz, Random(arguments.seed)) and met else 1


if __name__ == "__main__":
    sys.exit(main())
