"""The journal stores facts, and a play stores its effect, so that words and tables can change."""

import re
from pathlib import Path

import pytest

from campaigns import events
from campaigns.actions import guilds, plays
from campaigns.archive.importing import import_archive
from campaigns.events.sentences import SENTENCES
from campaigns.models import Entry, Play
from campaigns.page_context.feed import feed
from campaigns.rules import effects
from campaigns.upgrades.sentence_reader import PATTERNS, SentenceReader

ROOT = Path(__file__).parents[2]


def test_an_entry_holds_its_kind_and_facts_with_names_as_they_were(village):
    east, west = village.guild("East"), village.guild("West")
    village.do("East", guilds.give_gold, east, west, 5)
    gift = village.entry
    village.do("West", guilds.edit_guild, west, {"name": "The Foxes"})
    assert village.now(gift).events == [
        {
            "kind": "gold_given",
            "guild": {"number": east.number, "name": "East"},
            "amount": 5,
            "other_guild": {"number": west.number, "name": "West"},
        }
    ]


def test_an_entry_is_worded_when_it_is_read(village, monkeypatch):
    village.do("East", guilds.give_gold, village.guild("East"), village.guild("West"), 5)
    monkeypatch.setitem(SENTENCES, "gold_given", "{other_guild} had {amount} gold from {guild}.")
    assert feed(village.scene(), 1)[0].text == "West had 5 gold from East."


def test_a_play_is_amended_and_reduced_by_its_own_effect_whatever_the_tables_now_say(village, monkeypatch):
    village.season("C", East="KS 5S", West="HIGH")
    play = village.spend("East", "KS 5S", "fortification")
    monkeypatch.setitem(effects.EVERYONE["C"], "S", ())
    village.do("North", plays.amend, play, [26])
    assert village.buildings() == [26]
    village.strike("West", "HIGH", play, "KS")
    assert [(wall.strength, wall.temporary) for wall in village.scene().buildings] == [(6, True)]


def test_every_kind_of_event_is_used_and_every_released_kind_is_still_worded():
    source = "".join(path.read_text() for path in ROOT.glob("campaigns/**/*.py") if path.name != "sentences.py")
    assert set(SENTENCES) - set(re.findall(r'"(\w+)"', source)) == set()
    for kind, pieces in PATTERNS.items():
        assert events.facts_of(kind) == {fact for _, fact, *_ in pieces if fact}, kind


def test_everything_in_a_released_archive_becomes_facts_that_read_as_it_did(db):
    import_archive((ROOT / "tests/archive/version-1.json").read_bytes())
    for entry in Entry.objects.all():
        assert events.worded(entry.events) == entry.text
    for play in Play.objects.all():
        assert (events.worded(play.events), play.forms[0]["key"]) == (play.outcome, play.effect)


@pytest.fixture
def reader():
    reader = SentenceReader()
    for kind, number, name in [
        ("hero", 1, "Anne"),
        ("hero", 2, "St. Anne"),
        ("hero", 3, "Anne"),
        ("guild", 4, "Rum & Co."),
    ]:
        reader.learn(kind, number, name)
    return reader


def test_old_sentences_are_read_by_the_names_that_the_journal_knew(reader):
    read = reader.events_in("Sickness takes St. Anne and Anne. Anne arrives at Rum & Co..", touched={1})
    assert [set(events.mentions(event)) for event in read] == [{1, 2}, {1, 4}]
    assert events.worded(read) == "Sickness takes St. Anne and Anne. Anne arrives at Rum & Co."


def test_an_old_sentence_that_cannot_be_read_is_kept(reader):
    text = "Sickness takes a stranger."
    entry = Entry(text=text, events=reader.events_in(text, set()))
    assert (entry.events, events.worded(events.events_of(entry))) == ([], text)


def test_a_name_loses_the_capital_of_its_article_in_the_middle_of_a_sentence():
    gale, mill = {"number": 1, "name": "The gale"}, {"number": 2, "name": "The mill"}
    wrecked = events.event("building_wrecked", threat=gale, amount=5, building=mill)
    assert events.worded([wrecked]) == "The gale took 5 off the mill."
