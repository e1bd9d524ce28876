"""What a download leaves out, and how play goes on without it."""

import json
from random import Random

import pytest

from campaigns.actions import check_results, hands, keeping, rolls, undo
from campaigns.archive.exporting import json_archive
from campaigns.archive.importing import import_archive
from campaigns.journal import acting
from campaigns.models import Campaign, Card, Entry, Match, Roll
from campaigns.sample.playing import play_hand
from campaigns.state.scene import Scene
from companion.refusals import Refusal
from tests.archive.conftest import everything, scene_of
from tests.archive.played import SECRETS
from tests.archive.test_round_trip import finish_the_season
from tests.campaigns.village import Village


def found(data, texts):
    return [text for text in texts if text.encode() in data]


def test_secrets_go_only_to_those_who_may_see_them(gm, player):
    secrets = list(SECRETS.values())
    assert found(json_archive(scene_of(gm)), secrets) == secrets
    assert found(json_archive(scene_of(player)), secrets) == []
    assert found(json_archive(Scene(gm.campaign)), secrets) == []
    assert not [entry for entry in json.loads(json_archive(scene_of(player)))["journal"] if entry["secret"]]


def test_the_gm_does_not_get_a_players_secrets_from_a_page(gm, player):
    with acting(player) as act:
        rolls.roll_dice(act, "d6 # cheat the GM", "secret")
    with acting(player) as act:
        rolls.save_roll(act, "A low blow", "d8")
    theirs = ["cheat the GM", "A low blow"]
    assert found(json_archive(scene_of(gm)), theirs) == []
    assert found(json_archive(scene_of(player)), theirs) == found(everything(gm), theirs) == theirs


def test_a_public_result_does_not_bring_its_secret_roll_along(gm, player):
    Campaign.objects.filter(id=gm.campaign_id).update(game="plain")  # the full game has no secret contests
    with acting(gm) as act:
        hero, rival = [hero for hero in act.scene.active_heroes if not hero.tied][:2]
        roll = rolls.roll_check(act, rolls.Attempt(hero, "luck"), rolls.Attempt(rival, "luck"), audience="secret")
    with acting(gm) as act:
        check_results.apply_result(act, act.scene.get(Roll, roll.number))
    data = json_archive(scene_of(player))
    assert b'"number":%d,' % roll.number not in data
    copy = import_archive(data)
    with pytest.raises(Refusal, match="left out of the archive"), acting(copy) as act:
        undo.undo(act, act.scene.rows(Entry).filter(action="apply_result").last())


def test_held_cards_are_nowhere_in_another_readers_bytes(db):
    """With real cards there are no piles, so a card's code can be in the file only by a leak."""
    village = Village()
    village.record_hand("S")
    village.do("South", keeping.keep_cards, village.guild("South"), ["9D", "2D", "3D"])
    village.do("South", undo.undo, village.entry)
    village.do("South", keeping.keep_cards, village.guild("South"), ["QC", "2D", "3D"])
    cards = ['"9D"', '"QC"']
    assert found(everything(village.gm), cards) == cards
    assert found(json_archive(village.scene("South")), cards) == ['"QC"']
    for scene in village.scene("GM"), village.scene("North"), Scene(village.gm.campaign):
        assert found(json_archive(scene), cards) == []

    copy = import_archive(json_archive(village.scene("GM")))
    scene = scene_of(copy)
    south = next(guild for guild in scene.guilds if guild.name == "South")
    with acting(scene.keeper(south)) as act:
        keeping.keep_cards(act, south, ["QC", "2D", "3D"])
    assert [card.code for card in scene_of(scene.keeper(south)).hand_of(south)] == ["QC", "2D", "3D"]


def test_a_hand_in_play_is_left_out_and_can_be_redealt(gm, player):
    finish_the_season(gm)
    with acting(gm) as act:
        table = hands.deal(act).table
    state = table.state()
    hidden = [
        state.shuffler.seed,
        "a seed that nobody may learn",
        json.dumps(",".join(map(json.dumps, state.hand.stock)))[1:-1],
    ]
    assert found(everything(gm), hidden) == hidden
    for scene in scene_of(gm), scene_of(player), Scene(gm.campaign):
        data = json_archive(scene)
        assert found(data, hidden) == []
        assert {table["stage"] for table in json.loads(data)["tables"]} == {"finished"}

    copy = import_archive(data)
    with acting(copy) as act:
        hands.redeal(act)
    table = scene_of(copy).season.table
    assert table.state().hand.dealer == state.hand.dealer
    play_hand(table, Random(1))
    assert scene_of(copy).season.hand


def test_a_game_at_the_tavern_is_called_off_and_its_stake_returned(gm):
    gold = scene_of(gm).guilds[0].gold
    scene = scene_of(import_archive(json_archive(scene_of(gm))))
    assert scene.guilds[0].gold == gold + 2
    assert "called off" in scene.rows(Match).get().outcome


@pytest.mark.parametrize("reader", [0, 1, None])
def test_held_cards_are_picked_again_in_the_middle_of_a_story(gm, reader):
    before = scene_of(gm)
    held = {guild.number: before.cards_held(guild) for guild in before.guilds}
    reading = Scene(gm.campaign) if reader is None else scene_of(before.members[reader])
    known = {card.code for guild in reading.guilds for card in reading.hand_of(guild)}
    spent = {card.code for card in before.kept_cards if card.spent}
    data = json_archive(reading)
    assert {c["code"] for c in json.loads(data)["cards"] if not c["spent"]} == {*known, None}

    copy = import_archive(data)
    while choosers := (scene := scene_of(copy)).choosing:
        assert not spent & set(keeping.on_offer(scene, choosers[0]))
        with acting(copy) as act:
            keeping.keep_for(act, choosers[0].guild)
    assert {guild.number: scene.cards_held(guild) for guild in scene.guilds} == held
    assert {card.code for card in scene.kept_cards} >= known | spent
    assert scene.season.stage == "story"
    assert scene.rows(Card).filter(season=scene.season).count() == len(before.kept_cards)
    assert import_archive(everything(copy))
