"""Honest answers when a request is too large, comes twice at once, or meets a database that is not there."""

import codecs
from collections.abc import Callable

from django import db
from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from django.utils.log import log_response

from companion import storage_trouble
from companion.database import alone
from companion.logs import is_outage
from companion.models import TEXT_LIMIT
from companion.refusals import refuse

UPLOAD_LIMIT_MB = 300
_ROOM = 2**20  # for the rest of an upload's form
MOST_TYPED = 10 * TEXT_LIMIT
"""In a whole form. A refusal shows what was typed again, so this also limits the size of that answer."""
CHARSETS = ("utf-8", "ascii", "iso8859-1", "cp1252")
"""Python knows others that yield half a character, which cannot be stored, or that are slow or not text at all."""

OUT_OF_REACH = "The server cannot use its database just now. Whoever runs it can see why. Try again when it is back."


def body_limit(content_type: str) -> int:
    is_upload = content_type.startswith("multipart/form-data")
    return UPLOAD_LIMIT_MB * 2**20 + _ROOM if is_upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return _too_large(request, upload=False)
    if isinstance(exception, TooManyFieldsSent):
        reason = f"That form has more than the limit of {settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:,} fields."
        return refuse(request, reason, 413, readable=False)
    return refuse(request, "The server could not read that. Reload the page and try again.", 400, readable=False)


class FaultMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        content_type = request.META.get("CONTENT_TYPE", "")
        if int(request.META.get("CONTENT_LENGTH") or 0) > body_limit(content_type):
            return _too_large(request, upload=content_type.startswith("multipart/"))
        if request.encoding and codecs.lookup(request.encoding).name not in CHARSETS:
            return refuse(request, "The server reads forms that are sent as UTF-8.", 400, readable=False)
        if sum(len(text) for _, texts in request.POST.lists() for text in texts) > MOST_TYPED:
            reason = f"That form has more than the limit of {MOST_TYPED:,} characters. A text may have {TEXT_LIMIT:,}."
            return refuse(request, reason, 413, readable=False)
        if request.method != "POST" or not request.POST.get("token"):
            return self.get_response(request)
        try:
            # A form sent twice at once waits for itself, so that the second finds what the first stored.
            with alone(f"form {request.POST['token']!r}"):
                return self.get_response(request)
        except db.Error as error:
            return _outage(request, error)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _outage(request, error) if is_outage(error) else None


def _too_large(request: HttpRequest, *, upload: bool) -> HttpResponse:
    form_limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 10**6
    reason = (
        f"That file is larger than the limit of {UPLOAD_LIMIT_MB} MB."
        if upload
        else f"That form is larger than the limit of {form_limit} MB. A text may have {TEXT_LIMIT:,} characters."
    )
    return refuse(request, reason, 413, readable=False)


def _outage(request: HttpRequest, error: Exception) -> HttpResponse:
    advice = storage_trouble.advice(error)
    reason = advice or OUT_OF_REACH
    if request.method == "POST":
        outcome = "was not saved" if advice else "may not have been saved"
        reason = reason.replace(". ", f", so this {outcome}. ", 1)
    response = refuse(request, reason, 503, heading="The server is in trouble")
    log_response("%s", error, response=response, request=request, exception=error)
    return response
