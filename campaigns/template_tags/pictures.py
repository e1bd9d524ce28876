"""Portraits and pictures. They are decoration: put the name beside them."""

from typing import Any

from markupsafe import Markup

from campaigns.models import Hero
from campaigns.pictures.addresses import portrait_address
from companion.templating import tag


@tag
def portrait(hero: Hero | dict[str, Any], look: str = "") -> Markup:
    """Of a hero, or of a hero in a census. It is as wide as the CSS variable `--portrait` says."""
    about = hero if isinstance(hero, dict) else {**vars(hero), "number": hero.number}
    address = portrait_address(about["occupation"], about["number"], about.get("sitting", 0))
    return Markup('<img class="{}" src="{}" alt="">').format(f"portrait {look}".strip(), address)
