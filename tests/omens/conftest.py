import pytest

from campaigns.actions import survival
from tests.pages.conftest import built_group, group  # noqa: F401


@pytest.fixture
def full(group):  # noqa: F811
    group.do("GM", survival.switch_game, "full")
    return group
