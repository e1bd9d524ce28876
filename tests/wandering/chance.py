"""Makes the server's dice, deals, suggestions and keys follow from a seed."""

from contextlib import contextmanager
from random import Random, SystemRandom
from unittest.mock import patch

from campaigns.actions import hands

_SOURCE = Random()


@contextmanager
def seeded(seed):
    _SOURCE.seed(f"server {seed}")
    draws = {name: getattr(_SOURCE, name) for name in ("random", "getrandbits", "randbytes")}
    # The second patch takes back the suite's own seeding of deals, which a run outside pytest would not share.
    with patch.multiple(SystemRandom, **draws), patch.object(hands, "SystemRandom", SystemRandom):
        yield


@contextmanager
def rewound():
    """Whatever is drawn inside will be drawn again afterwards."""
    state = _SOURCE.getstate()
    yield
    _SOURCE.setstate(state)
