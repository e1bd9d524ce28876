"""The passphrase that a public host may ask of whoever creates a campaign."""

from typing import TypeVar

from django import forms
from django.conf import settings
from django.utils.crypto import constant_time_compare

from companion.forms import LineField

Form = TypeVar("Form", bound=forms.BaseForm)


def add_to(form: Form) -> Form:
    """Adds the field `passphrase` if one is set. Call it before the form is checked, and limit the view's rate."""
    if settings.PASSPHRASE:
        field = form.fields["passphrase"] = LineField(
            "Passphrase",
            help_text="Whoever runs this server can tell you it.",
            error_messages={"required": "This server asks for a passphrase before it makes a campaign."},
            widget=forms.PasswordInput(render_value=True),
        )
        field.validators.append(_check)
    return form


def _check(typed: str) -> None:
    # Phones capitalise first letters and add spaces, and a passphrase is often told aloud.
    if not constant_time_compare(typed.casefold(), LineField().to_python(settings.PASSPHRASE).casefold()):
        raise forms.ValidationError("That is not the passphrase.")
