"""The Jinja environment. Each module in the setting `TEMPLATE_TAGS` adds its own functions and filters to it."""

import re
from collections.abc import Callable, MutableMapping
from importlib import import_module
from typing import Any, TypeVar

from django.conf import settings
from django.template import defaultfilters
from django.template.loader import render_to_string
from django.utils.html import strip_spaces_between_tags
from jinja2 import ChainableUndefined, Environment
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


@as_filter
def spaceless(html: Markup) -> Markup:
    return Markup(strip_spaces_between_tags(html.strip()))


class _PastedIncludes(Extension):
    """Compiles an included template into its page, which saves a tenth of a push.

    A traceback's line number then counts the pasted lines too.
    """

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r'{% include "([^"]+)" %}', lambda include: self._pasted(include[1]), source)

    def _pasted(self, name: str) -> str:
        assert self.environment.loader
        source, *_ = self.environment.loader.get_source(self.environment, name)
        return "{% with %}" + self.preprocess(source, name) + "{% endwith %}"  # what it sets stays its own


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own ChainMap is walked again for every page and part, and slowly."""
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> Environment:
    for module in settings.TEMPLATE_TAGS:
        import_module(module)
    # `board.outcome` is false on a page that has no board. The cache has no limit, which spares each include a lock.
    options.update(undefined=ChainableUndefined, cache_size=-1, keep_trailing_newline=True)
    jinja = _Environment(extensions=[_PastedIncludes], **options)
    jinja.globals.update(_tags)
    jinja.filters.update(_filters)
    return jinja
