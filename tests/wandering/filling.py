"""Fills in any form with plausible values, from what its HTML says."""

from collections import defaultdict
from io import BytesIO

from tests.almanac.files import image_file, zipped

NAMES = ("Marl", "Old Mill", "St. Anne", "Crème & Co.", "O'Dunnock", "<b>Rats</b>", "Þóra", "Goblins")
SENTENCES = (
    "The bell rang twice",
    "[[Marl]] sold eels for $5 or $6",
    "**Nobody** came\nto the <well>",
    "# A bad year\n\n- for [[Old Mill|the mill]]",
)
DICE = ("2d6", "1d20+3", "4d6kh3", "d%")
CINCH_HAND = 6
FILES = {
    "picture": lambda: BytesIO(image_file()),
    "notes": lambda: zipped({"People/Marl.md": "She sells #eels. ![[marl.png]]", "marl.png": image_file()}),
}
"""By the name of the field that asks for one."""


def as_drawn(fields):
    """What a browser would send if nothing were touched."""
    values = defaultdict(list)
    for node in (node for node in fields if "disabled" not in node.attrs):
        sent = values[node.attrs["name"]]
        if node.tag == "textarea":
            sent.append(node.raw.removeprefix("\n"))
        elif node.tag == "select":
            sent += [option.attrs["value"] for option in (node.all("option", selected="") or node.all("option"))[:1]]
        elif kind_of(node) not in ("radio", "checkbox"):
            sent.append(node.attrs.get("value", ""))
        elif "checked" in node.attrs:
            sent.append(value_of(node))
    return dict(values)


def kind_of(node):
    return node.attrs.get("type", "text") if node.tag == "input" else node.tag


def value_of(node):
    return node.attrs.get("value", "on")


def can_be_filled(node):
    return kind_of(node) not in ("hidden", "file") and not {"disabled", "readonly"} & node.attrs.keys()


def files_for(offer):
    return {node.attrs["name"]: FILES[node.attrs["name"]]() for node in offer.fields if kind_of(node) == "file"}


class Filler:
    """`boldness` is the chance of touching a field that could be left alone. At 0, nothing typed is meant to fail."""

    def __init__(self, rng, markers, author, offer, boldness):
        self.rng, self.markers, self.author, self.offer, self.boldness = rng, markers, author, offer, boldness

    def as_pressed(self):
        """The offer's whole form, with what its button sends."""
        values, button = self.fill(self.offer.fields), self.offer.node.attrs
        if "name" in button:
            values.setdefault(button["name"], []).append(button.get("value", ""))
        return values

    def fill(self, fields):
        values, groups = as_drawn(fields), defaultdict(list)
        for node in filter(can_be_filled, fields):
            groups[node.attrs["name"]].append(node)
        for name, nodes in groups.items():
            values[name] = self._group(nodes, values[name])
        self._share_tricks(values)
        return values

    def _group(self, nodes, drawn):
        node, kind = nodes[0], kind_of(nodes[0])
        if kind == "checkbox":
            return self._ticks(nodes, drawn)
        is_needed = not any(drawn) and (
            "required" in node.attrs or kind in ("radio", "textarea", "search") or node.attrs["name"] == "expression"
        )
        is_tempting = kind == "textarea" or node.attrs["name"] in ("audience", "effect")
        if not (is_needed or self._chance(self.boldness * (3 if is_tempting else 1))):
            return drawn
        match kind:
            case "radio" | "select":
                options = [one for one in node.all("option") or nodes if "disabled" not in one.attrs]
                return [value_of(self.rng.choice(options))] if options else drawn
            case "number":
                return [str(self._number(node))]
            case "textarea":
                return [self._prose(drawn[0])]
            case "search":
                return [self.rng.choice([*(marker.stem for marker in self.markers if marker.saved), *NAMES])]
        return [self._line(node, drawn[0])]

    def _ticks(self, nodes, drawn):
        """`drawn` also holds what hidden fields of the same name send."""
        options = [value_of(node) for node in nodes]
        fixed = [value for value in drawn if value not in options]
        if count := self.offer.form.attrs.get("data-pick"):
            return self.rng.sample(options, min(int(count), len(options)))
        if nodes[0].attrs["name"] == "move":
            ticked = self.offer.form.all("input", checked="")  # those that must be kept, or that a bot has kept
            return fixed + self.rng.sample(options, min(CINCH_HAND - len(ticked), len(options)))
        if len(options) == 1 and nodes[0].attrs["name"] != "card":
            return fixed + options * ((options[0] in drawn) != self._chance(self.boldness))
        if (nodes[0].attrs["name"] == "card" and not drawn) or self._chance(self.boldness):
            as_many = len(drawn) if drawn and self._chance(0.5) else self.rng.choice((1, 1, 1, 2, 2, 3))
            return fixed + self.rng.sample(options, min(as_many, len(options)))
        return drawn

    def _number(self, node):
        low, high = int(node.attrs.get("min", -1000)), int(node.attrs.get("max", 1000))
        if self._chance(self.boldness / 8):
            return self.rng.choice((low - 1, 0, 500))
        if node.attrs.get("value", "").isdigit() and self._chance(0.3):
            return max(low, min(high, int(node.attrs["value"]) + self.rng.choice((-1, 1))))
        return max(low, min(high, self.rng.choice((1, 1, 2, 3, 4, 5, 8, 10, 15, -3))))

    def _prose(self, drawn):
        if drawn and self._chance(0.15):
            return ""
        kept = f"{drawn}\n\n" if 0 < len(drawn) < 120 and self._chance(0.5) else ""
        text = f"{kept}{self.rng.choice(SENTENCES)} {self._marker(replacing=drawn, in_prose=True)}."
        if self._chance(0.4):
            text += f" %%She drowned {self._marker(in_prose=True, in_passage=True)}.%%"
        return text

    def _line(self, node, drawn):
        if node.attrs["name"] == "expression":
            return f"{self.rng.choice(DICE)} # {self._marker()}"
        if "list" in node.attrs:
            lists = self.offer.screen.root.all("datalist", id=node.attrs["list"])
            return self.rng.choice([*(value_of(one) for found in lists for one in found.all("option")), "after dark"])
        if self._chance(self.boldness / 10):
            return f"{self.rng.choice(NAMES)} {self._marker(replacing=drawn)} %%{self._marker(in_passage=True)}%%"
        return f"{self.rng.choice(NAMES)} {self._marker(replacing=drawn)}"

    def _share_tricks(self, values):
        """Chance alone would seldom make a real hand's tricks add up."""
        if seats := [name for name in values if name.startswith("tricks-")]:
            takers = self.rng.choices(seats, k=CINCH_HAND)
            values.update({seat: [str(takers.count(seat))] for seat in seats})

    def _marker(self, **about):
        return self.markers.new(self.author, self.offer.address, **about)

    def _chance(self, share):
        return self.rng.random() < share
