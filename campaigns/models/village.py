"""What stands in the village, what threatens it, and what is known about it."""

from django.db import models

from campaigns.models.base import Concealable, Record, name_field, spot_field
from campaigns.models.guilds import Guild
from campaigns.models.seasons import Era, Season


class Building(Record):
    class Kind(models.TextChoices):
        HOUSE = "house", "Hall or house"
        WALL = "wall", "Wall or tower"
        CHURCH = "church"
        WELL = "well", "Well or other boon"

    name = name_field()
    guild = models.ForeignKey(Guild, models.CASCADE, null=True, related_name="+", help_text="Empty if the village's.")
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.HOUSE)
    strength = models.PositiveIntegerField(default=0)
    shelter = models.PositiveIntegerField(default=0, help_text="How much of its guild's tax it takes this season.")
    temporary = models.BooleanField(default=False)
    spot = spot_field()
    remains = models.BooleanField(default=False, help_text="It is gone from play, but its ruin is still on the map.")
    gone = models.BooleanField(default=False)

    @property
    def ruined(self) -> bool:
        return self.strength <= 0 and self.shelter <= 0


class Threat(Concealable):
    class Kind(models.TextChoices):
        MONSTERS = "monsters", "Monsters or men"
        SICKNESS = "sickness"
        COLLECTOR = "collector"
        WRECKER = "wrecker", "Fire, flood or ruin"

    name = name_field()
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.MONSTERS)
    strength = models.PositiveIntegerField(default=0)
    contained = models.PositiveIntegerField(default=0)
    spot = spot_field()
    deadly = models.BooleanField(default=False)
    levy = models.CharField(max_length=10, blank=True)
    master = models.ForeignKey(Guild, models.CASCADE, null=True, related_name="+", help_text="Who sent the collector.")
    opponents = models.JSONField(default=list, help_text="The guilds that a con artist swindles.")
    skimmed = models.BooleanField(default=False)
    trouble = models.BooleanField(default=False, help_text="The village drew it, in the full game.")
    began_at = models.PositiveIntegerField(default=0, help_text="Its strength when it came.")
    brought_by = models.ForeignKey(Guild, models.CASCADE, null=True, related_name="+")
    ways = models.JSONField(default=list, help_text="Two, each an attribute and a phrase. Empty for the usual ones.")
    gone = models.BooleanField(default=False)

    @property
    def standing(self) -> bool:
        return self.strength > 0 and not self.gone


class Goal(Record):
    class Status(models.TextChoices):
        OPEN = "open"
        WON = "won", "Achieved"
        DROPPED = "dropped", "Given up"

    season = models.ForeignKey(Season, models.CASCADE, related_name="+", help_text="The last that it was open in.")
    name = name_field()
    target = models.PositiveIntegerField()
    reward = models.PositiveIntegerField(default=0)
    ways = models.JSONField(default=list, help_text="As a threat's.")
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)


class Note(Concealable):
    era = models.ForeignKey(Era, models.CASCADE, related_name="+")
    season = models.ForeignKey(Season, models.SET_NULL, null=True, related_name="+")
    text = models.TextField()

    prose = ("text",)


class Aside(Concealable):
    """Another record's text as one person last wrote it, with their `%%private passages%%`. It is always secret."""

    subject = models.PositiveIntegerField(help_text="The record's number. An undo may have removed that record.")
    field = models.CharField(max_length=20)
    text = models.TextField()
    gone = models.BooleanField(default=False, help_text="Its passages have been taken out of the text.")
