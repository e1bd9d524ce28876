"""What a fresh page offers works. A stale one may be refused, with a reason. A double tap does the thing once."""

from contextlib import contextmanager

from tests.pages.group import taken_back
from tests.wandering.filling import can_be_filled
from tests.wandering.presses import Press
from tests.wandering.properties.base import Property

OTHER_FILLINGS = 45
NEEDS_EXACT_WORDS = ("delete-village",)


class OffersWork(Property):
    def shown(self, walker, screen):
        if screen.status >= 500:
            self.fail(screen.route, f"{walker.name} got a {screen.status}: {screen.crash}")

    @contextmanager
    def pressing(self, press):
        yield
        answer, words = press.answer, f"“{press.offer.words:.40}”"
        if answer.status == 422 and not answer.reason.strip():
            self.fail(press.route, f"{words} was refused with no reason")
        if not press.fresh:
            return
        if "already done" in answer.notice:
            self.fail(press.route, f"The first tap on {words} was taken for a second")
        if 400 <= answer.status < 500 and not (answer.status == 422 and self._was_badly_filled(press)):
            self.fail(press.route, f"Offered, then {answer.status}: {answer.reason:.200}")

    def tapped_twice(self, press):
        before = self.village.doings()
        press.send()
        if self.village.doings() != before:
            self.village.changed()
            self.fail(press.route, "A double tap did it twice")

    def _was_badly_filled(self, press):
        """It was, if the same form is accepted when it is filled in some other way."""
        if not any(map(can_be_filled, press.offer.fields)):
            return False
        came_back = press.offer.screen.status == 422  # still holding its mistake, which was looked into then
        if came_back or press.route in NEEDS_EXACT_WORDS:
            return True
        for attempt in range(OTHER_FILLINGS):
            with taken_back():
                if Press.of(press.walker, press.offer, boldness=(0, 0.2, 0.6)[attempt % 3]).send().status < 400:
                    return True
        return False
