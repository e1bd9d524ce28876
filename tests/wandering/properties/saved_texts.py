"""Whatever prose was saved, its author can still read, on a page that links lead them to."""

import re
from collections import deque
from contextlib import contextmanager
from html import unescape
from urllib.parse import urljoin

from tests.wandering.properties.base import Property
from tests.wandering.screens import route_of

EVERY = 4  # steps
MOST_PAGES = 250
PAGE_LINK = re.compile(r'<a (?![^>]*\b(?:data-dialog|download)\b)[^>]*href="([^"#]+)')


class TextsStayReadable(Property):
    def __init__(self, walk):
        super().__init__(walk)
        self.to_check, self.last_read_at = deque(), {}

    def shown(self, walker, screen):
        if screen.kind == "page" and screen.route != "search":
            for marker in self.markers.within(screen.body):
                if marker.author == walker.member:
                    self.last_read_at[marker] = screen.address

    @contextmanager
    def pressing(self, press):
        new = [marker for marker in self.markers.within(press.sent_text) if marker.in_prose and not marker.saved]
        passages = self._passages_of_others(press)
        yield
        if press.accepted:
            self.to_check.extendleft(new)
            for marker in set(passages) - set(self._passages_of_others(press)):
                self.fail(press.route, f"An edit by {press.walker.name} removed the private passage {marker.word}")

    def stepped(self):
        if self.walk.steps % EVERY or not self.to_check:
            return
        marker = self.to_check.popleft()
        if author := self._walker_of(marker.author):
            if self._can_read(author, marker):
                self.to_check.append(marker)
            else:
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
        """Follows links from Play, the likeliest first."""
        home, numbers = self.village.home, re.findall(r"/\d+/", marker.address)
        ahead, read = [*filter(None, [self.last_read_at.get(marker)]), home], {}

        def remoteness(address):
            kind = route_of(address)
            is_index = not re.search(r"/\d+/", address)
            return not ("versions" in address and (is_index or address.endswith(tuple(numbers)))), times(kind)

        def times(kind):
            return sum(other == kind for other in read.values()) / (20 if "version" in kind else 1)

        while ahead and len(read) < MOST_PAGES:
            page = author.get(address := ahead.pop(0))
            if marker in self.markers.within(page.body):
                return True
            read[address] = route_of(address)
            links = (urljoin(page.address, unescape(link)) for link in PAGE_LINK.findall(page.body))
            unread = (link for link in links if self.village.holds(link) and link not in read)
            ahead = sorted(dict.fromkeys([*ahead, *unread]), key=remoteness)
        return False

    def _walker_of(self, member):
        return next((walker for walker in self.walk.present if walker.member == member), None)
