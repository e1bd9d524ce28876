"""Eras, their seasons, and the cards kept and spent in them."""

import msgspec
from django.db import models

from campaigns.models.base import Record, name_field, spot_field
from campaigns.models.guilds import Guild
from campaigns.models.numbering import number_of
from campaigns.rules import calendar, effects
from games.cinch.result import HandResult
from games.tables.models import Table


def empty_seats() -> list[None]:
    return [None] * 4


class Era(Record):
    class Stage(models.TextChoices):
        GATHERING = "gathering"
        PLAYING = "playing"
        ENDING = "ending"
        CLOSED = "closed"

    ordinal = models.PositiveIntegerField()
    name = name_field(blank=True)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.GATHERING)
    first_year = models.PositiveIntegerField(default=1)
    seats = models.JSONField(default=empty_seats, help_text="Guild numbers, clockwise. Seats 0 and 2 are side 0.")
    waiting = models.JSONField(default=list, help_text="Guilds without a seat, the longest waiting first.")
    dealer = models.PositiveSmallIntegerField(null=True, help_text="The seat that deals next; empty to draw for it.")
    score_0 = models.IntegerField(default=0)
    score_1 = models.IntegerField(default=0)
    winners = models.JSONField(default=list, help_text="Guild numbers.")
    abandoned = models.BooleanField(default=False, help_text="It ended when the last hearth went out.")
    first_hearths = models.PositiveIntegerField(default=0, help_text="At its first deal of the full game.")
    returning = models.JSONField(default=list, help_text="Threats that will come back, each with the season it is due.")
    honoured = models.BooleanField(default=False, help_text="Its ambitions have been shown, and its renown counted.")
    first = models.ForeignKey(Guild, models.CASCADE, null=True, related_name="+", help_text="Who had most renown.")
    monument = name_field(blank=True)
    spot = spot_field()
    verdict = models.PositiveIntegerField(null=True, help_text="The hearths that were left, if it ended a saga.")
    opening = models.JSONField(null=True, help_text="A census of the village at the first deal.")
    closing = models.JSONField(null=True, help_text="A census of the village when the era closed.")
    reopened = models.BooleanField(default=False, help_text="Closed, but its telling can be edited again.")
    public_key = models.CharField(max_length=24, unique=True, null=True, help_text="Of its read-only link, if any.")

    untold = ("public_key",)

    class Meta(Record.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign", "ordinal"], name="one_era_each")]

    @property
    def score(self) -> tuple[int, int]:
        return self.score_0, self.score_1

    @property
    def victors(self) -> list[int]:
        """The guilds that won it, by number. Where renown is counted that is the first guild, whoever won at Cinch."""
        if not self.honoured:
            return list(self.winners)
        return [number_of(self.first_id)] if self.first_id else []

    @property
    def read_only(self) -> bool:
        return self.stage == self.Stage.CLOSED and not self.reopened

    @property
    def title(self) -> str:
        return self.name or f"Era {self.ordinal}"


class Season(Record):
    """A hand of Cinch, and the story that follows it."""

    class Stage(models.TextChoices):
        HAND = "hand"
        KEEPING = "keeping"
        OPENING = "opening"
        COUNCIL = "council"
        STORY = "story"
        OVER = "over"

    era = models.ForeignKey(Era, models.CASCADE, related_name="+")
    ordinal = models.PositiveIntegerField(help_text="Within its era.")
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.HAND)
    last_call = models.BooleanField(default=False)

    table = models.OneToOneField(Table, models.SET_NULL, null=True, related_name="+")
    real_cards = models.BooleanField(default=False)
    seats = models.JSONField(help_text="Guild numbers, clockwise.")
    dealer = models.PositiveSmallIntegerField()
    options = models.JSONField(default=dict, help_text="The house rules of Cinch that its hand was dealt with.")
    hand = models.JSONField(null=True, help_text="How the hand ended.")
    takers = models.JSONField(default=dict, help_text="With real cards, the side that took each point card.")

    storyteller = models.ForeignKey(Guild, models.CASCADE, null=True, related_name="+")
    told_for = models.ForeignKey(
        Guild, models.CASCADE, null=True, related_name="+", help_text="The ghost in whose place they tell."
    )
    date = models.PositiveIntegerField(null=True, help_text="Seasons since the spring of year 0.")
    title = name_field(blank=True)
    story = models.TextField(blank=True)
    retold = models.BooleanField(default=False, help_text="Its story tells all of it, in the narrator's place.")
    monsters = name_field(blank=True)
    target = models.PositiveIntegerField(null=True, help_text="What checks are rolled against at present.")
    diverted = models.BooleanField(default=False, help_text="The High Joker claims the collectors' take.")

    coming = models.JSONField(
        default=dict, help_text="In the full game, the troubles and goal that the opening brings."
    )
    last_stand = models.BooleanField(default=False, help_text="It is the last of a saga.")
    struck = models.BooleanField(default=False, help_text="It ended with a threat standing, in the full game.")
    hearths = models.PositiveIntegerField(null=True, help_text="As it ended, in the full game.")

    untold = ("table",)
    prose = ("story",)

    class Meta(Record.Meta):
        constraints = [models.UniqueConstraint(fields=["era", "ordinal"], name="one_season_each")]

    @property
    def result(self) -> HandResult | None:
        return msgspec.convert(self.hand, HandResult) if self.hand else None

    @property
    def seed(self) -> str:
        """For draws that must come out the same each time. PostgreSQL and editors reorder the keys of `hand` itself."""
        return str(msgspec.json.decode(msgspec.json.encode(self.result)))

    @property
    def trump(self) -> str:
        return str(self.hand["trump"]) if self.hand else ""

    @property
    def theme(self) -> str:
        return effects.SEASONS.get(self.trump, "")

    @property
    def date_name(self) -> str:
        return f"Season {self.ordinal}" if self.date is None else calendar.date_name(self.date)

    @property
    def is_opened(self) -> bool:
        return self.stage in (self.Stage.COUNCIL, self.Stage.STORY)

    @property
    def is_last(self) -> bool:
        return bool(self.hand) and self.hand["winning_team"] is not None


