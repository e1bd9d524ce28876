"""The tavern's part of the front page."""

from django.http import HttpRequest
from markupsafe import Markup

from companion.browsers import browser_of
from companion.templating import part, tag
from games.tavern import front, house


@tag
def tavern_front(request: HttpRequest) -> Markup:
    """It goes under a level 2 heading, on a page that links css/tavern.css."""
    tables = front.open_tables(browser_of(request).people)
    taught = [game for game in front.tiles() if house.first_game(game)]
    return part("tavern/front.html", tiles=front.tiles(), tables=tables, taught=taught)
