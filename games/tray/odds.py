"""The page that shows an expression's odds. It stores nothing, and belongs to no tray or campaign."""

import math
import threading
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from companion.background import in_background
from companion.rates import limit
from games import dice
from games.tray.chart import chart
from games.tray.forms import OddsForm

# One sum at a time, so that people asking for slow odds can never hold all of the server's threads.
_working = threading.Lock()
PATIENCE_SECONDS = 0.5


@require_safe
def odds(request: HttpRequest) -> HttpResponse:
    limit(request, "roll")
    form = OddsForm(request.GET)
    context = {"form": form, "answer": None, "excuse": "", **(_answer(**form.cleaned_data) if form.is_valid() else {})}
    return render(request, "dice/odds.html" if in_background(request) else "dice/odds_page.html", context)


def _answer(expression: str, target: int | None) -> dict[str, Any]:
    if not _working.acquire(timeout=PATIENCE_SECONDS):
        return {"excuse": "The server is working out someone else's odds. Try again in a moment."}
    try:
        found = dice.odds(expression)
    except dice.TooCostlyError as error:
        return {"excuse": str(error)}
    finally:
        _working.release()
    read = dice.read(expression)
    to_pass = found.to_pass if target is None else None
    if target is None:
        target = math.floor(found.mean + 0.5)
    answer = {
        "odds": found,
        "reading": read.reading,
        "repeated": read.repeats > 1,
        "to_pass": to_pass,
        "target": target,
        "chance": found.at_least(target),
        "chart": chart(found, target if to_pass is None else found.max + 1),
    }
    return {"answer": answer}
