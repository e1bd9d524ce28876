"""The record misses nothing and garbles nothing, on the pages, in search, in the book and in the vault."""

import posixpath
import re
from html import unescape
from random import Random
from urllib.parse import unquote

import pytest

from campaigns.actions import check_results, guilds, hands, heroes, items, rolls, story, village
from tests.chronicle.awkward_texts import jumble
from tests.chronicle.history import History, words
from tests.chronicle.test_exports import READER, assert_links_work
from tests.chronicle.test_finding import rename


def note_in(history, folder, name=""):
    return next(note for path, note in history.vault().items() if path.startswith(f"{folder}/{name}"))


def leads_to(history, html, shown):
    address = re.search(rf'href="([^"]*/named/[^"]*)">{re.escape(shown)}<', html)[1]
    return history.client().get(unescape(address))["Location"]


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("[[Yorick Dunnock]]'s bell", "dunnock’s bell"),
        ("[[Marl|the widow]]'s eels", "widow's"),
        ("un**believ**able", "unbelievable"),
        ("[the map](http://a.b/c)'s edge", "map's"),
        ("`old_well`'s rope", "old_well's"),
        ("Salt &amp;pepper 3\\*4", "&pepper 3*4"),
    ],
)
def test_what_a_story_shows_can_be_found(history, written, typed):
    history.tell(written)
    assert "1 result" in history.read("search", q=typed)


def test_a_heading_a_former_name_and_a_skill_can_be_found(history):
    season, hero = history.tell(), history.hero("East", skills=[("Eel-wrestling", "body")])
    rename(history, hero, "Robert")
    assert f"#season-{season.number}" in history.html("search", q=season.theme)
    assert f"#season-{season.number}" in history.html("search", q="spring of year 1")
    for query in ("east's champion", "eel-wrestling"):
        assert history.url("life", hero) in history.html("search", q=query)


def test_results_and_mentions_are_plain_text_but_a_name_keeps_its_marks(history):
    history.tell("# The flood\n\n**Nobody** told [[North]].", "*Wet*")
    for page in (history.read("search", q="flood"), history.read("life", history.guild("North"))):
        assert "The flood Nobody told North." in page and "*Wet*" in page and "#" not in page


def test_a_hidden_roll_that_is_revealed_is_in_the_heros_life_once(history):
    history.tell()
    hero, goal = history.hero("East"), history.do("GM", story.set_goal, "Find the bell", 3, 0)
    roll = history.do("East", rolls.roll_check, rolls.Attempt(hero, "body"), goal, audience="private", typed=9)
    assert "bell" not in history.read("life", hero, who="West")
    history.do("North", check_results.apply_result, roll)
    history.do("East", rolls.reveal_roll, roll)
    lives = [history.read("life", hero, who=who) for who in ("West", "East")]
    for life in (*lives, note_in(history, "Heroes", hero.name)):
        assert "achieves “Find the bell”" in life and life.count("Rolled 9") == 1


def test_a_link_keeps_its_target_when_its_name_passes_to_another(history):
    old, new = rename(history, history.heroes("East")[0], "Bob"), history.heroes("West")[0]
    place = history.do("GM", village.add_lore, "place", "The ford")
    season = history.tell("[[Bob|The first]] came.")
    history.do("GM", village.answer_questions, {"notables": "[[Bob|The notable]]"})
    rename(history, old, "Robert")
    rename(history, new, "Bob")
    history.do("GM", story.write_story, season, {"story": "[[Bob|The first]] came, and stayed."})
    history.do("GM", village.edit_lore, place, {"text": "[[Bob|The second]] fishes here."})
    assert leads_to(history, history.html("play"), "The first") == history.url("life", old)
    assert leads_to(history, history.html("village"), "The notable") == history.url("life", old)
    page, book, vault = history.html("chronicle"), history.book(), "".join(history.vault().values())
    for shown, hero, name in (("The first", old, "Robert"), ("The notable", old, "Robert"), ("The second", new, "Bob")):
        assert leads_to(history, page, shown) == history.url("life", hero)
        assert f'-{hero.number}">{shown}<' in book
        assert f"[{shown}](../Heroes/{name}.md)" in vault


