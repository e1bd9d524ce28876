"""Every byte that each viewer can fetch is searched for what they may not see."""

import re
from random import Random

import pytest

from campaigns.actions import hands, nights, rolls, village
from campaigns.events.wording import cards_named
from campaigns.models import Card
from games.engine.deck import DECK, card_name
from tests.pages.test_access import ROUTES, address
from tests.pages.world import PATTERNS
from tests.sweeps import sweep

LOOKERS = ["gm", "storyteller", "player", "another player", "tv"]


def readable(world, viewer, names=ROUTES):
    visitor = world.viewers[viewer]
    for name in names:
        route = ROUTES[name]
        about_the_village = PATTERNS[name].startswith(("v/", "tv/", "read/", "join/")) or name == "front"
        if about_the_village and "GET" in route.methods and viewer in route.who:
            yield name, visitor.get(address(world, name))


def cards_in(html):
    """By code, by name or by sign. Keys and tokens are long runs of letters, so they hold no code standing alone."""
    codes = set(re.findall(r'(?<=["\s=])(?:10|[2-9JQKA])[SHDC](?=["&])', html))
    return codes | {code for code in DECK[:52] if card_name(code) in html or cards_named([code]) in html}


@pytest.mark.parametrize("viewer", sweep(short=["gm", "another player", "tv"], full=LOOKERS))
def test_a_season_keeps_its_secrets(world, viewer):
    world.do("GM", village.write_note, "Gamemaster's plot")
    world.do("GM", village.add_threat, name="Gamemaster's beast", strength=7, secret=True)
    world.do("South", rolls.roll_dice, "d6 # Whispered", "private")
    world.do("East", rolls.roll_check, rolls.Attempt(world.hero("East", skills=[("Lurking", "luck")]), "Lurking"),
             world.things["threat"], audience="private")  # fmt: skip
    world.do("South", village.edit_lore, world.things["lore"], {"text": "Shallow. %%Hidden in plain text%%"})
    world.do("GM", village.add_lore, "thread", "Only for East", secret=True, guilds=[world.guild("East")])
    world.do("GM", nights.end_tonight)
    world.do("GM", nights.begin_tonight)
    secrets = {
        "Gamemaster": {"gm"},
        "The miller did it": {"storyteller"},
        "two boys in a coat": {"storyteller"},
        "The Reed Court": {"storyteller"},
        "They crown an eel": {"storyteller"},
        world.things["secret picture"]: {"storyteller"},
        "Only for East": {"gm", "player"},
        "A troll": {"storyteller"},
        "Whispered": {"another player", "storyteller"},
        "Skulduggery": {"player"},
        "Drizzle": {"player"},
        ": Lurking, against": {"player", "storyteller"},
        "Hidden in plain text": {"another player"},
        **{member.link: set() for member in world.people.values()},
    }
    own = world.scene({"gm": "GM", "storyteller": "North", "player": "East"}.get(viewer, "South"))
    secrets[own.me.link] = {viewer} - {"tv"}
    held = {
        c.code
        for c in own.rows(Card).filter(season=own.season, spent=False)
        if viewer == "tv" or not own.keeps(c.guild)
    }
    found = set()
    for name, page in readable(world, viewer):
        found |= (here := {secret for secret in secrets if secret in page.html})
        assert all(viewer in secrets[secret] for secret in here), (name, here)
        # An archive holds the finished hand, in which the same cards were dealt. Correcting offers the whole deck.
        assert name in ("download", "correct-cards") or not cards_in(page.html) & held, name
    assert found == {secret for secret, seen_by in secrets.items() if viewer in seen_by}


def test_a_hand_in_play_shows_each_seat_its_own_cards_and_nothing_more(group):
    table = group.do("GM", hands.deal, rng=Random(1)).table
    state = table.state()
    pages = ["play", "screen", "journal", "group", "village", "dice", "chronicle", "my-guild", "keepsake", "archive"]
    for who, cards in {"GM": [], "North": state.hand.held[0], "East": state.hand.held[1], "TV": []}.items():
        paths = (
            [f"/tv/{group.gm.campaign.tv_key}/"]
            if who == "TV"
            else [*map(group.url, pages), group.url("download", "json")]
        )
        paths += [f"{paths[0]}?uncover={seat}.0" for seat in range(4)]
        paths += [f"/tables/{table.key}/{rest}" for rest in ("", "replay/", "hands/1/", "coach/3/")]
        html = "".join(group.visitor(who).get(path).html for path in paths)
        assert cards_in(html) == set(cards) - {"HIGH", "LOW"}, who
        assert state.shuffler.seed not in html
