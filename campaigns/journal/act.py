"""An action in progress. It gathers changes to the scene, then writes them with their journal entry."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime, timedelta
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from django.conf import settings
from django.db.models import PositiveIntegerField
from django.utils import timezone

from campaigns.events import Event, event, facts_of, worded
from campaigns.journal.plots import keep_map_in_step
from campaigns.journal.traits import TRAITS, Traits, traits_of
from campaigns.journal.values import kind_of, told_fields, told_values
from campaigns.models import Aside, Campaign, Concealable, Entry, Era, Guild, Member, Record, Roll, Season
from campaigns.models.campaign import Changeable
from campaigns.models.numbering import id_of
from campaigns.state import visibility
from campaigns.state.records import references
from campaigns.state.scene import Scene
from companion import private_passages
from companion.database import writing
from companion.live import publish
from companion.refusals import Refusal, permit, require

R = TypeVar("R", bound=Record)
P = ParamSpec("P")
T = TypeVar("T")

GHOSTS_PAUSE = timedelta(seconds=2.5)
GHOSTS_PAUSE_AFTER_UNDO = timedelta(seconds=20)
SEEN = "What has been seen cannot be hidden again."
EXISTS = "*"
"""In `relies`, in place of a field's name: the record itself."""


class Act:
    def __init__(self, scene: Scene, token: str | None = None, during: int | None = None) -> None:
        """`during` is the scene's `moment` when the form was drawn, if the form said."""
        self.scene, self.during = scene, during
        self.entry = Entry(campaign=scene.campaign, author=scene.me, token=token)
        self._before: dict[Changeable, dict[str, Any] | None] = {}
        self._written: dict[Changeable, set[str]] = {}
        self._removed: list[Changeable] = []
        self._events: list[Event] = []
        self._typed: dict[tuple[int, str], str] = {}
        self._began_in = (scene.era, scene.season) if scene.campaign.last_number else None
        self._storyteller = scene.storyteller if scene.campaign.last_number else None

    @property
    def me(self) -> Member:
        assert self.scene.me is not None, "Only the end of a table acts without a member."
        return self.scene.me

    def create(self, model: type[R], **fields: Any) -> R:
        campaign = self.scene.campaign
        campaign.last_number += 1
        record = self.put_back(model, campaign.last_number, **fields)
        for name in model.prose:
            if private_passages.has_passage(typed := getattr(record, name)):
                setattr(record, name, self.set_apart(record, name, typed))
        return record

    def put_back(self, model: type[R], number: int, /, **fields: Any) -> R:
        """Make a record under a given number, as redo does."""
        campaign = self.scene.campaign
        record = self.scene.adopt(model(id=id_of(campaign.id, number), campaign=campaign, **fields))
        self._before[record] = None
        return record

    def set_apart(self, record: Changeable, field: str, typed: str) -> str:
        """The public part of a text. Its private passages replace the writer's earlier ones, in a secret entry."""
        self._typed[record.number, field] = typed
        return private_passages.split(typed)[0]

    def change(self, record: Changeable, **fields: Any) -> None:
        record = self._own(record)
        if all(getattr(record, name) == value for name, value in fields.items()):
            return
        if record not in self._before:
            self._before[record] = told_values(record)
        self._written.setdefault(record, set()).update(fields)
        for name, value in fields.items():
            setattr(record, name, value)

    def remove(self, record: Changeable) -> None:
        """Only undo removes a record. The entry that made it still holds all that was in it."""
        self._removed.append(record)

    def add(self, record: Changeable, field: str, amount: int) -> None:
        """A count may dip below 0 during an action, and is raised to 0 at its end."""
        self.change(record, **{field: getattr(self._own(record), field) + amount})

    def pay(self, guild: Guild, price: int) -> None:
        if guild.gold < price:
            raise Refusal(f"That costs {price} gold, and {guild.name} has {guild.gold}.")
        self.add(guild, "gold", -price)

    def rely(self, number: int, field: str = EXISTS) -> None:
        """This action makes sense only while a field stays as it is, so undo keeps the two in order."""
        if [number, field] not in self.entry.relies:
            self.entry.relies.append([number, field])

    def event(self, kind: str, /, **facts: object) -> Event:
        return event(kind, **({"who": self.scene.ghost or self.me} if "who" in facts_of(kind) else {}), **facts)

    def say(self, kind: str, /, **facts: object) -> None:
        """Add an event to the entry. campaigns/events/sentences.py has each kind's facts and its wording."""
        self.tell([self.event(kind, **facts)])

    def tell(self, events: Iterable[Event]) -> None:
        self._events += events

    def conceal_like(self, record: Concealable) -> None:
        """The entry is seen by those who see the record, and no others."""
        other = record.confidant if record.author == self.scene.me else record.author
        self.entry.secret, self.entry.confidant = record.secret, other if record.secret else None
        if record.secret:
            self.rely(record.number, "secret")

    def make_final(self, reason: str) -> None:
        self.entry.final = reason

    def require(self, allowed: object, otherwise: str) -> None:
        require(allowed, otherwise)

    def permit(self, allowed: object, otherwise: str) -> None:
        permit(allowed, otherwise)

    def require_gm(self) -> None:
        self.permit(self.scene.is_gm, "Only the GM can do that.")

    def require_teller(self) -> None:
        self.permit(self.scene.may_tell, "Only the storyteller or the GM can do that.")

    def require_present(self, *guilds: Guild) -> None:
        for guild in guilds:
            self.require(not guild.gone, f"{guild.name} has left the village.")
            self.rely(guild.number)

    def require_sight(self, record: Record) -> None:
        self.permit(visibility.can_see(self.scene.me, record), "That is someone else's secret.")

    def require_change(self, guild: Guild) -> None:
        self.require_present(guild)
        self.permit(self.scene.may_change(guild), f"{guild.name} is not your guild.")

    def require_keeper(self, guild: Guild) -> None:
        holder = "A ghost" if guild.acts_alone else self.scene.keeper(guild).name
        self.permit(self.scene.keeps(guild), f"{holder} holds the cards of {guild.name}.")

    def require_open(self, era: Era) -> None:
        """What someone was still typing as the era closed is let in."""
        present = self.scene.era
        just_closed = present.ordinal == era.ordinal + 1 and present.stage == Era.Stage.GATHERING
        in_time = just_closed and self.during in range(era.number, present.number)
        self.require(in_time or not era.read_only, "That era is closed. The GM can reopen it in the chronicle.")
        if era.reopened:
            self.rely(era.number, "reopened")

    def require_stage(
        self, *stages: str, otherwise: str = "The season has moved on, so that cannot be done now."
    ) -> Season:
        season = self.scene.season
        if season is None or season.stage not in stages:
            raise Refusal(otherwise)
        self.require_same_season()
        self.rely(season.number, "stage")
        return season

    def require_same_season(self) -> None:
        self.require(self.during in (None, self.scene.moment), "That was meant for an earlier season. Look again.")

    def require_between_seasons(self, otherwise: str) -> None:
        self.require(not self.scene.season, otherwise)
        self.require_same_season()
        if last := self.scene.latest_season:
            self.rely(last.number, "stage")

    def write(self) -> None:
        """Store everything. An action that changed nothing and said nothing leaves no trace."""
        unused_token = None if self._events else self.entry.token
        keep_map_in_step(self, dict(self._before))
        self._write_entry()
        if self._typed:
            private = Act(self.scene, unused_token)
            write_aside(private, self._typed)
            private.write()
            self._typed.clear()

    def _write_entry(self) -> None:
        changes = [change for record, before in self._before.items() if (change := self._store(record, before))]
        self._before.clear()
        if not self._events:
            assert not changes, "An action that changes something says so."
            return
        scene, entry, campaign = self.scene, self.entry, self.scene.campaign
        era, season = self._began_in or (scene.era, None)
        campaign.last_number += 1
        campaign.version += 1
        campaign.ghosts_due = self._ghosts_due()
        campaign.save(update_fields=["last_number", "version", "ghosts_due"])
        entry.id, entry.era, entry.season = id_of(campaign.id, campaign.last_number), era, scene.season or season
        entry.events, entry.text, entry.changes = list(self._events), worded(self._events), changes
        entry.save(force_insert=True)
        for record in self._removed:
            type(record)._default_manager.filter(pk=record.pk).delete()
        self._events.clear()
        self._pass_on_private_rolls()
        publish(campaign.topic)

    def _ghosts_due(self) -> datetime | None:
        """Ghosts wait for a lull. After an undo they wait longer, as more may be about to be undone."""
        if not any(guild.acts_alone for guild in self.scene.guilds):
            return None
        pause = GHOSTS_PAUSE_AFTER_UNDO if traits_of(self.entry.action).reverses else GHOSTS_PAUSE
        return timezone.now() + pause * settings.BOT_PACE

    def _pass_on_private_rolls(self) -> None:
        """A roll for the storyteller's eyes is for whoever has the role. No entry says so, as it would betray them."""
        scene, former = self.scene, self._storyteller
        if former and scene.storyteller not in (None, former) and scene.shares:
            rolls = scene.rows(Roll).filter(secret=True, confidant=former, id__gt=scene.shares[0].id)
            scene.rows(Entry).filter(secret=True, roll__in=rolls).update(confidant=scene.storyteller)
            rolls.update(confidant=scene.storyteller)

    def _own(self, record: Changeable) -> Changeable:
        return self.scene.campaign if isinstance(record, Campaign) else self.scene.adopt(record)

    def _store(self, record: Changeable, before: dict[str, Any] | None) -> dict[str, Any] | None:
        for name, field in told_fields(type(record)).items():
            if isinstance(field, PositiveIntegerField) and (getattr(record, name) or 0) < 0:
                setattr(record, name, 0)
        record.save(force_insert=before is None, update_fields=None if before is None else self._written[record])
        after = told_values(record)
        if before is not None:
            after = {name: value for name, value in after.items() if value != before[name]}
            before = {name: before[name] for name in after}
        for key in references(type(record)):
            if after.get(key.name) is not None:
                self.rely(after[key.name])
        return {"kind": kind_of(record), "number": record.number, "before": before, "after": after} if after else None


