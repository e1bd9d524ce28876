"""Which offer a walker takes. A route that is in no table here is still pressed, with a weight of 1."""

from collections import Counter, defaultdict

from tests.wandering.screens import has_class

# What moves the game on, besides any button drawn as the primary one.
ONWARD = {
    "suggest-heroes": 20,
    "deal": 1,
    "deal-real": 3,
    "move": 1,
    "keep": 3,
    "keep-for": 1,
    "open-season": 1,
    "vote": 6,
    "count-votes": 0.3,
    "choose": 8,
    "apply": 8,
    "last-call": 1,
    "settle": 1,
}

# Rare at a real table, and in the way of finishing a season.
DISRUPTIVE = (
    *("redeal", "redeal-real", "end-era", "score", "end-night", "shelve", "delete-village"),
    *("remove", "new-link", "make-gm", "found-guild", "send-away", "runner", "seat-bot", "stand-in"),
)
APPETITE = {
    **dict.fromkeys(DISRUPTIVE, 0.2),
    **dict.fromkeys(("front", "rules", "device"), 0.05),
    **dict.fromkeys(("play", "my-guild", "village", "dice", "who-tries", "tap-check", "roll", "story", "undo"), 3),
    **dict.fromkeys(("search", "download"), 2),
    **dict.fromkeys(("move", "sit-down", "start-match", "match", "add-card", "amend"), 5),
    **dict.fromkeys(("make-offer", "call-in-favour", "council-ace", "deed-ace", "write-motion", "grow"), 10),
    **dict.fromkeys(("pick-legend", "tell-tale", "christen-era", "give-account"), 10),
    **dict.fromkeys(("immortalise", "heirloom", "reveal-secrets", "agree-to-help", "refuse-to-help"), 10),
}
PAGE_LINK = 0.35
"""Every page has a dozen, and they would crowd out its buttons."""
SEND_THE_DIALOG = 12


class Chooser:
    def __init__(self, rng):
        self.rng, self.tried = rng, Counter()
        self.last_offered = {}
        """For each kind of offer, who last saw one, and on which page."""

    def notice(self, walker, page):
        self.last_offered.update({_kind(offer): (walker, page.address) for offer in page.offers})

    def errand(self):
        """A kind of offer that has been neglected, with the walker and the address to look for it."""
        kinds = list(self.last_offered)
        (kind,) = self.rng.choices(kinds, [APPETITE.get(kind[0], 1) / (1 + self.tried[kind]) ** 3 for kind in kinds])
        return kind, *self.last_offered.pop(kind)

    def of_kind(self, kind, offers):
        return self.anything([offer for offer in offers if _kind(offer) == kind])

    def anything(self, offers):
        """The less often its kind has been tried, the likelier."""
        return self._pick(offers, lambda offer: _appetite(offer) / (1 + self.tried[_kind(offer)]) ** 0.5)

    def onward(self, offers):
        ways = [offer for offer in offers if offer.route in ONWARD or has_class(offer.node, "primary")]
        return self._pick(ways, lambda offer: ONWARD.get(offer.route, 1))

    def _pick(self, offers, weight):
        """A kind first, so that twenty Undo buttons count as one."""
        kinds = defaultdict(list)
        for offer in offers:
            kinds[_kind(offer)].append(offer)
        if not kinds:
            return None
        (alike,) = self.rng.choices(list(kinds.values()), [weight(alike[0]) for alike in kinds.values()])
        self.tried[_kind(alike[0])] += 1
        return self.rng.choice(alike)


def _kind(offer):
    return offer.route, offer.posts


def _appetite(offer):
    if offer.form and offer.screen.kind == "dialog":
        return SEND_THE_DIALOG
    return APPETITE.get(offer.route, 1) * (1 if offer.form or offer.opens_dialog else PAGE_LINK)
