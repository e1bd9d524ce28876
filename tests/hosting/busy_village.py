"""A village of the full game on a real server, whose people press what their pages offer while it is being killed."""

from collections import Counter, defaultdict

from django.test import RequestFactory
from django.urls import reverse

from campaigns.actions import survival
from campaigns.journal.values import record_of, told_values
from campaigns.models import Entry
from companion.posts import token_of
from tests.campaigns.village import Village
from tests.hosting.phones import Phone
from tests.wandering.choosing import DISRUPTIVE, Chooser
from tests.wandering.filling import Filler, files_for
from tests.wandering.markers import Markers
from tests.wandering.screens import Screen

ALWAYS_STORED = {
    *("deal-real", "record-hand", "keep", "keep-for", "last-call", "settle", "undo", "redo"),
    *("tell-omen", "redraw-omen", "tell-twist", "oracle", "new-lore", "delete-lore", "restore-lore", "bring-in"),
    *("put-motion", "write-motion", "make-offer", "call-in-favour", "vote", "council-ace", "close-council"),
    *("set-out", "deed-helper", "deed-answer", "deed-roll", "deed-price", "deed-fate", "deed-ace", "deed-overrule"),
    *("choose-ambition", "write-ambition", "settle-household", "grow", "honour-era", "pick-legend", "close-era"),
}
"""The routes that leave an entry in the journal whenever they accept a form."""
ALSO_PRESSED = {
    *("entry", "share-lore", "set-picture", "map-land", "place-on-map"),
    *("rewrite-omen", "deed-line", "christen-era", "tell-tale", "give-account"),
}
PAGES = {"play": 12, "my-guild": 1, "village": 1, "almanac": 1}
"""Where people look, and how often."""
PRESSES_A_VISIT = 3
ONWARD = 0.5


class BusyVillage:
    def __init__(self, server, rng):
        self.rng, self.chooser, self.markers = rng, Chooser(rng), Markers()
        self.village = Village(["North", "East"])  # and two ghosts
        self.village.do("GM", survival.switch_game, "full")
        self.phones = [Phone(server, member.person) for member in self.village.people.values()]
        self.acknowledged, self.pressed = {}, Counter()

    def visit(self):
        """Someone opens a page, and presses on until a form is accepted."""
        phone = self.rng.choice(self.phones)
        (page,) = self.rng.choices(list(PAGES), list(PAGES.values()))
        screen = self.open(phone, reverse(page, args=[self.village.gm.campaign.key]))
        for _ in range(PRESSES_A_VISIT):
            if (offer := self.choose(screen.offers)) is None:
                return
            screen = self.send(phone, offer) if offer.posts else self.open(phone, offer.address, offer.opens_dialog)

    def choose(self, offers):
        """Hands are played with real cards, which is quicker."""
        onward = self.chooser.onward([offer for offer in offers if offer.route not in ("deal", *DISRUPTIVE)])
        if onward and self.rng.random() < ONWARD:
            return onward
        return self.chooser.anything([o for o in offers if o.route in ALWAYS_STORED | ALSO_PRESSED]) or onward

    def open(self, phone, address, dialog=False):
        answer = phone.send("GET", address, headers={"HX-Request": "true"} if dialog else {})
        assert answer.status < 500, address
        if answer.status == 302:
            return self.open(phone, answer.headers["Location"], dialog)
        return Screen(address, answer.status, answer.text, 0, "dialog" if dialog else "page")

    def send(self, phone, offer):
        values = Filler(self.rng, self.markers, None, offer, boldness=0.2).as_pressed()
        request = RequestFactory().post(offer.address, values | files_for(offer))
        headers = {"Content-Type": request.META["CONTENT_TYPE"], "HX-Request": "true"}
        answer = phone.send("POST", offer.address, request.body, headers)
        assert answer.status < 500, offer.address
        if answer.status == 204:
            self.pressed[offer.route] += 1
            if offer.route in ALWAYS_STORED:
                self.acknowledged[token_of(request)] = offer.route
        return Screen(offer.address, answer.status, answer.text, 0, "dialog")

    def check_nothing_is_missing(self):
        stored = set(self.village.scene().rows(Entry).values_list("token", flat=True))
        missing = [route for token, route in self.acknowledged.items() if token not in stored]
        assert not missing, missing

    def check_nothing_is_half_done(self):
        """Every record stands as the journal last left it, unless undo has removed it."""
        scene, told, removed = self.village.scene(), defaultdict(dict), set()
        for entry in scene.rows(Entry).order_by("id"):
            for change in entry.changes:
                told[change["kind"], change["number"]] |= change["after"]
                if entry.undone and change["before"] is None:
                    removed.add(change["number"])
        for (kind, number), fields in told.items():
            if number not in removed:
                stored = told_values(record_of(scene, kind, number))
                assert {name: stored[name] for name in fields} == fields, (kind, fields, stored)
