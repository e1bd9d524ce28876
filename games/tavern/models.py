"""What quick play adds to a table."""

from django.db import models

from companion.models import Person
from companion.sharing import shared
from games.tables.models import Table


class Sitting(models.Model):
    """One game of a series between the same seats."""

    table = models.OneToOneField(Table, models.CASCADE, related_name="sitting")
    host = models.ForeignKey(Person, models.SET_NULL, null=True)
    token = models.CharField(max_length=64, null=True, unique=True, help_text="Of its form.")
    follows = models.OneToOneField("self", models.SET_NULL, null=True, related_name="rematch")
    number = models.PositiveIntegerField(default=1, help_text="Its place in the series.")
    wins_before = models.JSONField(default=list, help_text="By seat, in the earlier games of the series.")

    @classmethod
    def at(cls, table: Table) -> "Sitting":
        """A table that was opened some other way is a first game with no host."""
        sitting = shared(("sitting", table.pk), lambda: cls.objects.filter(table=table).first()) or cls()
        sitting.table = table
        return sitting

    def latest(self) -> "Sitting":
        sitting = self
        while hasattr(sitting, "rematch"):
            sitting = sitting.rematch
        return sitting

    def wins(self) -> list[int]:
        """By seat, this game included once it is over."""
        table = self.table
        outcome = table.game.result(table.state()) if table.stage == Table.Stage.FINISHED else None
        before = self.wins_before or [0] * table.seats.count()
        return [wins + bool(outcome and seat in outcome.winners) for seat, wins in enumerate(before)]
