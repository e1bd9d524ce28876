"""The tray. Whoever has its link may watch and roll."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from companion.browsers import browser_of
from companion.forms import NameField
from companion.live import live, live_page
from companion.models import new_key
from companion.posts import ask, asks, cleaned, done, posted, show, token_of
from companion.rates import limit
from games.forms import NameForm, my_name
from games.tray import actions
from games.tray.forms import FilterForm, RollForm, SaveForm
from games.tray.keys import key_from, tray_at
from games.tray.log import Log
from games.tray.models import Roller, SavedRoll

RECENT_TRAYS = 6


@require_safe
def enter(request: HttpRequest) -> HttpResponse:
    """The tray that this browser last used, or else one of its own."""
    recent = _recent(request)
    return redirect("tray_at", recent[0].tray.key if recent else key_from(browser_of(request).key))


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    return done(request, reverse("tray_at", args=[key_from(new_key())]))


@live
@require_safe
def tray(request: HttpRequest, key: str) -> HttpResponse:
    found, me = tray_at(key), browser_of(request).own_person()
    log = Log(found, me)
    filters = FilterForm(request.GET, log.names)
    filters.is_valid()
    lines, older = log.page(filters.cleaned_data)
    context = {
        "key": key,
        "my_name": me.name if me else "",
        "latest": log.latest(),
        "lines": lines,
        "older": older,
        "filters": filters,
        "filtered": any(filters.cleaned_data.values()) or bool(filters.errors),
        "saved": SavedRoll.objects.filter(person=me) if me else [],
        "other_trays": [roller for roller in _recent(request) if roller.tray != found],
    }
    return live_page(request, "dice/tray.html", context, {found.topic: found.version})


@require_POST
def roll(request: HttpRequest, key: str) -> HttpResponse:
    _admit(request, key)
    sent = cleaned(RollForm(request.POST))
    actions.roll(key, browser_of(request), sent["expression"], secret=sent["secret"], token=token_of(request))
    return done(request)


@require_POST
def reveal(request: HttpRequest, key: str, number: int) -> HttpResponse:
    _admit(request, key)
    actions.reveal(key, browser_of(request), number)
    return done(request)


@require_safe
def share(request: HttpRequest, key: str) -> HttpResponse:
    path = reverse("tray_at", args=[tray_at(key).key])
    return show(request, "dice/share.html", {"path": path}, title="Share this tray")


@asks
def rename(request: HttpRequest, key: str) -> HttpResponse:
    _admit(request, key)
    browser = browser_of(request)
    form = NameForm(posted(request), initial={"name": my_name(request)})
    return ask(request, form, lambda data: actions.rename(key, browser, data["name"]), title="Who is rolling?")


@asks
def save(request: HttpRequest, key: str) -> HttpResponse:
    _admit(request, key)
    browser = browser_of(request)
    form = SaveForm(posted(request), initial=request.GET.dict())
    return ask(
        request,
        form,
        lambda data: actions.save_roll(key, browser, data["name"], data["expression"]),
        title="Save a roll",
    )


@require_POST
def forget(request: HttpRequest, key: str) -> HttpResponse:
    _admit(request, key)
    actions.forget_roll(key, browser_of(request), NameField().to_python(request.POST.get("name")))
    return done(request)


def _admit(request: HttpRequest, key: str) -> None:
    found = tray_at(key)
    if request.method == "POST":
        limit(request, "roll" if found.pk else "create")


def _recent(request: HttpRequest) -> list[Roller]:
    mine = Roller.objects.filter(person__in=browser_of(request).people)
    return list(mine.select_related("tray").order_by("-active_at")[:RECENT_TRAYS])
