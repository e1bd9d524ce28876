import re
from html import unescape
from random import Random

import pytest

from campaigns.actions import eras, guilds, heroes, items, rolls, village
from campaigns.chronicle import links
from campaigns.chronicle.names import Register
from campaigns.chronicle.plain_letters import fold


def rename(history, hero, name):
    history.do("GM", heroes.edit_hero, hero, {"name": name})
    return hero


def follow(history, words):
    """Where a link in the chronicle leads."""
    address = re.search(rf'href="([^"]*/named/[^"]*)">{re.escape(words)}<', history.html("chronicle"))[1]
    return history.client().get(unescape(address))


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("[[Bob]]", '<a class="named" href="#Bob">Bob</a>'),
        ("[[ Bob |the lad]]'s", '<a class="named" href="#Bob">the lad</a>\'s'),
        ("[[<b>x</b>]]", '<a class="named" href="#&lt;b&gt;x&lt;/b&gt;">&lt;b&gt;x&lt;/b&gt;</a>'),
        ("[[A\\B *c*]]", '<a class="named" href="#A\\B *c*">A\\B *c*</a>'),
        ("[[Inn [old]]]", '<a class="named" href="#Inn [old]">Inn [old]</a>'),
        ("`[[Bob]]`", "<code>[[Bob]]</code>"),
        ("\\[[Bob]] [[ ]] [[", "[[Bob]] [[ ]] [["),
    ],
)
def test_double_brackets_make_a_link(text, html):
    assert links.told(text, lambda name: f"#{name}") == f"<p>{html}</p>\n"


def test_a_link_survives_a_renaming_and_shows_as_a_mention(history):
    bob = rename(history, history.heroes("East")[0], "Bob")
    history.tell("We all looked at [[bob]].")
    history.settle()
    rename(history, bob, "Robert")
    usurper = rename(history, history.heroes("West")[0], "Bob")
    history.tell("Then came [[Bob|the other one]].")
    assert follow(history, "bob").url == history.url("life", bob)
    assert follow(history, "the other one").url == history.url("life", usurper)
    page = history.read("life", bob)
    assert "We all looked at bob." in page and "the other one" not in page
    assert f"Once called {bob.name}, Bob" in page


def test_two_heroes_named_bob_keep_their_own_links_and_deeds(history):
    east, west = (rename(history, history.heroes(name)[0], "Bob") for name in ("East", "West"))
    history.tell("[[Bob]] met [[Bob (West)]].")
    history.do("East", rolls.roll_check, rolls.Attempt(history.heroes("East")[0], "luck"), 1)
    chooser = follow(history, "Bob").text
    assert history.url("life", east) in chooser and history.url("life", west) in chooser
    assert follow(history, "Bob (West)").url == history.url("life", west)
    assert "Bob: Luck" in history.read("life", east)
    assert "Bob: Luck" not in history.read("life", west)


def test_a_name_means_the_hero_of_its_own_era(history):
    first = rename(history, history.heroes("East")[0], "Bob")
    early = history.tell()
    history.close()
    second = history.do("East", heroes.recruit, history.guild("East"), {"name": "Bob", **first.scores})
    register = Register(history.scene())
    meant = [register.meant("Bob", season.number) for season in (early, history.tell())]
    assert [[thing.number for thing in things] for things in meant] == [[first.number], [second.number]]


def test_a_link_waits_for_someone_to_be_given_the_name(history):
    history.tell("Ask [[Old Meg]].")
    assert "has gone by this name" in follow(history, "Old Meg").text
    assert history.press("give-name", name="x" * 121, kind="person").status_code == 422
    made = history.press("give-name", who="East", name="Old Meg", kind="person")
    assert follow(history, "Old Meg").url == made["HX-Redirect"]


def test_an_heirloom_remembers_its_owners_as_they_were_called(history):
    finder, thief = history.heroes("North")[0], history.heroes("East")[0]
    history.tell()
    spoon = history.do("GM", items.find_item, finder, "The Spoon", [])
    history.do("GM", items.lose_item, spoon)
    history.do("GM", items.move_item, spoon, thief)
    history.do("GM", eras.end_era_early)
    history.do("GM", items.choose_heirloom, history.guild("East"), spoon)
    history.do("GM", eras.close_era)
    history.do("GM", heroes.suggest_heroes, history.guild("East"), Random(1))
    heir = history.heroes("East")[0]
    history.do("GM", items.move_item, spoon, heir)
    history.do("GM", guilds.edit_guild, history.guild("East"), {"name": "Orient"})
    chain = history.read("life", spoon).partition("Its owners")[2].partition("The story")[0]
    then = "Spring of year 1"
    assert chain.strip() == (
        f"{then} {finder.name} {then} · lost Nobody {then} {thief.name} Year 51 · handed down East Year 51 {heir.name}"
    )
    assert "Handed down. The Spoon, by East." in history.read("chronicle")


def test_buildings_and_guilds_have_life_stories(history):
    history.tell()
    history.do("East", village.buy_building, history.guild("East"), None, 5, "The Barn")
    barn = history.scene().buildings[0]
    history.do("GM", village.edit_building, barn, {"strength": 0})
    page = history.read("life", barn)
    assert "A ruin" in page and "East paid 5 gold to build The Barn up to 5." in page
    history.close()
    page = history.read("life", history.guild("North"))
    assert "Won the era." in page and "founded North" in page


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("Éowyn", "EOWYN"),
        ("E\u0301owyn", "éowyn"),
        ("Straße", "STRASSE"),
        ("Ёлка", "елка"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΥΣ"),
        ("İzmir Işık", "izmir isik"),
        ("Łódź Søren", "lodz soren"),
        ("Nguyễn Đức", "nguyen duc"),
        ("שָׁלוֹם", "שלום"),
        ("مُحَمَّد", "محمد"),
        ("ﾔﾄﾞ", "ヤド"),
        ("O’Neil", "o'neil"),
    ],
)
def test_case_and_accents_make_no_difference_in_any_script(written, typed):
    assert fold(written) == fold(typed)


def test_search_covers_every_era_and_marks_the_words_as_they_were_written(history):
    history.do("GM", village.answer_questions, {"dangers": "Wyverns."})
    season = history.tell("Große Straße. " * 40 + "The [[ЁЛКА]] <fell> on 100% of the 宿屋.")
    history.do("East", guilds.change_gold, history.guild("East"), 3, "sold the gargoyle")
    era = history.close("The Thaw")
    history.do("GM", village.answer_questions, {"dangers": "None."})
    found = history.html("search", q="елка <FELL>")
    assert "<mark>ЁЛКА</mark> <mark>&lt;fell&gt;</mark>" in found
    assert f"{history.url('era', era)}#season-{season.number}" in found
    for query in ("宿", "%", "gargoyle", "wyverns", '"strasse"'):
        assert "1 result" in history.read("search", q=query)
    assert "The Thaw" in history.read("search", q="thaw", page="nonsense")
    for query in ("_", "елка dragon", "e\x00zz"):
        assert "Nothing in the history" in history.read("search", q=query)
    refused = history.client().get(history.url("search"), {"q": "x" * 251})
    assert "the limit for a search is 250" in refused.text
