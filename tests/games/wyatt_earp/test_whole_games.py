from collections import Counter
from random import Random

from games.wyatt_earp.cards import DECK
from tests.games.walk import last_state
from tests.games.wyatt_earp.position import GAME, position
from tests.sweeps import sweep

ADDED_BY_A_HIT = {"bank": 1000, "stagecoach": 3000, "fastest-gun": 1000}


def money_added(state, move):
    """By the rules, from the move and the card that a shot would turn."""
    word, _, rest = move.partition(" ")
    if word == "lay":
        return (int(rest[-1]) - 1) * 1000
    if word in ADDED_BY_A_HIT:
        return ADDED_BY_A_HIT[word] * (state.supply[-1] in state.rewards)
    return 1000 * word.startswith("photo")


def test_random_games_end_with_money_and_cards_conserved():
    rng = Random(1881)
    for number in range(sweep(short=60, full=1000)):
        state, _ = GAME.start(2 + number % 3, {}, f"random {number}")
        added = 0
        while actors := GAME.actors(state):
            move = rng.choice(GAME.legal_moves(state, actors[0]))
            added += money_added(state, move)
            GAME.apply(state, actors[0], move)
        assert sum(state.money) + sum(state.rewards.values()) == added + 7000 * state.round
        assert Counter(card for cards in GAME.face_up(state).values() for card in cards) == Counter(DECK)
        assert all(state.money[seat] == max(state.money) >= 25_000 for seat in GAME.result(state).winners)


def test_the_normal_bot_beats_random_play():
    seatings = (["normal", "random"], ["random", "normal"])
    assert sum(GAME.result(last_state(GAME, 2, n, seatings[n % 2])).winners == (n % 2,) for n in range(40)) >= 38


def test_the_normal_bot_hides_the_group_that_costs_it_most():
    mine = {"belle": "belle belle belle belle", "billy": "billy"}
    state = position("hideout jesse", groups=[mine, {"billy": "billy billy", "belle": "belle belle photo-belle"}])
    state.rewards["belle"] = 9000
    assert GAME.bots["normal"](GAME.view(state, 0), GAME.legal_moves(state, 0), Random(0)) == "hideout 1 belle"
