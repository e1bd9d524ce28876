import pytest

from tests.games.cinch.position import E, N, W, cinch, dealt, keep_any, north_names_hearts, play, played, playing


def layout(state, seat):
    return cinch.layout(cinch.view(state, seat), cinch.legal_moves(state, seat), "NESW")


def test_the_viewer_sits_at_the_bottom_with_their_team_first():
    seen = layout(dealt(score="4,-2"), E)
    assert {player.side: player.name for player in seen.players} == {
        "south": "E",
        "west": "S",
        "north": "W",
        "east": "N",
    }
    assert [(team.label, team.score) for team in seen.teams] == [("Us", "−2"), ("Them", "4")]


def test_a_finished_trick_stays_until_the_next_lead():
    state = playing("AH KH", "2H", "3H", "LOW")
    play(state, "AH 2H 3H LOW")
    assert [played.wins for played in layout(state, E).trick] == [True, False, False, False]
    play(state, "KH")
    assert [played.card for played in layout(state, E).trick] == ["KH"]
    assert layout(state, E).taker.name == "N"


def test_the_backs_shown_for_a_searching_dealer_do_not_count_their_trumps():
    state = dealt()
    north_names_hearts(state)
    keep_any(state)
    assert len(state.hand.held[W]) > 6
    assert len(layout(state, N).players[W].backs) == 6


@pytest.mark.parametrize(
    ("score", "bid", "headline", "why", "gains"),
    [
        ("16,0", 5, "You win!", "The first team to 21 wins.", ["+5", "+2"]),
        ("16,20", 5, "You win!", "Both teams reached 21, so the bidders win.", ["+5", "+2"]),
        ("-15,0", 6, "E and W win", "A team that sinks to −21 loses.", ["−6", "+2"]),
        ("0,0", 6, "Bid set", "", ["−6", "+2"]),
    ],
)
def test_the_summary_explains_the_result(score, bid, headline, why, gains):
    seen = layout(played(score=score, bid=bid), N)
    assert (seen.headline, seen.why_won, [team.gain for team in seen.teams]) == (headline, why, gains)


def test_a_long_name_leaves_room_for_the_rest_of_the_sentence():
    seen = cinch.layout(cinch.view(dealt(), E), [], ["N" * 120, *"ESW"])
    assert seen.prompt == "N" * 27 + "… is bidding…"
