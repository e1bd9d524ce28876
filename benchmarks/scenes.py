"""Tables and campaigns for the benchmark, made through the real actions. Django must be set up first."""

from collections import deque
from random import Random

from django.urls import reverse

from benchmarks.clients import Match
from campaigns.actions import hands
from campaigns.journal import acting
from campaigns.sample.playing import Sample, play_sample
from campaigns.state.scene import Scene
from games.tables.models import Table
from games.tavern.models import Sitting
from tests.hosting.phones import Phone, cinch_table, page_of
from tests.server import Server

Page = tuple[str, dict[str, str]]


def quick_game(server: Server, seed: int) -> Match:
    table, phones = cinch_table(server, seed=seed)
    Sitting.objects.create(table=table, host=phones[0].person)
    return _match(server, table, page_of(table), phones)


def village_hand(server: Server, seed: int) -> Match:
    gm = Sample(Random(seed), None).gm
    with acting(gm) as act:
        table = hands.deal(act, rng=Random(seed)).table
    phones = [Phone(server, seat.person) for seat in table.seats.all()]
    return _match(server, table, reverse("play", args=[gm.campaign.key]), phones)


def sample_pages(server: Server) -> tuple[Page, Page]:
    """A player's guild sheet and the GM's screen, in the second era of the sample."""
    gm = play_sample(1, 1)
    gm.campaign.refresh_from_db()
    guild, key = Scene(gm.campaign).guilds[-1], gm.campaign.key
    return (
        (reverse("guild", args=[key, guild.number]), Phone(server, guild.player.person).headers),
        (reverse("screen", args=[key]), Phone(server, gm.person).headers),
    )


def _match(server: Server, table: Table, page: str, phones: list[Phone]) -> Match:
    """The moves are worked out beforehand, as `normal` bots would make them. The last, which ends the table, is not."""
    game, state, rng, moves = table.game, table.state(), Random(0), deque()
    while actors := game.actors(state):
        move = game.bots["normal"](game.view(state, actors[0]), game.legal_moves(state, actors[0]), rng)
        game.play(state, actors[0], move)
        moves.append((actors[0], move))
    moves.pop()
    return Match(server.port, page, reverse("move", args=[table.key]), [phone.headers for phone in phones], moves)