class Share(Record):
    """How many cards a guild keeps from a hand. Shares are numbered in the order of picking."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="+")
    guild = models.ForeignKey(Guild, models.CASCADE, related_name="+")
    count = models.PositiveSmallIntegerField()
    reasons = models.JSONField(default=list)
    pile = models.JSONField(default=list, help_text="The cards that it claimed in play, which everyone saw.")
    done = models.BooleanField(default=False)
    queried = models.BooleanField(default=False, help_text="The GM has asked the guild to check its real cards.")

    class Meta(Record.Meta):
        constraints = [models.UniqueConstraint(fields=["season", "guild"], name="one_share_each")]

    @property
    def from_own_pile(self) -> bool:
        return len(self.pile) > self.count


class Card(Record):
    """A kept card. Until it is spent, only its guild's keeper may learn its code."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="+")
    guild = models.ForeignKey(Guild, models.CASCADE, related_name="+")
    code = models.CharField(max_length=4)
    spent = models.BooleanField(default=False)

    class Meta(Record.Meta):
        # Two guilds may enter the same real card by mistake: refusing the second would tell them who holds what.
        constraints = [models.UniqueConstraint(fields=["season", "guild", "code"], name="no_card_twice")]


class Play(Record):
    """Cards spent on the story. It keeps what it changed, so that it can be amended or removed later."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="+")
    guild = models.ForeignKey(Guild, models.CASCADE, related_name="+")
    opening = models.BooleanField(default=False)
    by_storyteller = models.BooleanField(default=False)
    cards = models.JSONField()
    added = models.JSONField(default=list, help_text="The storyteller's added cards.")
    struck = models.JSONField(default=list, help_text="Cards that a joker removed.")
    legends = models.JSONField(default=list, help_text="Those of its cards that bore a legend.")
    effect = models.CharField(max_length=30)
    forms = models.JSONField(default=list, help_text="That effect as it stood, then any that a joker can reduce it to.")
    aim = models.JSONField(default=list, help_text="What the player picked.")
    name = name_field(blank=True, help_text="Of what it brought into the village.")
    line = models.TextField(blank=True)
    most = models.PositiveIntegerField(null=True, help_text="The most of their own gold that the player chose to move.")
    amended = models.JSONField(default=list, help_text="What the storyteller added to each amount.")
    marks = models.JSONField(default=list, help_text="Kind, number, field, before and after, for each change.")
    made = models.JSONField(default=dict, help_text="The numbers of the records that it created.")
    events = models.JSONField(default=list, help_text="What came of it, as an entry's events.")
    outcome = models.TextField(blank=True, help_text="Those events as they were first worded.")

    prose = ("line",)
