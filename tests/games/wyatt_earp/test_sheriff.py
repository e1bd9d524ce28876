import pytest

from tests.games.wyatt_earp.position import BELLE, GAME, HIT, MISS, play, points, position, refusal

HIDDEN_BELLE = {"belle": "belle belle belle hideout"}


@pytest.mark.parametrize("supply", [HIT, MISS])
def test_one_sheriff_card_a_turn_hit_or_miss(supply):
    state = position("bank earp belle belle billy", groups=[BELLE], supply=supply)
    play(state, "lay belle 1", "bank belle", "lay belle 1")
    assert refusal(state, "earp draw") == "You may play only one sheriff card a turn."
    play(state, "discard billy", "draw discard", "discard billy", "draw discard", "earp draw")


def test_a_photo_needs_no_shot_and_may_start_a_group():
    state = position("photo-belle billy", groups=[{}, BELLE], supply=MISS)
    play(state, "photo-belle")
    assert (points(state, "belle"), state.rewards["belle"], len(state.supply)) == ([4, 6], 2000, 4)


def test_a_photo_waits_for_its_outlaw_to_be_opened():
    assert "until someone has opened Belle Starr" in refusal(position("photo-belle belle belle"), "photo-belle")


@pytest.mark.parametrize(
    ("card", "worth", "adds"), [("bank", 2, 1000), ("stagecoach", 1, 3000), ("fastest-gun", 3, 1000)]
)
class TestRobberiesAndFastestGun:
    def test_a_hit_adds_points_and_money(self, card, worth, adds):
        state = position(f"{card} billy", groups=[BELLE])
        assert "The shot turns up Jesse James: a hit." in play(state, f"{card} belle")
        assert (points(state, "belle"), state.rewards["belle"]) == ([6 + worth, 0], 1000 + adds)
        assert state.discards == ["hardin", "jesse"]

    def test_a_miss_is_discarded(self, card, worth, adds):
        state = position(f"{card} billy", groups=[BELLE], supply=MISS)
        play(state, f"{card} belle")
        assert (points(state, "belle"), state.rewards["belle"]) == ([6, 0], 1000)
        assert state.discards == ["hardin", "stagecoach", card]

    def test_they_need_a_group_of_your_own(self, card, worth, adds):
        assert "a group of your own" in refusal(position(f"{card} billy", groups=[{}, BELLE]), f"{card} belle")

    def test_on_a_hidden_group_they_add_money_but_no_points(self, card, worth, adds):
        state = position(f"{card} billy", groups=[HIDDEN_BELLE])
        play(state, f"{card} belle")
        assert (points(state, "belle"), state.rewards["belle"]) == ([0, 0], 1000 + adds)


@pytest.mark.parametrize(("supply", "left"), [(HIT, 2), (MISS, 5)])
def test_only_a_hit_discards_the_earlier_fastest_gun_and_its_money_stays(supply, left):
    state = position("fastest-gun jesse", groups=[BELLE, {"billy": "billy fastest-gun"}], supply=supply)
    play(state, "fastest-gun belle")
    assert (points(state, "billy"), state.rewards["billy"]) == ([0, left], 1000)
    assert state.discards.count("fastest-gun") == 1


def test_a_fastest_gun_replaces_one_that_is_all_of_its_group():
    state = position("fastest-gun jesse", groups=[{"belle": "fastest-gun"}])
    play(state, "fastest-gun belle")
    assert (points(state, "belle"), state.rewards["belle"]) == ([3, 0], 2000)


def test_most_wanted_asks_the_first_holder_clockwise():
    state = position("belle", "most-wanted billy", "jesse", "belle belle", turn=1)
    assert play(state, "most-wanted ask belle")[-1] == "Di hands one over to Ben."
    assert state.hands == [["belle"], ["billy", "belle"], ["jesse"], ["belle"]]
    assert len(state.supply) == 4


def test_most_wanted_is_spent_if_nobody_holds_the_outlaw_and_never_takes_a_photo():
    state = position("most-wanted billy", "photo-belle", groups=[{}, {"jesse": "photo-jesse"}])
    assert "takes an outlaw card" in refusal(state, "most-wanted rob 1 jesse")
    assert play(state, "most-wanted ask belle")[-1] == "Nobody else holds one."
    assert (state.hands, state.discards[-1]) == ([["billy"], ["photo-belle"]], "most-wanted")


@pytest.mark.parametrize("group", [BELLE, HIDDEN_BELLE])
@pytest.mark.parametrize(("supply", "taken"), [(HIT, 1), (MISS, 0)])
def test_most_wanted_shoots_to_rob_a_group_hidden_or_not(group, supply, taken):
    state = position("most-wanted billy", groups=[{}, group], supply=supply)
    play(state, "most-wanted rob 1 belle")
    assert (state.hands[0].count("belle"), state.groups[1]["belle"].count("belle")) == (taken, 3 - taken)
    assert state.discards[-1] == "most-wanted"


