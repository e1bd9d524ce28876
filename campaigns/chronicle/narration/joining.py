"""Joins the events of a paragraph that belong in one sentence, and drops those that the story can do without."""

from collections.abc import Iterable
from typing import Any

from campaigns.chronicle.narration.phrases import PHRASES, facts_told
from campaigns.events import Event, mentions

WORSE_THAN_A_HURT = ("hero_dies", "hero_scarred", "hero_in_peril")
TOLD_TOGETHER = {
    ("voted_for", "voted_against"): "council_divided",
    ("motion_passed", "law_made"): "law_passed",
    ("building_wrecked", "building_brought_down"): "building_brought_down",
    ("hero_dies", "died_fighting"): "hero_fell_fighting",
}
ONE_AT_A_TIME = ("threat_overcome", "deed_missed", "goal_achieved", "goal_missed", "hero_dies", "hero_died")


def joined_up(events: list[Event], told: list[Event]) -> list[Event]:
    """`told` is what the season has said so far. It is not said again, and the new events are added to it."""
    worse_off = {number for one in events if one["kind"] in WORSE_THAN_A_HURT for number in mentions(one["hero"])}
    fresh = []
    for event in _paired(one for one in events if one["kind"] in PHRASES and one.get("amount") != 0):
        gist = _as_heard(event)
        if gist not in told and not (event["kind"] == "hero_hurt" and event["hero"]["number"] in worse_off):
            told.append(gist)
            fresh.append(event)
    return _listed(fresh)


def _gist(event: Event) -> Event:
    return {"kind": event["kind"], **{name: event[name] for name in facts_told(event["kind"]) if name in event}}


def _as_heard(event: Event) -> Event:
    """Two items of one name would be told as “a lucky charm and a lucky charm”."""
    gist = _gist(event)
    return {**gist, "item": gist["item"]["name"]} if isinstance(gist.get("item"), dict) else gist


def _paired(events: Iterable[Event]) -> list[Event]:
    kept: list[Event] = []
    for event in events:
        if kept and (kind := TOLD_TOGETHER.get((kept[-1]["kind"], event["kind"]))):
            kept[-1] = {**event, **kept[-1], "kind": kind, "others": event.get("guilds")}
        else:
            kept.append(event)
    return kept


def _listed(events: list[Event]) -> list[Event]:
    """“Ada was hurt. Bram was hurt.” becomes one event with two heroes."""
    kept: list[Event] = []
    for event in events:
        last = kept[-1] if kept and kept[-1]["kind"] == event["kind"] and event["kind"] not in ONE_AT_A_TIME else None
        differing = [name for name, fact in _gist(event).items() if last and last.get(name) != fact]
        if last and len(differing) == 1 and isinstance(event[differing[0]], dict):
            kept[-1] = {**last, differing[0]: [*as_list(last[differing[0]]), event[differing[0]]]}
        else:
            kept.append(event)
    return kept


def as_list(fact: Any) -> list[Any]:
    return fact if isinstance(fact, list) else [fact]
