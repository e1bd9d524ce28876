"""Someone's Play page offers the next step, and taking such steps gets the game somewhere."""

from campaigns.status.progress import progress
from tests.wandering.properties.base import Property

PATIENCE = 300
"""Steps. The longest that any stage takes by chance is about half of this."""


class SomeoneCanGoOn(Property):
    def __init__(self, walk):
        super().__init__(walk)
        self.stage, self.since = None, 0

    def stuck(self):
        now = progress(self.village.scene)
        if not now.bots:
            self.fail(now.step, f"Nobody's page offers the next step. {now.sentence}")

    def stepped(self):
        scene = self.village.scene
        stage = scene.era, scene.latest_season, progress(scene).step
        if stage != self.stage:
            self.stage, self.since = stage, self.walk.steps
        elif self.walk.steps - self.since == PATIENCE:
            self.fail(stage[-1], f"The game has not moved on in {PATIENCE} steps. {progress(scene).sentence}")
