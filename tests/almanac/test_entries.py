import pytest
from django.http import QueryDict

from campaigns.actions import almanac, guilds
from campaigns.actions.village import add_lore, add_threat, edit_lore, write_note
from campaigns.archive.exporting import json_archive
from campaigns.chronicle.book import html_book
from campaigns.chronicle.vault import markdown_vault
from campaigns.page_context.almanac import Index
from campaigns.state.almanac import handout_of, known_entries
from tests.almanac.files import unzipped
from tests.campaigns.village import refused

EVERYONE = ["GM", "North", "East", "South", "West"]


def readers(group, lore):
    return [who for who in EVERYONE if lore in known_entries(group.scene(who))]


def all_that_reaches(group, who):
    scene = group.scene(who)
    pages = [group.page(who, name).html for name in ("almanac", "village", "journal", "all-versions", "play")]
    pages += [group.page(who, name, query="?q=eel").html for name in ("search", "names")]
    return "".join([*pages, json_archive(scene).decode(), *unzipped(markdown_vault(scene)), str(html_book(scene))])


@pytest.fixture
def court(group):
    return group.do("North", add_lore, "faction", "The Eel Court", "They crown a pike.\n\nPike is bribed.", secret=True)


def test_a_secret_entry_reaches_its_author_alone(group, court):
    assert readers(group, court) == ["North"]
    assert group.page("GM", "entry", court).status == 404
    assert "They crown a pike" in all_that_reaches(group, "North")
    seen = all_that_reaches(group, "GM")
    assert "Eel Court" not in seen and "crown a pike" not in seen


def test_an_entry_is_shown_to_chosen_guilds_and_then_to_everyone(group, court):
    dialog = group.dialog("North", "share-lore", court)
    assert "Tick the guilds" in dialog.refused(seen_by="guilds").mistakes
    dialog.press(seen_by="guilds", guilds=[group.guild("West")])
    assert readers(group, court) == ["North", "West"]
    assert "Eel Court" not in all_that_reaches(group, "East")
    group.dialog("North", "share-lore", court).press(seen_by="everyone")
    assert readers(group, court) == EVERYONE


def test_guilds_that_were_ticked_get_nothing_of_an_entry_that_is_for_its_author_alone(group):
    dialog = group.dialog("North", "new-lore", query="?private")
    dialog.press(name="The Eel Court", guilds=[group.guild("West")])
    assert "Eel Court" not in all_that_reaches(group, "West")


def test_a_player_whose_guild_has_left_can_still_read_what_it_was_shown(group, court):
    group.dialog("North", "share-lore", court).press(seen_by="guilds", guilds=[group.guild("West")])
    group.do("GM", guilds.send_away, group.guild("West"))
    assert readers(group, court) == ["North", "West"]


def test_an_entry_that_was_made_public_by_a_slip_can_be_hidden_again(group):
    lore = group.do("North", add_lore, "person", "The Eel King", "He is three eels.")
    group.do("North", almanac.share_lore, lore, secret=True)
    assert "Eel King" not in all_that_reaches(group, "East")


def test_its_author_decides_who_may_edit_it(group):
    lore = group.do("North", add_lore, "place", "The weir")
    group.do("East", edit_lore, lore, {"text": "Loud."})
    with refused("Only its author decides"):
        group.do("East", almanac.share_lore, lore, secret=False, locked=True)
    group.do("North", almanac.share_lore, lore, secret=False, locked=True)
    for who in ("East", "GM"):
        with refused("Only its author can edit"):
            group.do(who, edit_lore, lore, {"text": "Quiet."})


def test_a_deleted_entry_leaves_the_index_and_search_until_it_is_restored(group):
    lore = group.do("North", add_lore, "place", "The weir", "Otters fish here.")
    group.page("North", "entry", lore).press("Delete")
    assert "The weir" not in group.page("East", "almanac").text
    assert "fish here" not in group.page("East", "search", query="?q=otters").text
    group.page("North", "almanac").open("Deleted entries").open("Place").press("Restore it")
    assert "fish here" in group.page("East", "search", query="?q=otters").text


