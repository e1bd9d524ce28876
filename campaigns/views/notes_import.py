"""Importing notes in the browser: a ZIP is sent, its preview is read, and then it is accepted or dropped."""

from typing import Any

import msgspec
from django import forms
from django.http import HttpRequest, HttpResponse

from campaigns.forms.base import file_field
from campaigns.models import Upload
from campaigns.notes_import import merging
from campaigns.notes_import.files import files_in_zip
from campaigns.notes_import.reading import MOST_NOTES, MOST_PICTURES, Vault, read_vault
from campaigns.state.addresses import url
from campaigns.state.scene import Scene
from campaigns.views.access import member_page, member_post, member_view, memberships, page, perform
from companion.faults import UPLOAD_LIMIT_MB
from companion.posts import ask, done, posted
from companion.refusals import Refusal
from companion.serving.lengthy import lengthy

LISTED = 100


@lengthy("POST")
def send(request: HttpRequest, key: str) -> HttpResponse:
    """The notes are read before the village is locked, since a large vault takes a while."""
    members, file = memberships(request, campaign__key=key), request.FILES.get("notes")
    brought: Vault | Refusal | None = None
    if members and file and file.file:
        try:
            brought = read_vault(files_in_zip(file.file), merging.keeper_of_pictures(members[0].campaign))
        except Refusal as refusal:
            brought = refusal
    return _ask_for_zip(request, key, brought=brought)


@member_view
def _ask_for_zip(request: HttpRequest, scene: Scene, brought: Vault | Refusal | None) -> HttpResponse:
    form = forms.Form(posted(request), request.FILES or None)
    form.fields["notes"] = file_field(
        "A ZIP of the folder",
        accept=".zip,application/zip",
        most=UPLOAD_LIMIT_MB * 2**20,
        too_large=f"That file is larger than the limit of {UPLOAD_LIMIT_MB} MB.",
        help_text=f"Up to {UPLOAD_LIMIT_MB} MB, with {MOST_NOTES:,} notes and {MOST_PICTURES:,} pictures.",
    )

    def hold(data: dict[str, Any]) -> HttpResponse:
        if not isinstance(brought, Vault):
            raise brought or Refusal("Choose a file first.")
        Upload.objects.update_or_create(member=scene.me, defaults={"notes": msgspec.json.encode(brought).decode()})
        return done(request, url(scene, "preview-notes"))

    return ask(
        request,
        form,
        hold,
        title="Bring your own notes",
        intro="Compress a folder of Markdown notes, such as an Obsidian vault. You will see a preview first, "
        "and everything arrives for your eyes only.",
        submit="Preview",
        body="almanac/send_notes.html",
    )


@member_page
def preview(request: HttpRequest, scene: Scene) -> HttpResponse:
    vault = _waiting(scene)
    context = {"vault": vault, "plan": vault and merging.plan(scene, vault.drafts), "listed": LISTED}
    return page(request, scene, "almanac/preview.html", context)


@lengthy("POST")
@member_post
def accept(request: HttpRequest, scene: Scene) -> HttpResponse:
    if vault := _waiting(scene):
        perform(request, scene, merging.import_notes, vault.drafts)
        Upload.objects.filter(member=scene.me).delete()
    return done(request, url(scene, "almanac"))


@member_post
def drop(request: HttpRequest, scene: Scene) -> HttpResponse:
    Upload.objects.filter(member=scene.me).delete()
    return done(request, url(scene, "almanac"))


def _waiting(scene: Scene) -> Vault | None:
    upload = Upload.objects.filter(member=scene.me).first()
    return msgspec.json.decode(upload.notes, type=Vault) if upload else None
