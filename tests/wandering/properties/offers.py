"""What a fresh page offers works. A stale one may be refused, with a reason. A double tap does the thing once."""

from contextlib import contextmanager

from tests.pages.group import taken_back
from tests.wandering.filling import can_be_filled
from tests.wandering.presses import Press
from tests.wandering.properties.base import Property

OTHER_FILLINGS = (0, *(0.2, 0.6, 0) * 15)
"""How boldly to try again. The last is a cautious try, whose refusal is the one to report."""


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
        if 400 <= answer.status < 500 and (refusal := self._refusal_however_filled(press)):
            where = "the shelf" if self.village.scene.campaign.shelved else press.route
            self.fail(where, f"Offered, then {refusal.status}: {refusal.reason:.200}")

    def tapped_twice(self, press):
        before = self.village.doings()
        press.send()
        if self.village.doings() != before:
            self.village.changed()
            self.fail(press.route, "A double tap did it twice")

    def _refusal_however_filled(self, press):
        """Nothing, if the walker only chose badly: that is, if the form is accepted when filled in some other way."""
        if press.answer.status != 422 or not any(map(can_be_filled, press.offer.fields)):
            return press.answer
        if press.offer.screen.status == 422:  # it came back with its mistake, which was looked into then
            return None
        for boldness in OTHER_FILLINGS:
            with taken_back():
                answer = Press.of(press.walker, press.offer, boldness).send()
            if answer.status < 400:
                return None
        return answer