def test_one_passage_is_revealed_and_the_rest_stays_its_authors(group, court):
    dialog = group.dialog("North", "reveal-passages", court)
    dialog.press(passages=dialog.root.all("input", name="passages")[0].attrs["value"])
    seen = all_that_reaches(group, "East")
    assert "They crown a pike" in seen and "bribed" not in seen
    assert "Pike is bribed" in group.page("North", "entry", court).text


def test_an_entry_lists_its_links_its_mentions_and_its_seasons(group):
    weir = group.do("North", add_lore, "place", "The weir", "[[Marl]] fishes here.", aliases=["Old Roarer"])
    marl = group.do("North", add_lore, "person", "Marl")
    group.season("S")
    group.dialog("North", "story", group.scene().season).press(title="High Water", story="[[old roarer]] broke.")
    page = group.page("East", "entry", weir)
    assert page.offers("Marl") and "High Water" in page.root.all("ol", **{"class": "list appearances"})[0].text
    assert "fishes here" in group.page("East", "entry", marl).text


def test_a_secret_entry_is_no_back_link_for_others(group):
    marl = group.do("East", add_lore, "person", "Marl")
    group.do("North", add_lore, "thread", "The drowning", "[[Marl]] did it.", secret=True)
    assert [who for who in EVERYONE if "did it" in group.page(who, "entry", marl).text] == ["North"]


def test_the_name_that_was_asked_for_comes_before_those_that_only_hold_it(group):
    for name in ("A weir-keeper", "The weir"):
        group.do("East", add_lore, "place", name)
    assert [lore.name for lore in Index(group.scene(), QueryDict("q=weir")).entries] == ["The weir", "A weir-keeper"]


def test_a_tag_finds_the_tags_beneath_it(group):
    for name, tags in {"Fen": "#marsh/north, wet", "Bog": "Marsh", "Pie": "marshmallow"}.items():
        group.dialog("East", "new-lore").press(name=name, tags=tags)
    names = group.page("West", "almanac", query="?tag=marsh").root.all("b", **{"class": "wrap-two"})
    assert [name.text for name in names] == ["Bog", "Fen"]


def test_what_was_prepared_comes_into_the_season_in_one_tap(group, court):
    group.season("S")
    threat = group.do("North", add_threat, name="A troll", strength=9, secret=True)
    for prepared in (court, threat):
        group.page("North").press("Bring in", f"prepared-{prepared.number}")
    page = group.page("East")
    assert "The Eel Court" in page.part("cast").text and "A troll" in page.text


def test_a_handout_reaches_the_phones_and_the_tv_without_its_private_passages(group):
    letter = group.do("North", add_lore, "topic", "A letter", "Come alone. %%It is forged.%%", secret=True)
    group.page("North", "entry", letter).press("As a handout")
    for page in (group.page("East"), group.visitor(None).get(f"/tv/{group.scene().campaign.tv_key}/")):
        assert "Come alone." in page.text and "forged" not in page.html
    assert readers(group, letter) == ["North"]
    group.season("S")
    assert handout_of(group.scene()) is None


def test_every_player_has_private_notes(group):
    group.do("West", write_note, "I trust nobody.")
    assert [who for who in EVERYONE if "I trust nobody" in group.page(who, "secrets").text] == ["West"]


def test_a_link_is_completed_from_the_names_that_its_writer_knows(group, court):
    group.do("East", add_lore, "person", "Pike", aliases=["Éel-wife"])

    def offered(who):
        return [name.attrs["data-link"] for name in group.page(who, "names", query="?q=eel").root.all("li")]

    assert offered("North")[:2] == ["Pike|Éel-wife", "The Eel Court"]
    assert "The Eel Court" not in offered("East")
