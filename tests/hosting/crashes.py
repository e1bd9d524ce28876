"""A game night that is killed at random moments, and the checks that it lost nothing.

People act over HTTP, each in a thread, and note what the server acknowledged. They look in the database only to choose.
"""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from http.client import HTTPException
from itertools import count
from random import Random

from django.db import connection
from django.urls import reverse

from campaigns.actions import guilds
from campaigns.forms.settling import SettlingForm
from campaigns.models import Entry, Era, Guild, Note, Season
from campaigns.models import Roll as VillageRoll
from companion.database import writing
from games.tables.models import Move, Seat, Table
from games.tray.models import Roll
from tests.campaigns.village import Village
from tests.hosting.busy_village import BusyVillage
from tests.hosting.phones import WAIT, Phone, cinch_table, next_move

PURSE = 1000


class Night:
    def __init__(self, server, rng):
        self.server, self.rng, self.numbers = server, rng, count()
        self.moves, self.rolls, self.notes, self.gifts = [], [], [], []
        self.table, self.seats = cinch_table(server, bots=(1, 3))
        self.village, self.bank = self.gather(), self.gather()
        self.banker = self.phones_of(self.bank)["GM"]
        self.phones = self.phones_of(self.village)
        self.full_game = BusyVillage(server, Random(rng.random()))
        self.tray = self.banker.get("/dice/").headers["Location"]
        for name in ("North", "East"):
            self.bank.do("GM", guilds.change_gold, self.bank.guild(name), PURSE - self.bank.guild(name).gold)

    def gather(self):
        return Village(["North", "East"])  # and two ghosts

    def phones_of(self, village):
        return {name: Phone(self.server, member.person) for name, member in village.people.items()}

    def crash_after(self, seconds):
        """The seconds count from when everyone has got going, so that a slow machine too is killed in full swing."""
        stop, deadline = threading.Event(), time.monotonic() + WAIT
        at_first = [(done, len(done)) for done in (self.moves, self.gifts, self.rolls, self.full_game.acknowledged)]
        deeds = (self.play_cards, self.play_seasons, self.roll, self.write_and_give, self.full_game.visit)
        with ThreadPoolExecutor(len(deeds)) as threads:
            people = [threads.submit(self.keep_doing, deed, stop) for deed in deeds]
            while any(len(done) == count for done, count in at_first) and time.monotonic() < deadline:
                time.sleep(0.01)
            time.sleep(seconds)
            self.server.kill()
            stop.set()
        for person in people:
            person.result()
        connection.close()
        self.server.start()

    def keep_doing(self, deed, stop):
        try:
            while not stop.wait(0.005):
                with suppress(ConnectionError, HTTPException):
                    deed()
        finally:
            connection.close()

    def accepted(self, answer):
        assert answer.status in (204, 422, 429), (answer.status, answer.text)
        return answer.status == 204

    def post(self, village, phone, name, *numbers, **fields):
        path = reverse(name, args=[village.gm.campaign.key, *numbers])
        return self.accepted(phone.post(path, token=next(self.numbers) + 1, **fields))

    def move_at(self, table, phones):
        if (turn := next_move(table, phones)) and self.accepted(phones[turn[0]].move(table, *turn)):
            self.moves.append((table.pk, table.counter, *turn))

    def play_cards(self):
        self.move_at(self.table, {0: self.seats[0], 2: self.seats[2]})
        if self.table.stage == Table.Stage.FINISHED:
            self.table, self.seats = cinch_table(self.server, bots=(1, 3), seed=next(self.numbers))

    def play_seasons(self):
        scene = self.village.scene()
        season, post = scene.season, partial(self.post, self.village, self.phones["GM"])
        if scene.era.stage == Era.Stage.ENDING:
            village = self.gather()
            self.village, self.phones = village, self.phones_of(village)
        elif season is None:
            post("deal")
        elif season.stage == Season.Stage.HAND:
            self.move_at(season.table, {0: self.phones["North"], 1: self.phones["East"]})
        elif season.stage == Season.Stage.KEEPING:
            for share in scene.choosing:
                post("keep-for", share.guild.number)
        elif season.stage == Season.Stage.STORY and not season.last_call:
            post("last-call")
        elif season.stage == Season.Stage.STORY:
            post("settle", **{field.name: field.value() for field in SettlingForm(None, scene)})
        else:
            post("open-season")

    def roll(self):
        in_tray, in_village = (f"roll number {next(self.numbers)} of tonight" for _ in range(2))
        if self.accepted(self.banker.post(f"{self.tray}roll/", expression=f"3d6 # {in_tray}")):
            self.rolls.append(in_tray)
        if self.post(self.bank, self.banker, "roll", expression=f"d20 # {in_village}"):
            self.rolls.append(in_village)

    def write_and_give(self):
        text = f"Note {next(self.numbers)}. " + "The miller knows. " * self.rng.randrange(200) + "End."
        if self.post(self.bank, self.banker, "new-note", text=text):
            self.notes.append(text)
        giver, taker = (self.bank.guild(name).number for name in self.rng.sample(["North", "East"], 2))
        if self.post(self.bank, self.banker, "give-gold", giver, to=taker, amount=self.rng.randint(1, 9)):
            self.gifts.append(giver)

    def check(self):
        """In one transaction, since the bots are already playing on."""
        with writing():
            self.check_nothing_is_missing()
            self.check_nothing_is_half_done()
            self.full_game.check_nothing_is_missing()
            self.full_game.check_nothing_is_half_done()
        assert self.server.take_errors() == ""

    def check_nothing_is_missing(self):
        for table, seen, seat, text in self.moves:
            assert Move.objects.filter(table=table, seat=seat, number__gt=seen).order_by("number")[0].text == text
        stored = str([*Roll.objects.values_list("result"), *VillageRoll.objects.values_list()])
        assert all(stored.count(label) for label in self.rolls)
        assert set(self.notes) <= set(Note.objects.values_list("text", flat=True))
        assert self.bank.scene().rows(Entry).filter(action="give_gold").count() >= len(self.gifts)

    def check_nothing_is_half_done(self):
        for table in Table.objects.all():
            last, actors = table.moves.latest("number"), table.game.actors(table.state())
            assert (last.number, last.snapshot, table.moves.count()) == (table.counter, table.snapshot, last.number + 1)
            assert {seat.number for seat in table.seats.all() if seat.to_move} == set(actors)
        for season in Season.objects.exclude(table=None):
            assert (season.stage == Season.Stage.HAND) == (season.table.stage == Table.Stage.PLAYING)
        purses = Guild.objects.filter(campaign=self.bank.gm.campaign)
        assert sum(guild.gold for guild in purses) == 2 * PURSE
        bank = self.bank.scene()
        assert bank.rows(Note).count() == bank.rows(Entry).filter(action="write_note").count()
        with connection.cursor() as cursor:
            assert cursor.execute("PRAGMA integrity_check").fetchall() == [("ok",)]

    def check_the_bots_carry_on(self):
        deadline = time.monotonic() + WAIT
        while Seat.objects.filter(asked_at__isnull=False).exclude(bot="").exists():
            assert time.monotonic() < deadline, "A bot is holding up its table."
            time.sleep(0.02)
