"""A mistake is undone exactly, or the app says which later step stands in the way."""

from random import Random

from campaigns.actions import check_results, eras, guilds, hands, heroes, keeping, rolls, seating, story
from campaigns.actions import village as books
from campaigns.models import Entry
from campaigns.sample.playing import play_hand
from games.cinch.result import POINT_NAMES
from tests.campaigns.village import SEATS, Village, refused


def test_a_spend_is_undone_and_the_journal_keeps_both_entries(village):
    village.season("S", East="5D")
    before = village.snapshot()
    village.spend("East", "5D", "gold")
    village.undo("East")
    *_, spent, undone = village.scene().rows(Entry)
    assert village.snapshot() == before
    assert spent.undone and undone.text == f"East's player undid: {spent.text}"
    with refused("already been undone"):
        village.undo(entry=spent)
    village.spend("East", "5D", "gold")
    assert village.gold()[1] == 25


def test_an_edit_is_undone_past_later_steps_that_left_it_alone(village):
    hero = village.heroes("East")[0]
    village.do("East", heroes.edit_hero, hero, {"name": "Bob"})
    renamed = village.entry
    village.do("East", heroes.edit_hero, hero, {"occupation": "Cook"})
    village.undo("East", renamed)
    assert (village.now(hero).name, village.now(hero).occupation) == (hero.name, "Cook")


def test_a_settling_up_is_undone_with_its_rotation_and_the_eras_end(village):
    village.add_guild("Fifth")
    for score in (0, 14):
        village.set(village.scene().era, score_0=score)
        village.season("D", North="KD HIGH", East="5H 2D")
        village.threat(9, "sickness")
        village.spend("North", "KD", "kings-collector")
        village.spend("East", "5H", "church")
        village.do("North", story.call_last_cards)
        before = village.snapshot()
        village.settle()
        village.undo()
        assert village.snapshot() == before
        village.settle()


def test_a_recorded_hand_is_undone_with_the_score_and_the_fund_and_so_is_its_deal(db):
    village = Village(SEATS[:3])
    village.set(village.scene().campaign, fund=9)
    undealt = village.snapshot()
    village.do("GM", hands.deal, real_cards=True)
    dealt, unrecorded = village.entry, village.snapshot()
    takers = dict.fromkeys(POINT_NAMES, 0)
    village.do(
        "GM", hands.record_hand, bidder=0, bid=4, trump="S", takers=takers, tricks=[6, 0, 0, 0], higher_trump=None
    )
    recorded = village.entry
    village.do("GM", keeping.keep_for, village.guild("North"))
    with refused("North goes without cards"):
        village.undo(entry=recorded)
    village.undo()
    village.undo(entry=recorded)
    assert village.snapshot() == unrecorded
    village.undo(entry=dealt)
    assert village.snapshot() == undealt


def test_the_refusal_names_the_later_step(village):
    village.season("S", East="5D")
    village.spend("East", "5D", "gold")
    spent = village.entry
    village.do("East", guilds.give_gold, village.guild("East"), village.guild("West"), 25)
    with refused("East gave 25 gold to West.” Undo that first"):
        village.undo("East", spent)


def test_a_hidden_roll_is_never_in_the_way(village):
    village.season("S", East="5C")
    village.spend("East", "5C", "creatures")
    spent = village.entry
    attempt = rolls.Attempt(village.heroes("West")[0], "body")
    roll = village.do("West", rolls.roll_check, attempt, village.scene().threats[0], audience="private")
    village.undo("GM", spent)
    assert village.threats() == []
    assert (village.now(roll).total, village.now(roll).awaits_ruling) == (roll.total, False)


def test_undoing_a_secret_is_secret(village):
    village.do("GM", books.add_threat, name="The mole", strength=5, secret=True)
    village.undo()
    assert not any("mole" in entry.text for entry in village.scene("East").visible(Entry))


def test_a_roll_and_a_hand_on_screen_stand_but_a_rolls_result_is_undone(village):
    roll = village.do("East", rolls.roll_check, rolls.Attempt(village.heroes("East")[0], "body"), village.threat(40))
    with refused("roll cannot be undone"):
        village.undo()
    before = village.snapshot()
    village.do("GM", check_results.apply_result, roll)
    village.undo()
    assert village.snapshot() == before
    table = village.do("GM", hands.deal).table
    with refused("dealt on screen"):
        village.undo()
    play_hand(table, Random(1))
    with refused("A card played at a table cannot be taken back"):
        village.undo(entry=Entry.objects.get(action="finish_hand"))


def test_a_season_is_not_reopened_under_a_step_that_needed_it_over(village):
    village.season("S")
    village.settle()
    settled, (north, east, south, west) = village.entry, village.scene().guilds
    for action, *arguments in [
        (guilds.send_away, north),
        (seating.set_seats, [east, north, south, west], 0),
        (eras.end_era_early,),
    ]:
        village.do("GM", action, *arguments)
        with refused("later step"):
            village.undo(entry=settled)
        village.undo()
    village.undo(entry=settled)
    assert village.scene().season.stage == "story"


def test_seats_and_score_are_not_undone_under_a_hand_that_was_dealt_with_them(village):
    north, east, south, west = village.scene().guilds
    village.do("GM", seating.set_seats, [east, north, south, west], 0)
    reseated = village.entry
    village.do("GM", eras.correct_score, (5, 5))
    corrected = village.entry
    village.do("GM", hands.deal)
    for entry in (reseated, corrected):
        with refused("East deals"):
            village.undo(entry=entry)


def test_a_storyteller_undoes_others_steps_only_in_their_own_season(village):
    village.do("East", guilds.change_gold, village.guild("East"), 5)
    earlier = village.entry
    village.season("S", West="5D")
    village.spend("West", "5D", "gold")
    village.undo("North")
    with refused("could have done it"):
        village.undo("North", earlier)
    assert village.gold() == [20, 25, 20, 20]
