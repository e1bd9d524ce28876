"""The council of the full game: motions, the offers made for votes, and the votes."""

from functools import cached_property

import msgspec
from django.db import models

from campaigns.models.base import Record
from campaigns.models.guilds import Guild, Item
from campaigns.models.seasons import Season
from campaigns.rules.clauses import Terms
from campaigns.rules.motions import ACE_VOTES


class Motion(Record):
    """One season's council. A law is a motion that is still `in_force`."""

    class Stage(models.TextChoices):
        CHOOSING = "choosing", "The storyteller has yet to put one"
        VOTING = "voting"
        COUNTED = "counted", "The votes are seen, and an Ace can still be shown"
        PASSED = "passed"
        FAILED = "failed"
        SKIPPED = "skipped"

    season = models.ForeignKey(Season, models.CASCADE, related_name="+")
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.CHOOSING)
    wording = models.JSONField(null=True, help_text="Its terms, once it is put.")
    cast = models.JSONField(default=dict, help_text="The numbers of those whom its terms meant when it was put.")
    ends = models.ForeignKey(
        "self", models.CASCADE, null=True, related_name="+", help_text="The law that it would end."
    )
    in_force = models.BooleanField(default=False)
    events = models.JSONField(default=list, help_text="What came of it.")

    @cached_property
    def terms(self) -> Terms:
        return msgspec.convert(self.wording, Terms)

    @property
    def name(self) -> str:
        return str(self.wording["title"]) if self.wording else ""

    @property
    def is_sitting(self) -> bool:
        return self.stage in (self.Stage.CHOOSING, self.Stage.VOTING, self.Stage.COUNTED)


class Side(models.TextChoices):
    AYE = "aye"
    NAY = "nay"


class Ballot(Record):
    """Until it is `shown`, others may learn only that it exists."""

    motion = models.ForeignKey(Motion, models.CASCADE, related_name="+")
    guild = models.ForeignKey(Guild, models.CASCADE, related_name="+")
    side = models.CharField(max_length=3, choices=Side, blank=True, help_text="Empty for a guild that was away.")
    cards = models.JSONField(default=list, help_text="Given up for more votes.")
    ace = models.CharField(max_length=3, choices=Side, blank=True, help_text="The side that it showed an Ace for.")
    shown = models.BooleanField(default=False)

    class Meta(Record.Meta):
        constraints = [models.UniqueConstraint(fields=["motion", "guild"], name="one_ballot_each")]

    def votes_for(self, side: str) -> int:
        return (1 + len(self.cards)) * (self.side == side) + ACE_VOTES * (self.ace == side)


class Offer(Record):
    """What one guild will give another for its vote. With `calls_in`, it asks for a favour back instead."""

    motion = models.ForeignKey(Motion, models.CASCADE, related_name="+")
    giver = models.ForeignKey(Guild, models.CASCADE, related_name="+")
    taker = models.ForeignKey(Guild, models.CASCADE, related_name="+")
    side = models.CharField(max_length=3, choices=Side)
    gold = models.PositiveIntegerField(default=0)
    item = models.ForeignKey(Item, models.CASCADE, null=True, related_name="+")
    favour = models.BooleanField(default=False)
    calls_in = models.BooleanField(default=False)
    taken = models.BooleanField(default=False, help_text="The vote was cast as it asked.")
