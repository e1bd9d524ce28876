import json
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from random import Random
from statistics import median
from typing import Any

from django.core.management import CommandError, CommandParser
from rich.console import Console
from rich.progress import Progress

from campaigns.ghosts.simulation import TABLES, Simulation
from companion import database
from companion.management.base import PlainCommand
from companion.scratch import scratch_database

MOST = 10_000


class Command(PlainCommand):
    help = "Let four ghosts play the full game, and print how it went."
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--villages", type=int, default=10, metavar="N", help="(default: 10)")
        parser.add_argument("--eras", type=int, default=3, metavar="N", help="in each village (default: 3)")
        parser.add_argument("--table", choices=TABLES, default="mixed", help="the temperaments (default: mixed)")
        parser.add_argument("--seed", default="1", metavar="S", help="the same seed gives the same games (default: 1)")
        parser.add_argument("--keep", action="store_true", help="leave the villages in your own database")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print one line for each era")

    def handle(self, *args: Any, **options: Any) -> None:
        for name in ("villages", "eras"):
            if not 1 <= options[name] <= MOST:
                raise CommandError(f"--{name} must be from 1 to {MOST}.")
        if options["keep"]:
            database.prepare()
        console, eras = Console(stderr=True), []
        progress = Progress(console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal)
        with nullcontext() if options["keep"] else scratch_database(), progress:
            for era in progress.track(_played(options), options["villages"] * options["eras"], description="Playing"):
                eras.append(era)
                if options["as_json"]:
                    self.stdout.write(json.dumps(era))
        if not options["as_json"]:
            self.stdout.write("\n".join(f"{measure:<52}{value}" for measure, value in measures(eras).items()))


def _played(options: dict[str, Any]) -> Iterator[dict[str, Any]]:
    table, seed = options["table"], options["seed"]
    for village in range(1, options["villages"] + 1):
        name = f"Simulated village {village} ({table}, seed {seed[:40]})"
        simulation = Simulation(name, TABLES[table], Random(f"{seed}/{village}"))
        for _ in range(options["eras"]):
            yield {"village": village, **simulation.play_era()}


def measures(eras: list[dict[str, Any]]) -> dict[str, str]:
    def total(figure: str) -> int:
        return sum(era[figure] for era in eras)

    def gold_after(ordinal: int) -> float:
        return median(float(gold) for era in eras if era["era"] == ordinal for gold in era["gold"])

    deeds = sum((Counter(era["deeds"]) for era in eras), Counter[str]())
    last = max(era["era"] for era in eras)
    won = [era for era in eras if era["first"] is not None]
    motions = sum((Counter(era["motions"]) for era in eras), Counter[str]())
    return {
        "Eras played": str(len(eras)),
        "Seasons in an era": f"{total('seasons') / len(eras):.1f}",
        "Deeds that succeed": f"{1 - deeds['miss'] / deeds.total():.0%} of {deeds.total()}" if deeds else "no deeds",
        "Seasons that end with a threat standing": f"{total('seasons_struck') / total('seasons'):.0%}",
        "Eras abandoned": f"{total('abandoned') / len(eras):.1%}",
        "Heroes dead in an era": f"{total('deaths') / len(eras):.2f}",
        "Kept cards with no use": str(total("dead_cards")),
        f"A guild's median gold after era {last}, against era 1": f"{gold_after(last):g} against {gold_after(1):g}",
        "Median hearths as an era ends": f"{median(era['hearths'] for era in eras):g}",
        "First guilds on the side that won at Cinch": _share([era["first"] in era["cinch_winners"] for era in won]),
        "First guilds that are selfish": _share([era["temperaments"][era["first"]] == "selfish" for era in won]),
        "Motions that pass": _share([stage == "passed" for stage in motions.elements()]),
        "Ambitions that are met": _share([met for era in eras for _, met in era["ambitions"]]),
    }


def _share(cases: list[bool]) -> str:
    return f"{sum(cases) / len(cases):.0%} of {len(cases)}" if cases else "none"
