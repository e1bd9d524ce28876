"""Pins on a map that the group brought."""

from django.db import models

from campaigns.models.base import Concealable

ACROSS = 1000


class Pin(Concealable):
    """It is seen only by those who may see both it and its subject."""

    subject = models.PositiveIntegerField(help_text="The number of what is pinned.")
    x = models.PositiveSmallIntegerField(help_text="From the left, in thousandths of the map's width.")
    y = models.PositiveSmallIntegerField(help_text="From the top, in thousandths of its height.")
    gone = models.BooleanField(default=False)
