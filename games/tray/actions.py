"""Each change to a tray, as one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from django.utils import timezone

from companion.browsers import Browser
from companion.database import writing
from companion.live import publish
from companion.refusals import Forbidden, Refusal
from games import dice
from games.tray.models import Roll, Roller, SavedRoll, Tray

SAVED_LIMIT = 50


@contextmanager
def _at_tray(key: str, browser: Browser, name: str = "") -> Iterator[Roller]:
    with writing():
        tray, _ = Tray.objects.select_for_update().get_or_create(key=key)
        person, number = browser.introduce(name), tray.rollers.count() + 1
        yield Roller.objects.update_or_create(tray=tray, person=person, create_defaults={"number": number})[0]
        tray.version += 1
        tray.save()
        publish(tray.topic)


def roll(key: str, browser: Browser, text: str, *, secret: bool = False, token: str | None = None) -> None:
    rolled = dice.roll(text)
    with _at_tray(key, browser) as roller:
        if token and Roll.objects.filter(token=token).exists():
            return
        latest = roller.tray.rolls.values_list("number", flat=True).first() or 0
        roller.tray.rolls.create(
            number=latest + 1,
            roller=roller,
            result=msgspec.json.encode(rolled).decode(),
            words=rolled.text.casefold(),
            secret=secret,
            token=token,
        )


def reveal(key: str, browser: Browser, number: int) -> None:
    with _at_tray(key, browser) as roller:
        own = roller.tray.rolls.filter(number=number, roller=roller, secret=True)
        if not own.exists():
            raise Forbidden("You can reveal only a secret roll of your own.")
        own.filter(revealed_at=None).update(revealed_at=timezone.now())


def rename(key: str, browser: Browser, name: str) -> None:
    with _at_tray(key, browser, name):
        pass


def save_roll(key: str, browser: Browser, name: str, text: str) -> None:
    """Its name becomes its label, unless it has one."""
    expression = dice.read(text)
    text = f"{expression.formula} # {expression.label or name}"
    try:
        dice.read(text)
    except dice.DiceError as error:
        raise Refusal(f"With its name as the label, that cannot be rolled. {error}") from error
    with _at_tray(key, browser) as roller:
        saved, _ = SavedRoll.objects.get_or_create(person=roller.person, name=name, defaults={"expression": text})
        if saved.expression != text:
            raise Refusal(f"You already have a roll called “{name}”. Remove it, or choose another name.")
        if SavedRoll.objects.filter(person=roller.person).count() > SAVED_LIMIT:
            raise Refusal(f"You have reached the limit of {SAVED_LIMIT} saved rolls. Remove one first.")


def forget_roll(key: str, browser: Browser, name: str) -> None:
    with _at_tray(key, browser) as roller:
        SavedRoll.objects.filter(person=roller.person, name=name).delete()
