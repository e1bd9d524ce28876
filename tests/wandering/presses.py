"""One press of a link or button: what was on screen, what was sent, and what came back."""

from dataclasses import dataclass, field
from urllib.parse import urlencode

from tests.wandering.filling import Filler, as_drawn, can_be_filled, files_for, kind_of, value_of
from tests.wandering.screens import Offer, Screen
from tests.wandering.walkers import Walker


@dataclass
class Press:
    walker: Walker
    offer: Offer
    fresh: bool
    """Nothing has changed since its page was drawn."""
    values: dict = field(default_factory=dict)
    audience: str = ""
    """What the choice of who sees a roll read, whether or not the button's own form sends it."""
    answer: Screen | None = None

    @classmethod
    def of(cls, walker, offer, boldness):
        walk = walker.walk
        press = cls(walker, offer, offer.screen.age == walk.village.age)
        if offer.form:
            filler = Filler(walk.rng, walk.markers, walker.member, offer, boldness)
            press.values = filler.as_pressed()
            choice = [n for n in offer.screen.controls if n.attrs.get("name") == "audience" and can_be_filled(n)]
            if choice and ("expression" in press.values or choice[0] in offer.fields):
                chosen = press.values if choice[0] in offer.fields else filler.fill(choice)
                press.audience = press._wording(choice, chosen["audience"])
        return press

    def send(self):
        offer = self.offer
        if files := files_for(offer):
            return self.walker.upload(offer.address, self.values | files)
        if offer.posts:
            return self.walker.post(offer.address, self.values)
        query = f"{offer.address.partition('?')[0]}?{urlencode(self.values, doseq=True)}"
        return self.walker.get(query if offer.form else offer.address, dialog=offer.opens_dialog)

    @property
    def route(self):
        return self.offer.route

    @property
    def accepted(self):
        return self.answer.status == 204

    @property
    def sent_text(self):
        return " ".join(value for values in self.values.values() for value in values)

    def value(self, name):
        return "".join(self.values.get(name, [])[-1:])

    def chosen(self, name):
        """The wording of what was picked or ticked in a field."""
        fields = [node for node in self.offer.fields if node.attrs["name"] == name]
        return self._wording(fields, self.values.get(name, []))

    def label(self, name):
        return next(self.offer.screen.label_of(node) for node in self.offer.fields if node.attrs["name"] == name)

    def _wording(self, fields, values):
        options = [option.text for node in fields for option in node.all("option") if value_of(option) in values]
        boxes = [node for node in fields if kind_of(node) in ("radio", "checkbox") and value_of(node) in values]
        return "; ".join([*options, *map(self.offer.screen.label_of, boxes)])

    def _entered(self, name):
        is_card = name in ("card", "move")
        return (not is_card and self.chosen(name)) or " ".join(self.values[name])

    def __str__(self):
        offer, drawn = self.offer, as_drawn(self.offer.fields)
        names = [name for name in drawn if drawn[name] != self.values[name]]
        entered = "".join(f", {name} = {self._entered(name)!r:.200}" for name in names)
        where = f"{'' if self.fresh else 'a stale '}{offer.screen.route}"
        who = f"{self.walker.walk.steps}. {self.walker.name}"
        said = f"{who} pressed “{offer.words:.50}” ({self.route}) on {where}{entered}"
        said += f", for “{self.audience}”" if self.audience else ""
        if self.answer and self.answer.status >= 400:
            said += f" → {self.answer.status} {self.answer.crash or self.answer.reason:.200}"
        return " ".join(said.split())
