"""What a browser was sent, and the links and buttons in it."""

import json
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from html import unescape
from urllib.parse import urldefrag, urljoin, urlsplit

from django.urls import Resolver404, resolve

from tests.pages.visitor import Node, Parser

DRAWING = re.compile(r"<svg\b.*?</svg>", re.DOTALL)
FIELDS = ("input", "select", "textarea")


@lru_cache(maxsize=4096)
def route_of(address):
    try:
        return resolve(urlsplit(address).path).url_name
    except Resolver404:
        return "nowhere"


def ancestors(node):
    while node := node.parent:
        yield node


def has_class(node, name):
    return name in node.attrs.get("class", "").split()


@dataclass
class Screen:
    """A page, dialog, push, refusal or download."""

    address: str
    status: int
    body: str
    age: int
    """How many changes the village had seen when this was drawn."""
    kind: str = "page"
    leads_to: str = ""
    notice: str = ""
    crash: str = ""
    opened_by: "Offer | None" = None

    @property
    def route(self):
        return route_of(self.address)

    @property
    def reason(self):
        """Why a press was refused."""
        if self.kind == "text":
            return self.body
        mistakes = re.findall(r'class="mistake"[^>]*>([^<]*)', self.body)
        return unescape(" ".join(mistakes)) or " ".join(main.text for main in self.root.all("main"))

    @cached_property
    def root(self):
        return Parser(DRAWING.sub("", self.body)).root

    @cached_property
    def controls(self):
        return self.root.all("a", "button", "form", "label", *FIELDS)

    @cached_property
    def offers(self):
        usable = [node for node in self.controls if is_usable(node)]
        links = [node for node in usable if node.tag == "a" and re.match(r"/(?!/)|\?", node.attrs.get("href", ""))]
        buttons = [node for node in usable if node.tag == "button" and node.attrs.get("type", "submit") == "submit"]
        return [
            *(Offer(self, link) for link in links),
            # A card that may not be played says so, and a tap on it only explains the rule.
            *(Offer(self, one, form) for one in buttons if (form := self.form_of(one)) and not is_barred(one)),
            *self._built_moves(),
        ]

    def _built_moves(self):
        """A board's script builds one of the listed moves from taps, and puts it on the confirming button."""
        for button in (node for node in self.controls if "data-confirm" in node.attrs and node.tag == "button"):
            for board in (node for node in ancestors(button) if "data-choices" in node.attrs):
                for move, words in json.loads(board.attrs["data-choices"]).items():
                    built = Node("button", {"name": "move", "value": move}.items(), button.parent)
                    built.children.append(words)
                    yield Offer(self, built, self.form_of(button))

    def form_of(self, control):
        return self._with("form", "id", control.attrs["form"]) if "form" in control.attrs else control.within("form")

    def label_of(self, field):
        label = field.within("label") or self._with("label", "for", field.attrs.get("id", ""))
        return label.text if label else field.attrs.get("aria-label", "")

    def _with(self, tag, attribute, value):
        return next((node for node in self.controls if node.tag == tag and node.attrs.get(attribute) == value), None)


def is_usable(control):
    in_disabled_group = any(node.tag == "fieldset" and "disabled" in node.attrs for node in ancestors(control))
    is_off = {"disabled", "aria-disabled", "hidden"} & control.attrs.keys()
    return not is_off and not (in_disabled_group and control.tag != "a")


def is_barred(button):
    return has_class(button, "tap-card") and "data-raise" not in button.attrs


@dataclass
class Offer:
    """A link, or a button with its form."""

    screen: Screen
    node: Node
    form: Node | None = None

    @cached_property
    def address(self):
        own = self.node.attrs
        target = own.get("formaction") or self.form.attrs.get("action", "") if self.form else own["href"]
        return urldefrag(urljoin(self.screen.address, target)).url

    @property
    def route(self):
        return route_of(self.address)

    @property
    def posts(self):
        return bool(self.form) and self.form.attrs.get("method", "get").lower() == "post"

    @property
    def opens_dialog(self):
        return "data-dialog" in self.node.attrs

    @property
    def words(self):
        is_card = has_class(self.node, "tap-card")
        return self.node.attrs.get("value", "") if is_card else self.node.text

    @cached_property
    def fields(self):
        fields = (node for node in self.screen.controls if node.tag in FIELDS and "name" in node.attrs)
        return [node for node in fields if self.form and self.screen.form_of(node) is self.form]

    @property
    def beside(self):
        """The words of the row or panel that it is in, or of the one whose button it asks to confirm."""
        if (opener := self.screen.opened_by) and opener.route == self.route:
            return opener.beside
        rows = (node for node in ancestors(self.node) if node.tag in ("li", "section", "article"))
        return next(rows, self.node).text
