"""What someone typed, chose or paid for stays, whatever happens next."""

from datetime import timedelta

from django.db.models import F

from campaigns.actions import eras, hands, items, nights, plays, story, village
from campaigns.models import Entry, Lore, Note, Recap, Season
from tests.pages.visitor import Visitor


def test_an_undone_step_can_be_redone(group):
    group.season("S", East="5C")
    before = group.snapshot()
    group.spend("East", "5C", "creatures", line="They came by night.")
    spent, after = f"entry-{group.entry.number}", group.snapshot()
    group.page("East").press("Undo", spent)
    assert group.snapshot() == before
    group.page("East").press("Redo", spent)
    assert group.snapshot() == after
    assert "They came by night." in group.page("West").part(spent).text
    group.page("East").press("Undo", spent)
    assert group.snapshot() == before


def test_steps_are_redone_in_the_order_in_which_they_were_taken(group):
    marl = group.do("East", village.add_lore, "person", "Marl", "One")
    named = f"entry-{group.entry.number}"
    group.do("East", village.edit_lore, marl, {"text": "Two"})
    edited = f"entry-{group.entry.number}"
    for step in (edited, named):
        group.page("East", "journal").press("Undo", step)
    assert not group.page("East", "journal").offers("Redo", edited)
    for step in (named, edited):
        group.page("East", "journal").press("Redo", step)
    assert group.latest(Lore).text == "Two"


def test_a_step_is_not_redone_once_its_cards_have_gone_elsewhere(group):
    group.season("S", East="5H")
    group.spend("East", "5H", "sicken")
    first = group.entry
    group.undo("East")
    group.spend("East", "5H", "free")
    assert not group.page("East").offers("Redo")
    assert group.visitor("East").post(group.url("redo", first), group.dialog("East", "new-lore").values).status == 422


def test_the_text_that_was_saved_over_is_a_tap_away_from_the_form(group):
    ford = group.do("East", village.add_lore, "place", "The ford", "Shallow.")
    first, second = (group.dialog(who, "edit-lore", ford) for who in ("East", "West"))
    first.press(text="Waist deep.")
    second.refused(text="Dry all summer.").press()
    assert "Waist deep." in group.dialog("East", "edit-lore", ford).open("Versions").text


def test_a_story_that_was_begun_before_the_next_deal_is_saved(group):
    group.season("S")
    season = group.scene().season
    early, late = group.dialog("East", "story", season), group.dialog("West", "story", season)
    group.settle()
    group.do("GM", hands.deal, real_cards=True)
    early.press(story="The mill burned.")
    assert group.dialog("East", "story", season).values["story"] == ["The mill burned."]
    group.do("GM", eras.end_era_early)
    group.do("GM", eras.close_era)
    late.press(title="Smoke")
    assert (group.now(season).title, group.now(season).story) == ("Smoke", "The mill burned.")


def test_a_secret_note_stays_in_reach_after_its_era_and_comes_to_light_in_the_next(group):
    group.season("S")
    note = group.do("North", village.write_note, "The miller did it.")
    group.do("GM", eras.end_era_early)
    group.do("GM", eras.close_era)
    assert "The miller did it." in group.page("North", "secrets").text
    group.dialog("North", "edit-note", note).press(text="The baker did it.")
    group.page("North", "secrets").confirm("Reveal")
    assert "The baker did it." in group.page("East", "secrets").text
    assert group.latest(Note).era == group.scene().era


def test_gold_that_was_put_into_a_building_outlasts_the_card_that_raised_it(group):
    group.season("H", stage=Season.Stage.OPENING, North="8H", West="HIGH", South="LOW")
    group.set_gold(East=30)
    opening = group.open_with("8H", "boon")
    group.do("East", village.buy_building, group.guild("East"), group.scene().buildings[0], 30)
    strike = group.strike("West", "HIGH", opening, "8H")
    assert group.buildings() == [30]
    group.strike("South", "LOW", strike, "HIGH")
    assert group.buildings() == [38]


def test_a_bonus_that_was_bought_outlasts_the_joker_that_brought_its_item(group):
    group.season("S", East="LOW", West="HIGH")
    hero = group.heroes("East")[0]
    play = group.spend("East", "LOW", "buy-item", hero)
    charm = group.scene().items_of(hero)[-1]
    group.do("East", items.buy_bonus, hero, charm, "", {"kind": "pips", "amount": 2, "aim": "Luck"})
    group.strike("West", "HIGH", play, "LOW")
    assert "+2 pips: Luck" in group.sheet("East").part(f"item-{charm.number}").text


