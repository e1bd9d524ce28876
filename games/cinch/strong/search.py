"""What the search needs to know of Cinch's four decisions: the bid, the trump, the six cards and each play."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from random import Random
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from games.cinch.cards import in_order
from games.cinch.normal_bot import trumps_out, worth
from games.cinch.seats import clockwise_from, team_of
from games.cinch.strong import auction
from games.cinch.strong.deals import Deal, deals, draw
from games.cinch.strong.endings import at_worst
from games.cinch.strong.holdings import holdings
from games.cinch.strong.masks import BITS, cards_of, mask_of
from games.cinch.strong.playouts import play_out, usual_card
from games.cinch.strong.shortlists import distinct_plays, likely_sixes
from games.cinch.strong.stakes import winning_chance
from games.cinch.strong.tells import likely_holdings
from games.cinch.view import CinchView
from games.engine import Effort, Search
from games.engine.deck import SUITS

Imagined = TypeVar("Imagined")

EFFORT = {
    "bid": Effort(tries=3000, batch=60),
    "trump": Effort(tries=600, batch=40),
    "keep": Effort(tries=240, batch=40),
    "play": Effort(tries=2400, batch=60),
    "ending": Effort(tries=900, batch=120),
}
DEALS_FOR_A_PROSPECT = 200
HOPELESS_SUIT = 1.2
"""A suit worth this much less than the best is not tried."""
CARDS_IN_AN_ENDING = 3
CAUTION = 0.25
"""In an ending, how much of a card's worth is what it brings against perfect opponents."""


class Playout(NamedTuple):
    bidder: int
    bid: int
    taken: Sequence[int]
    """By team, from now on."""

    def points(self, view: CinchView) -> tuple[int, int]:
        return view.points[0] + self.taken[0], view.points[1] + self.taken[1]

    def worth(self, view: CinchView) -> float:
        assert view.seat is not None
        team, bidders = team_of(view.seat), team_of(self.bidder)
        return winning_chance(view.rules, view.score, team, bidders, self.bid, self.points(view))


@dataclass
class Prospect:
    """How a choice fared. The counts are sums over its playouts."""

    moves: tuple[str, ...]
    playouts: int = 0
    wins: float = 0
    points: int = 0
    contracts: int = 0
    """Playouts that count towards `made`: for a bid, those in which it won the bidding."""
    made: int = 0

    @property
    def chance_made(self) -> float:
        return self.made / max(self.contracts, 1)

    @property
    def mean_points(self) -> float:
        return self.points / self.playouts

    def note(self, view: CinchView, bidder: int, bid: int, taken: Sequence[int], *, contract: bool = True) -> None:
        assert view.seat is not None
        playout = Playout(bidder, bid, taken)
        points = playout.points(view)
        self.playouts += 1
        self.wins += playout.worth(view)
        self.points += points[team_of(view.seat)]
        self.contracts += contract
        self.made += contract and points[team_of(bidder)] >= bid


class Decision(Search[CinchView, Imagined]):
    @abstractmethod
    def playout(self, view: CinchView, deal: Imagined, move: str) -> Playout:
        """The rest of the hand after this move."""

    def worth(self, view: CinchView, deal: Imagined, move: str) -> float:
        return self.playout(view, deal, move).worth(view)

    def effort(self, view: CinchView) -> Effort:
        return EFFORT["keep" if view.choice else view.phase]

    def prospect(self, view: CinchView, move: str, rng: Random) -> Prospect:
        """On fresh deals, since the ones that a move was chosen on flatter it."""
        prospect = Prospect((move,))
        for deal in islice(self.deals(view, rng), DEALS_FOR_A_PROSPECT):
            playout = self.playout(view, deal, move)
            prospect.note(view, *playout, contract=not move.startswith("bid") or playout.bidder == view.seat)
        return prospect


class Auction(NamedTuple):
    deal: Deal
    worths: dict[int, float]
    """Of the hands of the seats still to speak."""
    taken: dict[int, list[int]]
    """By bidder, once played out. The size of the bid does not change the play."""


class Bidding(Decision[Auction]):
    def choices(self, view: CinchView, moves: Sequence[str], rng: Random) -> list[str]:
        return list(moves)

    def deals(self, view: CinchView, rng: Random) -> Iterator[Auction]:
        assert view.seat is not None
        to_speak = [seat for seat in clockwise_from(view.seat)[1:] if view.bids[seat] is None]
        for deal in deals(view, rng):
            yield Auction(deal, {seat: auction.best_suit(deal.dealt[seat])[1] for seat in to_speak}, {})

    def playout(self, view: CinchView, deal: Auction, move: str) -> Playout:
        bidder, bid = auction.finish(view, 0 if move == "pass" else int(move.split()[1]), deal.worths)
        if bidder not in deal.taken:
            trump, _ = auction.best_suit((*deal.deal.dealt[bidder], *deal.deal.fifth))
            hands = draw(deal.deal, view.dealer, bidder, trump)
            deal.taken[bidder] = play_out(hands, bidder, team_of(bidder), (), view.rules.must_lead_trump)
        return Playout(bidder, bid, deal.taken[bidder])


