"""What a button, dialog or preview said is what the books then show. Each function yields its complaints."""

import re
from contextlib import contextmanager
from urllib.parse import urlencode

from campaigns.models import Building, Campaign, Guild, Hero, Item, Play, Roll, Threat
from tests.wandering.books import Change, read_books
from tests.wandering.properties.base import Property

POOL = re.compile(r"\d+d6(?:[+-]\d+)?")
PRICES = {"hero": 30, "hire": 10, "cure": 5}  # from the rules, for a press whose price stood on the screen before
AMOUNTS = {
    Guild: ("gold", "reserve", "relief"),
    Building: ("strength", "shelter"),
    Threat: ("strength", "contained"),
    Hero: ("points", "bonus_dice"),
    Item: ("bonus",),
}


def spending(press, change):
    said = press.chosen("effect")
    gains = [list(change.gains(model, field).values()) for model, fields in AMOUNTS.items() for field in fields]
    moved = {abs(amount) for alike in gains for amount in (*alike, sum(alike))}
    for limit, amount in re.findall(r"(up to )?\b(\d+)(?!\d| heroes)", said):
        if int(amount) not in moved and not limit and not _ran_out(change):
            yield f"The dialog said “{said}”, and the books moved by {sorted(moved - {0})}"
    for number in change.gains(Guild, "reserve"):
        if "up to" not in said and change.after[Guild, number]["reserve"] > change.after[Guild, number]["gold"]:
            yield f"The guild has less gold than the dialog put in reserve: “{said}”"


def _ran_out(change):
    """Less can be taken than was said, where there was no more to take."""
    left = [change.now(Guild, "gold"), change.now(Building, "strength"), change.now(Threat, "strength")]
    contained = change.now(Threat, "contained")
    is_all_contained = any(0 < held == change.after[Threat, number]["strength"] for number, held in contained.items())
    return is_all_contained or any(0 in values.values() for values in left)


def adding_a_card(press, change):
    """What a free-form play comes to is not in the books: the storyteller judges it."""
    play = press.walker.walk.village.scene.get(Play, int(re.search(r"/plays/(\d+)/", press.offer.address)[1]))
    if change.before == change.after and play.effect != "free":
        yield f"The added card was spent, and changed nothing: “{play.outcome}”"


def applying_a_result(press, change):
    said = press.offer.beside
    earned = [int(amount) for amount in re.findall(r"earns (\d+) gold", said)]
    if earned != list(change.gains(Guild, "gold").values()):
        yield f"The gold moved by {change.gains(Guild, 'gold')}, after “{said}”"
    left = [int(amount) for amount in re.findall(r"is down to (\d+)", said)] + [0] * (" overcomes " in said)
    if (strengths := list(change.now(Threat, "strength").values())) != left and (strengths or left == [0]):
        yield f"The threat went to {strengths}, after “{said}”"
    if (" dies." in said) != (Hero.Fate.DEAD in change.now(Hero, "fate").values()):
        yield f"The hero's fate is not as in “{said}”"
    if change.gains(Hero, "hurt") and " is hurt" not in said:
        yield f"A hero was hurt, after “{said}”"


def settling_up(press, change):
    for name in (name for name in press.values if name.startswith("gold-")):
        number = int(name.removeprefix("gold-"))
        expected = max(0, change.before[Guild, number]["gold"] + int(press.value(name)))
        if (gold := change.after[Guild, number]["gold"]) != expected:
            yield f"A guild should have {expected} gold, and has {gold}"
    if change.gains(Campaign, "fund").get(0, 0) != int(press.value("fund")):
        yield f"The fund did not gain {press.value('fund')}"
    if set(change.gains(Hero, "sick")) != set(map(int, press.values.get("sick", ()))):
        yield f"Those who fell sick are not those who were ticked: “{press.chosen('sick')}”"
    if any(change.after[Threat, int(number)]["gone"] for number in press.values.get("carried", ())):
        yield "A threat that was to carry over is gone"


def paying(price_of):
    def check(press, change):
        price, paid = price_of(press), -sum(change.gains(Guild, "gold").values())
        if price != paid:
            yield f"The price shown was {price}, and {paid} was paid"

    return check


def _gold_in(words):
    return sum(map(int, re.findall(r"(\d+) gold", words)))


def _price_of_a_hero(press):
    asked = re.search(r"price=(\w+)", press.offer.address)
    return _gold_in(press.chosen("price")) if press.chosen("price") or not asked else PRICES[asked[1]]


def one_tap_roll(press, change):
    """A ticked circumstance adds to the dice on the button."""
    shown = POOL.search(press.offer.words) or POOL.search(press.offer.beside)
    if shown and not press.chosen("circumstances"):
        yield from _rolled(shown[0], change)


def _rolled(pool, change):
    for dice in change.now(Roll, "dice").values():
        if dice["expression"] != pool:
            yield f"The screen said {pool}, and {dice['expression']} was rolled"


PREVIEWS = {
    "spend": spending,
    "add-card": adding_a_card,
    "apply": applying_a_result,
    "settle": settling_up,
    "recruit": paying(_price_of_a_hero),
    "cure": paying(lambda press: _gold_in(press.offer.words) or PRICES["cure"]),
    "equip": paying(lambda press: _gold_in(press.chosen("kind")) * int(press.value("amount"))),
    "buy-building": paying(lambda press: _gold_in(press.label("strength")) * int(press.value("strength"))),
    "give-gold": paying(lambda press: 0),
    "tap-check": one_tap_roll,
}
HOLD_WHEN_STALE = ("settle", "recruit", "equip", "buy-building")


class PreviewsComeTrue(Property):
    @contextmanager
    def pressing(self, press):
        applies = press.offer.posts and (press.fresh or press.route in HOLD_WHEN_STALE)
        check = applies and (PREVIEWS.get(press.route) or self._live_chances(press))
        before = check and (read_books(), self.village.doings())
        yield
        if check and press.accepted and self.village.doings() != before[1]:
            for complaint in check(press, Change(before[0], read_books())):
                self.fail(press.route, complaint)

    def _live_chances(self, press):
        """A dialog's script asks the server for the dice, as the form then stands."""
        for block in (node for node in press.offer.form.all("div") if "data-chances" in node.attrs):
            said = press.walker.get(f"{block.attrs['data-chances']}?{urlencode(press.values, doseq=True)}")
            if pool := POOL.search(said.body):
                self.walk.report.worked[said.route] += 1
                return lambda press, change: _rolled(pool[0], change)
        return None
