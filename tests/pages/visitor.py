"""A browser without a screen: it follows links and presses buttons by their words, and sends forms as they stand."""

import re
from functools import cached_property
from html import unescape
from html.parser import HTMLParser
from urllib.parse import unquote, urlencode, urljoin

from django.test import Client

from companion.browsers import COOKIE, Browser

VOID = {"input", "br", "hr", "img", "link", "meta"}


class Node:
    def __init__(self, tag, attrs=(), parent=None):
        self.tag, self.parent, self.children = tag, parent, []
        self.attrs = {name: value or "" for name, value in attrs}

    def all(self, *tags, **attrs):
        found = []
        for child in self.children:
            if isinstance(child, Node):
                if (not tags or child.tag in tags) and attrs.items() <= child.attrs.items():
                    found.append(child)
                found += child.all(*tags, **attrs)
        return found

    @property
    def raw(self):
        return "".join(child if isinstance(child, str) else child.raw for child in self.children)

    @property
    def text(self):
        return " ".join(self.raw.split())

    def within(self, tag):
        return self if self.tag == tag else self.parent and self.parent.within(tag)


class Parser(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.root = self.at = Node("")
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        node = Node(tag, attrs, self.at)
        self.at.children.append(node)
        if tag not in VOID:
            self.at = node

    def handle_endtag(self, tag):
        if opened := self.at.within(tag):
            self.at = opened.parent

    def handle_data(self, data):
        self.at.children.append(data)


def values_in(form):
    """What a browser would send."""
    sent = {}
    for control in form.all("input", "select", "textarea"):
        attrs = control.attrs
        if "name" not in attrs or "disabled" in attrs:
            continue
        values = sent.setdefault(attrs["name"], [])
        if control.tag == "textarea":
            values.append(control.raw.removeprefix("\n").replace("\r\n", "\n").replace("\n", "\r\n"))
        elif control.tag == "select":
            values += [option.attrs["value"] for option in (control.all("option", selected="") or control.all())[:1]]
        elif attrs["type"] not in ("radio", "checkbox"):
            values.append(attrs.get("value", ""))
        elif "checked" in attrs:
            values.append(attrs.get("value", "on"))
    return sent


def required_in(form):
    """The least that a person would have to add."""
    sent, needed = values_in(form), {}
    for control in reversed(form.all("input", required="")):
        if not any(sent[name := control.attrs["name"]]):
            needed[name] = control.attrs.get("value") or {"number": "1"}.get(control.attrs["type"], "Ash")
    return needed


def _as_sent(value):
    if isinstance(value, bool):
        return ["on"] * value
    return [str(getattr(one, "number", one)) for one in (value if isinstance(value, list) else [value])]


class Page:
    def __init__(self, visitor, path, response):
        self.visitor, self.path, self.response = visitor, path, response
        self.status, self.html = response.status_code, response.content.decode(errors="replace")
        self.leads_to = response.get("HX-Redirect") or response.get("Location", "")
        self.forbidden = response.get("X-Refusal") == "forbidden"
        self.notice = unquote(response.get("X-Notice", ""))

    @cached_property
    def root(self):
        return Parser(self.html).root

    @property
    def text(self):
        return self.root.text

    @property
    def accepted(self):
        return self.status in (204, 302)

    @property
    def mistakes(self):
        if self.response.get("Content-Type", "").startswith("text/plain"):
            return self.html
        return unescape(" ".join(re.findall(r'class="mistake"[^>]*>([^<]*)', self.html)))

    @property
    def form(self):
        (form,) = self.root.all("form", method="post")
        return form

    @property
    def values(self):
        return values_in(self.form)

    def part(self, name):
        (node,) = self.root.all(id=name)
        return node

    def offers(self, words, inside=None, tags=("a", "button")):
        controls = [c for c in (self.part(inside) if inside else self.root).all(*tags) if "disabled" not in c.attrs]
        return [c for c in controls if c.text == words] or [c for c in controls if c.text.startswith(words)]

    def cards(self, inside=None):
        drawn = (self.part(inside) if inside else self.root).all("svg")
        return {card.attrs["data-card"] for card in drawn if "data-card" in card.attrs}

    def open(self, words, inside=None):
        link = self._control(words, inside, "a")
        page = self.visitor.get(urljoin(self.path, link.attrs["href"]), dialog="data-dialog" in link.attrs)
        assert page.status == 200, page.mistakes
        return page

    def attempt(self, words="", inside=None, /, **typed):
        """Press a button, by default a dialog's last. A `-` in a field's name is written `__`."""
        button = self._control(words, inside, "button") if words else self.form.all("button")[-1]
        form = self.part(button.attrs["form"]) if "form" in button.attrs else button.within("form")
        sent = values_in(form)
        for name, value in typed.items():
            field = name.replace("__", "-")
            assert field in sent, f"{field} is not among {list(sent)}"
            sent[field] = _as_sent(value)
        if "name" in button.attrs:
            sent[button.attrs["name"]] = [button.attrs["value"]]
        return self.visitor.post(form.attrs["action"], sent)

    def press(self, words="", inside=None, /, **typed):
        answer = self.attempt(words, inside, **typed)
        assert answer.accepted, f"{answer.status}: {answer.mistakes}"
        return answer

    def confirm(self, words, inside=None):
        """Tap something that asks first, and say yes."""
        return self.open(words, inside).press()

    def refused(self, words="", inside=None, /, **typed):
        answer = self.attempt(words, inside, **typed)
        assert answer.status == 422, answer.status
        return answer

    def follow(self):
        return self.visitor.get(self.leads_to, dialog="/spend/" in self.leads_to)

    def _control(self, words, inside, tag):
        found = self.offers(words, inside, [tag])
        assert found, f"No “{words}” among {[control.text for control in self.root.all(tag)]}"
        return found[0]


class Visitor:
    """With `scripts`, forms and dialogs go as htmx sends them."""

    def __init__(self, member=None, *, scripts=True, csrf=True):
        self.scripts, self.browser, self.client = scripts, Browser(None), Client(enforce_csrf_checks=csrf)
        self.client.cookies[COOKIE] = self.browser.cookie
        if member:
            self.browser.admit(member.person)

    def get(self, path, *, dialog=False, follow=True):
        page = Page(self, path, self.client.get(path, headers=self._headers(dialog)))
        return self.get(urljoin(path, page.leads_to), dialog=dialog) if follow and page.status == 302 else page

    def post(self, path, sent):
        body, kind = urlencode(sent, doseq=True), "application/x-www-form-urlencoded"
        return Page(self, path, self.client.post(path, body, kind, headers=self._headers(True)))

    def _headers(self, in_background):
        return {"HX-Request": "true"} if in_background and self.scripts else {}
