"""Views that hand an era out or change it: its book, its read-only link, its name and its secrets."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from campaigns.actions import chronicle
from campaigns.archive.exporting import at_one_moment
from campaigns.chronicle import book
from campaigns.chronicle.markdown import file_name
from campaigns.forms.base import EditForm
from campaigns.journal import Act
from campaigns.models import Era
from campaigns.pictures.addresses import pictures_embedded
from campaigns.state.scene import Scene
from campaigns.views.access import ask_then, member_post, member_read, member_view, require_gm
from companion.forms import NameField
from companion.posts import done, posted
from companion.refusals import require
from companion.serving.lengthy import lengthy


@lengthy("GET", "HEAD")
@member_read
def download(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    """The same for everyone, and so without the reader's own secrets: it is a book to pass around."""
    return _book(scene.find(Era, number))


@require_safe
def published(request: HttpRequest, public_key: str) -> HttpResponse:
    era = _published(public_key)
    with pictures_embedded(era.campaign):
        response = render(request, "chronicle/published.html", book.contents(Scene(era.campaign), era))
    # Withdrawing it takes effect at once.
    response["Cache-Control"] = "no-store"
    return response


@lengthy("GET", "HEAD")
@require_safe
def published_download(request: HttpRequest, public_key: str) -> HttpResponse:
    return _book(_published(public_key))


@member_view
def rename(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    require_gm(scene)
    era = scene.find(Era, number)
    form = EditForm(posted(request), era, name=NameField("The era’s name", required=False))
    return ask_then(
        request, scene, form, lambda act, _: chronicle.name_era(act, era, form.changes), title="Name the era"
    )


@member_post
def reveal(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    """Each secret gets a journal entry of its own. A repeat finds nothing left to reveal."""
    picked = request.POST.getlist("secret")
    require(picked, "Tick the secrets to reveal.")
    with transaction.atomic():
        for secret in chronicle.my_secrets(scene, scene.find(Era, number)):
            if str(secret.number) in picked:
                act = Act(scene)
                chronicle.reveal_secret(act, secret)
                act.write()
    return done(request)


def _published(public_key: str) -> Era:
    return get_object_or_404(Era.objects.select_related("campaign"), public_key=public_key, campaign__deleted_at=None)


def _book(era: Era) -> HttpResponse:
    disposition = content_disposition_header(True, f"{file_name(era.title)}.html") or ""
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    with at_one_moment(Scene(era.campaign)) as scene:
        return HttpResponse(book.html_book(scene, scene.get(Era, era.number)), headers=headers)
