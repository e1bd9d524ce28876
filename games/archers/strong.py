"""What the search needs to know of Archers. A game is short and mostly luck, so it plays very many to their ends."""

from collections.abc import Iterator, Sequence
from random import Random

from games.archers import wagers
from games.archers.bot import STAKE, normal_bot
from games.archers.cards import rank_of
from games.archers.imagining import chance_of_hitting, imagine
from games.archers.playouts import Table, lets_arrow_hit, play_out, saves_better_card
from games.archers.view import View
from games.engine import Effort, Search
from games.engine.shuffling import mixed

A_GOOD_CARD = 17
SHUFFLES = 3
"""Of the deck, for each guess at the hands, since guessing is the slower part."""


class ArchersSearch(Search[View, Table]):
    def effort(self, view: View) -> Effort:
        return Effort(tries=10_000, batch=240)

    def choices(self, view: View, moves: Sequence[str], rng: Random) -> list[str]:
        assert view.seat is not None
        if view.phase == "wagers":
            return [_wager(view)]
        usual = normal_bot(view, moves, rng)
        if view.phase == "loot":
            return [usual]  # A face-down card never returns to the hand, so all that matters is trading up.
        worse, better = sorted(view.hand, key=rank_of)
        if view.phase == "answer":
            if lets_arrow_hit(rank_of(worse), rank_of(better), len(view.players[view.archer].booty)):
                usual = f"answer {worse}"
        elif saves_better_card(rank_of(worse), len(view.players[view.seat].booty)):
            usual = usual.replace(better, worse)
        elif better in usual.split():
            usual = f"shoot {better} {_easiest_target(view, rank_of(better))}"
        return list(dict.fromkeys([usual, *moves]))

    def deals(self, view: View, rng: Random) -> Iterator[Table]:
        booties = [len(player.booty) for player in view.players]
        while True:
            state = imagine(view, rng)
            held = [list(map(rank_of, player.hand)) for player in state.players]
            if view.phase == "answer" and view.arrow:
                held[view.archer].append(rank_of(view.arrow.shot))
            hands = [(min(hand), max(hand)) for hand in held]
            deck, discards = list(map(rank_of, state.deck)), mixed(map(rank_of, state.discards), rng)
            for _ in range(SHUFFLES):
                pile = mixed(deck, rng) + discards
                yield Table(
                    hands, booties, [pile[seat :: len(hands)] for seat in range(len(hands))], state.winner_shoots_again
                )

    def worth(self, view: View, deal: Table, move: str) -> float:
        assert view.seat is not None
        match move.split():
            case ["shoot", card, target]:
                return play_out(deal, view.seat, view.seat, int(target), rank_of(card)) == view.seat
            case ["answer", card] if view.arrow:
                shot = rank_of(view.arrow.shot)
                return play_out(deal, view.seat, view.archer, view.seat, shot, rank_of(card)) == view.seat
        raise ValueError(f"Only arrows and answers are searched, not {move!r}.")


def _easiest_target(view: View, shot: int) -> int:
    rivals = [player.seat for player in view.players if player.seat != view.seat]
    return max(rivals, key=lambda seat: chance_of_hitting(view, shot, seat))


def _wager(view: View) -> str:
    """One small bet: on itself if it holds a good card, and otherwise on whoever shoots first."""
    assert view.seat is not None
    if any(bet.bettor == view.seat for bet in view.bets):
        return "ready"
    return wagers.written(1, view.seat if max(map(rank_of, view.hand)) >= A_GOOD_CARD else view.archer, STAKE)
