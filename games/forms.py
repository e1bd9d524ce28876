"""What the tables, the tavern and the tray all ask."""

from typing import Any

from django import forms
from django.http import HttpRequest

from companion.browsers import browser_of
from companion.forms import NameField
from companion.refusals import Refusal


class NameForm(forms.Form):
    name = NameField("Your name", error_messages={"required": "Type a name, so that the others know who you are."})


def my_name(request: HttpRequest) -> str:
    me = browser_of(request).own_person()
    return me.name if me else ""


def cleaned(form: forms.Form) -> dict[str, Any]:
    """For a form that is not shown again, so that its first mistake is the refusal."""
    if not form.is_valid():
        raise Refusal(str(next(iter(form.errors.values()))[0]))
    return form.cleaned_data
