import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.private_passages import has_passage, joined, restored, split

TEXTS = st.lists(st.sampled_from(["%%", "%%", "%", " ", "\n", "\n\n", "eel", ",", "."]), max_size=14).map("".join)


@pytest.mark.parametrize(
    ("typed", "public"),
    [
        ("Marl sells eels. %%She drowned the reeve.%%", "Marl sells eels."),
        ("%%A lie.%% Marl sells eels.", "Marl sells eels."),
        ("Marl %%the witch%% sells eels.", "Marl sells eels."),
        ("Marl %%the witch%%, who sells eels.", "Marl, who sells eels."),
        ("One.\n\n%%Two.\n\nThree.%%\n\nFour.", "One.\n\nFour."),
        ("One.\n\n%%Two.%% Three.", "One.\n\nThree."),
        ("One. %%Two.%% %%Three.%%", "One."),
        ("%%All of it.%%", ""),
        ("Prices rose 50%% that year.", "Prices rose 50%% that year."),
    ],
)
def test_the_public_text_shows_no_gap_where_a_passage_was(typed, public):
    assert split(typed)[0] == public
    assert joined(*split(typed)) == typed


@pytest.mark.parametrize(
    ("edited", "seen"),
    [
        ("Old Marl sells eels. She is kind.", "Old Marl sells eels. %%No.%% She is kind."),
        ("Marl sells eels. She is cruel.", "Marl sells eels. %%No.%% She is cruel."),
        ("Old Marl sells eels. She is cruel.", "Old Marl sells eels. %%No.%% She is cruel."),
        ("", "%%No.%%"),
    ],
)
def test_a_passage_keeps_its_place_when_someone_else_edits_around_it(edited, seen):
    assert restored(edited, "Marl sells eels. %%No.%% She is kind.") == seen


@given(TEXTS)
def test_a_public_text_has_no_passage_left(typed):
    assert not has_passage(split(typed)[0])


@given(TEXTS, TEXTS, TEXTS)
def test_no_edit_by_someone_else_can_turn_a_passage_public_when_its_author_saves_again(before, after, theirs):
    typed = f"{split(before)[0].replace('%', '')}%%secret%%{after}"
    public, cuts = split(restored(split(theirs)[0], typed))
    assert "secret" not in public
    assert "secret" in [cut.words for cut in cuts]
