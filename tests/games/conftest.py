import pytest

from games.catalogue import GAMES
from games.cinch.strong import search
from games.engine import Effort, Search


@pytest.fixture
def hasty(monkeypatch):
    """Every search looks at only a few deals."""
    monkeypatch.setattr(search, "EFFORT", dict.fromkeys(search.EFFORT, Effort(tries=1, batch=8)))
    monkeypatch.setattr(search, "DEALS_FOR_A_PROSPECT", 10)
    for game in GAMES.values():
        if isinstance(strong := game.bots.get("strong"), Search):
            monkeypatch.setattr(type(strong), "effort", lambda search, view: Effort(tries=1, batch=2))
    yield
    search._try_sixes.cache_clear()
