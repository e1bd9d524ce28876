"""The one place that decides who may see a secret. `member` is None for the public: a TV, or a published era.

Being GM shows nothing more. Held cards go only to their guild's keeper: see `Scene.hand_of`.
"""

from django.db.models import Q

from campaigns.models import Concealable, Member, Record


def visible_to(member: Member | int | None) -> Q:
    """A filter for notes, threats, rolls and journal entries. A member may be given by their id."""
    if member is None:
        return Q(secret=False)
    return Q(secret=False) | Q(author=member) | Q(confidant=member)


def can_see(member: Member | None, record: Record) -> bool:
    if not isinstance(record, Concealable) or not record.secret:
        return True
    return member is not None and member.id in (record.author_id, record.confidant_id)
