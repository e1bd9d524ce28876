"""Requests that reach the real server at the same moment."""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.urls import reverse

from campaigns.actions import guilds, items, plays
from campaigns.models import Campaign, Entry, Guild, Item
from companion.models import Person, Tally
from games.catalogue import GAMES
from games.tables.models import Table
from games.tavern import actions as tavern
from games.tray.models import Roll
from tests.campaigns.village import Village
from tests.hosting.phones import Phone, cinch_table, next_move, within_one_minute

pytestmark = pytest.mark.postgres


def at_once(requests):
    requests = list(requests)
    line = threading.Barrier(len(requests))
    with ThreadPoolExecutor(len(requests)) as threads:
        return list(threads.map(lambda request: (line.wait(), request())[1], requests))


def one_winner(requests, *reasons):
    """Which of them won. The others were told why not."""
    answers = at_once(requests)
    (winner,) = [place for place, answer in enumerate(answers) if answer.status == 204]
    for answer in answers[:winner] + answers[winner + 1 :]:
        assert answer.status == 422 and any(reason in answer.text for reason in reasons), answer.text
    return winner


def phones_in(server, village, who, count=1):
    return [Phone(server, village.people[who].person) for _ in range(count)]


def path(village, name, *records):
    return reverse(name, args=[village.gm.campaign.key, *(record.number for record in records)])


def test_one_seat_on_four_devices_makes_one_move(server):
    table, phones = cinch_table(server)
    seat, _ = next_move(table)
    moves = ["pass", "bid 2", "bid 3", "bid 4"]
    winner = one_winner((partial(phones[seat].move, table, seat, move) for move in moves), "It is not your turn.")
    assert [move.text for move in table.moves.filter(number__gt=0)] == [moves[winner]]


def test_a_seat_goes_to_one_of_four(server):
    table = tavern.open_table(GAMES["cinch"], Person.objects.create(name="Host"), 4, {})
    names = ["Ada", "Bram", "Cleo", "Dov"]
    sit = (partial(Phone(server).post, reverse("table_sit", args=[table.key]), seat=2, name=name) for name in names)
    winner = one_winner(sit, "got to that seat first")
    assert [seat.name for seat in table.seats.all()] == ["Host", "", names[winner], ""]


def test_a_prepared_guild_goes_to_one_of_four(server):
    village = Village()
    guild = village.do("GM", guilds.found_guild, "Spare", mine=False)
    names = ["North", "East", "South", "West"]
    claims = (partial(phones_in(server, village, name)[0].post, path(village, "claim", guild)) for name in names)
    winner = one_winner(claims, "Someone else has just claimed Spare.")
    assert Guild.objects.get(pk=guild.pk).runner == village.people[names[winner]]


def test_the_same_gold_is_given_once(server):
    village = Village()
    Guild.objects.update(gold=0)
    village.do("GM", guilds.change_gold, village.guild("North"), 10)
    give, takers = path(village, "give-gold", village.guild("North")), ["East", "South", "West"]
    (phone,) = phones_in(server, village, "North")
    gifts = [partial(phone.post, give, to=village.guild(name).number, amount=10) for name in takers]
    winner = one_winner(gifts, "That costs 10 gold, and North has 0.")
    assert {guild.name: guild.gold for guild in Guild.objects.filter(gold__gt=0)} == {takers[winner]: 10}


def test_the_same_item_is_given_once(server):
    village = Village()
    item = village.do("GM", items.find_item, village.heroes("North")[0], "Lantern", [])
    takers = [village.heroes(name)[0] for name in ("East", "South", "West")]
    (phone,) = phones_in(server, village, "North")
    gifts = [partial(phone.post, path(village, "move-item", item), how="given", to=hero.number) for hero in takers]
    winner = one_winner(gifts, "Lantern is not yours.")
    assert Item.objects.get(pk=item.pk).hero == takers[winner]


def test_the_same_card_is_spent_once(server):
    village = Village()
    village.season("S", East="5D")
    spend = path(village, "spend", village.guild("East")) + "?card=5D"
    scene, before = village.scene("East"), Entry.objects.count()
    effect = plays.choices_for(scene, village.guild("East"), ["5D"])[-1].key
    (phone,) = phones_in(server, village, "East")
    one_winner((partial(phone.post, spend, effect=effect, token=tab) for tab in "abcd"), "5 of diamonds", "hold")
    assert Entry.objects.count() == before + 1


def test_a_form_sent_four_times_at_once_happens_once(server):
    phone = Phone(server)
    tray = phone.get("/dice/").headers["Location"]
    forms = [
        (Roll, f"{tray}roll/", {"expression": "d20"}),
        (Table, reverse("tavern_play", args=["cinch"]), {}),
        (Campaign, reverse("found-village"), {"name": "Wrenmarsh", "gm": "Ada"}),
    ]
    for model, action, fields in forms:
        answers = at_once([partial(phone.post, action, token="same", **fields)] * 4)
        assert [answer.status for answer in answers] == [204] * 4, answers[0].text
        assert model.objects.count() == 1


def test_every_attempt_of_a_crowd_is_counted(server):
    phone = Phone(server)
    within_one_minute(lambda minute: at_once([partial(phone.post, reverse("found-village"))] * 12))
    assert Tally.objects.get().hits == 12
