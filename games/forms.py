"""The name that the tavern and the tray both ask for."""

from django import forms
from django.http import HttpRequest

from companion.browsers import browser_of
from companion.forms import NameField


class NameForm(forms.Form):
    name = NameField("Your name", error_messages={"required": "Type a name, so that the others know who you are."})


def my_name(request: HttpRequest) -> str:
    me = browser_of(request).own_person()
    return me.name if me else ""
