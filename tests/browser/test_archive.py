import re

import pytest
from playwright.sync_api import expect

from campaigns.archive.format import MAX_BYTES
from campaigns.archive.importing import import_archive
from campaigns.models import Campaign
from tests.archive.conftest import scene_of
from tests.archive.played import FIXTURE, SECRETS
from tests.browser.devices import LAPTOP, PHONE


@pytest.fixture
def gm(server):
    return import_archive(FIXTURE.read_bytes())


def test_a_player_downloads_the_archive_and_a_stranger_imports_it(gm, device, tmp_path):
    phone = device(PHONE, scene_of(gm).members[1].person)
    phone.goto(f"/v/{gm.campaign.key}/archive/")
    expect(phone.get_by_text("These hold only what you may see")).to_be_visible()
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download the archive").click()
    data = download.value.path().read_bytes()
    assert SECRETS["note"].encode() not in data

    laptop = device(LAPTOP)
    laptop.goto("/import/")
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(MAX_BYTES + 1)
    laptop.get_by_label("The archive").set_input_files(huge.name)
    expect(laptop.get_by_text("larger than the limit of 300 MB")).to_be_visible()
    for contents in data[:9000], data:
        file = {"name": download.value.suggested_filename, "mimeType": "application/json", "buffer": contents}
        form = laptop.locator("form")
        form.get_by_label("The archive").set_input_files(file)
        form.get_by_role("button", name="Import it").click()
        if contents != data:
            expect(laptop.get_by_text("The file is cut short")).to_be_visible()
    expect(laptop.get_by_role("heading", name="Wrenmarsh is back")).to_be_visible()
    laptop.get_by_role("link", name="Pick the cards again").click()
    expect(laptop).to_have_title(re.compile("Keeping cards"))
    assert Campaign.objects.count() == 2


def test_deleting_offers_a_copy_first(gm, device):
    page = device(PHONE, gm.person)
    page.goto(f"/v/{gm.campaign.key}/archive/")
    # By keyboard, or the next tap in the same place would come so soon that it counted as a double one.
    page.get_by_role("button", name="Put it on the shelf").press("Enter")
    expect(page.get_by_text("This village is on the shelf.")).to_be_visible()
    page.get_by_role("link", name="Delete it").click()
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("button", name="Take a complete copy").click()
    assert b'"left_out": null' in download.value.path().read_bytes()
    page.get_by_role("button", name="Delete it").click()
    page.wait_for_url("/")
    assert Campaign.objects.get().deleted_at is not None


def test_a_phone_sees_the_book_being_made_and_downloads_it(gm, device):
    phone = device(PHONE, scene_of(gm).members[1].person)
    phone.goto(f"/v/{gm.campaign.key}/chronicle/print/")
    phone.get_by_label("Paper").select_option("6x9")
    phone.get_by_role("button", name="Make the book").click()
    expect(phone.get_by_role("progressbar")).to_be_visible()
    with phone.expect_download(timeout=60_000) as download:
        phone.get_by_role("link", name="Download the PDF").click(timeout=60_000)
    assert download.value.suggested_filename == "Wrenmarsh - The whole history.pdf"
    assert download.value.path().read_bytes().startswith(b"%PDF")
