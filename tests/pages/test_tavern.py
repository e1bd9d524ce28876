"""The village's tavern, with stakes."""

from html import unescape
from random import Random

import pytest

from campaigns.actions import guilds, tavern
from campaigns.models import Match
from campaigns.sample.playing import play_hand
from games.catalogue import GAMES
from tests.tables.scenes import Visitor


def deal(group, slug):
    call = group.page("East", "village-tavern").open(f"Call for {GAMES[slug].title}")
    match = call.press(stake=5, dispute="Whose goat is it?").follow()
    group.page("West", "village-tavern").open(f"{GAMES[slug].title} for 5 gold").press("Sit down as West")
    match.press("Deal")
    assert group.gold() == [20, 15, 20, 15]
    return group.latest(Match)


@pytest.mark.parametrize("slug", GAMES)
def test_a_game_is_dealt_watched_and_called_off(group, slug):
    match = deal(group, slug)
    assert not group.page("West", "match", match).offers("Call it off")
    group.page("GM", "match", match).confirm("Call it off")
    assert group.gold() == [20] * 4
    assert "The stakes went back." in group.page("East", "match", match).text


def test_the_winner_takes_the_stakes(group, monkeypatch):
    monkeypatch.setattr("games.tables.actions.new_seed", lambda: "a game that is not drawn")
    match = deal(group, "crosshair")
    play_hand(match.table, Random(1))
    page = group.page("East", "match", match)
    assert "Whose goat is it?" in page.text
    assert sum(group.gold()) + group.scene().campaign.fund == 80
    assert group.gold()[1] != 20
    assert "Whose goat is it?" in page.open("Replay").open("To the table").text


def test_nobody_stakes_more_than_they_have(either):
    answer = either.page("East", "village-tavern").open("Call for Archers").refused(stake=21, dispute="The goat")
    assert "East has 20" in answer.mistakes
    assert (answer.values["slug"], answer.values["dispute"]) == (["archers"], ["The goat"])


def test_a_guild_that_leaves_the_village_before_the_deal_leaves_the_table(group):
    match = group.do("East", tavern.propose_match, group.guild("East"), "archers", 5)
    group.do("West", tavern.sit_down, match, group.guild("West"))
    group.do("GM", guilds.send_away, group.guild("East"))
    group.page("West", "match", match).press("Deal")
    assert group.latest(Match).guilds == [group.guild("West").number]


def test_the_deal_is_not_offered_while_a_guild_cannot_pay_its_stake(group):
    match = group.do("East", tavern.propose_match, group.guild("East"), "archers", 5)
    group.do("East", guilds.change_gold, group.guild("East"), -16)
    page = group.page("East", "match", match)
    assert "The stake is 5 gold, and East has 4." in page.text
    assert not page.offers("Deal")


def test_a_member_who_has_used_quick_play_bets_once_and_under_their_name_in_the_village(group):
    watcher = Visitor("Traveller")
    match, member = deal(group, "archers"), group.people["North"]
    watcher.browser.admit(member.person)
    for _ in range(2):
        assert watcher.at(match.table, "rail", move="bet 1st 0 10c", seen=0).status_code == 204
    page = watcher.get(group.url("match", match)).text
    assert "You have 40 coppers" in page and "North's player bets 10 coppers" in unescape(page)
