"""The diagram of tests/campaigns, playing the full game."""

import pytest

from campaigns.actions import survival
from tests.campaigns.conftest import founded, village  # noqa: F401
from tests.full_game.village import FullVillage


@pytest.fixture
def full(village):  # noqa: F811
    village.__class__ = FullVillage
    village.do("GM", survival.switch_game, "full")
    return village
