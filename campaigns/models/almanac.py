"""The almanac's entries, pictures, and notes that wait to be imported."""

import re

from django.db import models

from campaigns.models.base import Concealable, name_field, picture_field, spot_field
from campaigns.models.campaign import Campaign, Member

EMBEDDED = re.compile(r"\(picture:([0-9a-f]{32})\)")
"""The address of a picture within a text, as in `![The ford](picture:DIGEST)`."""
MOST_LABELS = 100
"""Tags on one entry, and likewise its aliases."""


class Lore(Concealable):
    """An entry in the almanac. One from before entries had authors has none, and is public."""

    class Kind(models.TextChoices):
        PERSON = "person"
        PLACE = "place"
        FACTION = "faction"
        THREAD = "thread"
        TOPIC = "topic"

    kind = models.CharField(max_length=10, choices=Kind)
    name = name_field()
    text = models.TextField(blank=True)
    aliases = models.JSONField(default=list, help_text="Other names that a link may use.")
    tags = models.JSONField(default=list)
    picture = picture_field()
    spot = spot_field()

    shown_to = models.JSONField(default=list, help_text="Numbers of the guilds that may read it while it is secret.")
    locked = models.BooleanField(default=False, help_text="Only its author may edit it.")
    seasons = models.JSONField(default=list, help_text="Numbers of the seasons that it was brought into.")
    gone = models.BooleanField(default=False, help_text="It is deleted, and can be restored.")

    source = models.TextField(blank=True, help_text="The path of the note that it was imported from.")
    source_digest = models.CharField(max_length=32, blank=True, help_text="Of that note, as it was last imported.")

    prose = ("text",)

    @property
    def is_private(self) -> bool:
        """It is its author's alone."""
        return self.secret and not self.shown_to

    @property
    def cover(self) -> str:
        """Its own picture, or else the first in its text."""
        return self.picture or next((found[1] for found in EMBEDDED.finditer(self.text)), "")


class Picture(models.Model):
    """Records name it by the digest of its content, so it is stored once, and undo needs only the digest."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=32)
    size = models.PositiveIntegerField(help_text="In bytes.")
    content_type = models.CharField(max_length=20)
    data = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "digest"], name="one_picture_each")]


class Upload(models.Model):
    """Notes that a member has sent, and has yet to accept. They wait here so that any worker can finish the job."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    notes = models.TextField(help_text="As JSON.")
