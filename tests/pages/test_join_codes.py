"""A join code is easy to pass on, and cannot be found by guessing."""

import re

import pytest

from campaigns.models.campaign import new_code
from companion import rates
from tests.pages.visitor import Visitor

WRONG = "AAAA-AAAA-AAAA"
WRONG_CODES_A_MINUTE = 20


@pytest.fixture(autouse=True)
def one_minute(monkeypatch):
    monkeypatch.setattr(rates, "_minute", lambda: 1)


def phone_at(address):
    phone = Visitor(csrf=False)
    phone.client.defaults["REMOTE_ADDR"] = address
    return phone


def tries(phone, code):
    """Every way to give a code."""
    answers = [phone.get(f"/join/?code={code}"), phone.get(f"/join/{code}/")]
    answers += [phone.post(f"/join/{code}/", {}), phone.post(f"/join/{code}/knock/", {})]
    return [(answer.status, answer.mistakes) for answer in answers]


def test_a_new_code_is_three_fours_drawn_from_31_characters():
    codes = [new_code() for _ in range(200)]
    assert all(re.fullmatch(r"\w{4}-\w{4}-\w{4}", code) for code in codes)
    assert len(set("".join(codes)) - set("-01ILO")) == 31


@pytest.mark.parametrize(
    ("code", "typings"),
    [("K7QM-2XHD-9RTB", ["k7qm2xhd9rtb", " K7QM 2XHD 9RTB ", "k7qm–2xhd–9rtb"]), ("K7QM2X", ["k7q m2x"])],
    ids=["new", "older"],
)
def test_a_code_works_as_people_type_paste_or_scan_it(group, code, typings):
    group.set(group.gm.campaign, join_code=code)
    for typed in (code, f"http://192.168.1.4:8000/join/{code}/", *typings):
        assert "Welcome to Testing" in Visitor().get(f"/join/?code={typed}").text, typed
    assert Visitor().get(f"/join/{code}/").press("Join the village", name="Ash").follow().status == 200


def test_past_the_limit_a_guesser_cannot_tell_a_right_code_from_a_wrong_one(group, monkeypatch):
    right = group.gm.campaign.join_code
    for host in range(WRONG_CODES_A_MINUTE // 4):
        assert [status for status, _ in tries(phone_at(f"2001:db8::{host}"), WRONG)] == [404] * 4
    guesser = phone_at("2001:db8::99")
    refusals = tries(guesser, WRONG)
    assert all(status == 429 and "limit of 20 tries a minute" in said for status, said in refusals)
    assert tries(guesser, right) == refusals
    assert phone_at("2001:db8:0:1::1").get(f"/join/{right}/").status == 200
    monkeypatch.setattr(rates, "_minute", lambda: 2)
    assert guesser.get(f"/join/{right}/").status == 200


def test_twenty_people_at_one_address_each_mistype_once_and_all_get_in(group):
    for person in range(20):
        phone = Visitor()
        assert phone.get(f"/join/?code={WRONG}").status == 404
        welcome = phone.get(f"/join/?code={group.gm.campaign.join_code}")
        welcome.press("Join the village", name=f"Player {person}", guild="none")


def test_knocking_with_a_right_code_has_its_own_limit(group, monkeypatch):
    monkeypatch.setitem(rates.PER_MINUTE, "join", 1)
    welcome = Visitor().get(f"/join/{group.gm.campaign.join_code}/")
    assert [welcome.attempt("East").status for _ in range(2)] == [204, 429]
