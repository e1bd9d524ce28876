"""Bots play a series of games."""

import json
from collections import Counter
from typing import Any

from django.core.management.base import CommandError, CommandParser
from rich.console import Console
from rich.progress import track
from rich.table import Table

from companion.management.base import PlainCommand
from games.catalogue import GAMES
from games.engine import Game, selfplay


class Command(PlainCommand):
    help = "Let bots play a game, and show how often each wins."
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))
        parser.add_argument("--games", default="100", metavar="N", help="how many games to play (default 100)")
        parser.add_argument("--seed", default="0", metavar="S", help="the same seed gives the same games (default 0)")
        parser.add_argument("--bots", metavar="A,B,…", help="a level for each seat, or one for all (default normal)")
        parser.add_argument("--json", action="store_true", help="print a line of JSON for each game")

    def handle(self, *args: Any, **options: Any) -> None:
        game = _game(options["game"])
        levels, count = _levels(game, options["bots"]), _count(str(options["games"]))
        errors = Console(stderr=True)
        quiet = options["json"] or not errors.is_terminal
        wins: Counter[int] = Counter()
        for number in track(range(count), game.title, console=errors, transient=True, disable=quiet):
            played = selfplay.play_game(game, levels, str(options["seed"]), number)
            wins.update(played["winners"])
            if options["json"]:
                self.stdout.write(json.dumps(played))
        if not options["json"]:
            console = Console()
            with console.capture() as drawn:
                console.print(_win_rates(game, levels, wins, count))
            self.stdout.write(drawn.get())


def _game(slug: str) -> Game[Any, Any]:
    if slug.lower() not in GAMES:
        raise CommandError(f"There is no game called {slug!r}. Choose from {', '.join(GAMES)}.")
    return GAMES[slug.lower()]


def _levels(game: Game[Any, Any], typed: str | None) -> list[str]:
    levels = ["normal"] if typed is None else typed.lower().replace(",", " ").split()
    if len(levels) == 1:
        levels *= game.seat_counts[0]
    try:
        selfplay.check_levels(game, levels)
    except ValueError as error:
        raise CommandError(str(error)) from error
    return levels


def _count(typed: str) -> int:
    if not typed.isdecimal() or int(typed) < 1:
        raise CommandError(f"--games must be a whole number, 1 or more, not {typed!r}.")
    return int(typed)


def _win_rates(game: Game[Any, Any], levels: list[str], wins: Counter[int], count: int) -> Table:
    table = Table("Seat", "Bot", title=f"{game.title}, {count:,} played")
    table.add_column("Wins", justify="right")
    table.add_column("Win rate", justify="right")
    for seat, level in enumerate(levels):
        table.add_row(str(seat), level, f"{wins[seat]:,}", f"{wins[seat] / count:.1%}")
    return table