def test_buildings_items_headings_and_links_in_tables_are_links_everywhere(history):
    marl = history.do("GM", village.add_lore, "person", "Marl")
    table = "| Who | Owes |\n|-|-|\n| [[Marl\\|the widow]] | 3 |\n| [[Marl|the eel-wife]] | 4 |"
    history.tell(f"[[Mill]] [[Spoon]] [[Marl#Debts]]\n\n{table}")
    mill = history.do("GM", village.add_building, name="Mill", strength=3)
    spoon = history.do("GM", items.find_item, history.heroes("East")[0], "Spoon", [])
    page, book, vault = history.html("chronicle"), history.book(), history.vault()
    assert_links_work(book)
    season = READER.render(note_in(history, "Seasons"))
    targets = {"Mill": mill, "Spoon": spoon, "Marl#Debts": marl, "the widow": marl, "the eel-wife": marl}
    for shown, record in targets.items():
        assert leads_to(history, page, shown) == history.url("life", record)
        assert f'-{record.number}">{shown}<' in book
        path = posixpath.normpath("Seasons/" + unquote(re.search(rf'href="([^"]*)">{shown}<', season)[1]))
        assert f'title: "{record.name}"' in vault[path]
    assert "<td>4</td>" in page and "<td>4</td>" in season


def test_short_lines_stay_lines_for_a_strict_reader(history):
    history.tell()
    history.do("GM", village.reveal_note, history.do("GM", village.write_note, "One\nTwo\nThree"))
    assert "One<br />\nTwo<br />\nThree" in READER.render(note_in(history, "Seasons"))


def test_obsidian_finds_no_maths_highlight_tag_or_comment_in_prose(history):
    typed = "It cost $5 or $6, a fair == price, for #4 and #eels: 100%% true ^so"
    history.do("GM", village.add_lore, "person", "Marl", typed)
    text = note_in(history, "People and places").partition("# Marl\n\n")[2]
    assert words(READER.render(text)) == typed
    assert not re.search(r"(?<!\\)[$#^]|==|%%", text)


def test_a_strict_reader_shows_any_text_as_the_page_does(history):
    rng = Random(3)
    texts = (jumble(rng, 14).replace("%%", "%").replace("%%", "") for _ in range(60))
    people = [history.do("GM", village.add_lore, "person", f"P{n}", text.strip()) for n, text in enumerate(texts)]
    page, vault = history.html("chronicle"), history.vault()
    for person in people:
        shown = re.search(rf'-{person.number}">.*?</h4>(.*?)</div>', page, re.DOTALL)[1]
        exported = READER.render(vault[f"People and places/{person.name}.md"].partition(f"# {person.name}\n")[2])
        assert words(exported).replace(" ", "") == words(shown).replace(" ", ""), person.text


def test_names_with_full_stops_are_told_as_typed(history):
    guild = history.guild("North")
    history.do("GM", guilds.edit_guild, guild, {"name": "Crème & Co.", "master": "Wat Jr."})
    anne, other = rename(history, history.heroes("East")[0], "St. Anne"), history.heroes("West")[0]
    history.tell()
    for hero in (anne, other):
        history.set(hero, bonus_dice=1)
    history.do("GM", heroes.recruit, guild, {"name": "Wat", **anne.scores})
    history.settle()
    told = f"Gone with the season: the bonus dice of St. Anne and the bonus dice of {other.name}."
    assert told in history.read("life", anne) and told in history.read("life", other)
    for text in (history.read("chronicle"), *(words(READER.render(note)) for note in history.vault().values())):
        assert not re.search(r"(Co|Jr)\.\.", text)


def test_a_ghosts_first_heroes_are_told_once_with_their_guild(db):
    history = History(("North", "East"))
    history.tell()
    ghost = next(guild for guild in history.scene().guilds if guild.ghost)
    assert history.read("chronicle").count(history.scene().heroes_of(ghost)[0].name) == 1


def test_a_hand_that_is_thrown_in_adds_no_second_reckoning(history):
    history.tell(East="5S")
    history.set(history.heroes("North")[0], hurt=2)
    history.settle()
    history.do("GM", hands.deal, real_cards=True)
    page = history.read("era", history.close())
    assert page.count("Gone with the season") == 1 and "ended the era early" in page


def test_a_pinned_roll_of_real_dice_is_marked_everywhere(history):
    history.tell()
    roll = history.do("East", rolls.roll_check, rolls.Attempt(history.hero("East"), "body"), 8, typed=9)
    history.do("East", rolls.pin_roll, roll, True)
    for told in (history.read("chronicle"), words(history.book()), note_in(history, "Seasons")):
        assert "Rolled 9 with real dice for 8." in told
