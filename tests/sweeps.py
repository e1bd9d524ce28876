"""A test that tries many cases tries a few of them in `make test`, and all of them in `make test-long`."""

import os

FULL = bool(os.environ.get("FULL_SWEEPS"))


def sweep(*, short, full):
    """How many cases, or which: `range(sweep(short=50, full=1000))`."""
    return full if FULL else short


def one_in(step, cases, *, turn=0):
    """Every case in a full sweep. A short one takes one in `step`, and each turn takes the next ones along."""
    return sweep(short=list(cases)[turn % step :: step], full=list(cases))
