import pytest

from games.cinch.strong import search


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(search, "DEALS_FOR_A_BID", 10)
    monkeypatch.setattr(search, "MOST_DEALS", 10)
    yield
    search._try_sixes.cache_clear()
