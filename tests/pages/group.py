"""A village whose people each have a browser."""

from contextlib import contextmanager
from random import Random

from django.apps import apps
from django.db import connection, transaction
from django.urls import reverse

from campaigns.actions import hands, keeping, members, plays
from campaigns.journal import acting_in
from campaigns.models import Entry
from campaigns.sample.playing import play_hand
from companion.models import Tally
from tests.campaigns.village import SEATS, Village
from tests.pages.visitor import Visitor


class Group(Village):
    """`group.page("East", "guild", guild)` is that route as East's player sees it."""

    def __init__(self, names=SEATS, *, scripts=True):
        super().__init__(names)
        self.scripts, self.visitors = scripts, {}

    def visitor(self, who):
        if who not in self.visitors:
            self.visitors[who] = Visitor(self.people.get(who), scripts=self.scripts)
        return self.visitors[who]

    def url(self, name, *records):
        return reverse(name, args=[self.gm.campaign.key, *(getattr(record, "number", record) for record in records)])

    def page(self, who, name="play", *records, query=""):
        return self.visitor(who).get(self.url(name, *records) + query)

    def dialog(self, who, name, *records, query=""):
        page = self.visitor(who).get(self.url(name, *records) + query, dialog=True)
        assert page.status == 200, page.mistakes
        return page

    def sheet(self, who, guild=None):
        return self.page(who, "guild", self.guild(guild or who))

    def add_onlooker(self, name):
        with acting_in(self.gm.campaign_id) as act:
            self.people[name] = members.join(act, name)

    def play_a_season(self, seed=1):
        """On screen. Returns its table."""
        table = self.do("GM", hands.deal, rng=Random(seed)).table
        play_hand(table, Random(seed))
        while choosing := self.scene().choosing:
            self.do("GM", keeping.keep_for, choosing[0].guild)
        self.do("GM", plays.open_without_cards)
        self.settle()
        return table

    def latest(self, model):
        return self.scene().rows(model).last()

    def said(self):
        return self.latest(Entry).text


def everything_stored():
    """Every row in the database, but for the counts of the rate limits."""
    with connection.cursor() as cursor:
        tables = [model._meta.db_table for model in apps.get_models() if model is not Tally]
        return [(cursor.execute(f'SELECT * FROM "{table}" ORDER BY 1'), cursor.fetchall())[1] for table in tables]


@contextmanager
def taken_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@contextmanager
def queries():
    seen = []

    def note(execute, sql, *rest):
        seen.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield seen


@contextmanager
def statements():
    """All that SQLite runs."""
    seen = []
    connection.ensure_connection()
    connection.connection.set_trace_callback(seen.append)
    try:
        yield seen
    finally:
        connection.connection.set_trace_callback(None)
