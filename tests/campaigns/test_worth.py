"""What a play is worth, and which choices it has."""

import pytest

from campaigns.rules import effects
from campaigns.rules.worth import NotAPlay, worth_of
from games.engine.deck import DECK, SUITS


def choices(cards, trump, *, storyteller=False):
    return [effect.key for effect in effects.choices(cards.split(), trump, storyteller=storyteller)]


@pytest.mark.parametrize(
    ("cards", "value", "rank"),
    [("2S", 2, 0), ("10H 3H", 13, 0), ("AD", 11, 0), ("JC", 10, 1), ("QC", 15, 2), ("KC", 20, 3), ("KD AD 4D", 35, 3)],
)
def test_a_play_is_worth_the_sum_of_its_cards(cards, value, rank):
    worth = worth_of(cards.split())
    assert (worth.value, worth.rank) == (value, rank)


@pytest.mark.parametrize(
    ("cards", "rule"),
    [
        ("", "Tap the cards"),
        ("2S 3H", "one suit"),
        ("JS JC", "one suit"),
        ("JS QS", "at most one"),
        ("HIGH 2S", "alone"),
        ("HIGH KS", "alone"),
        ("LOW 2S", "alone"),
        ("HIGH LOW", "alone"),
    ],
)
def test_a_play_is_one_suit_with_at_most_one_royal_or_a_joker(cards, rule):
    with pytest.raises(NotAPlay, match=rule):
        worth_of(cards.split())


@pytest.mark.parametrize("cards", ["AS", "JS", "5H", "HIGH", "LOW", "5S AS", ""])
def test_the_opening_is_only_trumps_from_two_to_ten(cards):
    with pytest.raises(NotAPlay):
        effects.choices(cards.split(), "S", storyteller=True, opening=True)


def test_the_off_jack_is_a_jack_of_its_printed_suit():
    assert choices("JC", "S", storyteller=True) == ["elite", "free"]


def test_only_the_storyteller_has_the_royal_trumps_and_keeps_everyones_choices_too():
    assert choices("JS", "S") == ["strengthen", "damage", "free"]
    assert choices("JS", "S", storyteller=True) == ["knight", "strengthen", "damage", "free"]


@pytest.mark.parametrize(("cards", "storyteller"), [("LOW JS", False), ("LOW JC", True)])
def test_the_low_joker_goes_only_with_the_storytellers_royal_trump(cards, storyteller):
    with pytest.raises(NotAPlay):
        choices(cards, "S", storyteller=storyteller)


@pytest.mark.parametrize(
    ("trump", "suit", "needing_a_royal"),
    [
        ("S", "C", {"elite"}),
        ("S", "D", {"tax", "reward"}),
        ("C", "S", {"fortification"}),
        ("C", "C", {"weapon"}),
        ("D", "D", {"reserve"}),
        ("H", "H", {"cure-many", "cleric"}),
    ],
)
def test_a_royal_adds_choices_and_an_ace_is_no_royal(trump, suit, needing_a_royal):
    assert set(choices(f"Q{suit}", trump)) - set(choices(f"A{suit}", trump)) == needing_a_royal


@pytest.mark.parametrize("trump", SUITS)
def test_a_joker_in_any_hand_has_four_uses(trump):
    for joker in ("HIGH", "LOW"):
        assert choices(joker, trump) == ["buy-item", "buy-hero", "strike", "reverse", "free"]


@pytest.mark.parametrize("trump", SUITS)
def test_every_card_has_a_meaning_in_plain_words_and_can_be_free_form(trump):
    for card in DECK:
        for storyteller in (False, True):
            meaning = effects.meaning(card, trump, storyteller=storyteller, opening=storyteller)
            assert meaning and "{" not in meaning
            assert choices(card, trump, storyteller=storyteller)[-1] == "free"
