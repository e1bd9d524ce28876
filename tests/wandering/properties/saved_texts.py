"""Whatever prose was saved, its author can still read, on a page that links lead them to."""

import re
from collections import Counter, defaultdict
from contextlib import contextmanager
from html import unescape
from urllib.parse import urljoin

from tests.wandering.properties.base import Property
from tests.wandering.screens import route_of

EVERY = 10  # steps
MOST_PAGES = 250
PAGE_LINK = re.compile(r'<a (?![^>]*\b(?:data-dialog|download)\b)[^>]*href="([^"#]+)')


class TextsStayReadable(Property):
    def __init__(self, walk):
        super().__init__(walk)
        self.last_read_at = {}
        self.shown_on = defaultdict(set)
        """The routes on which the texts of each form's route have been seen."""
        self.last_read = {}
        """The step at which each saved text was last seen by its author, or 0 if it may be in danger."""

    def shown(self, walker, screen):
        if screen.kind == "page" and screen.route != "search":
            for marker in self.markers.within(screen.body):
                if marker.author == walker.member:
                    self.last_read_at[marker] = screen.address
                    self.shown_on[route_of(marker.address)].add(screen.route)
                    if marker in self.last_read:
                        self.last_read[marker] = self.walk.steps

    @contextmanager
    def pressing(self, press):
        new = [marker for marker in self.markers.within(press.sent_text) if marker.in_prose and not marker.saved]
        passages = self._passages_of_others(press)
        yield
        if press.accepted:
            self.last_read.update(dict.fromkeys(new, self.walk.steps - 1))
            replaced = self.markers.within(" ".join(node.raw for node in press.offer.fields if node.tag == "textarea"))
            self.last_read.update({marker: 0 for marker in replaced if marker in self.last_read})
            for marker in set(passages) - set(self._passages_of_others(press)):
                self.fail(press.route, f"An edit by {press.walker.name} removed the private passage {marker.word}")

    def stepped(self):
        if self.walk.steps % EVERY == 0 and self.last_read:
            self._look_for(min(self.last_read, key=self.last_read.get))

    def finished(self):
        self.last_read = dict.fromkeys(self.last_read, 0)
        for marker in list(self.last_read):
            if not self.last_read[marker]:  # one page shows many
                self._look_for(marker)

    def _look_for(self, marker):
        author = next((walker for walker in self.walk.present if walker.member == marker.author), None)
        if author is None:  # removed from the village
            del self.last_read[marker]
        elif not self._can_read(author, marker):
            del self.last_read[marker]
            what = "private passage" if marker.in_passage else "text"
            complaint = f"{author.name} can no longer find the {what} {marker.word}, saved at {marker.address}"
            self.fail(route_of(marker.address), complaint)

    def _passages_of_others(self, press):
        """Those that their authors see on opening the same dialog."""
        if not press.offer.posts or not any(node.tag == "textarea" for node in press.offer.fields):
            return []
        address, found = press.offer.address, []
        authors = [m.author for m in self.markers if m.in_passage and m.saved and m.address == address]
        for author in (w for w in self.walk.present if w.member in authors and w is not press.walker):
            boxes = author.get(address, dialog=True).root.all("textarea")
            found += [marker for box in boxes for marker in self.markers.within(box.raw) if marker.in_passage]
        return found

    def _can_read(self, author, marker):
        """Follows links from Play. The likeliest come first, and then the kinds of page that were opened least."""
        usual = {"all-versions", *self.shown_on[route_of(marker.address)]}
        numbers = tuple(re.findall(r"/\d+/", marker.address))
        ahead, opened, routes = [self.last_read_at.get(marker, self.village.home), self.village.home], set(), Counter()

        def remoteness(address):
            route = route_of(address)
            if ("versions" in route or route == "life") and address.endswith(numbers):
                return -1
            return routes[route] / (10 if "versions" in route else 1) + (route not in usual)

        while ahead and len(opened) < MOST_PAGES:
            page = author.get(address := ahead.pop(0))
            if marker in self.markers.within(page.body) and page.kind == "page":
                return True
            opened.add(address)
            routes[page.route] += 1
            links = [urljoin(page.address, unescape(link)) for link in PAGE_LINK.findall(page.body)]
            unread = (link for link in ahead + links if self.village.holds(link) and link not in opened)
            ahead = sorted(dict.fromkeys(unread), key=remoteness)
        return False
