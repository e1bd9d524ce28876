import json
from base64 import b64encode
from io import BytesIO, StringIO

import pytest
from django.core.management import call_command

from campaigns.actions import almanac
from campaigns.actions.village import edit_lore
from campaigns.chronicle import links
from campaigns.chronicle.vault import markdown_vault
from campaigns.notes_import.files import files_in_zip
from campaigns.notes_import.merging import import_notes, keeper_of_pictures
from campaigns.notes_import.reading import read_vault
from campaigns.state.almanac import known_entries
from tests.almanac.files import image_file, zipped
from tests.campaigns.village import refused

MARL = """---
title: Marl the Eel-wife
aliases: [Marl, "Old M"]
tags:
  - npc
  - "#marsh"
---
# Marl the Eel-wife
She lives by [[Places/Weir#Sluice|the sluice]]. #suspect %%She drowned the reeve.%%

![[marl.png|200]]
"""
VAULT = {
    "People/marl.md": MARL,
    "Places/Weir.md": "See [her](../People/marl.md).",
    "Attachments/marl.png": image_file(),
    ".obsidian/app.json": "{}",
}


def read(files):
    return read_vault(files_in_zip(zipped(files)), lambda picture, earlier: picture.digest)


def bring(group, files, who="East"):
    vault = read_vault(files_in_zip(zipped(files)), keeper_of_pictures(group.scene().campaign))
    group.do(who, import_notes, vault.drafts)
    return {lore.name: lore for lore in known_entries(group.scene(who))}


def test_a_note_keeps_its_title_aliases_tags_links_and_pictures():
    vault = read(VAULT)
    marl, weir = vault.drafts
    assert (marl.name, marl.kind, weir.kind) == ("Marl the Eel-wife", "person", "place")
    assert (marl.aliases, marl.tags) == (["Marl", "Old M"], ["npc", "marsh", "suspect"])
    assert marl.text.startswith("She lives by [[Weir|the sluice]].")
    assert marl.text.endswith(f"![](picture:{vault.pictures[0]})")
    assert (weir.text, vault.skipped) == ("See [[Marl the Eel-wife|her]].", [])


@pytest.mark.parametrize(
    "saved_again",
    [
        {**VAULT, "People/marl.md": "\ufeff" + MARL.replace("\n", "\r\n")},
        {f"My vault/{path}": content for path, content in VAULT.items()} | {"__MACOSX/._My vault": "x"},
        {path.replace("/", "\\"): content for path, content in VAULT.items()},
    ],
    ids=["by Notepad", "packed by a Mac", "packed by PowerShell"],
)
def test_it_makes_no_difference_how_a_vault_was_saved(saved_again):
    assert read(saved_again) == read(VAULT)


@pytest.mark.parametrize(
    "properties", ["", "created: <% tp.date.now() %>\n", "a: [unclosed\n", "title: {{title}}\n", "tags:\n\t- tab\n"]
)
def test_front_matter_is_never_prose_even_when_it_is_not_yaml(properties):
    (draft,) = read({"Fen.md": f"---\n{properties}---\nWet."}).drafts
    assert (draft.name, draft.text) == ("Fen", "Wet.")


@pytest.mark.parametrize(
    "top",
    [
        "---\n  title: Fen\n  tags: [wet]\n---",
        '---\n{"title": "Fen",\n "tags": ["wet"]}\n---',
        '+++\ntitle = "Fen"\ntags = [\n  "wet",\n]\n+++',
        "<%* let a = 1 %>\n---\n# a comment\ntitle: Fen\ntags: wet\n---",
    ],
    ids=["indented", "JSON", "TOML", "after a script"],
)
def test_front_matter_is_read_in_its_rarer_forms(top):
    (draft,) = read({"a.md": f"{top}\nWet."}).drafts
    assert (draft.name, draft.tags, draft.text) == ("Fen", ["wet"], "Wet.")


@pytest.mark.parametrize("between", ["We ran.", "She said: run.\n\nAnd we ran.", "*We ran.*"])
def test_prose_between_two_rules_is_not_front_matter(between):
    assert between in read({"Fen.md": f"---\n{between}\n---\nWet."}).drafts[0].text


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ('<b>Eels</b><BR/>are <span style="color:red">red</span>', "**Eels**\nare red"),
        ("| one<br>two |", "| one · two |"),
        ("Eels <!-- lie --> %% and <!-- so --> do I %%", "Eels %% lie %% %% and <!-- so --> do I %%"),
        ("Eels[^1]\n\n[^1]: Ibid", "Eels\\[1]\n\n\\[1]: Ibid"),
        ("`<b>` <script> a <b and c> d", "`<b>` <script> a <b and c> d"),
        ("![[rules.pdf#page=3]]", "*(rules.pdf, not imported)*"),
    ],
)
def test_what_is_not_our_markdown_is_made_readable(typed, kept):
    assert read({"Fen.md": typed, "rules.pdf": "%PDF"}).drafts[0].text == kept


