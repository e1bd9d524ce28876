import json
import re
from typing import Any

import msgspec
from django.core.management.base import CommandError, CommandParser
from rich.cells import cell_len

from companion.management.base import PlainCommand
from games import dice
from games.dice import writing

BAR_WIDTH = 40


class Command(PlainCommand):
    help = "Roll dice, or show their exact odds."
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("words", nargs="*", metavar="EXPR", help="such as 3d6+2, 4d6kh3 or '5d10>=7'")
        parser.add_argument("--odds", action="store_true", help="show the chance of each total instead of rolling")
        parser.add_argument("--json", action="store_true", help="print JSON")

    def run_from_argv(self, argv: list[str]) -> None:
        """Left to itself, argparse takes -1d4+5 for a flag, and refuses words on both sides of one."""
        flags = [word for word in argv[2:] if re.fullmatch(r"-h|--[a-z][a-z-]+(=.*)?", word)]
        words = [word for word in argv[2:] if word not in [*flags, "--"]]
        super().run_from_argv([*argv[:2], *flags, "--", *words])

    def handle(self, *args: Any, **options: Any) -> str:
        text = " ".join(options["words"])
        try:
            return self._odds(text, options["json"]) if options["odds"] else self._roll(text, options["json"])
        except dice.DiceError as error:
            raise CommandError(_pointing(error, text)) from error

    def _roll(self, text: str, as_json: bool) -> str:
        rolled = dice.roll(text)
        if as_json:
            answer: dict[str, Any] = {"total": rolled.total, "dice": rolled.dice, "label": rolled.label}
            if rolled.passed is not None:
                answer["passed"] = rolled.passed
            if rolled.rolls:
                results = enumerate(msgspec.to_builtins(rolled.rolls))
                answer["rolls"] = [{**result, "dice": rolled.dice_of(repeat)} for repeat, result in results]
            return json.dumps(msgspec.to_builtins(answer))
        total = f"{writing.outcome(rolled)}  {rolled.label}".rstrip()
        faces = [writing.faces(rolled.dice_of(repeat)) for repeat in range(len(rolled.rolls) or 1)]
        return "\n".join(filter(None, [total, *faces, f"Read as {rolled.reading}."]))

    def _odds(self, text: str, as_json: bool) -> str:
        odds = dice.odds(text)
        if as_json:
            if odds.caveat:
                self.stderr.write(odds.caveat, style_func=str)
            answer = {"min": odds.min, "max": odds.max, "mean": odds.mean, "odds": odds.chances}
            return json.dumps(answer if odds.to_pass is None else {**answer, "to_pass": odds.to_pass})
        expression = dice.read(text)
        lines = [
            f"Read as {expression.reading}.",
            "These odds are for one of the rolls." if expression.repeats > 1 else "",
            "" if odds.to_pass is None else f"{writing.percent(odds.to_pass)} to pass",
            f"{'Total':>8}{'Exactly':>9}{'At least':>10}",
        ]
        likeliest = max(odds.chances.values())
        for total, chance, at_least in odds.rows():
            bar = "#" * round(BAR_WIDTH * chance / likeliest)
            lines.append(
                f"{writing.number(total):>8}{writing.percent(chance):>9}{writing.percent(at_least):>10}  {bar}"
            )
        return "\n".join(map(str.rstrip, filter(None, [*lines, f"Mean {writing.number(odds.mean)}", odds.caveat])))


def _pointing(error: dice.DiceError, text: str) -> str:
    before, place, after = (re.sub(r"[\s\x00-\x1f]", " ", part) for part in error.around(text))
    if not place.strip():
        return str(error)
    return f"{error}\n  {before}{place}{after}\n  {' ' * cell_len(before)}{'^' * cell_len(place)}"
