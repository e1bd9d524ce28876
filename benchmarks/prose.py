"""Fuzzes people's texts under a cap on time and memory: cleaning, a page, a search, the book and the vault.

python -m benchmarks.prose [TEXTS [SEED]]
"""

import os
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from random import Random
from typing import Any

import django

MOST_SECONDS = 1.0
MOST_MEGABYTES = 300


def main(count: int = 200, seed: int = 1) -> int:
    from companion.models import TEXT_LIMIT
    from tests.chronicle.awkward_texts import KNOWN, repetitive
    from tests.chronicle.history import History

    history = History()
    history.tell()
    rng, worst, slow = Random(seed), dict[str, float](), 0
    texts = [*KNOWN.values(), *(repetitive(rng, TEXT_LIMIT) for _ in range(count))]
    for text in texts:
        for name, seconds in _timed(history, text).items():
            worst[name] = max(seconds, worst.get(name, 0))
            if seconds > MOST_SECONDS:
                slow += 1
                print(f"{name} took {seconds:.1f} s: {[text[at : at + 40] for at in range(0, len(text), 16_000)]}")
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{len(texts)} texts. The process grew to {megabytes:.0f} MB. The slowest of each, in ms of CPU time:")
    for name, seconds in worst.items():
        print(f"{name:10}{1000 * seconds:6.0f}")
    return slow > 0 or megabytes > MOST_MEGABYTES


def _timed(history: Any, text: str) -> dict[str, float]:
    """The text is stored without being cleaned, as an earlier release or an archive may have left it."""
    from django.db import transaction

    from campaigns.actions import village
    from companion.forms import ProseField

    steps: dict[str, Callable[[], object]] = {
        "cleaning": lambda: ProseField().to_python(text),
        "saving": lambda: history.do("GM", village.add_lore, "person", "Marl", text),
        "a page": lambda: history.html("chronicle"),
        "a search": lambda: history.html("search", q="a"),
        "mentions": lambda: history.html("life", history.guild("North")),
        "the book": history.book,
        "the vault": lambda: history.vault("GM"),
    }
    times = {}
    with transaction.atomic():
        for name, step in steps.items():
            start = time.process_time()
            step()
            times[name] = time.process_time() - start
        transaction.set_rollback(True)
    return times


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(DJANGO_SETTINGS_MODULE="companion.settings", COMPANION_DATA_DIR=folder)
        django.setup()
        from django.core.management import call_command

        from companion.static_files import collect

        call_command("migrate", verbosity=0)
        collect()
        sys.exit(main(*map(int, sys.argv[1:])))
