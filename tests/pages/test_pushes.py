"""A push takes short cuts: a round shares what it reads, and a socket keeps what it drew. Neither may show."""

import re
from datetime import timedelta
from random import Random

import pytest

from campaigns.actions import guilds, hands, members, rolls
from campaigns.views import access
from companion.browsers import COOKIE
from companion.live.visits import Visit
from companion.sharing import sharing
from games.tables import actions as tables
from games.tavern import actions as tavern
from games.tavern.models import Sitting
from tests.pages.test_access import ROUTES, address
from tests.pages.visitor import Visitor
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
        def look(state):
            assert set(self.is_shown_the_truth()) == {200}
            return until(state)

        return scenes.play_on(table, until=look)


@pytest.mark.postgres
def test_nobody_gets_anything_from_another_viewer_of_the_same_round(world):
    for name, route in ROUTES.items():
        if route.kind == "live":
            for viewers in (world.viewers.values(), reversed(world.viewers.values())):
                statuses = Audience(viewers, address(world, name)).is_shown_the_truth()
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
