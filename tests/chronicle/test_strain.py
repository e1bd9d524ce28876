"""No text asks for more than its share. These count work and output; benchmarks/prose.py times the same texts."""

import re
import unicodedata
from random import Random

import pytest
from markdown_it.parser_inline import ParserInline

from campaigns.actions import village
from campaigns.chronicle import links
from campaigns.models import Lore
from tests.chronicle.awkward_texts import ACCENTS, KNOWN, jumble, repetitive
from tests.chronicle.history import words


def stored(history, text):
    """As an earlier release or an archive may have left it."""
    return history.set(history.do("GM", village.add_lore, "person", "Marl"), text=text)


@pytest.mark.parametrize("kind", ["tables", "references", "quotations", "emphasis"])
def test_a_text_that_would_swell_or_nest_without_end_is_shown_whole_and_plainly(history, kind):
    text = KNOWN[kind][:2_000] if kind == "tables" else KNOWN[kind]
    page = history.html("life", stored(history, text))
    assert len(page) < 10_000 + 5 * len(text)
    assert " ".join(text.split()) in words(page)


@pytest.mark.parametrize("text", ["[" * 5_000, "[[a" * 1_600, "[" * 20 + "&" * 5_000])
def test_brackets_are_looked_past_only_so_often(history, monkeypatch, text):
    looks, skip = [], ParserInline.skipToken
    monkeypatch.setattr(ParserInline, "skipToken", lambda parser, state: (looks.append(1), skip(parser, state)))
    assert text in history.read("life", stored(history, text))
    assert len(looks) <= 10 * len(text)


def test_a_run_of_accents_is_never_sorted_whole(history, monkeypatch):
    lengths, normalize = [0], unicodedata.normalize
    monkeypatch.setattr(unicodedata, "normalize", lambda form, s: (lengths.append(len(s)), normalize(form, s[:99]))[1])
    history.tell()
    assert history.client().post("/new/", {"name": ACCENTS, "gm": "Ada"}).status_code == 422
    assert "limit of 100 accents" in history.press("new-note", text=ACCENTS).text
    stored(history, f"[[North]] {ACCENTS}")
    assert "1 result" in history.read("search", q="marl north")
    assert "Marl" in history.read("life", history.guild("North"))
    assert max(lengths) < 1_000


def test_a_long_story_with_lists_and_a_table_keeps_its_formatting():
    paragraph = "The *well-sinker* met [[Marl]] at the ford, and said: “No!” It rained, as it does.\n\n"
    html = links.told(paragraph * 450 + "- an eel\n" * 300 + "\n|a|b|c|\n|-|-|-|\n" + "|1|2|3|\n" * 300, lambda _: "#")
    assert [html.count(tag) for tag in ("<em>", "<a ", "<li>", "<td>")] == [450, 450, 300, 900]


def test_any_text_is_shown_searched_and_exported_at_a_size_in_step_with_its_own(history):
    rng = Random(1)
    texts = [*(jumble(rng, 60) for _ in range(40)), *(repetitive(rng, 1_500) for _ in range(15))]

    def outputs():
        pages = [history.html("chronicle"), history.html("search", q="marl"), history.html("life", north)]
        return [*pages, history.book(), "".join(history.vault("GM").values())]

    north = history.guild("North")
    empty = outputs()
    for text in texts:
        history.do("GM", village.add_lore, "person", "Marl", text)
    assert Lore.objects.count() == len(texts)
    for before, after in zip(empty, outputs(), strict=True):
        assert len(after) - len(before) < 30 * sum(map(len, texts))


def test_any_text_stays_text_on_a_page():
    rng = Random(2)
    ours = "p br a em strong s mark code pre h1 h2 h3 h4 h5 h6 hr ul ol li blockquote span div "
    ours += "table thead tbody tr th td"
    for text in (jumble(rng, 30) for _ in range(500)):
        html = links.told(text, lambda name: f"#{name}")
        opened = []
        for closes, tag in re.findall(r"<(/?)([^\s>]*)[^<>]*>", html):
            assert tag in ours.split(), text
            if closes:
                assert opened.pop() == tag, text
            elif tag not in ("br", "hr"):
                opened.append(tag)
        assert not opened, text
