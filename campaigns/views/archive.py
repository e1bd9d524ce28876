"""The Archive page, importing from a page, and putting a campaign away."""

from functools import partial
from hashlib import sha256

from django import forms
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from campaigns.actions import hands
from campaigns.actions.copies import take_complete_copy
from campaigns.archive import shelving
from campaigns.archive.downloads import DOWNLOADS, Download
from campaigns.archive.format import MAX_BYTES, TOO_LARGE
from campaigns.archive.importing import import_archive
from campaigns.archive.resuming import latest_resumption
from campaigns.events.sentences import A_PARTIAL_COPY_LACKS
from campaigns.forms.base import file_field
from campaigns.journal import acting
from campaigns.models import Member
from campaigns.state.addresses import url
from campaigns.state.scene import Scene
from campaigns.views.access import member_page, member_post, member_read, member_view, memberships, page, perform
from campaigns.views.front import start_once
from companion import passphrase, rates
from companion.faults import UPLOAD_LIMIT_MB
from companion.posts import asks, done, posted, show, token_of
from companion.refusals import Refusal, permit
from companion.serving.lengthy import lengthy


@member_page
def archive(request: HttpRequest, scene: Scene) -> HttpResponse:
    context = {
        "grace": shelving.GRACE.days,
        "lacks": A_PARTIAL_COPY_LACKS,
        "on_postgresql": connection.vendor != "sqlite",
    }
    return page(request, scene, "archive/archive.html", context)


@lengthy("GET", "HEAD")
@member_read
def download(request: HttpRequest, scene: Scene, form: str) -> HttpResponse:
    """With `?audience=players`, the downloader's own secrets stay out too."""
    if form not in DOWNLOADS:
        raise Http404
    if request.GET.get("audience") == "players":
        return _file(Scene(scene.campaign), DOWNLOADS[form], suffix="-players")
    return _file(scene, DOWNLOADS[form])


@lengthy("POST")
@require_POST
def complete_copy(request: HttpRequest, key: str) -> HttpResponse:
    """Not a `member_view`, which would keep the village locked while the file is made.

    A form that is sent again is announced again, because it gets the secrets as they stand by then.
    """
    members = memberships(request, put_away=True, campaign__key=key)
    if not members:
        raise Http404
    with acting(members[0]) as act:
        take_complete_copy(act)
    return _file(act.scene, DOWNLOADS["json"], suffix="-complete", every_secret=True)


def _file(scene: Scene, form: Download, *, suffix: str = "", every_secret: bool = False) -> HttpResponse:
    stem = slugify(scene.campaign.name, allow_unicode=True)[:50] or "village"
    name = f"{stem}-{timezone.now():%Y-%m-%d}{suffix}.{form.extension}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(form.make(scene, every_secret), form.content_type, headers=headers)


@lengthy("POST")
@asks
def import_(request: HttpRequest) -> HttpResponse:
    form = forms.Form(posted(request), request.FILES or None)
    form.fields["archive"] = file_field(
        "The archive",
        accept=".json,application/json",
        most=MAX_BYTES,
        too_large=TOO_LARGE,
        help_text=f"A .json file of up to {UPLOAD_LIMIT_MB} MB.",
    )
    passphrase.add_to(form)
    if form.is_bound:
        rates.limit(request, "create")
    if form.is_valid():
        try:
            gm = _imported(request, form.cleaned_data["archive"].read())
        except Refusal as refusal:
            form.add_error("archive", str(refusal))
        else:
            return done(request, reverse("imported", args=[gm.campaign.key]))
    status = 422 if form.is_bound else 200
    return show(request, "archive/import.html", {"form": form}, title="Import a village", status=status)


def _imported(request: HttpRequest, data: bytes) -> Member:
    """The same form sent again with the same file leads to the campaign that it made."""
    token = token_of(request)
    token = token and sha256(token.encode() + sha256(data).digest()).hexdigest()
    return start_once(request, token, partial(import_archive, data))


@member_page
def imported(request: HttpRequest, scene: Scene) -> HttpResponse:
    return page(request, scene, "archive/imported.html", {"resumption": latest_resumption(scene)})


@member_post
def deal_again(request: HttpRequest, scene: Scene) -> HttpResponse:
    perform(request, scene, hands.redeal)
    return done(request, url(scene, "play"))


def _delete(request: HttpRequest, scene: Scene) -> HttpResponse:
    permit(scene.is_gm, "Only the GM can delete the village.")
    if request.method == "POST":
        perform(request, scene, shelving.delete_village)
        return done(request, "/")
    context = {"campaign": scene.campaign, "grace": shelving.GRACE.days}
    return show(request, "archive/deleting.html", context, title="Delete the village?")


def _restore(request: HttpRequest, scene: Scene) -> HttpResponse:
    perform(request, scene, shelving.restore_village)
    return done(request, url(scene, "play"))


delete = member_view(_delete, put_away=True)
restore = require_POST(member_view(_restore, put_away=True))