class NamingTrump(Decision[Deal]):
    def choices(self, view: CinchView, moves: Sequence[str], rng: Random) -> list[str]:
        suits = sorted(SUITS, key=lambda suit: -worth(view.hand, suit))
        least = worth(view.hand, suits[0]) - HOPELESS_SUIT
        return [f"trump {suit}" for suit in suits if worth(view.hand, suit) > least]

    def deals(self, view: CinchView, rng: Random) -> Iterator[Deal]:
        return deals(view, rng)

    def playout(self, view: CinchView, deal: Deal, move: str) -> Playout:
        assert view.bidder is not None
        return _from_the_first_lead(view, draw(deal, view.dealer, view.bidder, move.split()[1]))


class Keeping(Decision[Deal | list[int]]):
    """Six `keep` moves are one decision, so a choice here is the six cards, with spaces between them."""

    def choices(self, view: CinchView, moves: Sequence[str], rng: Random) -> list[str]:
        assert view.choice is not None
        trump = view.trump
        return [" ".join(in_order(cards_of(six, trump), trump)) for six in likely_sixes(view.choice, trump)]

    def deals(self, view: CinchView, rng: Random) -> Iterator[Deal | list[int]]:
        return deals(view, rng) if view.phase == "keep" else holdings(view, rng)

    def playout(self, view: CinchView, deal: Deal | list[int], move: str) -> Playout:
        assert view.seat is not None
        six = mask_of(move.split(), view.trump)
        if isinstance(deal, Deal):
            return _from_the_first_lead(view, draw(deal, view.dealer, view.seat, view.trump, six))
        return _from_the_first_lead(view, [*deal[: view.seat], six, *deal[view.seat + 1 :]])


class Playing(Decision[list[int]]):
    def choices(self, view: CinchView, moves: Sequence[str], rng: Random) -> list[str]:
        return distinct_plays(view, moves, usual=_usual_play(view, moves))

    def effort(self, view: CinchView) -> Effort:
        return EFFORT["play" if len(view.hand) > CARDS_IN_AN_ENDING else "ending"]

    def deals(self, view: CinchView, rng: Random) -> Iterator[list[int]]:
        return likely_holdings(view, rng)

    def playout(self, view: CinchView, deal: list[int], move: str) -> Playout:
        assert view.trick is not None and view.bidder is not None
        taken = play_out(deal, view.trick.leader, team_of(view.bidder), _trick_with(view, move))
        return Playout(view.bidder, view.bid, taken)

    def worth(self, view: CinchView, deal: list[int], move: str) -> float:
        assert view.trick is not None and view.seat is not None
        likely = self.playout(view, deal, move)
        if len(view.hand) > CARDS_IN_AN_ENDING:
            return likely.worth(view)
        worst = likely._replace(taken=at_worst(deal, view.trick.leader, _trick_with(view, move), team_of(view.seat)))
        return (1 - CAUTION) * likely.worth(view) + CAUTION * worst.worth(view)


def _from_the_first_lead(view: CinchView, hands: list[int]) -> Playout:
    assert view.bidder is not None
    taken = play_out(hands, view.bidder, team_of(view.bidder), (), view.rules.must_lead_trump)
    return Playout(view.bidder, view.bid, taken)


def _usual_play(view: CinchView, moves: Sequence[str]) -> str:
    """By the playouts' rules of thumb, which are better than the `normal` bot's."""
    assert view.trick is not None and view.seat is not None and view.bidder is not None
    bits = BITS[view.trump]
    by_bit = {bits[move.split()[1]]: move for move in moves}
    trick, rivals = [bits[card] for card in view.trick.cards], mask_of(trumps_out(view), view.trump)
    return by_bit[usual_card(sum(by_bit), trick, rivals, has_the_bid=team_of(view.seat) == team_of(view.bidder))]


def _trick_with(view: CinchView, move: str) -> tuple[int, ...]:
    assert view.trick is not None
    return tuple(map(BITS[view.trump].__getitem__, (*view.trick.cards, move.split()[1])))


DECISIONS: dict[str, Decision[Any]] = {"bid": Bidding(), "trump": NamingTrump(), "play": Playing()}
"""By phase, for those that take one move."""


def strong_bot(view: CinchView, moves: Sequence[str], rng: Random) -> str:
    if len(moves) == 1 or (view.choice and not view.choice.free_places):
        return moves[0]
    return _still_to_keep(view, _six_for(view))[0] if view.choice else DECISIONS[view.phase](view, moves, rng)


def prospects(view: CinchView, moves: Sequence[str], rng: Random) -> list[Prospect]:
    """The choices worth trying, with the one to play first."""
    if view.choice:
        six = _six_for(view)
        prospect = Keeping().prospect(view, six, rng)
        prospect.moves = _still_to_keep(view, six)
        return [prospect]
    decision = DECISIONS[view.phase]
    ratings = decision.rate(view, decision.choices(view, moves, rng), rng)
    return [decision.prospect(view, rating.move, rng) for rating in ratings]


def _still_to_keep(view: CinchView, six: str) -> tuple[str, ...]:
    assert view.choice is not None
    return tuple(f"keep {card}" for card in six.split() if card not in view.choice.chosen)


def _six_for(view: CinchView) -> str:
    """The first of the six moves makes the plan, and the others follow it unless someone began differently."""
    assert view.choice is not None
    plan = _try_sixes(replace(view, picked=0, choice=replace(view.choice, chosen=())))
    return plan if set(view.choice.chosen) <= set(plan.split()) else _try_sixes(view)


@lru_cache(maxsize=64)
def _try_sixes(view: CinchView) -> str:
    assert view.choice is not None
    return Keeping()(view, (), Random(" ".join(view.choice.pool)))
