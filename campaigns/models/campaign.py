"""A campaign, and the people in it."""

import re
import secrets
from hashlib import sha256

from django.db import models
from django.urls import reverse

from campaigns.models.base import Record, name_field
from campaigns.rules.survival import STARTING_HEARTHS
from companion.models import Person, new_key

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that looks like another
CODE_LENGTH = 12  # docs/hosting.md gives the odds of guessing one


def new_code() -> str:
    return written_code("".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH)))


def written_code(typed: str) -> str:
    """A join code as it is stored and shown: in fours, to be read aloud. An older, shorter one is in one piece."""
    letters = re.sub(r"[^A-Z0-9]", "", typed.upper())
    return "-".join(re.findall("....", letters)) if len(letters) == CODE_LENGTH else letters


class Campaign(models.Model):
    """The village. In the journal it is record number 0."""

    key = models.CharField(max_length=24, unique=True, default=new_key)
    join_code = models.CharField(max_length=24, unique=True, default=new_code)
    tv_key = models.CharField(max_length=24, unique=True, default=new_key)
    token = models.CharField(max_length=64, unique=True, null=True, help_text="Of the form that made it.")
    version = models.PositiveIntegerField(default=0)
    last_number = models.PositiveIntegerField(default=0)
    shelved = models.BooleanField(default=False, help_text="It can be read, but not changed.")
    deleted_at = models.DateTimeField(null=True, help_text="Since then it is closed to all, and waits to be purged.")
    ghosts_due = models.DateTimeField(null=True, db_index=True, help_text="When its ghosts next look for a move.")

    name = name_field()
    game = models.CharField(max_length=10, default="plain", help_text="Which edition it plays: plain or full.")
    hearths = models.PositiveIntegerField(default=STARTING_HEARTHS)
    saga_began = models.PositiveIntegerField(default=0, help_text="The era with which the full game's saga began.")
    joining = models.BooleanField(default=True)
    options = models.JSONField(default=dict)
    fund = models.PositiveIntegerField(default=0)
    resting = models.BooleanField(default=False, help_text="Between game nights.")
    handout = models.JSONField(null=True, help_text="The picture or text that was last shown to everyone.")

    land = models.JSONField(null=True, help_text="Its seed and features. Empty while the answers below decide them.")
    own_map = models.JSONField(null=True, help_text="A picture with its width and height, in place of the drawn map.")
    most_hearths = models.PositiveIntegerField(default=0, help_text="The most that it had before it lost any.")

    surroundings = models.TextField(blank=True)
    resources = models.TextField(blank=True)
    world = models.TextField(blank=True)
    living = models.TextField(blank=True)
    notables = models.TextField(blank=True)
    dangers = models.TextField(blank=True)

    number = 0
    untold = ("key", "join_code", "tv_key", "token", "version", "last_number", "shelved", "deleted_at", "ghosts_due")
    prose = ("surroundings", "resources", "world", "living", "notables", "dangers")

    @property
    def topic(self) -> str:
        return f"campaign/{self.key}"


Changeable = Record | Campaign
"""What an action can change."""


class Member(Record):
    person = models.OneToOneField(Person, models.PROTECT)
    link = models.CharField(max_length=24, unique=True, default=new_key)
    name = name_field()
    is_gm = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)

    untold = ("person", "link")

    class Meta(Record.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign"], condition=models.Q(is_gm=True), name="one_gm")]

    @property
    def link_path(self) -> str:
        return reverse("enter", args=[self.link])


class Knock(models.Model):
    """A browser that asks the GM to let it in as a member."""

    member = models.ForeignKey(Member, models.CASCADE)
    browser = models.CharField(max_length=64)
    at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "browser"], name="one_knock_each")]

    @property
    def password(self) -> str:
        """Shown on both screens, so that the GM can tell whose phone is asking."""
        return str(100 + int(sha256(self.browser.encode()).hexdigest(), 16) % 900)