Action = Callable[Concatenate[Act, P], T]


def action(function: Action[P, T]) -> Action[P, T]:
    """Mark a change to a campaign. Its name goes into the journal, where it is stored for good."""

    @wraps(function)
    def named(act: Act, /, *args: P.args, **kwargs: P.kwargs) -> T:
        act.entry.action = act.entry.action or function.__name__
        return function(act, *args, **kwargs)

    return named


def action_with(**traits: Any) -> Callable[[Action[P, T]], Action[P, T]]:
    """Mark an action whose `Traits` are not the usual ones, as in `@action_with(recalled=True)`."""

    def mark(function: Action[P, T]) -> Action[P, T]:
        TRAITS[function.__name__] = Traits(**traits)
        return action(function)

    return mark


@action_with(housekeeping=True, searched=False, in_lives=False)
def write_aside(act: Act, typed: dict[tuple[int, str], str]) -> None:
    act.entry.secret = True
    for (subject, field), text in typed.items():
        aside = act.scene.asides.get((subject, field))
        if not private_passages.has_passage(text):
            if aside:
                act.change(aside, gone=True)
                act.say("passage_removed")
        elif aside is None:
            act.create(Aside, author=act.me, secret=True, subject=subject, field=field, text=text)
            act.say("passage_written")
        elif aside.text != text:
            act.change(aside, text=text)
            act.say("passage_rewritten")


@contextmanager
def locked_scene(campaign_id: int, member_id: int | None) -> Iterator[Scene]:
    """One transaction, in which nobody else can change the campaign."""
    with writing():
        yield Scene(Campaign.objects.select_for_update().get(id=campaign_id), member_id)


@contextmanager
def acting_in(campaign_id: int, member_id: int | None = None, *, token: str | None = None) -> Iterator[Act]:
    """Take records from `act.scene`: objects fetched earlier may be out of date."""
    with locked_scene(campaign_id, member_id) as scene:
        act = Act(scene, token)
        yield act
        act.write()


def acting(member: Member) -> AbstractContextManager[Act]:
    return acting_in(member.campaign_id, member.id)
