"""One campaign's rows. Each kind is fetched once, and each row is one object however it was reached."""

from bisect import insort
from collections import defaultdict
from functools import cache
from typing import Any, TypeVar, cast

from django.db.models import ForeignKey, Q, QuerySet
from django.http import Http404

from campaigns.models import Campaign, Record
from campaigns.models.numbering import LAST_NUMBER, id_of

R = TypeVar("R", bound=Record)


@cache
def references(model: type[Any]) -> list["ForeignKey[Any, Any]"]:
    """A model's foreign keys to other records of its campaign."""
    keys = [field for field in model._meta.concrete_fields if isinstance(field, ForeignKey)]
    return [key for key in keys if issubclass(cast(type, key.related_model), Record)]


class Records:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._records: dict[int, Record] = {}
        self._by_kind: defaultdict[type[Record], list[Record]] = defaultdict(list)
        self._fetched: set[type[Record]] = set()

    def id_of(self, number: int) -> int:
        return id_of(self.campaign.id, number)

    def rows(self, model: type[R]) -> QuerySet[R]:
        """All of a kind that the campaign has stored, secrets included. A range of ids needs no sorting."""
        return self.since(model, 0)

    def since(self, model: type[R], number: int) -> QuerySet[R]:
        """Those from this number on."""
        return model._default_manager.filter(id__range=(self.id_of(number), self.id_of(LAST_NUMBER)))

    def adopt(self, record: R) -> R:
        """The scene's own object for a row."""
        if record.id not in self._records:
            self._records[record.id] = record
            insort(self._by_kind[type(record)], cast(Record, record), key=lambda other: other.id)
        known = self._records[record.id]
        if known is record:
            for key in references(type(record)):
                if target := self._records.get(getattr(record, key.attname)):
                    key.set_cached_value(record, target)
        return cast(R, known)

    def link(self, record: Record) -> None:
        """Make all that a record refers to the scene's own objects, so that it sees what is done to them."""
        for key in references(type(record)):
            if isinstance(target := getattr(record, key.name), Record):
                key.set_cached_value(record, self.adopt(target))

    def get(self, model: type[R], number: int) -> R:
        """Any record by its number, whoever may see it."""
        row_id = self.id_of(min(number, LAST_NUMBER))
        record = self._records.get(row_id) or self.rows(model).filter(id=row_id).first()
        if not isinstance(record, model):
            raise Http404
        return self.adopt(record)

    def known(self, number: int) -> Record:
        """A record of any kind that the scene has already read."""
        return self._records[self.id_of(number)]

    def present(self, model: type[R], *conditions: Q, **fields: Any) -> list[R]:
        """The records of a kind that belong to the present. Each kind is asked for in one way only, and once."""
        if model not in self._fetched:
            for row in self.rows(model).filter(*conditions, **fields).order_by():  # `adopt` keeps them in order
                self.adopt(row)
            self._fetched.add(model)
        return cast(list[R], list(self._by_kind[model]))
