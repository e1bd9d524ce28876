"""What all of a campaign's records share."""

from typing import Any, ClassVar

from django.db import models

from campaigns.models.numbering import number_of
from companion.models import NAME_LIMIT


def name_field(**options: Any) -> "models.CharField[str, str]":
    return models.CharField(max_length=NAME_LIMIT, **options)


def picture_field() -> "models.CharField[str, str]":
    return models.CharField(max_length=32, blank=True, default="", help_text="The digest of a Picture.")


def spot_field() -> "models.PositiveIntegerField[int | None, int | None]":
    return models.PositiveIntegerField(null=True, help_text="The number of its plot on the drawn map.")


class Record(models.Model):
    """Anything in a campaign. It is known there by its `number`: see numbering.py."""

    id = models.BigIntegerField(primary_key=True)
    campaign = models.ForeignKey("campaigns.Campaign", models.CASCADE, related_name="+")

    untold: ClassVar[tuple[str, ...]] = ()
    """Fields that are kept out of the journal: sign-in secrets, and references that lead out of the campaign."""
    prose: ClassVar[tuple[str, ...]] = ()
    """Fields of Markdown. They hold the public text only: each writer's private passages are an `Aside`."""

    class Meta:
        abstract = True
        ordering = ["id"]

    @property
    def number(self) -> int:
        return number_of(self.id)


class Concealable(Record):
    """A record that can be secret. campaigns/state/visibility.py decides who sees it."""

    author = models.ForeignKey("campaigns.Member", models.CASCADE, null=True, related_name="+")
    secret = models.BooleanField(default=False)
    confidant = models.ForeignKey("campaigns.Member", models.CASCADE, null=True, related_name="+")

    class Meta(Record.Meta):
        abstract = True
