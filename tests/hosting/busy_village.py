"""A village of the full game on a real server, whose people press what their pages offer while it is being killed."""

from collections import Counter

from django.test import RequestFactory
from django.urls import reverse

from campaigns.actions import survival
from campaigns.journal.values import record_of, told_values
from campaigns.models import Entry
from companion.posts import token_of
from tests.campaigns.village import Village
from tests.hosting.phones import Phone
from tests.wandering.choosing import DISRUPTIVE, Chooser
from tests.wandering.filling import FILES, Filler, kind_of
from tests.wandering.markers import Markers
from tests.wandering.screens import Screen

PAGES = {"play": 12, "screen": 2, "my-guild": 2, "village": 2, "almanac": 2, "legends": 1}
"""Where people look, and how often."""
PRESSES_A_VISIT = 3
ONWARD = 0.6
MAY_CHANGE_NOTHING = ("edit-", "name-", "rewrite-", "story", "line", "deed-line", "answer", "house-rules")
"""A form that is saved as it stood leaves no entry to look for."""


class BusyVillage:
    def __init__(self, server, rng):
        self.rng, self.chooser, self.markers = rng, Chooser(rng), Markers()
        self.village = Village(["North", "East"])  # and two ghosts
        self.village.do("GM", survival.switch_game, "full")
        self.home = reverse("play", args=[self.village.gm.campaign.key])
        self.phones = [Phone(server, member.person) for member in self.village.people.values()]
        self.acknowledged, self.pressed = {}, Counter()

    def visit(self):
        """Someone opens a page and presses on, until a form is accepted."""
        phone = self.rng.choice(self.phones)
        (page,) = self.rng.choices(list(PAGES), list(PAGES.values()))
        screen = self.open(phone, reverse(page, args=[self.village.gm.campaign.key]))
        choose = self.chooser.onward if page == "play" and self.rng.random() < ONWARD else self.chooser.anything
        for _ in range(PRESSES_A_VISIT):
            offer = choose([offer for offer in screen.offers if self.is_part_of_play(offer)])
            if offer is None:
                return
            screen = self.send(phone, offer) if offer.posts else self.open(phone, offer.address, offer.opens_dialog)

    def is_part_of_play(self, offer):
        elsewhere = ("archive/", "chronicle/print/", "group/", "almanac/import/")
        is_here = offer.address.startswith(self.home) and not offer.address.removeprefix(self.home).startswith(
            elsewhere
        )
        return offer.route not in DISRUPTIVE and (is_here or offer.route == "move")

    def open(self, phone, address, dialog=False):
        answer = phone.send("GET", address, headers={"HX-Request": "true"} if dialog else {})
        assert answer.status < 500, address
        if answer.status == 302:
            return self.open(phone, answer.headers["Location"], dialog)
        return Screen(address, answer.status, answer.text, 0, "dialog" if dialog else "page")

    def send(self, phone, offer):
        values = Filler(self.rng, self.markers, None, offer, boldness=0.1).fill(offer.fields)
        if "name" in offer.node.attrs:
            values.setdefault(offer.node.attrs["name"], []).append(offer.node.attrs.get("value", ""))
        files = {node.attrs["name"]: FILES[node.attrs["name"]]() for node in offer.fields if kind_of(node) == "file"}
        request = RequestFactory().post(offer.address, values | files)
        headers = {"Content-Type": request.META["CONTENT_TYPE"], "HX-Request": "true"}
        answer = phone.send("POST", offer.address, request.body, headers)
        assert answer.status < 500, offer.address
        if answer.status == 204:
            self.pressed[offer.route] += 1
            if offer.route != "move" and not offer.route.startswith(MAY_CHANGE_NOTHING):
                self.acknowledged[token_of(request)] = offer.route
        return Screen(offer.address, answer.status, answer.text, 0, "dialog")

    def check_nothing_is_missing(self):
        stored = set(self.village.scene().rows(Entry).values_list("token", flat=True))
        assert [route for token, route in self.acknowledged.items() if token not in stored] == []

    def check_nothing_is_half_done(self):
        """Every record stands as the journal last left it."""
        scene, told = self.village.scene(), {}
        for changes in scene.rows(Entry).order_by("id").values_list("changes", flat=True):
            for change in changes:
                record = change["kind"], change["number"]
                told[record] = None if change["after"] is None else (told.get(record) or {}) | change["after"]
        for (kind, number), fields in told.items():
            if fields:
                stored = told_values(record_of(scene, kind, number))
                assert {name: stored[name] for name in fields} == fields, (kind, number)
