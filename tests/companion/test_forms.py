import pytest
from django import forms
from django.core.exceptions import ValidationError

from campaigns.models import Campaign
from companion import passphrase
from companion.forms import NameField, NumberField, PickField, PickManyField, ProseField


@pytest.mark.parametrize("name", ["Гильдия", "宿屋", ".Ash", "A\\B", "<b>x</b>", "O'Neil & Sons", "👩‍🌾"])
def test_a_name_is_kept_as_typed(name):
    assert NameField().clean(name) == name


@pytest.mark.parametrize("typed", ["  Zoë  Ash ", "Zoe\u0308 Ash", "\ufeffZoë\tAsh\r\n", "Zoë\u00a0A\0sh\u200b"])
def test_a_pasted_name_is_the_same_as_a_clean_one(typed):
    assert NameField().clean(typed) == "Zoë Ash"


def test_a_name_of_nothing_visible_is_missing():
    with pytest.raises(ValidationError, match="required"):
        NameField().clean(" \u200b ")


@pytest.mark.parametrize(("field", "limit"), [(NameField(), 120), (ProseField(), 50_000)])
def test_text_past_its_limit_is_refused_rather_than_cut(field, limit):
    assert field.clean("é" * limit) == "é" * limit
    with pytest.raises(ValidationError, match=f"That is {limit + 1} characters, and the limit is {limit}."):
        field.clean("é" * (limit + 1))
    assert "maxlength" not in field.widget.attrs


def test_prose_is_optional_and_counts_a_line_break_once():
    assert ProseField().clean("") == ""
    assert ProseField().clean("a\r\n" * 25_000) == ("a\n" * 25_000).strip()


def test_a_number_may_have_spaces_and_a_true_minus():
    assert NumberField(low=-5).clean(" −3 ") == -3
    for wrong in ("-6", "1000001", "three", "1.5"):
        with pytest.raises(ValidationError):
            NumberField(low=-5).clean(wrong)


def test_a_pick_cleans_to_the_value_itself():
    assert PickField("Seats", {2: "Two", 3: "Three"}).clean("3") == 3
    assert PickField("Seats", {None: "Any", 2: "Two"}).clean("") is None
    assert PickManyField("Seats", {2: "Two", 3: "Three"}).clean(["3", "2", "3"]) == [3, 2]
    with pytest.raises(ValidationError, match="no longer there"):
        PickField("Seats", {2: "Two"}).clean("4")


def test_no_passphrase_is_asked_for_unless_one_is_set():
    assert passphrase.add_to(forms.Form({})).is_valid()


@pytest.mark.parametrize(
    ("typed", "right"), [("open sesame", True), (" Open  Sesame ", True), ("open", False), ("", False)]
)
def test_the_passphrase_may_be_typed_as_a_phone_types_it(settings, typed, right):
    settings.PASSPHRASE = "open sesame"
    assert passphrase.add_to(forms.Form({"passphrase": typed})).is_valid() == right


@pytest.mark.parametrize("path", ["/new/", "/sample/"])
def test_no_campaign_is_made_without_the_passphrase(settings, client, db, path):
    settings.PASSPHRASE = "open sesame"
    answer = client.post(path, {"name": "Wrenmarsh", "gm": "Ada", "passphrase": "guess"})
    assert "That is not the passphrase." in answer.text
    assert not Campaign.objects.exists()


def test_a_name_has_no_private_passage():
    with pytest.raises(ValidationError, match="Everyone sees a name"):
        NameField().clean("Marl %%the drowner%%")
    assert NameField().clean("100%% Wool") == "100%% Wool"


@pytest.mark.parametrize("mark", ["\u0301", "\u0f73", "\U0001d165"])
def test_a_letter_may_have_many_accents_but_no_more_than_a_hundred(mark):
    assert ProseField().clean("x" + mark * 50).startswith("x")
    with pytest.raises(ValidationError, match="limit of 100 accents"):
        ProseField().clean("x" + mark * 101)


@pytest.mark.parametrize(
    ("field", "typed", "said"),
    [
        (NameField(), "", "Type something here"),
        (NumberField(low=1), "", "Type a number."),
        (NumberField(low=1), "three", "Type a whole number, in figures."),
        (NumberField(low=1), "0", "The least that it can be is 1."),
        (NumberField(high=9), "10", "The most that it can be is 9."),
        (PickField("Seats", {2: "Two"}), "", "Choose one."),
    ],
)
def test_a_field_refuses_in_our_own_words(field, typed, said):
    with pytest.raises(ValidationError, match=said):
        field.clean(typed)
