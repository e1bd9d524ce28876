from collections import Counter

import pytest

from games.wyatt_earp.cards import DECK, OUTLAWS, PHOTOS
from tests.games.wyatt_earp.position import BELLE, GAME, NAMES, play, points, position, refusal


def test_the_deck_has_49_outlaw_cards_and_29_sheriff_cards():
    sheriff = {"bank": 4, "stagecoach": 2, "fastest-gun": 3, "most-wanted": 3, "hideout": 3, "earp": 7}
    assert Counter(DECK) == dict.fromkeys(OUTLAWS, 7) | dict.fromkeys(PHOTOS, 1) | sheriff
    assert len(DECK) == 78


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_ten_cards_each_one_turned_up_and_the_dealers_left_begins(seats):
    view = GAME.view(GAME.start(seats, {}, "deal")[0], None)
    assert view.hand_sizes == (10,) * seats
    assert (len(view.discards), view.supply_size) == (1, 77 - 10 * seats)
    assert view.actors == ((view.dealer + 1) % seats,)
    assert [poster.reward for poster in view.posters.values()] == [1000] * 7


def test_any_seat_may_be_drawn_as_first_dealer():
    assert {GAME.start(4, {}, str(seed))[0].dealer for seed in range(40)} == {0, 1, 2, 3}


def test_only_the_drawer_learns_the_two_cards_from_the_supply():
    state = position("belle", phase="draw")
    events = GAME.play(state, 0, "draw supply")
    assert GAME.view(state, 0).hand == ("dalton", "jesse", "belle")
    assert [event.told(NAMES) for event in events if event.reaches(1)] == ["Ann draws two cards from the supply."]
    assert "You draw Jesse James and Bob Dalton." in [event.text for event in events if event.reaches(0)]
    assert [GAME.view(state, seat).drawn for seat in (0, 1, None)] == [("jesse", "dalton"), (), ()]


def test_the_top_discard_may_be_drawn_instead():
    state = position("belle", phase="draw", discards="earp billy")
    assert play(state, "draw discard") == ["Ann takes the top discard, Wyatt Earp."]
    assert (state.hands[0], state.discards) == (["belle", "earp"], ["billy"])


def test_a_turn_is_one_draw_then_plays_then_one_discard():
    state = position("belle belle belle", phase="draw")
    assert "Begin your turn by drawing" in refusal(state, "lay belle 3")
    play(state, "draw supply")
    assert refusal(state, "draw discard") == "You have already drawn this turn."
    play(state, "lay belle 3", "discard jesse")
    assert (GAME.actors(state), state.phase, state.discards[-1]) == ((1,), "draw", "jesse")


IDLE_TURN = ("draw discard", "discard hardin")


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_two_idle_laps_force_a_draw_from_the_supply(seats):
    state = position(*["belle"] * seats, phase="draw")
    play(state, *IDLE_TURN * 2 * seats)
    assert "you must draw from the supply" in refusal(state, "draw discard")
    play(state, "draw supply", "discard jesse", "draw discard")


@pytest.mark.parametrize("move", ["lay belle 1", "earp take billy"])
def test_a_played_card_starts_the_idle_laps_again(move):
    state = position("belle earp jesse", groups=[BELLE], phase="draw", discards="hardin billy")
    play(state, *IDLE_TURN * 2, "draw discard", move, "discard hardin", *IDLE_TURN * 4)
    assert GAME.legal_moves(state, 1) == ["draw supply"]


def test_it_takes_three_cards_to_open_an_outlaw():
    state = position("belle belle belle billy")
    assert refusal(state, "lay belle 2") == "It takes three or more cards to open Belle Starr."
    assert play(state, "lay belle 3") == ["Ann opens Belle Starr with 3 cards, and the reward rises to $3,000."]
    assert points(state, "belle") == [6, 0]


@pytest.mark.parametrize(("count", "reward"), [(1, 1000), (2, 2000), (3, 3000), (4, 4000)])
def test_anyone_lays_any_number_of_an_open_outlaw_into_their_own_group(count, reward):
    state = position("belle belle belle belle billy", groups=[{}, BELLE])
    play(state, f"lay belle {count}")
    assert (points(state, "belle"), state.rewards["belle"]) == ([2 * count, 6], reward)


def test_only_cards_laid_together_raise_the_reward():
    state = position("belle belle billy", groups=[BELLE])
    play(state, "lay belle 1", "lay belle 1")
    assert state.rewards["belle"] == 1000


@pytest.mark.parametrize(
    ("hand", "move"), [("belle belle", "lay belle 2"), ("earp", "earp draw"), ("photo-belle", "photo-belle")]
)
def test_a_card_is_always_kept_to_discard(hand, move):
    assert refusal(position(hand, groups=[BELLE]), move) == "You must keep a card to discard."


@pytest.mark.parametrize("move", ["discard jesse", "bank belle", "lay belle 3"])
def test_only_cards_in_the_hand_are_played(move):
    assert "hold" in refusal(position("belle billy", groups=[BELLE]), move)


@pytest.mark.parametrize("move", ["", "belle", "lay belle", "lay belle 0", "lay belle ²", "discard ace", "lay bank 1"])
def test_nonsense_is_refused(move):
    assert refusal(position("belle billy"), move) == "That is not a move in Wyatt Earp."
