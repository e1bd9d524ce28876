"""A table's snapshot is the truth; its moves are history."""

from typing import Any

from django.db import models

from companion.models import NAME_LIMIT, Person, new_key
from games.catalogue import GAMES
from games.engine import Game, SearchingCoach, snapshots


class Table(models.Model):
    class Stage(models.TextChoices):
        GATHERING = "gathering"
        PLAYING = "playing"
        FINISHED = "finished"
        ABANDONED = "abandoned"

    OPEN = (Stage.GATHERING, Stage.PLAYING)

    key = models.CharField(max_length=24, unique=True, default=new_key)
    slug = models.CharField(max_length=30, help_text="The game, as the catalogue names it.")
    options = models.JSONField(default=dict)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.GATHERING)
    managed = models.BooleanField(default=False, help_text="A campaign fills its seats and shows it.")
    snapshot = models.TextField(blank=True)
    counter = models.PositiveIntegerField(default=0, help_text="Moves made.")
    version = models.PositiveIntegerField(default=0, help_text="Changes of any kind, for live pages.")
    bot_due = models.DateTimeField(null=True, db_index=True, help_text="When a bot is to move, if one is.")
    changed_at = models.DateTimeField(auto_now=True)

    seats: models.Manager["Seat"]
    moves: models.Manager["Move"]

    @property
    def game(self) -> Game[Any, Any]:
        return GAMES[self.slug]

    @property
    def coached(self) -> bool:
        return self.game.coach is not None and self.options.get("coach") != "off"

    @property
    def reviewed(self) -> bool:
        """Whether its coach looks back over the game once it is finished."""
        return self.coached and isinstance(self.game.coach, SearchingCoach)

    @property
    def topic(self) -> str:
        return f"table/{self.key}"

    def turn_topic(self, seat: int) -> str:
        """Published when that seat's turn begins or ends."""
        return f"{self.topic}/turn/{seat}"

    def state(self) -> Any:
        """A fresh copy. It holds every secret of the game, so it never goes to a template or a bot."""
        return snapshots.load(self.game, self.snapshot)


class Seat(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=NAME_LIMIT)
    person = models.ForeignKey(Person, models.SET_NULL, null=True)
    bot = models.CharField(max_length=10, blank=True, help_text="The level of the bot that plays it, if one does.")
    asked_at = models.PositiveIntegerField(
        null=True, help_text="The table's counter when this seat's present decision arose; empty if it has none."
    )

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_seat_each")]

    @property
    def to_move(self) -> bool:
        return self.asked_at is not None

    @property
    def holder(self) -> int | None:
        """The one person who sees its cards: nobody while a bot plays it."""
        return None if self.bot else self.person_id


class Move(models.Model):
    """Number 0 is the deal. Any other without a seat is an onlooker's, and its text starts with their key."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="moves")
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    text = models.CharField(max_length=100, blank=True)
    events = models.TextField()
    snapshot = models.TextField()
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_move_each")]
