import pytest
from django.test import Client

from campaigns.actions import chronicle, village
from campaigns.chronicle import links
from campaigns.models import Era
from tests.chronicle.history import words

TYPED = "Marl sells eels. %%She drowned [[North|the reeve]].%%"


@pytest.fixture
def marl(history):
    return history.do("East", village.add_lore, "person", "Marl", TYPED)


def pages(history, marl, who):
    shown = [("chronicle",), ("life", marl), ("life", history.guild("North")), ("record-versions", marl)]
    return [history.html(*page, who=who) for page in shown] + [history.html("search", q="eels drowned", who=who)]


def test_only_its_author_reads_or_finds_a_private_passage(history, marl):
    assert all("reeve" in page for page in pages(history, marl, "East"))
    assert not any("reeve" in page for page in pages(history, marl, "GM"))
    assert "Private: She drowned the reeve. End of private." in history.read("life", marl, who="East")
    assert "1 result" in history.read("search", q="sells", who="East")


def test_no_book_or_public_page_holds_a_private_passage(history, marl):
    history.do("GM", chronicle.publish_era, history.scene().era)
    public = Client().get(f"/read/{Era.objects.get().public_key}/").text
    for book in (history.book(who="East"), history.book(every_secret=True), public):
        assert "sells eels" in book and "drowned" not in book


def test_a_vault_has_its_readers_own_passages_as_comments(history, marl):
    history.press("edit-lore", marl, who="West", kind="person", name="Marl", text="%%One\n\nTwo%% Marl sells eels.")
    own, others = "%%She drowned [the reeve](../Guilds/North.md).%%", "%%\nOne\n\nTwo\n%%"
    readers = [{"who": "East"}, {"who": "West"}, {"who": "GM"}, {"every_secret": True}]
    notes = [history.vault(**reader)["People and places/Marl.md"] for reader in readers]
    assert [(own in note, others in note, note.count("%%")) for note in notes] == [
        (True, False, 2),
        (False, True, 2),
        (False, False, 0),
        (True, True, 4),
    ]


def test_a_passage_that_was_taken_out_or_undone_stays_in_its_authors_versions(history, marl):
    history.press("edit-lore", marl, who="East", kind="person", name="Marl", text="Marl sells eels.")
    wat = history.do("East", village.add_lore, "person", "Wat", "%%He saw it.%%")
    history.undo()
    assert "reeve" not in history.read("life", marl, who="East")
    for record, said in ((marl, "drowned"), (wat, "He saw it.")):
        for page in (("record-versions", record), ("all-versions",)):
            assert said in history.read(*page, who="East")
        assert history.url("record-versions", record) in history.html("search", q=said, who="East")
        assert said not in history.read("all-versions") + history.read("record-versions", record)


@pytest.mark.parametrize(
    ("text", "public", "private"),
    [
        ("a %%b *c*%% d", "<p>a  d</p>", '<span class="aside">b <em>c</em></span>'),
        ("**a %%b** c%%", "<p>**a </p>", '<span class="aside">b** c</span>'),
        ("a %%b\n\n- c%% d", "<p>a</p><p>d</p>", '<div class="aside"><p>b</p><ul><li>c</li></ul></div>'),
        ('[a](b "%%<c>%%")', "", '<span class="aside">&lt;c&gt;</span>'),
    ],
)
def test_a_passage_is_marked_as_private_and_no_formatting_crosses_its_edge(text, public, private):
    html = links.told(text, lambda name: "").replace("\n", "")
    for label in ("Private: ", " End of private."):
        html = html.replace(f'<span class="unseen">{label}</span>', "")
    assert private in html and public in html.replace(private, "")


def test_a_lone_mark_is_ordinary_text():
    assert words(links.told("100%% wool", lambda name: "")) == "100%% wool"
