"""Nobody learns another guild's cards, vote, ambition or Ace: pages and refusals would be the same if they differed."""

import re
from contextlib import contextmanager
from itertools import zip_longest

from campaigns.models import Card, Season
from games.engine.deck import DECK
from tests.full_game.swaps import swap_secrets
from tests.pages.group import taken_back
from tests.wandering import chance
from tests.wandering.properties.base import Property

EVERY = 10  # steps
MOMENT = re.compile(r"<time .*?</time>| data-glimpse")  # what goes by the clock


class HeldCardsStayHidden(Property):
    @contextmanager
    def pressing(self, press):
        yield
        if press.answer.status == 422 and "card" in press.values:
            self._compare(press.walker, press.route, press.send)

    def stepped(self):
        walker = self.walk.rng.choice([*self.walk.present, self.walk.tv])
        if self.walk.steps % EVERY == 0 and walker.page:
            self._compare(walker, walker.page.route, lambda: walker.get(walker.page.address))

    def _compare(self, walker, route, ask):
        swaps = self._swaps(walker)
        with chance.rewound(), taken_back():
            truly = MOMENT.sub("", ask().body)
        with taken_back():
            for card in swaps:  # first out of each other's way
                Card.objects.filter(id=card.id).update(code=f"?{card.code[:3]}")
            for card, code in swaps.items():
                Card.objects.filter(id=card.id).update(code=code)
            swap_secrets(self.village.scene.seen_by(walker.member))
            otherwise = MOMENT.sub("", ask().body)
        if truly != otherwise:
            place = next(one for one, other in zip_longest(truly.split("><"), otherwise.split("><")) if one != other)
            self.fail(route, f"What {walker.name} is sent depends on the secrets of others: “{place}”")

    def _swaps(self, walker):
        """A new code for each card that the walker may not know."""
        scene = self.village.scene
        theirs = scene.seen_by(walker.member)
        hidden = [card for card in scene.kept_cards if not card.spent and not theirs.chooses_for(card.guild)]
        if walker is self.walk.gm:  # who is told when two guilds enter the same real card
            known = {card.code for card in scene.kept_cards if card not in hidden}
            hidden = [card for card in hidden if card.code not in known]
        held = list(dict.fromkeys(card.code for card in hidden))
        if hidden and scene.season.stage == Season.Stage.KEEPING and not scene.season.real_cards:
            others = held[1:] + held[:1]  # whoever picks from the leftovers sees which cards are gone
        else:
            others = [code for code in DECK if code not in {card.code for card in scene.kept_cards}]
        return {card: others[held.index(card.code)] for card in hidden if held.index(card.code) < len(others)}
