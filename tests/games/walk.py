"""Seeded play of any game, for the tests that every game must pass."""

from hashlib import sha256
from random import Random

from games.catalogue import GAMES
from games.engine import snapshots

NAMES = ["Ada", "Bram", "Cleo", "Dov", "Edda", "Finn", "Gwen", "Hal"]
TABLES = [(slug, seats) for slug, game in GAMES.items() for seats in game.seat_counts]


def seed_of(number):
    return sha256(str(number).encode()).hexdigest()


def walk(game, seats, number=0, options=None, levels=None):
    """Yields (state, seat, move, events) for the deal and then for each move. The state is the live one."""
    rng = Random(number)
    state, events = game.start(seats, options or {}, seed_of(number))
    yield state, None, "", events
    while actors := game.actors(state):
        seat = rng.choice(actors)
        moves = game.legal_moves(state, seat)
        move = game.bots[levels[seat]](game.view(state, seat), moves, rng) if levels else rng.choice(moves)
        yield state, seat, move, game.play(state, seat, move)


def last_state(game, seats, number=0, levels=None):
    state, _ = game.start(seats, {}, seed_of(number))
    return hurry(game, state, Random(number), levels)


def hurry(game, state, rng, levels=None):
    """Play to the end, for tests of many games: legal moves are listed once, and a random one needs no view."""
    while actors := game.actors(state):
        seat = rng.choice(actors)
        moves, level = game.legal_moves(state, seat), levels[seat] if levels else "random"
        move = rng.choice(moves) if level == "random" else game.bots[level](game.view(state, seat), moves, rng)
        assert move in moves
        game.apply(state, seat, move)
    return state


def fingerprint(slug, seats):
    """Of one game's first moves, as bots of both levels choose them and as they are stored and told."""
    game, digest = GAMES[slug], sha256()
    steps = walk(game, seats, levels=["normal", "random"] * 4)
    for _, (state, seat, move, events) in zip(range(250), steps, strict=False):
        digest.update(repr((seat, move, events, snapshots.dump(game, state))).encode())
    return digest.hexdigest()


def transcript(game):
    """A whole game at its smallest table. Each move is the one with the lowest hash, so no bot has a say in it."""
    state, events = game.start(game.seat_counts[0], {}, seed_of("transcript"))
    lines = _told(events)
    while actors := game.actors(state):
        move = min(game.legal_moves(state, actors[0]), key=lambda move: seed_of((len(lines), move)))
        lines += [f"{NAMES[actors[0]]}: {move}", *_told(game.play(state, actors[0], move))]
    return lines


def _told(events):
    def audience(event):
        return f"(to {', '.join(NAMES[seat] for seat in event.audience)}) " if event.audience else ""

    return [f"    {audience(event)}{event.told(NAMES)}" for event in events]


if __name__ == "__main__":
    print(*(fingerprint(*table) for table in TABLES))
