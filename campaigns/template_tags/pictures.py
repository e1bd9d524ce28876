"""Portraits and pictures. They are decoration: put the name beside them."""

from typing import Any

from markupsafe import Markup

from campaigns.models import Hero
from campaigns.pictures.addresses import picture_address, portrait_address
from companion.templating import tag

tag(picture_address)


@tag
def portrait(hero: Hero | dict[str, Any], look: str = "", size: str = "small") -> Markup:
    """Of a hero, or of a hero in a census: their picture, or else our drawing. CSS sizes it by `--portrait`."""
    about = hero if isinstance(hero, dict) else {**vars(hero), "number": hero.number}
    address = picture_address(about["picture"], size) if about.get("picture") else ""
    address = address or portrait_address(about["occupation"], about["number"], about.get("sitting", 0))
    return _image(address, f"portrait {look}".strip())


@tag
def picture(digest: str, look: str = "picture", size: str = "medium") -> Markup:
    """Nothing, if there is none."""
    address = picture_address(digest, size) if digest else ""
    return _image(address, look) if address else Markup()


def _image(address: str, look: str) -> Markup:
    return Markup('<img class="{}" src="{}" alt="">').format(look, address)
