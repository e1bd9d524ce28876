"""Tables and campaigns for the benchmark, made through the real actions. Django must be set up first."""

from collections import deque
from random import Random

from django.urls import reverse

from benchmarks.clients import Match
from campaigns.actions import guilds, village
from campaigns.journal import acting
from campaigns.sample.playing import play_sample
from campaigns.state.scene import Scene
from games.tables.models import Table
from games.tavern.models import Sitting
from tests.hosting.phones import Phone, cinch_table, page_of
from tests.server import Server

GUILDS, NOTES, PEOPLE = 12, 500, 50
LONG_TEXT = "The **miller** owes the ferryman for the winter of the flood, and will not say why.\n\n" * 35


def quick_game(server: Server, seed: int) -> Match:
    table, phones = cinch_table(server, seed=seed)
    Sitting.objects.create(table=table, host=phones[0].person)
    return _match(server, table, page_of(table), phones)


def large_village(server: Server) -> tuple[str, dict[str, str], dict[str, str]]:
    """The sample, in mid-season, grown large. Gives its key, and the headers of its GM and of a player."""
    gm = play_sample(0, 1)
    for number in range(len(Scene(gm.campaign).guilds), GUILDS):
        with acting(gm) as act:
            guilds.found_guild(act, f"Guild {number}", mine=False, suggest=Random(number))
    for number in range(NOTES):
        with acting(gm) as act:
            village.write_note(act, f"{number}. {LONG_TEXT}")
    for number in range(PEOPLE):
        with acting(gm) as act:
            village.add_lore(act, "person", f"Villager {number}", f"{number}. {LONG_TEXT}")
    player = next(member for member in Scene(gm.campaign).members if not member.is_gm)
    return gm.campaign.key, Phone(server, gm.person).headers, Phone(server, player.person).headers


def _match(server: Server, table: Table, page: str, phones: list[Phone]) -> Match:
    """The moves are worked out beforehand, as `normal` bots would make them. The last, which ends the table, is not."""
    game, state, rng, moves = table.game, table.state(), Random(0), deque()
    while actors := game.actors(state):
        move = game.bots["normal"](game.view(state, actors[0]), game.legal_moves(state, actors[0]), rng)
        game.play(state, actors[0], move)
        moves.append((actors[0], move))
    moves.pop()
    return Match(server.port, page, reverse("move", args=[table.key]), [phone.headers for phone in phones], moves)
