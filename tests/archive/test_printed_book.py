"""The PDF, read back as a reader's program would read it."""

# ruff: noqa: F811

import re
import subprocess
import sys
from io import BytesIO
from random import Random

import pytest
from django.core.management import CommandError
from pypdf import PdfReader

from campaigns.actions import council, eras, heroes, story
from campaigns.actions.village import add_threat, write_note
from campaigns.archive.importing import import_archive
from campaigns.book import bindery
from campaigns.book.manuscript import manuscript
from campaigns.book.printing import print_book
from campaigns.models import Hero
from campaigns.state.scene import Scene
from tests.archive.played import FIXTURE, SECRETS
from tests.archive.test_commands import run
from tests.campaigns.conftest import founded, village  # noqa: F401
from tests.chronicle.awkward_texts import jumble
from tests.chronicle.conftest import history  # noqa: F401
from tests.chronicle.history import History
from tests.full_game.conftest import full  # noqa: F401
from tests.pages.visitor import Visitor

MARKS = '#panic("x") $a^2$ @ref <label> // c /* d'
UNASSIGNED = "\U00050000"


def squeezed(text):
    """Lines may break anywhere, and small capitals have no case."""
    return re.sub(r"[\s\u00ad\u200b-]", "", text).casefold()


def pages_of(pdf):
    return [squeezed(page.extract_text()) for page in PdfReader(BytesIO(pdf)).pages]


def bookmarks(reader, outline):
    for item in outline:
        if isinstance(item, list):
            yield from bookmarks(reader, item)
        else:
            yield item.title, reader.get_destination_page_number(item) + 1


def written(table, folder, era=None, **options):
    scene = Scene(table.scene().campaign)
    options = {"every_secret": False, "progress": lambda done, of: None, **options}
    return manuscript(scene, range(era.ordinal if era else 1, (era or scene.era).ordinal + 1), folder, **options)


def test_the_players_edition_is_a_whole_book_with_true_page_numbers_and_no_secret(gm, tmp_path):
    file = tmp_path / "book.pdf"
    run("export", gm.campaign.key, "--format", "pdf", "--audience", "players", "--output", file)
    reader, pages = PdfReader(file), pages_of(file.read_bytes())
    assert [round(side * 25.4 / 72) for side in reader.pages[0].mediabox[2:]] == [148, 210]

    marks = dict(bookmarks(reader, reader.outline))
    assert {"The legends", "The roll of heroes", "Cards, dice and sums", "Index"} <= marks.keys()
    for title, page in marks.items():
        assert squeezed(title) in pages[page - 1]
        assert title == "Contents" or re.search(rf"{re.escape(squeezed(title))}[^.]*\.+{page}", pages[2]), title
    hero = squeezed(Scene(gm.campaign).rows(Hero).filter(name__regex=r"^\w+ \w+$")[1].name)
    listed = re.search(rf"{hero}\(era1\),([\d,–]+)", "".join(pages[marks["Index"] - 1 :]))[1]
    assert hero in pages[int(re.match(r"\d+", listed)[0]) - 1]

    fonts = [font.get_object() for page in reader.pages for font in page["/Resources"]["/Font"].values()]
    described = [font["/DescendantFonts"][0].get_object()["/FontDescriptor"] for font in fonts]
    assert all({"/FontFile2", "/FontFile3"} & descriptor.keys() for descriptor in described)

    everything = "".join(pages) + squeezed(f"{reader.metadata} {reader.xmp_metadata.stream.get_data()} {marks}")
    assert not [secret for secret in SECRETS.values() if squeezed(secret) in everything]


def test_only_the_gms_manuscript_has_secrets_and_neither_has_private_passages(gm, tmp_path):
    def found(every_secret):
        book = manuscript(
            Scene(gm.campaign), range(1, 3), tmp_path, every_secret=every_secret, progress=lambda *_: None
        )
        drawings = "".join(file.read_text("utf-8", "replace") for file in tmp_path.iterdir())
        return {kind for kind, secret in SECRETS.items() if secret.lower() in f"{book}{drawings}".lower()}

    assert found(False) == set()
    assert {"note", "entry", "threat"} <= found(True) <= {"note", "entry", "threat", "roll"}


def test_whatever_is_typed_stays_text_and_a_missing_letter_is_reported(db, tmp_path):
    history = History(("Гильдия", "Ωμέγα", "#let x = [", "A\\B"))
    history.do("GM", heroes.edit_hero, history.heroes("Гильдия")[0], {"name": f"*Bob* {UNASSIGNED}"})
    nested = "".join(f"{'  ' * depth}- deep\n" for depth in range(11))
    history.tell(f"{MARKS}\n\n{'long' * 60}\n\n{nested}\n{'>' * 22} quoted\n\n0. nought", "= _Title_ #1")
    rng = Random(1)
    for _ in range(20):
        history.do("GM", write_note, f"a{jumble(rng, 40)}")
    file = tmp_path / "book.pdf"
    _, said = run("export", history.gm.campaign.key, "--format", "pdf", "--size", "6x9", "--output", file)
    text = "".join(pages_of(file.read_bytes()))
    for typed in (MARKS, "= _Title_ #1", "Гильдия", "Ωμέγα", "#let x = [", "A\\B", "*Bob*", "long" * 60, "quoted"):
        assert squeezed(typed) in text
    assert "U+50000" in said and "u+50000" in text
    assert not re.search(r"U\+0[0-4]", said)
    assert list(PdfReader(file).pages[0].mediabox[2:]) == [6 * 72, 9 * 72]


