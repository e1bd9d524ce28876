import json
import posixpath
import re
from html import unescape
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from campaigns.actions import heroes
from campaigns.chronicle.book import html_book
from campaigns.chronicle.markdown import file_name, plain
from campaigns.models import Campaign, Member
from campaigns.sample.playing import play_sample
from campaigns.state.scene import Scene
from tests.chronicle.history import AWKWARD, History, words

# As Obsidian does, it lets raw HTML through.
READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


@pytest.fixture
def awkward(db):
    history = History(AWKWARD)
    for guild, name in zip(AWKWARD, ("Bob", "Bob", "BOB", "con"), strict=False):
        history.do("GM", heroes.edit_hero, history.heroes(guild)[0], {"name": name})
    linked = " ".join(f"[[{name}]]" for name in AWKWARD)
    history.tell(f"{linked} [[Bob (宿屋)]] [[Nobody]] <i>raw</i> ![a](#contents) `<[[code]]>`", "What? A/B: <title>")
    history.close("</style>")
    return history


def rendered(note):
    _, front, body = note.split("---\n", 2)
    facts = {key: json.loads(value) for key, _, value in (line.partition(": ") for line in front.splitlines())}
    return facts, READER.render(body)


def assert_links_work(book):
    places = re.findall(r' id="([^"]+)"', book)
    assert len(places) == len(set(places))
    addresses = re.findall(r'(?:href|src)="(?!data:image/)([^"]*)"', book)
    assert set(map(unescape, addresses)) <= {f"#{id}" for id in places}
    assert not re.search(r"<script|<link|@import|url\((?!#)", book)


def test_the_vault_has_a_note_for_everything_with_names_as_typed_and_links_that_work(awkward):
    vault = awkward.vault()
    titles = {}
    for path, note in vault.items():
        assert not re.search(r'[<>:"\\|?*]|/\.|/con\.', path) and path.count("/") == 1
        facts, html = rendered(note)
        titles[path] = facts["title"]
        assert words(html).startswith(facts["title"])
        assert not re.search(r"<(b|i|img|title|/style)\b", html)
        for link in re.findall(r'href="([^"#]*)"', html):
            assert posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(unescape(link)))) in vault
    assert [title for path, title in titles.items() if path.startswith("Guilds/")] == list(AWKWARD)
    assert list(titles.values()).count("Bob") == 2
    assert sum(path.startswith("Heroes/") for path in vault) == 18
    (season,) = (note for path, note in vault.items() if path.startswith("Seasons/"))
    facts, html = rendered(season)
    assert (facts["suit"], facts["storyteller"], facts["when"]) == ("spades", "Гильдия", "Spring of year 1")
    assert f"{' '.join(AWKWARD)} Bob (宿屋) Nobody <i>raw</i> !" in words(html) and "<[[code]]>" in words(html)
    bob = unquote(re.search(r'href="\.\./([^"]*)">Bob \(宿屋\)', html)[1])
    assert rendered(vault[bob])[0]["guild"] == "宿屋"


def test_the_book_is_one_file_with_names_as_typed_and_links_that_work(awkward):
    book = awkward.book()
    assert_links_work(book)
    assert f"{' '.join(AWKWARD)} Bob (宿屋) Nobody <i>raw</i>" in words(book)
    assert "<b>x</b>" not in book and book.count("</style>") == 1
    for name in AWKWARD:
        guild = awkward.guild(name)
        assert awkward.html("named", name=name) == awkward.html("life", guild)
        assert f"guild {name}" in awkward.read("life", guild)


def test_a_downloaded_book_has_a_safe_name(awkward):
    response = awkward.client("宿屋").get(
        awkward.url("download-era", awkward.scene().rows(type(awkward.scene().era))[0])
    )
    assert response["Content-Disposition"] == 'attachment; filename="style.html"'


def test_the_book_of_a_played_campaign_is_whole_and_lets_nobody_in(db):
    gm = play_sample(1, seed=1)
    campaign = Campaign.objects.get(id=gm.campaign_id)
    book = html_book(Scene(campaign, gm.id), every_secret=True)
    assert_links_work(book)
    assert all(part in words(book) for part in ("Contents", "The Age of the First Bell", "The race to 21", "Era 2"))
    assert all(part in words(book) for part in ("The Long Quarrel", "The fire went out", "The village’s hearths"))
    keys = [campaign.key, campaign.join_code, campaign.tv_key, *Member.objects.values_list("link", flat=True)]
    assert not any(key in book for key in keys)


@given(st.text(max_size=120) | st.sampled_from(["NUL", "com1.txt", "..", "a. ", "宿" * 120]))
def test_any_name_makes_a_file_name_that_windows_and_macos_accept(name):
    safe = file_name(name)
    assert re.fullmatch(r'[^\x00-\x1f<>:"/\\|?*. ]([^\x00-\x1f<>:"/\\|?*]*[^\x00-\x1f<>:"/\\|?*. ])?', safe)
    assert len(safe.encode()) < 200 and safe.split(".")[0].upper() not in ("NUL", "COM1")


@given(st.text("ab1 \\`*_[]<>#|~&;!().+-=", min_size=1).map(lambda text: " ".join(text.split())))
def test_a_name_in_a_note_reads_as_it_was_typed(name):
    html = READER.render(plain(name))
    assert unescape(html.removeprefix("<p>").removesuffix("</p>\n")) == name
