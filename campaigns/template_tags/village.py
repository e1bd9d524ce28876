"""What campaign pages are drawn with. Addresses are in the village that the request names."""

from functools import cache
from typing import Any

from markupsafe import Markup, escape

from campaigns.actions.guilds import may_claim
from campaigns.actions.hands import dates_open_to
from campaigns.card_effects.targets import containment
from campaigns.events.wording import names
from campaigns.models import Guild, Season
from campaigns.page_context.alerts import alerts_for
from campaigns.page_context.panels import hands
from campaigns.rules.calendar import TIMES_OF_YEAR, date_name
from campaigns.state.addresses import url_by_key
from campaigns.state.dangers import target_of
from campaigns.state.scene import Scene
from companion.posts import is_frozen
from companion.tags import form_html
from companion.templating import Caller, as_filter, current_request, part, tag
from games.cinch.house_rules import TARGET
from games.engine.wording import joined

for _filter in (containment, date_name, dates_open_to, hands, joined, may_claim, names, target_of):
    as_filter(_filter)
tag(alerts_for)


@as_filter
def sky(season: Season | None) -> str:
    """The class that paints its time of year."""
    if season is None or season.date is None:
        return "sky-dusk"
    return f"sky-{TIMES_OF_YEAR[season.date % len(TIMES_OF_YEAR)].lower()}"


@as_filter
def finish_line(scene: Scene) -> str:
    return TARGET.read(scene.cinch_options)


@tag
def to(name: str, *records: Any) -> str:
    """The address of a route in this campaign."""
    route = current_request().resolver_match
    assert route is not None
    return url_by_key(route.kwargs["key"], name, *records)


@tag
def tap(name: str, *records: Any, caller: Caller, look: str = "btn") -> Markup:
    """A button that does one thing at once."""
    button = f'<button class="{escape(look)}">{caller().strip()}</button>'
    return form_html(current_request(), to(name, *records), button, data_once="")


@tag
def opens(name: str, *records: Any, caller: Caller, look: str = "btn", query: str = "") -> Markup:
    """A link that opens a dialog."""
    address = to(name, *records)
    if is_frozen(current_request(), address):
        return Markup()
    address += f"?{query}" if query else ""
    return Markup(f'<a class="{escape(look)}" href="{escape(address)}" data-dialog>{caller().strip()}</a>')


@tag
def crest(guild: Guild | dict[str, Any]) -> Markup:
    """Of a guild, or of a guild in a census."""
    return drawn_crest(
        *((guild["emblem"], guild["colour"]) if isinstance(guild, dict) else (guild.emblem, guild.colour))
    )


@tag
@cache
def drawn_crest(emblem: str, colour: str) -> Markup:
    return part("parts/crest.html", emblem=emblem, colour=colour)
