"""How a form is asked and answered, with or without JavaScript."""

from collections.abc import Callable, Collection
from hashlib import sha256
from typing import Any
from urllib.parse import quote

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods
from markupsafe import escape

from companion.background import in_background
from companion.refusals import Refusal, labelled

asks = require_http_methods(["GET", "HEAD", "POST"])
"""Marks a view that shows a form and takes its answer."""


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def csrf_token_of(request: HttpRequest) -> str:
    """Made once for a request, or for all the pushes of a socket. Asking for it also sets the cookie."""
    token: str = getattr(request, "csrf_token", "") or get_token(request)
    request.csrf_token = token  # type: ignore[attr-defined]
    return token


def hidden_fields(request: HttpRequest, token: str) -> str:
    """What every form sends besides its own fields."""
    fields = {
        "csrfmiddlewaretoken": csrf_token_of(request),
        "token": token,
        "back": escape(came_from(request) or request.get_full_path()),
        "during": getattr(request, "forms_drawn_during", None),
    }
    return "".join(f'<input type="hidden" name="{name}" value="{value}">' for name, value in fields.items() if value)


def token_of(request: HttpRequest) -> str | None:
    """The same for a form that is sent twice, and different for any other. Store it under a unique constraint."""
    if not request.POST.get("token"):
        return None
    fields = sorted(item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken")
    return sha256(repr((request.get_full_path(), fields)).encode()).hexdigest()


def stamp_forms(request: HttpRequest, during: int) -> None:
    """Every form on the page will say when it was drawn, so that one left open is not taken for a later one."""
    request.forms_drawn_during = during  # type: ignore[attr-defined]


def freeze_forms(request: HttpRequest, *, but: Collection[str]) -> None:
    """The page's forms are drawn disabled, but for those that are sent to these addresses."""
    request.unfrozen_forms = but  # type: ignore[attr-defined]


def is_frozen(request: HttpRequest, address: str) -> bool:
    return address not in getattr(request, "unfrozen_forms", [address])


def stamp_of(request: HttpRequest) -> int | None:
    during = request.POST.get("during", "")
    return int(during) if during.isdecimal() and len(during) < 10 else None


def cleaned(form: BaseForm) -> dict[str, Any]:
    """For a form that is not shown again, so that its first mistake is the refusal."""
    if not form.is_valid():
        raise Refusal(str(next(iter(form.errors.values()))[0]))
    return form.cleaned_data


def came_from(request: HttpRequest) -> str:
    """The page that a form was on. The Referer header holds no path, so the form carries it."""
    back = request.POST.get("back") or request.GET.get("back", "")
    return back if back.startswith("/") and url_has_allowed_host_and_scheme(back, None) else ""


def done(request: HttpRequest, to: str = "", *, notice: str = "") -> HttpResponse:
    """Answer a change that was made. With no `to`, the person stays where they are and a push shows the change."""
    if not in_background(request):
        return HttpResponseRedirect(to or came_from(request) or "/")
    return HttpResponse(status=204, headers={"HX-Redirect": to} if to else {"X-Notice": quote(notice)})


def show(request: HttpRequest, body: str, context: dict[str, Any], *, title: str, status: int = 200) -> HttpResponse:
    """A template in the dialog when a `data-dialog` link or a form asks, and otherwise as a page of its own."""
    frame = "parts/dialog.html" if in_background(request) else "alone.html"
    return render(request, frame, {**context, "body": body, "title": title}, status=status)


def ask(
    request: HttpRequest,
    form: BaseForm,
    do: Callable[[dict[str, Any]], HttpResponse | None],
    *,
    title: str,
    submit: str = "Save",
    fields: str = "parts/fields.html",
    body: str = "parts/ask.html",
    **context: Any,
) -> HttpResponse:
    """Show a form until it is valid and `do` accepts it. A mistake or a refusal keeps what was typed."""
    context = {"intro": "", "draft": "", "suggested": False} | context
    context.update(form=form, submit=submit, fields=fields)
    if form.is_valid():
        try:
            return do(form.cleaned_data) or done(request)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            return labelled(show(request, body, context, title=title, status=refusal.status), refusal)
    return show(request, body, context, title=title, status=422 if form.is_bound else 200)
