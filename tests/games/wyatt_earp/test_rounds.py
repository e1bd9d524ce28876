import pytest

from tests.games.wyatt_earp.position import BELLE, GAME, play, position

FOUR_BELLES = {"belle": "belle belle belle belle"}


def test_the_first_empty_supply_is_renewed_from_all_the_discards_and_the_draw_goes_on():
    state = position("belle", phase="draw", supply="jesse", discards="billy billy billy")
    play(state, "draw supply")
    assert (state.hands[0], state.supply, state.discards) == (["belle", "jesse", "billy"], ["billy"] * 2, [])
    assert state.phase == "play"


def test_a_supply_emptied_by_a_shot_is_renewed_in_time_for_the_answer():
    state = position("hideout billy", "earp", groups=[{}, BELLE], supply="jesse")
    play(state, "hideout 1 belle")
    assert (sorted(state.supply), state.phase) == (["hardin", "jesse"], "answer")


@pytest.mark.parametrize("supply", ["jesse", "jesse billy"])
def test_the_second_empty_supply_ends_the_round_after_the_draw(supply):
    state = position("belle", phase="draw", supply=supply, restocked=True)
    play(state, "draw supply")
    assert (state.reckoning.ending, state.hands[0]) == ("supply", ["belle", *supply.split()])


def test_the_shot_that_ends_the_round_takes_effect():
    state = position("bank billy", groups=[BELLE], supply="jesse", restocked=True)
    play(state, "bank belle")
    assert (state.reckoning.ending, state.money) == ("supply", [2000, 0])


def test_a_hideout_that_ends_the_round_is_not_answered():
    state = position("hideout billy", "earp", groups=[{}, FOUR_BELLES], supply="jesse", restocked=True)
    play(state, "hideout 1 belle")
    assert (GAME.legal_moves(state, 1), state.money) == (["ready"], [0, 0])


def test_discarding_the_last_card_ends_the_round():
    state = position("billy", groups=[FOUR_BELLES])
    told = play(state, "discard billy")
    assert "The round is over: Ann has discarded their last card." in told
    assert "Belle Starr is captured: Ann takes $1,000." in told
    assert "Bob Dalton gets away: $1,000 stays on the poster." in told


@pytest.mark.parametrize(
    ("last_card", "moves"), [("belle", ["most-wanted ask belle"]), ("earp", ["hideout 1 belle", "answer"])]
)
def test_a_player_left_with_no_cards_ends_the_round_after_the_discard(last_card, moves):
    state = position("most-wanted hideout billy", last_card, groups=[{}, BELLE])
    play(state, *moves)
    assert (state.hands[1], state.phase) == ([], "play")
    play(state, "discard billy")
    assert (state.reckoning.ending, state.reckoning.seat) == ("empty-handed", 1)


def test_a_hidden_group_counts_neither_for_its_owner_nor_towards_the_capture():
    state = position("billy", groups=[BELLE, {"belle": "belle belle belle hideout"}])
    play(state, "discard billy")
    assert (state.money, state.rewards["belle"]) == ([0, 0], 1000)


def test_every_seat_reads_the_payout_and_then_the_deal_moves_left():
    state = position("billy", "jesse", "jesse", groups=[FOUR_BELLES], restocked=True)
    play(state, "discard billy")
    for seat, still_reading in [(1, (0, 1, 2)), (2, (0, 2)), (0, (0,))]:
        assert GAME.actors(state) == still_reading
        assert GAME.view(state, None).reckoning.payouts[-1].paid_to(0) == 1000
        GAME.play(state, seat, "ready")
    view = GAME.view(state, None)
    assert (view.round, view.dealer, view.actors, view.hand_sizes, view.restocked) == (2, 0, (1,), (10,) * 3, False)
    assert [poster.reward for poster in view.posters.values()] == [2000] * 6 + [1000]
    assert not any(poster.opened or any(poster.groups) for poster in view.posters.values())


@pytest.mark.parametrize(
    ("money", "winners"),
    [([23_000, 0], None), ([24_000, 0], (0,)), ([24_000, 24_000], (1,)), ([24_000, 22_000], (0, 1))],
)
def test_the_richest_wins_once_someone_has_25000(money, winners):
    billy = {"billy": "billy billy billy billy"} if money[1] else {}
    state = position("jesse", groups=[FOUR_BELLES, billy], money=list(money))
    state.rewards["billy"] = 3000
    play(state, "discard jesse")
    result = GAME.result(state)
    assert (result and result.winners) == winners
    assert bool(GAME.actors(state)) == (winners is None)
