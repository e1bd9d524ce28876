"""A hero's roll against a threat, a goal or a rival, in the full game."""

from django.db import models

from campaigns.models.base import Record, name_field
from campaigns.models.guilds import Guild, Hero
from campaigns.models.journal import Roll
from campaigns.models.seasons import Season
from campaigns.models.village import Goal, Threat
from campaigns.rules.fame import ACE_BONUS


class Deed(Record):
    """Like a play, it keeps what it changed, so that a joker or the storyteller can change its result later."""

    class Stage(models.TextChoices):
        OPEN = "open", "Not yet rolled"
        PRICE = "price", "Waits for its price to be chosen"
        FATE = "fate", "Waits to hear whether a card saves its hero"
        DONE = "done"
        CALLED_OFF = "called_off"

    class Help(models.TextChoices):
        ASKED = "asked"
        PRICED = "priced", "Offered for a fee"
        AGREED = "agreed"
        REFUSED = "refused"

    season = models.ForeignKey(Season, models.CASCADE, related_name="+")
    guild = models.ForeignKey(Guild, models.CASCADE, related_name="+")
    hero = models.ForeignKey(Hero, models.CASCADE, related_name="+")
    using = name_field(help_text="An attribute, or one of the hero's skills.")
    circumstances = models.JSONField(default=list, help_text="Those that were ticked.")
    threat = models.ForeignKey(Threat, models.CASCADE, null=True, related_name="+")
    goal = models.ForeignKey(Goal, models.CASCADE, null=True, related_name="+")
    rival = models.ForeignKey(Hero, models.CASCADE, null=True, related_name="+")
    card = models.CharField(max_length=4, blank=True, help_text="Given up for it, unless it was the guild's free deed.")
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.OPEN)

    helper = models.ForeignKey(Hero, models.CASCADE, null=True, related_name="+")
    help = models.CharField(max_length=10, choices=Help, blank=True)
    fee = models.PositiveIntegerField(default=0)

    roll = models.ForeignKey(Roll, models.CASCADE, null=True, related_name="+")
    aces = models.PositiveSmallIntegerField(default=0, help_text="How many were shown for it.")
    grade = models.CharField(max_length=10, blank=True, help_text="As it stands, after any joker or overruling.")
    turned = models.BooleanField(default=False, help_text="By a joker.")
    overruled = models.CharField(max_length=10, blank=True, help_text="The grade that the storyteller gave it.")
    prices = models.JSONField(default=list, help_text="Those on offer.")
    price = models.CharField(max_length=10, blank=True)
    fate = models.CharField(max_length=10, blank=True, help_text="After a fatal miss: scarred or dead.")
    marks = models.JSONField(default=list)
    made = models.JSONField(default=dict)
    events = models.JSONField(default=list, help_text="What came of it.")
    line = models.TextField(blank=True)

    prose = ("line",)

    @property
    def against(self) -> Threat | Goal | Hero:
        against = self.threat or self.goal or self.rival
        assert against is not None
        return against

    @property
    def total(self) -> int:
        assert self.roll is not None
        return int(self.roll.total) + ACE_BONUS * self.aces

    @property
    def agreed_helper(self) -> Hero | None:
        return self.helper if self.help == self.Help.AGREED else None

    @property
    def awaits_choice(self) -> bool:
        return self.stage in (self.Stage.PRICE, self.Stage.FATE)