def test_a_picture_that_a_word_processor_wrote_into_the_text_is_kept():
    vault = read({"Fen.md": f"![][image1]\n\n[image1]: <data:image/png;base64,{b64encode(image_file()).decode()}>"})
    assert vault.drafts[0].text.startswith(f"![](picture:{vault.pictures[0]})") and not vault.skipped


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("> [!warning] Deep\n> Do not wade.", '<blockquote class="callout bad">\n<p class="callout-title">Deep</p>'),
        ("It is ==very *deep*==.", "<mark>very <em>deep</em></mark>"),
        ("- [x] Buy rope", 'aria-label="Done" checked> Buy rope'),
        ("| Eel | Price |\n|---|--:|\n| One | 2 |", '<td class="to-right">2</td>'),
    ],
)
def test_callouts_highlights_tasks_and_tables_render(typed, html):
    assert html in links.told(typed, lambda name: "")


def test_one_odd_file_never_stops_the_rest():
    odd = {"bytes.md": b"\xff\x00", "long.md": "a" * 50_001, "rules.pdf": "%PDF", "torn.png": image_file()[:40]}
    vault = read({**odd, "Fen.md": "![[torn.png]]"})
    assert [draft.name for draft in vault.drafts] == ["Fen"]
    assert [skipped.path for skipped in vault.skipped] == list(odd)
    assert "UTF-8" in vault.skipped[0].why and "50,000 characters" in vault.skipped[1].why


def test_notes_of_one_name_are_told_apart_and_each_link_finds_the_nearest():
    drafts = read({"A/Index.md": "", "B/Index.md": "", "B/Fen.md": "[[Index]]"}).drafts
    assert [(d.name, d.text) for d in drafts] == [("Index (A)", ""), ("Fen", "[[Index (B)|Index]]"), ("Index (B)", "")]


def test_what_is_no_vault_or_too_large_is_refused_whole():
    with refused("not a ZIP"):
        files_in_zip(BytesIO(b"Dear diary"))
    with refused("no Markdown notes"):
        read({"map.png": image_file()})
    with refused("the limit is 5,000"):
        read({f"{number}.md": "" for number in range(5001)})


def test_the_browser_previews_first_and_everything_arrives_private(group):
    fields = group.dialog("East", "send-notes").values
    group.visitor("East").client.post(group.url("send-notes"), {**fields, "notes": zipped(VAULT)})
    preview = group.page("East", "preview-notes")
    assert "2 notes and 1 picture" in preview.text and not known_entries(group.scene("East"))
    preview.press("Import them")
    assert [known_entries(group.scene(who)).count() for who in ("East", "GM")] == [2, 0]


def test_importing_again_updates_what_changed_and_doubles_nothing(group):
    first = bring(group, VAULT)
    group.do("East", edit_lore, first["Marl the Eel-wife"], {"text": "Rewritten here."})
    again = bring(group, {**VAULT, "Places/Weir.md": "It broke."})
    assert again == first
    assert [lore.text for lore in again.values()] == ["Rewritten here.", "It broke."]


def test_what_is_new_in_a_note_that_was_shared_arrives_private(group):
    group.do("East", almanac.share_lore, bring(group, {"Fen.md": "Wet."})["Fen"], secret=False)
    fen = bring(group, {"Fen.md": "Wet.\n\nThe gold is here."})["Fen"]
    assert ["The gold is here" in group.page(who, "entry", fen).text for who in ("East", "West")] == [True, False]


def test_an_import_is_undone_in_one_step(group):
    bring(group, VAULT)
    group.undo("East")
    assert not known_entries(group.scene("East"))


def test_our_own_vault_comes_back_with_its_links_and_pictures(group):
    bring(group, VAULT)
    vault = read_vault(files_in_zip(BytesIO(markdown_vault(group.scene("East")))), lambda picture, _: picture.digest)
    marl = next(draft for draft in vault.drafts if draft.name == "Marl the Eel-wife")
    assert (marl.kind, marl.aliases[:2], vault.skipped) == ("person", ["Marl", "Old M"], [])
    assert "[[Weir|the sluice]]" in marl.text and "(picture:" in marl.text


@pytest.mark.parametrize("packed", [False, True])
def test_the_command_takes_a_folder_or_a_zip_for_the_gm(group, tmp_path, packed):
    path, printed, files = tmp_path / "notes", StringIO(), {**VAULT, "rules.pdf": "%PDF"}
    if packed:
        path.write_bytes(zipped(files).read())
    else:
        for name, content in files.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    call_command("import-notes", group.scene().campaign.key, str(path), "--json", stdout=printed)
    skipped = [{"path": "rules.pdf", "why": "It is not a Markdown note, or a JPEG, PNG, WebP, HEIC or GIF picture."}]
    assert json.loads(printed.getvalue()) == {"notes": 2, "pictures": 1, "skipped": skipped}
    assert [known_entries(group.scene(who)).count() for who in ("GM", "East")] == [2, 0]