def test_the_gm_sees_who_has_no_heirloom_and_they_can_still_choose_one(group):
    group.season("S")
    group.do("GM", eras.end_era_early)
    for name in ("North", "South"):
        group.page(name).open(f"Choose the heirloom of {name}").press()
    group.page("West").open("Choose the heirloom of West").press(item="")
    closing = group.dialog("GM", "close-era")
    assert "No heirloom yet: East." in closing.text
    closing.press()
    assert "the heirloom of North, waits in the guild's vault" in group.page("North").text
    group.page("East").open("Choose one").press()
    assert "the heirloom of East, waits in the guild's vault" in group.page("East").text
    assert not group.page("East").offers("Choose one")


def test_a_night_that_is_ended_twice_keeps_its_whole_recap(group):
    group.season("S", East="5D 6D")
    group.spend("East", "5D", "gold")
    group.do("GM", nights.end_tonight)
    group.page("East").press("Play on")
    group.spend("East", "6D", "gold")
    group.do("GM", nights.end_tonight)
    assert all(f"East gains {gold} gold" in group.page("West").text for gold in (5, 6))


def test_a_recap_has_the_story_written_that_night_and_not_what_was_undone(group):
    group.season("S", East="5D")
    last_week = group.scene().season
    group.spend("East", "5D", "gold")
    group.settle()
    group.do("GM", nights.end_tonight)
    for model in (Recap, Entry):
        model.objects.update(at=F("at") - timedelta(days=7))
    group.do("GM", nights.begin_tonight)
    group.do("East", story.write_story, last_week, {"story": "The mill burned."})
    group.season("S", East="6D")
    group.spend("East", "6D", "gold")
    mistake = group.entry
    group.do("GM", nights.end_tonight)
    group.undo("GM", mistake)
    recap = group.page("West").part("recap").text
    assert "The mill burned." in recap
    assert "East gains" not in recap


def test_a_card_is_offered_for_adding_only_where_it_would_do_something(group):
    hero = group.set(group.heroes("East")[0], sick=True)
    group.season("H", North="3H", East="2H 4H 5D")
    group.threat(20, "sickness")
    entries = []
    for card, effect, *aim in [("2H", "cure", hero), ("5D", "medicine"), ("4H", "heal")]:
        group.spend("East", card, effect, *aim)
        entries.append(f"entry-{group.entry.number}")
    assert [bool(group.page("North").offers("Add one of my cards", entry)) for entry in entries] == [False, False, True]


def test_amending_is_offered_only_for_a_play_that_has_an_amount(group):
    group.season("C", stage=Season.Stage.OPENING, North="3C 4C", East="5D 6D")
    group.open_with("3C 4C", "incursions")
    group.do("East", plays.spend, group.guild("East"), ["5D"], "free")
    assert not group.page("North").offers("Amend")
    group.spend("East", "6D", "treasure")
    group.page("North").open("Amend").press(**{"0": 9})
    assert group.guild("East").gold == 29


def test_a_printed_sheet_and_the_keepsake_have_the_vault_and_the_notes(group):
    east, hero = group.guild("East"), group.heroes("East")[0]
    group.do("East", items.move_item, group.do("East", items.find_item, hero, "A brass key", []), east)
    group.dialog("East", "edit-hero", hero).press(note="Afraid of geese.")
    for page in (group.page("East", "paper-sheet", east), group.page("East", "keepsake")):
        assert "A brass key" in page.text
        assert "Afraid of geese." in page.text


def test_a_revealed_note_keeps_its_lines_in_the_feed(group):
    group.season("S")
    group.do("North", village.reveal_note, group.do("North", village.write_note, "One\nTwo\nThree"))
    assert len(group.page("East").part(f"entry-{group.entry.number}").all("br")) == 2


def test_a_field_that_the_sender_knows_nothing_of_stays_as_it_is(group):
    marl = group.do("East", village.add_lore, "person", "Marl", "One", tags=["eels"], aliases=["The eel-wife"])
    as_in_the_first_release = {"kind": "person", "name": "Marl", "text": "Two"}
    answer = Visitor(group.people["East"], csrf=False).post(group.url("edit-lore", marl), as_in_the_first_release)
    assert answer.accepted, answer.mistakes
    marl = group.now(marl)
    assert (marl.text, marl.tags, marl.aliases) == ("Two", ["eels"], ["The eel-wife"])
