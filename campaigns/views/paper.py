"""Pages that each print on one sheet of paper."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.models import Guild
from campaigns.page_context.sheets import hero_sheets, vault_of
from campaigns.rules import changes, effects, trumps
from campaigns.rules.changes import Effect
from campaigns.rules.checks import ATTRIBUTES, TARGETS
from campaigns.rules.options import PRICES, STARTING_HEROES
from campaigns.rules.worth import Worth, worth_of
from campaigns.state.scene import Scene
from campaigns.views.access import member_read

IN_LETTERS: dict[changes.Amount, str] = {
    changes.value: "V",
    changes.half: "V/2",
    changes.fifths: "(V/5, rounded up)",
    changes.rank: "R",
    changes.one_more_than_rank: "1 + R",
}


@member_read
def sheet(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    guild = scene.find(Guild, number)
    buildings = [building for building in scene.buildings if building.guild_id == guild.id]
    context = {
        "scene": scene,
        "guild": guild,
        "sheets": hero_sheets(scene, guild, TARGETS["fair"]),
        "vault": vault_of(scene, guild),
        "buildings": buildings,
    }
    return render(request, "paper/sheet.html", context)


@require_safe
def blank_sheet(request: HttpRequest) -> HttpResponse:
    return render(request, "paper/blank.html", {"heroes": range(STARTING_HEROES), "attributes": ATTRIBUTES})


@require_safe
def seasons(request: HttpRequest) -> HttpResponse:
    """Both tables, from the same data that the app plays by."""
    suits = list(effects.SEASONS)
    royals = {"J": "Jack", "Q": "Queen", "K": "King"}
    storyteller = [
        ("Opening", [[_worded(effect) for effect in trumps.OPENINGS[suit]] for suit in suits]),
        *(
            (name, [[trumps.ROYALS[suit][royal].told(worth_of([royal + suit]))] for suit in suits])
            for royal, name in royals.items()
        ),
        ("Low Joker", [[trumps.LOW_JOKER_IN_BRIEF[suit]] for suit in suits]),
        ("High Joker", [[_worded(effect) for effect in trumps.JOKERS["HIGH", suit]] for suit in suits]),
    ]
    everyone = [
        (played, [[_worded(effect) for effect in effects.EVERYONE[suit][played]] for suit in suits]) for played in suits
    ]
    context = {
        "seasons": effects.SEASONS,
        "storyteller": storyteller,
        "everyone": everyone,
        "jokers": [_worded(effect) for effect in effects.ANY_JOKER],
        "prices": PRICES,
        "targets": TARGETS,
    }
    return render(request, "paper/seasons.html", context)


def _worded(effect: Effect) -> str:
    amounts = [IN_LETTERS.get(change.amount) or change.amount(Worth(0)) for change in effect.changes]
    wording = re.sub(r"(\S)d6", r"\1 d6", effect.wording.format(*amounts))
    return f"With a royal: {wording[0].lower()}{wording[1:]}" if effect.royal else wording
