"""The one place that decides who may see a secret. `member` is None for the public: a TV, or a published era.

Being GM shows nothing more. Held cards go only to their guild's keeper: see `Scene.hand_of`.
"""

from collections.abc import Iterable

from django.db.models import Q

from campaigns.models import Concealable, Guild, Lore, Member, Record
from campaigns.models.numbering import number_of


def visible_to(member: Member | int | None, model: type[Record] = Concealable) -> Q:
    """A filter for notes, threats, rolls and journal entries. A member may be given by their id."""
    if member is None:
        return Q(secret=False)
    own = Q(secret=False) | Q(author=member) | Q(confidant=member)
    return own | lists_any("shown_to", _guilds_of(member)) if model is Lore else own


def can_see(member: Member | None, record: Record) -> bool:
    if not isinstance(record, Concealable) or not record.secret:
        return True
    if member is None:
        return False
    if member.id in (record.author_id, record.confidant_id):
        return True
    return isinstance(record, Lore) and bool(record.shown_to) and not _guilds_of(member).isdisjoint(record.shown_to)


def lists_any(field: str, numbers: Iterable[int]) -> Q:
    """A filter on a JSON list of numbers. SQLite cannot look into one, so it is matched as text."""
    either = "|".join(map(str, numbers))
    return Q(**{f"{field}__regex": rf"\D({either})\D"}) if either else Q(pk__in=[])


def _guilds_of(member: Member | int) -> set[int]:
    """Their own. Standing in for a guild does not tell someone its secrets."""
    return set(map(number_of, Guild.objects.filter(runner=member).values_list("id", flat=True)))
