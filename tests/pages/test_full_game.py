"""The full game through its pages."""

import pytest
from django.urls import reverse

from campaigns.actions import deeds, plays, survival
from campaigns.editions import EDITIONS
from campaigns.models import Campaign, Season
from companion.templating import macros_of
from tests.full_game.village import WAYS
from tests.pages.visitor import Visitor, values_in


@pytest.fixture
def raiders(either):
    either.do("GM", survival.switch_game, "full")
    either.season("C", stage=Season.Stage.OPENING, East="5S 9D")
    either.do("North", plays.open_without_cards)
    return either.now(either.set(either.scene().threats[0], name="Raiders", strength=12, ways=WAYS))


def test_both_games_have_the_same_macros():
    public = [{name for name in vars(macros_of(game.macros)) if name[0] != "_"} for game in EDITIONS.values()]
    assert public[0] == public[1]


@pytest.mark.parametrize(("sent", "game"), [({}, "plain"), ({"game": "plain"}, "plain"), (None, "full")])
def test_the_dialog_founds_a_full_game_and_a_program_that_names_none_gets_the_plain_one(db, sent, game):
    visitor, address = Visitor(None, csrf=False), reverse("found-village")
    sent = values_in(visitor.get(address, dialog=True).form) if sent is None else sent
    visitor.post(address, {**sent, "name": "Elm", "gm": "Ada"})
    assert Campaign.objects.get(name="Elm").game == game


def test_every_page_shows_the_hearths_and_what_would_be_lost(either, raiders):
    for route in ("play", "village", "dice", "chronicle", "screen"):
        assert "15 hearths −4 if the season ends now" in " ".join(either.page("East", route).text.split()), route


def test_a_second_tap_on_send_begins_no_second_deed(either, raiders):
    page = either.page("East")
    for _ in range(2):
        page.attempt("Send", f"threat-{raiders.number}")
    assert (len(either.scene().deeds), either.scene().cards_held(either.guild("East"))) == (1, 2)


def test_only_its_own_guild_sees_the_cards_that_could_save_a_hero(either, raiders):
    deed = either.do("East", deeds.begin_deed, either.hero("East"), "body", raiders)
    either.do("East", deeds.roll_deed, deed, typed=3)
    shown = {who: 'value="9D"' in either.page(who, "screen").html for who in ("East", "North", "GM")}
    assert shown == {"East": True, "North": False, "GM": False}


def test_the_storyteller_can_overrule_the_hearths_that_are_lost(either, raiders):
    either.page("North").press("Last call")
    books = either.dialog("North", "settle")
    assert "Raiders got in among the houses." in books.text
    books.press(hearths=-1)
    assert "14 hearths left" in either.page("East", "play").text
