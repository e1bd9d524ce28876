"""What happened: the journal, rolls, and each night's recap."""

import msgspec
from django.db import models
from django.utils import timezone

from campaigns.models.base import Concealable, Record, name_field
from campaigns.models.campaign import Member
from campaigns.models.guilds import Hero
from campaigns.models.seasons import Era, Play, Season
from campaigns.models.village import Goal, Threat
from games.dice import MAX_LENGTH, Rolled


class Roll(Concealable):
    era = models.ForeignKey(Era, models.CASCADE, related_name="+")
    season = models.ForeignKey(Season, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    title = models.TextField(help_text="Who rolled what, as they were called then.")
    dice = models.JSONField(null=True, help_text="Empty when real dice were rolled and the total typed in.")
    total = models.FloatField()
    pinned = models.BooleanField(default=False)

    hero = models.ForeignKey(Hero, models.SET_NULL, null=True, related_name="+")
    helpers = models.JSONField(default=list, help_text="Hero numbers.")
    target = models.PositiveIntegerField(null=True)
    threat = models.ForeignKey(Threat, models.SET_NULL, null=True, related_name="+")
    goal = models.ForeignKey(Goal, models.SET_NULL, null=True, related_name="+")
    rival = models.ForeignKey(Hero, models.SET_NULL, null=True, related_name="+")
    rival_dice = models.JSONField(null=True)
    rival_total = models.IntegerField(null=True)
    outcome = models.TextField(blank=True, help_text="What the storyteller made of it.")

    untold = ("at", "dice", "rival_dice")

    SET_ASIDE = "Nothing came of it."
    WITH_STAKES = ~models.Q(threat=None, goal=None, rival=None)

    @property
    def rolled(self) -> Rolled | None:
        return msgspec.convert(self.dice, Rolled) if self.dice else None

    @property
    def rival_rolled(self) -> Rolled | None:
        return msgspec.convert(self.rival_dice, Rolled) if self.rival_dice else None

    @property
    def has_stakes(self) -> bool:
        return bool(self.threat_id or self.goal_id or self.rival_id)

    @property
    def awaits_ruling(self) -> bool:
        return self.has_stakes and not self.outcome


class SavedRoll(Record):
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    name = name_field()
    expression = models.CharField(max_length=MAX_LENGTH)
    gone = models.BooleanField(default=False)


class Recap(Record):
    at = models.DateTimeField(default=timezone.now)
    sections = models.JSONField(help_text="Headings, each with its sentences.")

    untold = ("at", "sections")


class Entry(Concealable):
    """One action. `changes` may name held cards, so it never goes to a page as it is."""

    era = models.ForeignKey(Era, models.CASCADE, related_name="+")
    season = models.ForeignKey(Season, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    action = models.CharField(max_length=30)
    events = models.JSONField(default=list, help_text="What happened, as kinds with their facts. Pages word these.")
    text = models.TextField(help_text="The events as they were first worded, for searches, archives and programs.")
    token = models.CharField(max_length=64, null=True)
    changes = models.JSONField(default=list, help_text="Each record's kind, number, and fields before and after.")
    relies = models.JSONField(default=list, help_text="Numbers and fields that it depended on without changing them.")
    final = models.CharField(max_length=120, blank=True, help_text="Why it cannot be undone, if it cannot.")
    undone = models.BooleanField(default=False)
    play = models.ForeignKey(Play, models.SET_NULL, null=True, related_name="+")
    roll = models.ForeignKey(Roll, models.CASCADE, null=True, related_name="+")

    class Meta(Concealable.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign", "token"], name="once_per_form")]
