"""What is written between %% marks is for its author alone."""

import io
import zipfile

import pytest
from django.apps import apps

from campaigns.actions import chronicle, eras, nights, village
from campaigns.models import Entry, Lore, Note

TYPED = "Marl sells eels. %%She drowned the reeve.%%"


def all_that_is_sent_to(group, who):
    scene = group.scene()
    pages = ["play", "screen", "journal", "village", "secrets", "chronicle", "timeline", "hall", "keepsake"]
    found = [group.page(who, name) for name in pages]
    found += [group.page(who, "search", query="?q=marl"), group.sheet(who, "North")]
    found += [group.page(who, name, scene.era) for name in ("era-book", "download-era")]
    found += [group.page(who, "download", "json")]
    vault = zipfile.ZipFile(io.BytesIO(group.page(who, "download", "markdown").response.content))
    return " ".join([*(page.html for page in found), *(vault.read(name).decode() for name in vault.namelist())])


def write_everywhere(group):
    group.season("S", North="5D")
    hero, play = group.heroes("North")[0], group.spend("North", "5D", "gold", line=TYPED)
    group.dialog("North", "story", group.scene().season).press(story=TYPED)
    group.dialog("North", "new-lore").press(name="Marl", text=TYPED)
    group.dialog("North", "answer", "world").press(world=TYPED)
    group.dialog("North", "edit-hero", hero).press(note=TYPED)
    group.dialog("North", "immortalise", hero).press(memorial_kind="poem", memorial=TYPED)
    group.dialog("North", "new-note").press(text=TYPED)
    group.do("North", village.reveal_note, group.latest(Note))
    return hero, play


def test_a_private_passage_in_any_text_reaches_only_its_author(group):
    hero, play = write_everywhere(group)
    group.do("GM", chronicle.publish_era, group.scene().era)
    scene = group.scene()
    dialogs = [("story", scene.season), ("edit-lore", group.latest(Lore)), ("answer", "world"), ("line", play)]
    for dialog in [*dialogs, ("edit-hero", hero), ("immortalise", hero)]:
        assert "drowned" not in group.dialog("GM", *dialog).html
        assert TYPED in group.dialog("North", *dialog).text
    for page in (group.page("North"), group.page("North", "village"), group.sheet("North")):
        assert "She drowned the reeve." in page.text
    group.do("GM", nights.end_tonight)
    public = [f"/tv/{scene.campaign.tv_key}/", f"/read/{scene.era.public_key}/"]
    for sent in [all_that_is_sent_to(group, "GM"), *(group.visitor(None).get(path).html for path in public)]:
        assert "Marl sells eels." in sent
        assert "drowned" not in sent


def test_someone_else_who_edits_the_text_neither_sees_nor_removes_a_passage(group):
    group.dialog("East", "new-lore").press(name="Marl", text="Marl sells eels. %%She drowned him.%% She is kind.")
    marl = group.latest(Lore)
    theirs = group.dialog("West", "edit-lore", marl)
    assert theirs.values["text"] == ["Marl sells eels. She is kind."]
    theirs.press(text="Old Marl sells eels. She is kind. %%I owe her.%%")
    assert group.dialog("East", "edit-lore", marl).values["text"] == [
        "Old Marl sells eels. %%She drowned him.%% She is kind."
    ]
    group.dialog("GM", "edit-lore", marl).press(text="")
    assert group.dialog("West", "edit-lore", marl).values["text"] == ["%%I owe her.%%"]


def test_changing_only_a_passage_shows_in_nobody_elses_journal(group):
    marl = group.do("East", village.add_lore, "person", "Marl", "Marl sells eels.")
    before = group.page("GM", "journal").text
    group.dialog("East", "edit-lore", marl).press(text=TYPED)
    assert group.page("GM", "journal").text == before


def test_a_passage_that_its_author_takes_out_can_still_be_read_by_them(group):
    marl = group.do("East", village.add_lore, "person", "Marl", TYPED)
    group.dialog("East", "edit-lore", marl).press(text="Marl sells eels.")
    assert "drowned" not in group.page("East", "village").text
    assert "She drowned the reeve." in group.page("East", "secrets").text


def test_a_passage_outlives_someone_elses_undo_of_its_text(group):
    group.do("East", village.add_lore, "person", "Marl", TYPED)
    group.undo("GM")
    assert "She drowned the reeve." in group.page("East", "secrets").text


@pytest.mark.postgres
def test_passages_that_an_earlier_release_stored_in_the_open_go_to_whoever_first_wrote_them(group, monkeypatch):
    from campaigns.upgrades import split_private_passages

    with monkeypatch.context() as as_released:
        as_released.setattr("campaigns.journal.Act.set_apart", lambda act, record, field, typed: typed)
        write_everywhere(group)
        marl = group.latest(Lore)
        group.do("East", village.edit_lore, marl, {"text": f"{TYPED} %%I saw it.%% %%Or did I?%%"})
        group.do("East", village.edit_lore, marl, {"name": "Marl %%the hag%%", "text": f"{TYPED} %%I saw it.%%"})
        group.do("GM", nights.end_tonight)
        group.do("GM", eras.end_era_early)
        group.do("GM", eras.close_era)
    assert "drowned" in Entry.objects.get(action="reveal_note").text

    split_private_passages(apps, group.gm.campaign_id, group.gm.id)

    sent = all_that_is_sent_to(group, "GM")
    assert [words for words in ("drowned", "I saw it", "did I", "the hag") if words in sent] == []
    assert group.dialog("North", "edit-lore", marl).values["text"] == [TYPED]
    assert group.dialog("East", "edit-lore", marl).values["text"] == ["Marl sells eels. %%I saw it.%%"]
    assert all(words in group.page("East", "secrets").text for words in ("Or did I?", "the hag"))
