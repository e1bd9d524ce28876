"""The pages of one round share what they read, which must never show."""

import re
from datetime import timedelta
from itertools import count
from random import Random

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions import guilds, hands, members, rolls
from campaigns.page_context import panels
from campaigns.state.scene import Scene
from campaigns.views import access
from companion.browsers import COOKIE
from companion.live.visits import Visit
from companion.sharing import sharing
from games.tables import actions as tables
from games.tavern import actions as tavern
from games.tavern.models import Sitting
from tests.campaigns.village import SEATS
from tests.pages.test_access import ROUTES, address
from tests.pages.visitor import Visitor
from tests.sweeps import one_in, sweep
from tests.tables import scenes

ONE_TIME = re.compile(r'name="(csrfmiddlewaretoken|token)" value="\w+"')


@pytest.fixture(autouse=True)
def nothing_fades(monkeypatch, settings):
    """Or two renderings could differ by the moment at which they were made."""
    monkeypatch.setattr(access, "FRESH_ROLL", timedelta(days=1))
    settings.BOT_PACE = 0


def visit(visitor, address):
    path, _, query = address.partition("?")
    headers = [(b"host", b"testserver"), (b"cookie", f"{COOKIE}={visitor.browser.cookie}".encode())]
    return Visit({"type": "websocket", "scheme": "ws", "query_string": query.encode(), "headers": headers}, path)


def sent(visit):
    page = visit.render()
    return page.status_code, ONE_TIME.sub("", page.text).split("><")


class Audience:
    """People who keep one page open."""

    def __init__(self, visitors, address):
        self.visitors, self.address = list(visitors), address
        self.sockets = [visit(visitor, address) for visitor in self.visitors]

    def is_shown_the_truth(self):
        with sharing():
            pushes = [sent(socket) for socket in self.sockets]
        for visitor, push in zip(self.visitors, pushes, strict=True):
            assert push == sent(visit(visitor, self.address))
        return [status for status, _ in pushes]

    def follows(self, table, *, until):
        moves = count()

        def look(state):
            if next(moves) % sweep(short=5, full=1) == 0:
                assert set(self.is_shown_the_truth()) == {200}
            return until(state)

        return scenes.play_on(table, until=look)


def test_nobody_gets_anything_from_another_viewer_of_the_same_round(world):
    live = [name for name, route in ROUTES.items() if route.kind == "live"]
    # The GM and the player know different secrets, and the onlooker knows none.
    names = sweep(short=["gm", "player", "onlooker"], full=list(world.viewers))
    for turn, name in enumerate(live):
        for order in one_in(2, [names, names[::-1]], turn=turn):
            statuses = Audience(map(world.viewers.get, order), address(world, name)).is_shown_the_truth()
            assert 200 in statuses or name == "waiting", name


def test_a_quick_table_stays_true_through_two_hands_and_changes_of_seat(db):
    people = [scenes.Visitor(name) for name in ("Ann", "Ben", "Cy", "Di")]
    ann, ben, eve = people[0], people[1], scenes.Visitor("Eve")
    table = scenes.started("cinch", [one.sitter for one in people], {"hands": "2", "coach": "on"})
    Sitting.objects.create(table=table, host=ann.person)
    audience = Audience([ann, ben, eve], f"/tables/{table.key}/")
    table = audience.follows(table, until=lambda state: len(state.hand.tricks) == 2)
    for change in (
        lambda: tavern.set_coach(table, ann.browser.people, "off"),
        lambda: tavern.rename(table, ben.browser.introduce("Benedict")),
        lambda: tavern.excuse(table, ann.browser.people, ben.person.pk),
        lambda: tavern.come_back(table, ben.browser.people),
        lambda: tables.reseat(table, {0: eve.sitter, 1: ann.sitter}),
    ):
        change()
        audience.is_shown_the_truth()
    assert audience.follows(table, until=lambda state: False).stage == "finished"
    audience.is_shown_the_truth()


