import logging

import pytest
from django.db import OperationalError, connection
from django.urls import reverse

from companion import logs
from companion.models import new_key
from games.tray.models import Roll

FORM = "application/x-www-form-urlencoded"


@pytest.mark.parametrize(
    ("secret", "route"), [("/enter/{}/", "/enter/<slug:link>/"), ("/join/{}/", "/join/<slug:code>/")]
)
def test_an_errors_report_names_the_route_and_not_the_link(client, db, caplog, secret, route):
    key = new_key() if "enter" in secret else "KWXR7Q"

    def fail(*query):
        raise ValueError(f"No pass for {key}" if "enter" in secret else "No pass")

    client.raise_request_exception = False
    with connection.execute_wrapper(fail):
        answer = client.get(secret.format(key))
    assert answer.status_code == 500 and answer["Referrer-Policy"] == "strict-origin"
    report = logs.WithoutSecrets().format(caplog.records[-1])
    assert route in report and "ValueError: No pass" in report
    assert key not in report


def test_an_outage_is_reported_in_one_line_and_not_again_at_once():
    error = OperationalError("disk I/O error")
    first, second, other = (
        logging.makeLogRecord({"msg": "Failed", "exc_info": (type(cause), cause, None)})
        for cause in (error, error, ValueError())
    )
    brief = logs.OutagesInBrief()
    assert [brief.filter(record) for record in (first, second, other)] == [True, False, True]
    assert logs.WithoutSecrets().format(first) == "The database cannot be used: disk I/O error"


def test_a_full_disk_says_so_keeps_what_was_typed_and_stores_nothing(client, transactional_db):
    tray = client.get("/dice/")["Location"]
    typed = {"expression": "1000d6 # for the harvest"}
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count = 1")  # which SQLite raises to the size that it has
    try:
        answer = client.post(f"{tray}roll/", typed)
    finally:
        connection.close()
    assert answer.status_code == 503
    assert "disk is full, so this was not saved" in answer.text and typed["expression"] in answer.text
    assert not Roll.objects.exists()
    assert client.post(f"{tray}roll/", typed).status_code == 302 and Roll.objects.count() == 1


def test_a_form_of_too_many_fields_is_told_the_limit(client):
    answer = client.post(reverse("found-village"), "a=1&" * 1001, content_type=FORM)
    assert answer.status_code == 413 and "limit of 1,000 fields" in answer.text


def test_an_upload_that_cannot_be_read_is_refused_plainly(client):
    answer = client.post(reverse("found-village"), b"x", content_type="multipart/form-data")
    assert answer.status_code == 400 and "could not read that" in answer.text


@pytest.mark.parametrize(("charset", "text"), [("utf-7", "+2AA-"), ("unicode_escape", "\\ud800"), ("rot13", "a")])
def test_a_form_in_a_charset_that_can_yield_half_a_character_is_refused(client, db, charset, text):
    fields = {"name": text, "gm": "Ada"}
    parts = (f'--b\r\nContent-Disposition: form-data; name="{key}"\r\n\r\n{value}\r\n' for key, value in fields.items())
    body, kind = f"{''.join(parts)}--b--\r\n".encode(), f"multipart/form-data; boundary=b; charset={charset}"
    answer = client.generic("POST", reverse("found-village"), body, kind)
    assert answer.status_code == 400 and "UTF-8" in answer.text


def test_a_huge_text_is_refused_without_being_sent_back(client, db):
    answer = client.post(reverse("found-village"), {"name": '"' * 7_900_000, "gm": "Ada"})
    assert len(answer.content) < 100_000
    assert answer.status_code == 413 and "A text may have 50,000" in answer.text
