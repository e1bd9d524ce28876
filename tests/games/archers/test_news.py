from tests.games.archers.position import GAME, play, position

NAMES = ["Ada", "Bram", "Cleo", "Dov"]


def news(state, seat):
    return GAME.layout(GAME.view(state, seat), [], NAMES).arrows


def test_a_seat_is_told_its_own_last_arrow_with_its_draw_and_then_a_line_for_each_since():
    state = position()
    play(state, "shoot 3S 1", "answer 14T")
    state.players[2].hand[0] = "19S"
    play(state, "shoot 20S 2", "answer 19S")
    assert news(state, 0) == [
        ("You missed Bram, 3 to 14, and lost the bow. You drew the 9.", True),
        ("Bram hit Cleo, 20 to 19, and won booty.", False),
    ]
    assert [text.partition(" You drew")[0] for text, _ in news(state, 2)] == ["Bram hit you, 20 to 19, and won booty."]
    assert not any("drew" in text for text, _ in news(state, None))


def test_a_won_card_that_was_taken_into_the_hand_is_not_called_a_draw():
    state = position()
    play(state, "shoot 15T 1", "answer 14T", "lay 9B")
    assert news(state, 0) == [("You hit Bram, 15 to 14, and won booty.", True)]
