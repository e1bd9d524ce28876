"""The map on pages, in exports, and on a sheet of the group's own."""

import json
from io import BytesIO
from xml.etree import ElementTree

import pytest
from django.core.management import call_command

from campaigns.actions import guilds, village
from campaigns.actions import map as actions
from campaigns.archive.exporting import json_archive
from campaigns.archive.importing import import_archive
from campaigns.models import Campaign, Pin
from campaigns.pictures.preparing import prepared
from campaigns.state.map import land_of
from tests.almanac.files import image_file
from tests.campaigns.village import refused
from tests.pages.visitor import Visitor


def address(page):
    return page.part("map").all("img")[-1].attrs["src"]


def tv(group):
    return Visitor().get(f"/tv/{group.gm.campaign.tv_key}/")


def all_that_is_sent(group, who):
    """The pages with a map, and every drawing that they name."""
    pages = [group.page(who, name) for name in ("village", "map-through-time", "map-poster")] if who else [tv(group)]
    named = [
        node.attrs.get("src") or node.attrs.get("href", "") for page in pages for node in page.root.all("img", "a")
    ]
    drawings = [pages[0].visitor.get(path).html for path in dict.fromkeys(named) if ".svg" in path]
    assert drawings
    return [page.part("map").raw for page in pages[:2]], drawings, [path for path in named if ".svg" in path]


def bring_a_map(group):
    group.do("GM", actions.use_own_map, prepared(image_file(size=(300, 200))))


def test_founding_offers_the_lie_of_the_land(db):
    Visitor().get("/").open("Found a village").press(name="Eelby", gm="Ann", land=["marsh", "coast"])
    assert land_of(Campaign.objects.get(name="Eelby")).features == {"marsh", "coast"}


def test_the_drawing_is_sent_again_only_when_it_has_changed(group):
    first = address(group.page("East", "village"))
    answer = group.visitor("East").get(first).response
    assert answer["Content-Type"] == "image/svg+xml" and "max-age=86400" in answer["Cache-Control"]
    assert group.visitor("East").client.get(first, headers={"If-None-Match": answer["ETag"]}).status_code == 304
    group.do("East", guilds.change_gold, group.guild("East"), 5)
    assert address(group.page("East", "village")) == first
    group.building("East", 5)
    assert address(group.page("East", "village")) != first
    assert "max-age=0" in group.visitor("East").get(first).response["Cache-Control"]


@pytest.mark.parametrize("query", ["view=9999_9999_-9999_0", "view=0_0_0_0", "view=a", "at=x&theme=%00", "at=٣"])
def test_an_odd_address_gets_a_map_or_nothing(group, query):
    assert group.page("East", "map-drawing", query=f"?{query}").status in (200, 404)


def test_the_list_offers_all_that_a_tap_on_the_map_does(group):
    group.season("S")
    mill, threat = group.building("West", 5), group.threat(9)
    ford = group.do("South", village.add_lore, "place", "The ford")
    page = group.page("East", "village")
    taps = {link.attrs["id"]: link.attrs["href"] for link in page.part("map").all("a", tabindex="-1")}
    assert set(taps.values()) <= {link.attrs["href"] for link in page.part("landmarks").all("a")}
    assert taps[f"map-{threat.number}"] == group.url("who-tries", threat)
    assert taps[f"map-{ford.number}"] == group.url("entry", ford)
    page.open("Add to The mill", "landmarks").press(strength=3)
    assert (group.now(mill).strength, group.guild("East").gold) == (8, 17)


def test_every_season_in_the_chronicle_has_its_map(group):
    for name in ("The mill", "The inn"):
        group.season("S")
        group.do("GM", village.add_building, name=name, strength=5)
        group.settle()
    images = [image for image in group.page("East", "chronicle").root.all("img") if "The map" in image.attrs["alt"]]
    drawings = [group.visitor("East").get(image.attrs["src"]).html for image in images]
    assert [("The mill" in svg, "The inn" in svg) for svg in drawings] == [(True, False), (True, True)]


