"""Fuzzes the archive reader under a cap on time and memory: python -m benchmarks.archive_fuzz [SECONDS] [FIRST_SEED]

First come files of the largest size that are built to be costly, then small ones that are damaged at random.
"""

import os
import resource
import signal
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count

import django

MEMORY = 1500 * 2**20
SECONDS_EACH = 10
HEADING = b'{"format":"village-council-archive","version":2,'
CHANGE = HEADING + b'"journal":[{"changes":[{"after":{"x":['
COSTLY = {
    "empty lists as the format": (b'{"format":[', b"[],", b"[]]}"),
    "empty lists in the journal": (CHANGE, b"[],", b"[]]}}]}]}"),
    "the same, with padding": (CHANGE, b"[],[],[],[],[],[]," + b" " * 84, b"[]]}}]}]}"),
    "short texts, with padding": (CHANGE, b'"ab",    ', b"[]]}}]}]}"),
    "numbers in a list": (HEADING + b'"eras":[{"waiting":[', b"1,       ", b"1]}]}"),
    "nesting": (CHANGE, b"[", b""),
    "one long text": (HEADING + b'"id":"', b'\\"', b'"}'),
    "one long key": (HEADING + b'"', b"x", b'":1}'),
    "quotation marks": (HEADING, b'"', b""),
}


class TooSlow(BaseException):
    """Not an `Exception`, which the checks on a table would take for an unsound position."""


@contextmanager
def capped() -> Iterator[None]:
    signal.setitimer(signal.ITIMER_PROF, SECONDS_EACH)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def too_slow(*signalled: object) -> None:
    raise TooSlow(f"It took more than {SECONDS_EACH} seconds.")


def read_costly_files() -> None:
    from campaigns.archive.reading import read
    from companion.refusals import Refusal

    for name, (start, piece, end) in COSTLY.items():
        data = start + piece * (99 * 10**6 // len(piece)) + end
        began = time.process_time()
        with capped(), suppress(Refusal):
            read(data)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
        print(f"99 MB of {name}: {time.process_time() - began:.1f} s; the peak so far is {peak:.0f} MB", flush=True)


def fuzz(seconds: float, first_seed: int) -> int:
    from campaigns.archive.format import VERSION
    from tests.archive.fuzzing import Fuzzer, with_every_game_in_play
    from tests.archive.played import FIXTURE

    whole = FIXTURE.with_name(f"version-{VERSION}.json").read_bytes()
    fuzzers = [Fuzzer(whole), Fuzzer(with_every_game_in_play(whole))]
    accepted, failed, end = 0, 0, time.monotonic() + seconds
    for seed in count(first_seed):
        if time.monotonic() > end:
            break
        try:
            with capped():
                accepted += fuzzers[seed % 2].try_one(seed)
        except (Exception, TooSlow) as error:
            failed += 1
            traceback.print_exception(error, limit=-3)
    print(f"{seed - first_seed} damaged files: {accepted} were accepted and worked, and {failed} failed.")
    return failed


def main() -> int:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from companion.database import prepare

    prepare()
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    signal.signal(signal.SIGPROF, too_slow)
    seconds, first_seed = [*map(int, sys.argv[1:]), *(300, 0)[len(sys.argv) - 1 :]]
    if not first_seed:
        read_costly_files()
    return bool(fuzz(seconds, first_seed))


if __name__ == "__main__":
    sys.exit(main())
