"""The walk through one village: who acts at each step, and when the properties are asked."""

from contextlib import ExitStack
from random import Random

from django.db import connection

from campaigns.models import Era, Season
from campaigns.status.progress import progress
from tests.pages.group import taken_back
from tests.wandering import arriving, chance
from tests.wandering.choosing import Chooser
from tests.wandering.markers import Markers
from tests.wandering.presses import Press
from tests.wandering.properties import PROPERTIES
from tests.wandering.village import Village
from tests.wandering.walkers import Walker

NAMES = ("Gwen", "Ann", "Ben", "Cy")
PRESSES_A_STEP = 4
OLD_TABS = 6

# Chances, each step or each press.
ONWARD = {"hand": 0.9, "real_hand": 0.6, "keeping": 0.6, "between": 0.25, "ending": 0.05}
ONWARD_OTHERWISE = 0.22
ERRAND = 0.5
OLD_TAB = 0.07
KEEP_AS_OLD_TAB = 0.1
DOUBLE_TAP = 0.1
MISS_A_PUSH = 0.1
LEAVE_A_DIALOG = 0.1
TRY_AGAIN = 0.6
EXTRA_PUSH = 0.4  # to anyone at all; a walker's own page is also pushed before they act on it


def wander(seed, steps, report):
    """Leaves the database as it was."""
    with taken_back(), chance.seeded(seed):
        with connection.cursor() as cursor:
            cursor.execute("DELETE FROM sqlite_sequence")  # so that a seed's village has the same id in any run
        walk = Walk(seed, report)
        while walk.steps < steps:
            walk.step()
        for one in walk.properties:
            one.finished()
        over = Season.objects.filter(stage=Season.Stage.OVER)
        report.milestones.update(
            {
                "steps": steps,
                "seasons on screen": over.filter(real_cards=False).count(),
                "seasons with real cards": over.filter(real_cards=True).count(),
                "eras": Era.objects.filter(stage=Era.Stage.CLOSED).count(),
            }
        )
    return walk


class Walk:
    def __init__(self, seed, report):
        self.seed, self.report, self.steps, self.log = seed, report, 0, []
        self.rng, self.village, self.markers = Random(seed), Village(), Markers()
        self.chooser, self.properties = Chooser(self.rng), [kind(self) for kind in PROPERTIES]
        self.walkers, self.tv = [Walker(self, name) for name in NAMES], Walker(self, "The TV")
        arriving.found_village(self, self.walkers[0])
        self._admit_everyone()

    @property
    def present(self):
        return [walker for walker in self.walkers if walker.member]

    @property
    def gm(self):
        return next(walker for walker in self.present if walker.member == self.village.scene.gm)

    def shown(self, walker, screen):
        for one in self.properties:
            one.shown(walker, screen)

    def step(self):
        """One person presses a few things, up to the first change. Then the bots move, and pushes go out."""
        self.steps += 1
        walker, age = self.rng.choice(self.present), self.village.age
        if self._chance(ONWARD.get(progress(self.village.scene).step, ONWARD_OTHERWISE)):
            self._move_the_game_on()
        elif walker.old_tabs and self._chance(OLD_TAB):
            tab = walker.old_tabs.pop(self.rng.randrange(len(walker.old_tabs)))
            self._go_on(walker, self.chooser.anything([o for o in tab.offers if o.form or o.opens_dialog]))
        elif self.chooser.last_offered and self._chance(ERRAND):
            self._run_an_errand(*self.chooser.errand())
        else:
            self._go_on(walker, self.chooser.anything(self._in_front_of(walker).offers))
        self.village.move_bots(self.rng)
        if self.village.age != age and self._chance(EXTRA_PUSH):
            self._push_to(self.rng.choice([*self.present, self.tv]))
        for one in self.properties:
            one.stepped()

    def _next_step(self):
        """Someone whose Play page offers a way on, and that offer. Those whom the game waits for look first."""
        awaited = progress(self.village.scene).waiting_for
        walkers = self.rng.sample(self.present, len(self.present))
        for walker in sorted(walkers, key=lambda walker: walker.member not in awaited):
            if walker.page.address != self.village.home:
                walker.show(walker.get(self.village.home))
            self.chooser.notice(walker, walker.catch_up())
            if offer := self.chooser.onward(walker.page.offers):
                return walker, offer
        return None

    def _move_the_game_on(self):
        if self.village.scene.campaign.shelved:
            arriving.restore_village(self)
        elif found := self._next_step():
            self._go_on(*found, onward=True)
        else:
            for one in self.properties:
                one.stuck()

    def _run_an_errand(self, kind, walker, address):
        if walker.member:
            if walker.dialog or walker.page.address != address:
                walker.show(walker.get(address))
            self._go_on(walker, self.chooser.of_kind(kind, self._in_front_of(walker).offers))

    def _go_on(self, walker, offer, *, onward=False):
        for _ in range(PRESSES_A_STEP):
            if offer is None or self._press(walker, offer).accepted:
                return
            if walker.dialog and self._chance(LEAVE_A_DIALOG):
                return
            choose = self.chooser.onward if onward else self.chooser.anything
            offer = choose(self._in_front_of(walker).offers)

    def _in_front_of(self, walker):
        if walker.dialog:
            return walker.dialog
        page = walker.page if self._chance(MISS_A_PUSH) else walker.catch_up()
        if page.status != 200:
            walker.show(walker.get(self.village.home))
        self.chooser.notice(walker, walker.page)
        return walker.page

    def _press(self, walker, offer):
        press = Press.of(walker, offer, boldness=self.rng.choice((0.1, 0.3, 0.5)))
        self.log.append(press)
        with ExitStack() as watching:
            for one in self.properties:
                watching.enter_context(one.pressing(press))
            press.answer = press.send()
            if offer.posts and (press.accepted or press.answer.kind == "download"):
                self.village.changed()
        self.log[-1] = str(press)  # or the log would keep every page alive
        self.report.count(press)
        if press.accepted and self._chance(DOUBLE_TAP):
            self.log.append("… and tapped it again")
            for one in self.properties:
                one.tapped_twice(press)
        self._follow(walker, press)
        return press

    def _follow(self, walker, press):
        """Do with the answer what a browser does."""
        answer, screen = press.answer, press.offer.screen
        if self._chance(KEEP_AS_OLD_TAB):
            walker.old_tabs = [*walker.old_tabs, screen][-OLD_TABS:]
        walker.dialog = None
        if press.accepted:
            if self.village.scene.campaign.deleted_at:
                arriving.restore_village(self)
            self._admit_everyone()
            answer = walker.get(answer.leads_to) if answer.leads_to and walker.member else answer
        if not self.village.holds(answer.address):
            return
        if answer.kind == "dialog" and answer.status in (200, 422) and answer.offers:
            answer.opened_by = press.offer
            answer.age = screen.age  # what a stale page opens may be for a hero who has died since
            # Nobody goes on for ever with a dialog that keeps coming back.
            walker.dialog = answer if answer.route != screen.route or self._chance(TRY_AGAIN) else None
        elif answer.kind == "page" and answer.status == 200:
            walker.show(answer)

    def _admit_everyone(self):
        inside = self.village.browsers_inside()
        for walker in self.walkers:
            if walker.visitor.browser.key not in inside:
                arriving.come_in(self, walker)

    def _push_to(self, walker):
        if walker is self.tv and (walker.page is None or walker.page.address != self.village.tv):
            walker.show(walker.get(self.village.tv))
            self.report.worked["tv"] += 1
        elif walker.socket:
            walker.catch_up()

    def _chance(self, share):
        return self.rng.random() < share