@pytest.mark.parametrize(
    ("group", "left", "worth"),
    [("belle bank", {"belle": ["bank"]}, 2), ("belle hideout", {"belle": ["hideout"]}, 0), ("belle", {}, 0)],
)
def test_robbing_the_last_outlaw_card_leaves_sheriff_cards_and_the_outlaw_open(group, left, worth):
    state = position("most-wanted billy", groups=[{}, {"belle": group}])
    play(state, "most-wanted rob 1 belle", "lay belle 1")
    assert (state.groups[1], points(state, "belle")) == (left, [2, worth])


@pytest.mark.parametrize("move", ["hideout 0 belle", "most-wanted rob 0 belle"])
def test_your_own_group_is_no_target(move):
    assert "another player’s group" in refusal(position("hideout most-wanted", groups=[BELLE]), move)


def test_a_hideout_blanks_a_group_and_later_additions():
    state = position("hideout billy billy", "belle belle", groups=[{}, BELLE])
    play(state, "hideout 1 belle", "accept", "discard billy", "draw discard", "lay belle 2")
    assert (points(state, "belle"), state.rewards["belle"]) == ([0, 0], 2000)


def test_a_missed_hideout_asks_nobody():
    state = position("hideout billy", groups=[{}, BELLE], supply=MISS)
    play(state, "hideout 1 belle")
    assert (points(state, "belle"), GAME.actors(state), state.discards[-1]) == ([0, 6], (0,), "hideout")


def test_one_hideout_a_group():
    assert "no Hideout yet" in refusal(position("hideout billy", groups=[{}, HIDDEN_BELLE]), "hideout 1 belle")


def test_the_victim_is_asked_alike_with_or_without_a_wyatt_earp():
    armed, unarmed = (position("hideout billy", hand, groups=[{}, BELLE]) for hand in ("earp", "jesse"))
    assert play(armed, "hideout 1 belle") == play(unarmed, "hideout 1 belle")
    assert GAME.actors(armed) == GAME.actors(unarmed) == (1,)
    assert all(GAME.view(armed, seat) == GAME.view(unarmed, seat) for seat in (0, None))
    assert "you hold none" in refusal(unarmed, "answer")
    assert play(armed, "accept") == play(unarmed, "accept") == ["Ben lets the Hideout stand."]


@pytest.mark.parametrize(("turned", "worth"), [("butch", 6), ("bank", 0)])
def test_an_answer_is_one_shot_out_of_turn(turned, worth):
    state = position("hideout billy", "earp earp", groups=[{}, BELLE], supply=f"jesse {turned} dalton")
    play(state, "hideout 1 belle", "answer")
    assert (points(state, "belle"), state.hands[1], GAME.actors(state)) == ([0, worth], ["earp"], (0,))
    assert [(shot.seat, shot.turned) for shot in GAME.view(state, None).shots] == [(0, "jesse"), (1, turned)]


def test_an_answer_is_not_the_sheriff_card_of_any_turn():
    state = position("hideout billy billy", "earp earp", groups=[{}, BELLE])
    play(state, "hideout 1 belle", "answer", "discard billy", "draw discard")
    assert "earp draw" in GAME.legal_moves(state, 1)


def test_wyatt_earp_draws_two():
    state = position("earp billy")
    play(state, "earp draw")
    assert (state.hands[0], state.discards[-1]) == (["billy", "jesse", "dalton"], "earp")


def test_wyatt_earp_takes_any_other_discard_and_shows_it():
    state = position("earp billy", discards="hardin earp bank belle")
    assert "any card but a Wyatt Earp" in refusal(state, "earp take earp")
    assert play(state, "earp take bank") == ["Ann plays Wyatt Earp and takes Bank Robbery from the discards."]
    assert (state.hands[0], state.discards) == (["billy", "bank"], ["belle", "earp", "hardin", "earp"])


@pytest.mark.parametrize(("supply", "worth"), [(HIT, 6), (MISS, 0)])
def test_wyatt_earp_shoots_to_lift_a_hideout(supply, worth):
    state = position("earp billy", groups=[HIDDEN_BELLE], supply=supply)
    play(state, "earp lift belle")
    assert points(state, "belle") == [worth, 0]
    assert (state.discards[-1], "hideout" in state.discards) == ("earp", bool(worth))


def test_wyatt_earp_lifts_only_your_own_hideout():
    assert "a group of your own" in refusal(position("earp billy", groups=[{}, HIDDEN_BELLE]), "earp lift belle")
