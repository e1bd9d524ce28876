"""The end of an era, and what the next one inherits."""

from random import Random

from campaigns.actions import eras, hands, heroes, items, keeping, members, nights, plays
from campaigns.actions import village as books
from campaigns.sample.playing import play_hand
from campaigns.status.progress import progress
from tests.campaigns.village import refused


def reach_the_end(village):
    village.set(village.scene().era, score_0=14)
    village.season("S")
    village.settle()


def test_the_season_after_the_winning_hand_is_the_last_and_is_played_in_full(village):
    village.set(village.scene().era, score_0=14)
    village.season("S", East="5D")
    with refused("has not been played"):
        village.do("GM", eras.close_era)
    village.spend("East", "5D", "gold")
    village.settle()
    scene = village.scene()
    assert [guild.name for guild in scene.guilds_numbered(scene.era.winners)] == ["North", "South"]
    with refused("last season"):
        village.do("GM", hands.deal)


def test_guilds_gold_standing_buildings_memorials_and_one_heirloom_each_remain(village):
    village.building("East", 4), village.building("West", 0), village.threat(9)
    east, (hero, other, _) = village.guild("East"), village.heroes("East")
    sword, shield = village.scene().items_of(hero)[0], village.scene().items_of(other)[0]
    village.set_gold(East=77)
    with refused("when the era ends"):
        village.do("East", items.choose_heirloom, east, sword)
    reach_the_end(village)
    village.do("East", heroes.immortalise, hero, {"memorial_kind": "dish", "memorial": "Pie"})
    village.do("East", items.choose_heirloom, east, shield)
    village.do("East", items.choose_heirloom, east, sword)
    with refused("does not hold"):
        village.do("West", items.choose_heirloom, village.guild("West"), shield)
    north, _, south, west = village.scene().guilds
    village.do("GM", eras.close_era, seats=[north, south, east, west])
    scene = village.scene()
    assert (scene.era.ordinal, scene.era.first_year, scene.era.score) == (2, 51, (0, 0))
    assert (village.gold(), village.buildings(), village.threats()) == ([20, 77, 20, 20], [4], [])
    assert (scene.heroes, scene.items, scene.partner(north)) == ([], [sword], east)
    assert village.now(hero).memorial == "Pie" and not scene.is_fallen(east)
    with refused("belongs to the past"):
        village.do("East", heroes.edit_hero, hero, {"name": "Another"})
    with refused("can carry nothing"):
        village.do("East", items.move_item, sword, hero)
    village.do("East", heroes.suggest_heroes, east, Random(1))
    village.do("East", items.move_item, sword, village.heroes("East")[0])
    village.season("H")
    assert (len(village.heroes("East")), village.scene().season.date_name) == (3, "Spring of year 51")


def test_a_closed_era_keeps_its_portrait_and_cannot_be_undone(village):
    mill = village.building("East", 4)
    built = village.entry
    reach_the_end(village)
    first = village.scene().era
    village.do("GM", eras.close_era)
    village.do("GM", books.edit_building, mill, {"strength": 9})
    assert [building["strength"] for building in village.now(first).closing["buildings"]] == [4]
    with refused("era is closed"):
        village.undo(entry=built)


def test_the_gm_ends_an_era_early_even_in_the_middle_of_a_hand(village):
    village.do("GM", eras.correct_score, (3, 9))
    table = village.do("GM", hands.deal).table
    village.do("GM", eras.end_era_early)
    scene = village.scene()
    assert (village.now(table).stage, progress(scene).step) == ("abandoned", "ending")
    assert scene.guilds_numbered(scene.era.winners) == scene.side(1)


def test_screen_hands_and_real_hands_share_one_score_and_one_deal(village):
    village.do("GM", members.change_settings, {"target": "31"})
    village.season("S")
    village.settle()
    play_hand(village.do("East", hands.deal, rng=Random(3)).table, Random(3))
    season = village.scene().season
    hand = season.result
    gained = [-hand.bid if team == hand.bidder % 2 and not hand.made else hand.points[team] for team in (0, 1)]
    assert (season.dealer, village.scene().era.score) == (0, (7 + gained[0], gained[1]))
    while choosers := village.scene().choosing:
        village.do("GM", keeping.keep_for, choosers[0].guild)
    assert len(village.scene().kept_cards) == 11
    village.do("GM", plays.open_without_cards)
    village.settle()
    village.record_hand()
    assert (village.scene().season.dealer, village.scene().era.score) == (1, (14 + gained[0], gained[1]))


def test_the_cinch_options_reach_both_kinds_of_hand(village):
    options = {"min_bid": "3", "first_lead": "trump", "set_cost": "nothing", "target": "11"}
    village.do("GM", members.change_settings, options)
    village.do("GM", eras.correct_score, (0, 4))
    takers = dict.fromkeys(["ace", "jack", "off_jack", "high", "low", "ten", "two"], 1)
    assert options.items() <= village.do("GM", hands.deal).table.options.items()
    village.do("GM", hands.redeal, real_cards=True)
    told = {"bidder": 0, "trump": "S", "takers": takers, "tricks": [0, 6, 0, 0], "higher_trump": 1}
    with refused("from 3 to 7"):
        village.do("GM", hands.record_hand, bid=2, **told)
    village.do("GM", hands.record_hand, bid=3, **told)
    assert village.scene().era.score == (0, 11) and village.scene().season.is_last


def test_the_nights_recap_holds_what_is_public_and_who_is_next(village):
    village.season("C", East="5D", West="KH")
    village.threat(9)
    village.do("North", books.add_threat, name="The mole", strength=5, secret=True)
    village.spend("East", "5D", "treasure", line="Under the floor.")
    sections = dict(village.do("GM", nights.end_tonight).sections)
    assert sections["At the gate"] == ["Trouble (9)"]
    assert sections["The score"] == ["North and South: 7", "East and West: 0"]
    assert sections["Next"] == ["Waiting for West's player to spend cards."]
    assert "Under the floor." in str(sections) and "mole" not in str(sections) and "K♥" not in str(sections)


def test_whether_a_season_is_the_last_follows_a_corrected_score(village):
    village.season("S")
    village.do("GM", eras.correct_score, (3, 21))
    assert village.scene().season.is_last
    assert village.scene().era.winners == [village.guild(name).number for name in ("East", "West")]
    village.do("GM", eras.correct_score, (3, 20))
    village.settle()
    assert (village.scene().era.stage, village.scene().era.winners) == ("playing", [])
