"""What guilds strive for in the full game, and what is told of them afterwards."""

import msgspec
from django.db import models

from campaigns.models.base import Record
from campaigns.models.deeds import Deed
from campaigns.models.guilds import Guild
from campaigns.models.seasons import Era, Season
from campaigns.rules.ambitions import Wish


class Renown(Record):
    """Points won or lost for one cause. A guild's renown is the sum of its era's."""

    era = models.ForeignKey(Era, models.CASCADE, related_name="+")
    season = models.ForeignKey(Season, models.CASCADE, null=True, related_name="+")
    guild = models.ForeignKey(Guild, models.CASCADE, related_name="+")
    points = models.IntegerField()
    cause = models.JSONField(help_text="An event.")
    gone = models.BooleanField(default=False, help_text="What earned it was overturned.")


class Ambition(Record):
    """Until it is `shown`, it is as secret as its guild's cards."""

    era = models.ForeignKey(Era, models.CASCADE, related_name="+")
    guild = models.ForeignKey(Guild, models.CASCADE, related_name="+")
    season = models.ForeignKey(Season, models.CASCADE, related_name="+", help_text="In which it can be chosen.")
    offered = models.JSONField()
    wording = models.JSONField(help_text="The first on offer, until the guild chooses.")
    chosen = models.BooleanField(default=False)
    shown = models.BooleanField(default=False)
    met = models.BooleanField(default=False)

    @property
    def wish(self) -> Wish:
        return msgspec.convert(self.wording, Wish)

    @property
    def choices(self) -> list[Wish]:
        return msgspec.convert(self.offered, list[Wish])


class Legend(Record):
    """A deed that a card bears in every later era."""

    era = models.ForeignKey(Era, models.CASCADE, related_name="+")
    guild = models.ForeignKey(Guild, models.CASCADE, related_name="+")
    deed = models.ForeignKey(Deed, models.CASCADE, related_name="+")
    card = models.CharField(max_length=4)
    teller = models.ForeignKey(Guild, models.CASCADE, related_name="+", help_text="The guild on its left.")
    tale = models.TextField(blank=True)

    prose = ("tale",)

    @property
    def name(self) -> str:
        return self.deed.hero.name


class Account(Record):
    """A guild's own words on the years before an era, or on how a saga left it."""

    class Kind(models.TextChoices):
        YEARS = "years", "The years between"
        EPILOGUE = "epilogue"

    era = models.ForeignKey(Era, models.CASCADE, related_name="+")
    guild = models.ForeignKey(Guild, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    prompt = models.TextField(help_text="The app's question, or its own epilogue.")
    text = models.TextField(blank=True)

    prose = ("text",)
