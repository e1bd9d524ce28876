"""Saying no: nothing changes, and the person is told why."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from companion.background import in_background

MACHINERY = {"csrfmiddlewaretoken", "token", "back", "during", "seen", "seat", "move", "passphrase"}


class Refusal(Exception):
    """Raise it anywhere under a view. Its message is shown to the person as it stands."""

    status = 422


class Forbidden(Refusal):
    """A refusal for who the person is, whatever they sent and however the game stands."""


def require(met: object, otherwise: str) -> None:
    if not met:
        raise Refusal(otherwise)


def permit(allowed: object, otherwise: str) -> None:
    if not allowed:
        raise Forbidden(otherwise)


def labelled(response: HttpResponse, refusal: Refusal) -> HttpResponse:
    """Both kinds have the same status, so a header tells a program which it met."""
    response["X-Refusal"] = "forbidden" if isinstance(refusal, Forbidden) else "refused"
    return response


def refuse(request: HttpRequest, reason: str, status: int, *, heading: str = "", readable: bool = True) -> HttpResponse:
    """What was typed is shown again, if the form is `readable`."""
    if in_background(request):
        return HttpResponse(reason, "text/plain; charset=utf-8", status)
    fields = request.POST.lists() if readable else ()
    typed = [text for name, texts in fields for text in texts if name not in MACHINERY and text.strip()]
    return render(request, "refused.html", {"reason": reason, "typed": typed, "heading": heading}, status=status)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refuse(request, "This browser did not send its cookie. Allow cookies, reload the page and try again.", 403)


class RefusalMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return labelled(refuse(request, str(error), error.status), error) if isinstance(error, Refusal) else None
