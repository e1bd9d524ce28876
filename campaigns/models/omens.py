"""The outline that a hand gives its storyteller."""

from django.db import models

from campaigns.models.base import Concealable, name_field


class Omen(Concealable):
    """It is always secret: what is told of it is copied into the story. It belongs to the hand that came before it."""

    class Stage(models.TextChoices):
        OFFERED = "offered"
        TAKEN = "taken", "Told, but for its twist"
        REVEALED = "revealed"

    stage = models.CharField(max_length=10, choices=Stage, default=Stage.OFFERED)
    title = name_field(blank=True)
    begins = models.TextField(blank=True)
    turns = models.TextField(blank=True)
    stake = models.TextField(blank=True)
    twist = models.TextField(blank=True)
    trouble = models.JSONField(help_text="Its name and two ways.")
    goal = models.JSONField(help_text="The same.")
    drawn = models.JSONField(help_text="For each part that has not been rewritten, the key of its line.")

    prose = ("begins", "turns", "stake", "twist")