def test_a_village_of_the_first_release_prints(db):
    book = print_book(import_archive(FIXTURE.read_bytes()).campaign_id, range(1, 2))
    assert "therollofheroes" in "".join(pages_of(book.pdf))


def test_a_retold_season_has_only_its_story(history, tmp_path):
    season = history.tell("It was dry.")
    history.do("GM", add_threat, name="The wolves", strength=9)
    assert written(history, tmp_path)["eras"][0]["seasons"][0]["passages"]
    history.do("GM", story.write_story, season, {"retold": True})
    assert not written(history, tmp_path)["eras"][0]["seasons"][0]["passages"]


def test_the_laws_are_those_that_passed(full, tmp_path):
    full.second_season()
    full.council("curfew")
    full.vote(North="aye", East="nay", South="aye", West="aye")
    assert written(full, tmp_path)["laws"] == []
    full.do("North", council.close_council, passes=True)
    (law,) = written(full, tmp_path)["laws"]
    assert (law["name"]["body"], law["stands"]) == ("Curfew", True)


def test_an_eras_book_has_that_era_alone_and_its_heroes_forebears(history, tmp_path):
    history.tell("The first tale.")
    forebear, first = history.heroes("East")[0], history.close()
    history.do("East", heroes.suggest_heroes, history.guild("East"), Random(1))
    heir = history.heroes("East")[0]
    type(heir).objects.filter(id=heir.id).update(heir_of=forebear)
    old, new = (written(history, tmp_path, era) for era in (first, history.scene().era))
    assert "The first tale." in str(old) and "The first tale." not in str(new)
    assert old["families"] == []
    assert [[hero["name"]["body"] for hero in tree["line"]] for tree in new["families"]] == [[forebear.name, heir.name]]


def test_the_command_names_an_era_that_is_not_there(history, tmp_path):
    asked = ("export", history.gm.campaign.key, "--output", tmp_path / "a", "--era", "2", "--format")
    for form, told in (("pdf", "a number from 1 to 1"), ("html", "only with --format pdf")):
        with pytest.raises(CommandError, match=told):
            run(*asked, form)


@pytest.fixture
def own_bindery(monkeypatch):
    """Other tests leave orders that nobody takes up."""
    monkeypatch.setattr(bindery, "_orders", type(bindery._orders)())


def test_a_player_orders_a_book_and_the_request_does_not_wait_for_it(history, own_bindery):
    history.do("East", write_note, "Xyzzy")
    east = Visitor(history.people["East"])
    for _ in range(2):
        east.get(history.url("archive")).open("Make a PDF to print").press("Make the book")
    assert "Waiting for its turn" in history.read("printed-book")
    bindery.bind_next()
    assert bindery._orders.empty() and "is ready" in history.read("printed-book", who="West")
    pdf = history.client("East").get(history.url("download-pdf")).content
    assert "east" in "".join(pages_of(pdf)) and "xyzzy" not in "".join(pages_of(pdf))
    history.tell()
    assert "Things have happened since it was made" in history.read("printed-book")


def test_a_long_history_is_offered_in_volumes(history, monkeypatch):
    monkeypatch.setattr("campaigns.views.printing.VOLUME", 2)
    history.tell()
    history.close("The Dry Years")
    assert "The whole history The Dry Years Era 2" in history.read("printed-book")
    for guild in history.scene().guilds:
        history.do("GM", heroes.suggest_heroes, guild, Random(1))
    history.tell()
    history.close()
    assert "Eras 1 to 2 Era 3 The Dry Years Era 2 Paper" in history.read("printed-book")


def test_a_book_that_fails_says_so_and_can_be_ordered_again(history, own_bindery, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/no/such/python")
    history.press("make-book")
    bindery.bind_next()
    assert "could not be made" in history.read("printed-book")
    history.press("make-book")
    assert "Waiting for its turn" in history.read("printed-book")


def test_the_server_does_not_load_the_typesetter():
    program = "import django, sys; django.setup(); import campaigns.urls; sys.exit('typst' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_the_keepsake_has_the_map_the_portraits_the_last_chapter_and_only_ones_own_notes(history):
    history.tell("The first tale.")
    history.settle()
    history.tell("The second tale.")
    for who in ("East", "West"):
        history.do(who, write_note, f"Whispered by {who}")
    page = history.html("keepsake", who="East")
    assert "The second tale." in page and "The first tale." not in page
    assert "Whispered by East" in page and "Whispered by West" not in page
    assert re.search(r'src="data:image/svg[^"]+" alt="The map of', page)
    assert page.count('<img class="portrait" src="data:') == len(history.heroes("East"))


def test_an_eras_legends_each_get_a_tale_of_their_own(full, monkeypatch, tmp_path):
    monkeypatch.setattr("campaigns.state.legends.Random", lambda seed: Random(0))
    full.story("S", East="5D", West="6D")
    for guild, card in (("East", "5D"), ("West", "6D")):
        full.deed(guild, full.foe(10), 20)
        full.spend(guild, card, "gold")
    full.end_the_era()
    full.do("GM", eras.close_era)
    told = written(full, tmp_path)["eras"][0]["legends"]
    assert len({str(one["tale"]).replace(one["name"]["body"], "") for one in told}) == 2
    assert all(" overcame " in one["truth"] and "20, against" in one["truth"] for one in told)
