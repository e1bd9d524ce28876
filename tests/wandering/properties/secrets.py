"""Nothing sent to a browser holds someone else's secret. Who may know one follows from what was chosen on screen."""

import re
from collections import defaultdict
from contextlib import contextmanager

from campaigns.models import Entry, Guild, Lore, Roll
from campaigns.omens.outline import stored_omen
from tests.wandering.filling import kind_of, value_of
from tests.wandering.properties.base import Property

EVERYONE, STORYTELLER = "everyone", "whoever tells the story"
EVERY = 40  # steps between a stranger's readings of what is published
ALWAYS_SECRET = ("new-note", "save-roll", "rewrite-omen")
SHOWS_AN_ENTRY = ("share-lore", "bring-in", "hand-out", "reveal-passages")
TELLS_AN_OMEN = ("tell-omen", "tell-twist")
TICKED_AS_SECRET = re.compile(r"only (I|you) see", re.IGNORECASE)


class SecretsStaySecret(Property):
    def __init__(self, walk):
        super().__init__(walk)
        self.readers = defaultdict(set)
        """Who may know each marker, besides its author."""
        self.press, self.public_entries = None, 0

    def shown(self, walker, screen):
        if self.press and self.press.offer.posts and screen.kind == "download" and walker is self.walk.gm:
            if Entry.objects.filter(secret=False).count() == self.public_entries:
                self.fail(screen.route, "Nobody was told that a complete copy was taken")
            return
        for marker in self.markers.within(f"{screen.body} {screen.notice}"):
            if not self._may_know(walker, marker):
                what = "a private passage" if marker.in_passage else "a secret"
                self.fail(screen.route, f"{walker.name} was shown {what}, {marker.word}, typed at {marker.address}")

    @contextmanager
    def pressing(self, press):
        self.press, teller = press, self._teller()
        if press.fresh and "storyteller" in press.audience and not self.village.scene.storyteller:
            self.fail(press.route, "The audience names a storyteller, and there is none")
        self.public_entries = press.offer.posts and Entry.objects.filter(secret=False).count()
        rolls = press.audience and Roll.objects.count()
        yield
        self.press = None
        is_hidden = press.audience and not press.audience.startswith("Everyone")
        if is_hidden and Roll.objects.count() > rolls and not Roll.objects.last().secret:
            self.fail(press.route, f"A roll was made in public, with the audience at “{press.audience}”")
        if press.accepted:
            self._learn(press, teller)
        for marker in self.markers.within(f"{press.value('q')}x"):
            if not self._may_know(press.walker, marker) and re.search(r"\b[1-9]\d* results?\b", press.answer.body):
                self.fail(press.route, f"A search by {press.walker.name} found the secret {marker.word}")

    def stepped(self):
        if self.walk.steps % EVERY == 0:
            for address in self.village.published():
                self.walk.report.worked[self.walk.tv.get(address).route] += 1
        for readers in self.readers.values():
            if STORYTELLER in readers:  # whoever has told the story since a private roll cannot unsee it
                readers.add(self._teller())

    def _learn(self, press, teller):
        if press.audience:
            told = {EVERYONE} if press.audience.startswith("Everyone") else {STORYTELLER, teller}
            rolled = self.markers.within(f"{press.sent_text} {press.offer.words}")
            self._tell(rolled, set() if press.audience.startswith("Only me") else told)
        elif press.route in SHOWS_AN_ENTRY:
            self._show_entry(press)
        elif press.route in TELLS_AN_OMEN:
            self._tell(self._told_of_the_omen(press), {EVERYONE})
        elif "reveal" in press.route:
            self._tell(self._revealed(press), {EVERYONE})
        elif press.route in ("undo", "redo"):
            # Taking back an edit of what has since been revealed brings out the earlier text.
            for marker in self.markers:
                if marker.author == press.walker.member and marker.saved:
                    self._inherit(marker)
        elif self._is_secret(press):
            self._tell(self.markers.within(press.sent_text), self._chosen_guilds(press))
        elif press.route == "edit-lore" and (lore := self._entry(press)).secret:
            self._tell(self.markers.within(press.sent_text), {lore.author, *lore.shown_to})
        else:
            for marker in self.markers.within(press.sent_text):
                if marker.saved:
                    continue
                if any(version.saved for version in marker.versions):
                    self._inherit(marker)
                else:
                    self._tell([marker], {EVERYONE})
        for marker in self.markers.within(press.sent_text):
            marker.saved = True

    def _is_secret(self, press):
        ticked = (press.chosen(node.attrs["name"]) for node in press.offer.fields if kind_of(node) == "checkbox")
        for_a_few = press.value("seen_by") in ("me", "guilds")
        return press.route in ALWAYS_SECRET or for_a_few or any(map(TICKED_AS_SECRET.search, ticked))

    def _told_of_the_omen(self, press):
        omen = stored_omen(self.village.scene.seen_by(press.walker.member))
        opening = [omen.title, omen.begins, omen.turns, omen.stake, omen.trouble, omen.goal]
        return self.markers.within(omen.twist if press.route == "tell-twist" else str(opening))

    def _entry(self, press):
        return self.village.scene.get(Lore, int(re.search(r"/lore/(\d+)/", press.offer.address)[1]))

    def _chosen_guilds(self, press):
        """Their numbers, which stand for whoever runs them."""
        return set(map(int, press.values["guilds"])) if press.value("seen_by") == "guilds" else set()

    def _show_entry(self, press):
        lore = self._entry(press)
        readers = self._chosen_guilds(press) if self._is_secret(press) else {EVERYONE}
        self._tell(self.markers.within(" ".join([lore.name, *lore.aliases, *lore.tags])), readers)
        if press.route == "reveal-passages":
            for marker in self._revealed(press):
                marker.in_passage = False
                self._tell([marker], readers)
        else:
            self._tell(self.markers.within(lore.text), readers)

    def _revealed(self, press):
        """What stood beside the button, or beside each ticked box. A stale page may show an earlier version."""
        boxes = [node for node in press.offer.fields if kind_of(node) == "checkbox"]
        ticked = [node for node in boxes if value_of(node) in press.values[node.attrs["name"]]]
        shown = self.markers.within(" ".join(map(press.offer.screen.label_of, ticked)) or press.offer.beside)
        return shown if press.fresh else [version for marker in shown for version in marker.versions]

    def _inherit(self, marker):
        self._tell([marker], set().union(*(self.readers.get(version, ()) for version in marker.versions)))

    def _tell(self, markers, readers):
        for marker in markers:
            if not marker.in_passage:
                self.readers[marker] |= readers

    def _may_know(self, walker, marker):
        readers, member = self.readers.get(marker, ()), walker.member
        if EVERYONE in readers or member is None:
            return EVERYONE in readers
        own = self.village.scene.rows(Guild).filter(runner=member)  # one that has left the village still counts
        if readers and any(guild.number in readers for guild in own):
            readers.add(member)
        return member == marker.author or member in readers or (STORYTELLER in readers and member == self._teller())

    def _teller(self):
        return self.village.scene.storyteller or self.village.scene.gm
