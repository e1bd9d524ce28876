import json
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import ExifTags, Image

from campaigns.actions import almanac, pictures
from campaigns.actions.village import add_lore
from campaigns.archive.exporting import json_archive
from campaigns.archive.importing import import_archive
from campaigns.chronicle.book import html_book
from campaigns.chronicle.vault import markdown_vault
from campaigns.models import Picture
from campaigns.pictures import store
from campaigns.pictures.preparing import prepared
from tests.almanac.files import image_file
from tests.campaigns.village import refused
from tests.pages.visitor import values_in

MAKER = "A phone's maker"
TURN_RIGHT = 6


def sideways(form):
    """Red on the left and blue on the right, with a note that it is to be turned a quarter to the right."""
    if form == "HEIC":
        return Path(__file__).with_name("sideways.heic").read_bytes()
    image, exif, file = Image.new("RGB", (128, 64), "blue"), Image.Exif(), BytesIO()
    image.paste("red", (0, 0, 64, 64))
    exif.update({ExifTags.Base.Orientation: TURN_RIGHT, ExifTags.Base.Make: MAKER})
    image.save(file, form, exif=exif)
    return file.getvalue()


def opened(picture):
    return Image.open(BytesIO(picture.data))


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "HEIC"])
def test_a_photo_is_turned_upright_and_loses_its_metadata(form):
    picture = prepared(sideways(form))
    image = opened(picture)
    assert image.size == (64, 128)
    assert image.getpixel((32, 10))[0] > 200 and image.getpixel((32, 118))[2] > 200
    assert MAKER.encode() in sideways(form) and MAKER.encode() not in picture.data and not image.getexif()


def test_a_large_picture_is_scaled_down_and_a_small_one_is_not_enlarged():
    sizes = [opened(prepared(image_file("JPEG", size))).size for size in ((4096, 1024), (12, 8))]
    assert sizes == [(2048, 512), (12, 8)]


def test_what_could_be_seen_through_still_can():
    assert opened(prepared(image_file(mode="RGBA", colour=(0, 0, 0, 0)))).getpixel((0, 0))[3] == 0


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: b"", "not a picture"),
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a picture"),
        (lambda: image_file("PNG", (300, 300))[:-200], "damaged or cut short"),
        (lambda: bytes(25 * 2**20 + 1), "limit of 25 MB"),
        pytest.param(
            lambda: image_file("PNG", (10_001, 10_000), 0, "1", compress_level=1),
            "limit of 100 megapixels",
            marks=pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning"),
        ),
    ],
)
def test_a_refusal_names_its_cause(make, why):
    with refused(why):
        prepared(make())


def test_an_upload_replaces_the_drawn_portrait_until_it_is_undone(group):
    hero = group.heroes("East")[0]
    client, address = group.visitor("East").client, group.url("set-picture", hero)
    fields = values_in(group.dialog("East", "set-picture", hero).root.all("form")[-1])
    assert "not a picture" in client.post(address, {**fields, "picture": BytesIO(b"Dear diary")}).text
    client.post(address, {**fields, "picture": BytesIO(sideways("HEIC"))})
    shown = group.url("picture", group.now(hero).picture, "small")
    assert shown in group.sheet("West", "East").html
    assert group.visitor("West").get(shown).response["Content-Type"] == "image/jpeg"
    group.page("East", "journal").press("Undo")
    assert shown not in group.sheet("West", "East").html


@pytest.fixture
def chart(group):
    lore = group.do("North", add_lore, "topic", "A chart", secret=True)
    group.do("North", pictures.set_picture, lore, prepared(image_file(colour="red")))
    return group.now(lore)


def test_a_picture_is_as_secret_as_its_entry_until_it_is_shown(group, chart):
    def answers():
        return [group.page(who, "picture", chart.picture, "full").status for who in ("North", "East", "GM")]

    assert answers() == [200, 404, 404]
    assert json.loads(json_archive(group.scene("GM")))["pictures"] == []
    group.do("North", almanac.show_everyone, chart, with_text=False)
    assert answers() == [200, 200, 200]
    assert "A chart" not in group.page("East").html


def test_a_picture_travels_in_the_archive_the_vault_and_the_book(group, chart):
    scene, data = group.scene("North"), prepared(image_file(colour="red")).data
    assert store.fetch(import_archive(json_archive(scene)).campaign, chart.picture).data == data
    assert ZipFile(BytesIO(markdown_vault(scene))).read(f"Pictures/{chart.picture}.jpeg") == data
    assert "data:image/jpeg;base64," in str(html_book(scene))


def test_the_same_picture_is_stored_once(group, chart):
    group.do("East", pictures.set_picture, group.guild("East"), prepared(image_file(colour="red")))
    assert store.pictures_of(group.scene().campaign).count() == 1


def test_a_full_village_makes_room_only_from_pictures_that_nothing_shows(group, chart):
    Picture.objects.filter(digest=chart.picture).update(size=store.VILLAGE_MB * 2**20)
    another = (pictures.set_picture, group.guild("East"), prepared(image_file(colour="blue")))
    with refused("limit of 100 MB"):
        group.do("East", *another)
    group.do("North", pictures.set_picture, chart, None)
    group.do("East", *another)
    assert store.fetch(group.scene().campaign, chart.picture) is None
