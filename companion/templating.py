"""The Jinja environment. Each module in the setting `TEMPLATE_TAGS` adds its own functions and filters to it."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar

from django.conf import settings
from django.template import defaultfilters
from django.template.loader import render_to_string
from django.utils.html import strip_spaces_between_tags
from jinja2 import ChainableUndefined, Environment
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


def environment(**options: Any) -> Environment:
    for module in settings.TEMPLATE_TAGS:
        import_module(module)
    # `board.outcome` is false on a page that has no board.
    options.update(undefined=ChainableUndefined, keep_trailing_newline=True)
    jinja = Environment(**options)
    jinja.globals.update(_tags)
    jinja.filters.update(_filters)
    return jinja
