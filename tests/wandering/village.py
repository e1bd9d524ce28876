"""Behind the screens: the village as it stands, and its bots."""

from functools import partial

from django.urls import reverse

from campaigns.ghosts.turns import take_turn
from campaigns.models import Campaign, Entry, Era, Member
from campaigns.state.scene import Scene
from games.tables.bots import Turn
from games.tables.models import Move, Table

BOT_MOVES_A_STEP = 4


class Village:
    def __init__(self):
        self.age, self.key, self._scene = 0, None, None

    def changed(self):
        """Every page drawn before now is stale."""
        self.age, self._scene = self.age + 1, None

    @property
    def scene(self):
        self._scene = self._scene or Scene(Campaign.objects.get(key=self.key))
        return self._scene

    @property
    def home(self):
        return reverse("play", args=[self.key])

    @property
    def tv(self):
        return reverse("tv", args=[self.scene.campaign.tv_key])

    @property
    def invitation(self):
        return reverse("join", args=[self.scene.campaign.join_code])

    def published(self):
        keys = Era.objects.exclude(public_key=None).values_list("public_key", flat=True)
        return [reverse(route, args=[key]) for key in keys for route in ("published", "download-published")]

    def holds(self, address):
        return address.startswith(self.home)

    def member_at(self, walker):
        """Who the walker's cookie makes them, if anyone."""
        return Member.objects.filter(person__pass__browser=walker.visitor.browser.key, removed=False).first()

    def browsers_inside(self):
        return set(Member.objects.filter(removed=False).values_list("person__pass__browser", flat=True))

    def doings(self):
        """Grows with everything that is done."""
        return Entry.objects.count() + Move.objects.count()

    def move_bots(self, rng):
        """Ghosts too, and says whether any moved. Bots play at the normal level, as a stronger one reads the clock."""
        moves = 0
        while moves < BOT_MOVES_A_STEP and (table := Table.objects.exclude(bot_due=None).order_by("id").first()):
            turn = Turn(table, rng)
            turn.finish(partial(table.game.bots["normal"], turn.view, turn.moves, rng))
            self.changed()
            moves += 1
        if self.scene.campaign.ghosts_due:
            moves += take_turn(self.scene.campaign.id, rng)
            self.changed()
        return moves > 0
