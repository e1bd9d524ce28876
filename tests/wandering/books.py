"""The village's numbers before and after a press, for comparing with what a screen said."""

from dataclasses import dataclass

from campaigns.models import SPAN, Building, Campaign, Goal, Guild, Hero, Item, Roll, Threat
from campaigns.rules.checks import ATTRIBUTES


def read_books():
    """Each record's fields, by its model and number. Of the rolls, only the latest."""
    books = {(Campaign, 0): Campaign.objects.values("fund").get()}
    for model in (Guild, Hero, Item, Building, Threat, Goal):
        books.update({(model, row["id"] % SPAN): row for row in model.objects.values()})
    books.update({(Roll, row["id"] % SPAN): row for row in Roll.objects.order_by("-id").values("id", "dice")[:1]})
    for (model, _), row in books.items():
        if model is Hero:
            row["points"] = sum(row[attribute] for attribute in ATTRIBUTES)
        elif model is Item:
            row["bonus"] = sum(bonus["amount"] for bonus in row["bonuses"])
    return books


@dataclass
class Change:
    before: dict
    after: dict

    def gains(self, model, field):
        """By record number, for those where it changed. A new record starts from nothing."""
        gains = {
            number: row[field] - self.before.get((kind, number), {}).get(field, 0)
            for (kind, number), row in self.after.items()
            if kind is model
        }
        return {number: gain for number, gain in gains.items() if gain}

    def now(self, model, field):
        """The new values, by record number, for those where it changed."""
        rows = {number: row for (kind, number), row in self.after.items() if kind is model}
        return {n: row[field] for n, row in rows.items() if row[field] != self.before.get((model, n), {}).get(field)}
