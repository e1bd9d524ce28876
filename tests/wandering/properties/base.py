"""The moments at which a property is asked."""

from contextlib import contextmanager


class Property:
    """Override the moments that matter, and call `fail` for what should not be."""

    def __init__(self, walk):
        self.walk, self.village, self.markers = walk, walk.village, walk.markers

    def shown(self, walker, screen):
        """Anything at all was sent to a browser."""

    @contextmanager
    def pressing(self, press):
        """Around a press. It has its answer after the `yield`."""
        yield

    def tapped_twice(self, press):
        """The walk asks for an accepted press to be sent again."""

    def stuck(self):
        """The walk looked for a way on, and found none."""

    def stepped(self):
        """A step is over. The place for a sweep, a little at a time."""

    def finished(self):
        """The walk through this village is over."""

    def fail(self, route, complaint):
        self.walk.report.add(self.walk, route, complaint)