@pytest.mark.parametrize("own_map", [False, True])
def test_what_others_are_sent_is_the_same_with_secrets_as_without(group, own_map):
    group.season("S")
    mill = group.building("East", 5)
    if own_map:
        bring_a_map(group)
    before = [all_that_is_sent(group, who) for who in ("GM", "East", None)]
    troll = group.do("North", village.add_threat, name="A troll", strength=9, secret=True)
    lair = group.do("North", village.add_lore, "place", "Its lair", secret=True)
    if own_map:
        for subject in (troll, lair):
            group.do("North", actions.pin_on_map, subject, 123, 456)
        group.do("North", actions.pin_on_map, mill, 123, 456, secret=True)
    else:
        group.do("North", actions.move_on_map, lair, 20)
    assert [all_that_is_sent(group, who) for who in ("GM", "East", None)] == before
    assert json.loads(json_archive(group.scene("East")))["pins"] == []
    assert "pinned" not in group.page("East", "journal").text
    own = group.visitor("North").get(address(group.page("North", "village"))).html
    assert "A troll" in own and "Its lair" in own
    assert "A troll" not in group.page("North", "map-drawing", query="?audience=players").html
    group.do("North", village.reveal_threat, troll)
    assert "A troll" in Visitor().get(address(tv(group))).html
    assert import_archive(json_archive(group.scene("East")))


def test_a_gm_uploads_a_map_and_pins_things_on_it(group):
    group.building("East", 5)
    group.do("South", village.add_lore, "person", "Marl")
    file = BytesIO(image_file(size=(300, 200)))
    file.name = "map.png"
    gm = Visitor(group.gm, csrf=False)
    assert gm.client.post(group.url("own-map"), {"picture": file}).status_code == 302
    group.page("East", "village").open("Place it", f"on-map-{group.scene().buildings[0].number}").press(x=250, y=750)
    dialog = group.page("GM", "village").open("Pin something")
    dialog.press(subject=next(o.attrs["value"] for o in dialog.root.all("option") if o.text == "Marl"), x=500, y=0)
    page = group.page("West", "village")
    assert "25% across and 75% down" in page.part("landmarks").text and "Marl A person" in page.part("landmarks").text
    picture = page.part("map").all("img")[0].attrs["src"]
    assert group.visitor("West").client.get(picture)["Content-Type"] == "image/jpeg"
    assert "data:image" not in group.visitor("West").get(address(page)).html
    assert "data:image/jpeg" in group.page("West", "download", "map").html
    group.page("GM", "village").press("Go back to the drawn map")
    assert "of the green" in group.page("West", "village").part("landmarks").text


def test_a_secret_pin_that_is_shown_does_not_tell_where_it_was(group):
    bring_a_map(group)
    mill = group.building("East", 5)
    group.do("GM", actions.pin_on_map, mill, 987, 986, secret=True)
    group.do("GM", actions.pin_on_map, mill, 10, 20)
    assert [(pin.x, pin.secret) for pin in Pin.objects.filter(gone=False)] == [(10, False)]
    assert b'"x":987' not in json_archive(group.scene("East"))
    assert import_archive(json_archive(group.scene("East")))
    with refused("not a secret"):
        group.do("GM", actions.pin_on_map, mill, 30, 40, secret=True)


@pytest.mark.parametrize(("audience", "shown"), [("gm", True), ("players", False)])
def test_export_writes_one_svg_for_its_audience(group, tmp_path, audience, shown):
    group.season("S")
    group.do("North", village.add_threat, name="A troll", strength=9, secret=True)
    output = tmp_path / "map.svg"
    call_command("export", group.gm.campaign.key, format="map", audience=audience, output=output)
    root = ElementTree.parse(output).getroot()
    assert ("A troll" in "".join(root.itertext())) == shown
    assert all(node.get("href", "#").startswith("#") for node in root.iter())