@pytest.mark.postgres
def test_a_villages_hand_stays_true_while_the_village_changes_around_it(group):
    audience = Audience(map(group.visitor, ("GM", "North", "East")), group.url("play"))
    audience.is_shown_the_truth()
    table = group.do("GM", hands.deal, rng=Random(1)).table
    audience.follows(table, until=lambda state: len(state.hand.tricks) == 1)
    knock = {"member": group.people["West"].number}
    for change in (
        lambda: group.do("East", rolls.roll_dice, "2d6", "private"),
        lambda: group.do("North", rolls.roll_dice, "1d20"),
        lambda: Visitor(csrf=False).post(f"/join/{group.scene().campaign.join_code}/knock/", knock),
        lambda: group.do("GM", guilds.edit_guild, group.guild("East"), {"name": "The Far East"}),
    ):
        change()
        audience.is_shown_the_truth()
    assert "asks to come back in" in audience.sockets[0].render().text
    assert audience.follows(table, until=lambda state: False).stage == "finished"
    group.do("GM", members.remove_member, group.people["East"])
    assert audience.is_shown_the_truth() == [200, 200, 404]


def test_each_further_seat_costs_a_round_one_query(group):
    """To learn who is asking. The table and the village are read once."""
    group.do("GM", hands.deal, rng=Random(1))

    def queries_for(*names):
        sockets = [visit(group.visitor(name), group.url("play")) for name in names]
        with sharing(), CaptureQueriesContext(connection) as asked:
            assert {socket.render().status_code for socket in sockets} == {200}
        return len(asked)

    assert queries_for("North", "East", "South", "West") == queries_for("North") + 3


def test_during_a_hand_a_page_that_shows_no_table_hears_only_of_its_viewers_turn(group, monkeypatch):
    table = scenes.fresh(group.do("GM", hands.deal, rng=Random(1)).table)
    (bidder,) = table.game.actors(table.state())
    first, second = (group.scene().guilds_numbered(group.scene().seats)[(bidder + n) % 4].name for n in (0, 1))
    pages = {(who, route): visit(group.visitor(who), group.url(route)) for who in SEATS for route in ("play", "dice")}
    watched = {key: set(page.render().topics) for key, page in pages.items()}
    published = set()
    monkeypatch.setattr(tables, "publish", published.add)
    scenes.play_on(table, until=lambda state: bidder not in table.game.actors(state))
    woken = {key for key, topics in watched.items() if topics & published}
    assert woken == {*((who, "play") for who in SEATS), (first, "dice"), (second, "dice")}


def test_a_move_made_while_a_page_is_drawn_is_not_counted_in_its_version(group, monkeypatch):
    """Or its socket would take the page for up to date, and never send the move."""
    table, draw = scenes.fresh(group.do("GM", hands.deal, rng=Random(1)).table), panels.board_for

    def draw_and_be_overtaken(*arguments):
        board = draw(*arguments)
        scenes.play_on(table, until=lambda state: state.hand.tricks)
        return board

    monkeypatch.setattr(panels, "board_for", draw_and_be_overtaken)
    page = visit(group.visitor("East"), group.url("play")).render()
    assert f'data-counter="{table.counter}"' in page.text
    assert page.version == f"{group.scene().campaign.version}.{table.version}"


def test_a_change_in_mid_round_does_not_give_old_records_a_new_version(group):
    """A socket would then take the page for up to date."""
    tv, east = visit(group.visitor("GM"), f"/tv/{group.gm.campaign.tv_key}/"), group.visitor("East")
    socket = visit(east, group.url("play"))
    with sharing():
        tv.render()
        with sharing():  # as another thread would, it reads for itself
            group.do("GM", hands.deal, rng=Random(1))
        push = sent(socket)
    assert push == sent(visit(east, group.url("play")))


def test_a_read_that_fails_for_one_viewer_is_tried_again_for_the_next(group, monkeypatch):
    def outage(*query):
        raise OperationalError

    public = Scene(group.scene().campaign)
    first, second = (public.seen_by(group.people[name]) for name in ("East", "West"))
    assert first.era
    with monkeypatch.context() as patch, pytest.raises(OperationalError):
        patch.setattr(connection, "ensure_connection", outage)
        _ = first.heroes
    assert second.heroes == group.scene().heroes != []
