"""How templates are drawn. Each module in the setting `TEMPLATE_TAGS` adds its own functions and filters.

A macro takes all that it uses as arguments, apart from `request`, which is there for every macro of a page.
"""

import re
import secrets
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, TypeVar, cast

from django.conf import settings
from django.http import HttpRequest
from django.template import defaultfilters, engines
from django.template.backends import jinja2 as django_jinja
from django.template.backends.jinja2 import Jinja2
from django.template.loader import render_to_string
from jinja2 import ChainableUndefined, Environment, StrictUndefined
from jinja2.environment import TemplateModule
from jinja2.ext import Extension
from markupsafe import Markup

F = TypeVar("F", bound=Callable[..., Any])
Caller = Callable[[], Markup]
"""What stands between `{% call %}` and `{% endcall %}`."""

_tags: dict[str, Any] = {}
_filters: dict[str, Any] = {
    name: getattr(defaultfilters, name) for name in ("capfirst", "floatformat", "pluralize", "truncatechars")
}


def tag(function: F) -> F:
    """Offer a function to every template."""
    _tags[function.__name__] = function
    return function


def as_filter(function: F) -> F:
    _filters[function.__name__] = function
    return function


def part(template: str, **context: Any) -> Markup:
    """A template that sees only what it is given."""
    return Markup(render_to_string(template, context))


def macros_of(template: str) -> TemplateModule:
    """For a page that chooses between files of macros as it is drawn."""
    return cast(Jinja2, engines["jinja2"]).env.get_template(template).module


@as_filter
def spaceless(html: Markup) -> Markup:
    return Markup(re.sub(r">\s+<", "><", html.strip()))


@as_filter
def one_line(html: Markup) -> Markup:
    return Markup(re.sub(r" *\n\s*", " ", html).strip())


@dataclass(frozen=True)
class Page:
    """One drawing of a page or a dialog, whether for a request or for a socket's push."""

    request: HttpRequest
    token: str = field(default_factory=lambda: secrets.token_hex(8))
    """Its forms carry this, by which one that is sent twice is known."""


current_page: ContextVar[Page] = ContextVar("current_page")


def current_request() -> HttpRequest:
    return current_page.get().request


class CurrentRequest:
    """The `request` of an imported macro, which Jinja loads once and shares between all pages."""

    def __getattr__(self, name: str) -> Any:
        return getattr(current_request(), name)


class Template(django_jinja.Template):
    def render(self, context: Any = None, request: HttpRequest | None = None) -> Any:
        if request is None:
            return super().render(context)
        before = current_page.set(Page(request))
        try:
            return super().render(context, request)
        finally:
            current_page.reset(before)


class Backend(django_jinja.Jinja2):
    def from_string(self, template_code: str) -> Template:
        return Template(self.env.from_string(template_code), self)

    def get_template(self, template_name: str) -> Template:
        return Template(super().get_template(template_name).template, self)


class ShortIndents(Extension):
    """A browser shows a run of spaces as one, so a template's indentation need not be sent to it."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"\n +", "\n ", source)


class StrictEnvironment(Environment):
    """An undefined name is an error. An attribute of None is not: boards may ask for `board.outcome.winners`."""

    def getattr(self, obj: Any, attribute: str) -> Any:
        return ChainableUndefined(name=attribute) if obj is None else super().getattr(obj, attribute)


def environment(**options: Any) -> Environment:
    for module in settings.TEMPLATE_TAGS:
        import_module(module)
    options.update(trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True, extensions=[ShortIndents])
    # In the middle of a game, a blank is better than an error page.
    options["undefined"] = StrictUndefined if settings.STRICT_TEMPLATES else ChainableUndefined
    jinja = StrictEnvironment(**options) if settings.STRICT_TEMPLATES else Environment(**options)
    jinja.globals.update(_tags, request=CurrentRequest())
    jinja.filters.update(_filters)
    return jinja
