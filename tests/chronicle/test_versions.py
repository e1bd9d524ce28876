from html import escape

import pytest

from campaigns.actions import heroes, plays, story, village


def a_story(history):
    season = history.tell()
    return season, lambda who, text: history.do(who, story.write_story, season, {"story": text})


def a_title(history):
    season = history.tell()
    return season, lambda who, text: history.do(who, story.write_story, season, {"title": text})


def a_place(history):
    place = history.do("GM", village.add_lore, "place", "The ford")
    return place, lambda who, text: history.do(who, village.edit_lore, place, {"text": text})


def an_answer(history):
    return history.scene().campaign, lambda who, text: history.do(who, village.answer_questions, {"world": text})


def a_heros_note(history):
    hero = history.heroes("East")[0]
    return hero, lambda who, text: history.do(who, heroes.edit_hero, hero, {"note": text})


def a_memorial(history):
    hero = history.heroes("East")[0]
    return hero, lambda who, text: history.do(who, heroes.immortalise, hero, {"memorial": text})


def a_line(history):
    history.tell(East="5D")
    history.spend("East", "5D", "gold")
    play = history.scene().plays[-1]
    return play, lambda who, text: history.do(who, plays.write_line, play, text)


def versions(history, record, who="West"):
    return history.client(who).get(f"{history.url('chronicle')}versions/{record.number}/")


@pytest.mark.parametrize("text", [a_story, a_title, a_place, an_answer, a_heros_note, a_memorial, a_line])
def test_a_text_keeps_what_was_replaced_undone_and_emptied_with_who_wrote_it(history, text):
    record, write = text(history)
    write("East", "The **first** <words>")
    write("GM", "A mistake")
    history.undo()
    write("GM", "")
    assert escape("The **first** <words>") + "</textarea>" in versions(history, record).text
    page = history.read("record-versions", record, who="West")
    told = ["As it stands Emptied by GM", "Undone Written by GM", "A mistake", "Written by East's player", "first"]
    assert [page.index(words) for words in told] == sorted(page.index(words) for words in told)
    listed = history.html("all-versions", who="West")
    assert history.url("record-versions", record) in listed and "2 earlier versions" in listed


def test_the_words_of_a_record_outlive_its_undoing(history):
    person = history.do("East", village.add_lore, "person", "Marl", "She sells eels.")
    history.undo()
    assert "She sells eels." in versions(history, person).text
    assert "Undone Marl She sells eels." in history.read("all-versions")


def test_a_text_that_was_written_once_is_not_listed(history):
    history.do("East", village.add_lore, "person", "Marl", "She sells eels.")
    assert versions(history, history.guild("East")).status_code == 404
    assert "Nothing has been rewritten" in history.read("all-versions")


def test_the_drafts_of_a_secret_note_stay_its_authors_even_when_it_is_revealed(history):
    note = history.do("GM", village.write_note, "The miller did it.")
    history.do("GM", village.edit_note, note, {"text": "Somebody did it."})
    assert "miller" in versions(history, note, "GM").text and "miller" in history.read("all-versions")
    assert versions(history, note).status_code == 404
    history.do("GM", village.reveal_note, note)
    history.do("GM", village.edit_note, note, {"text": "Nobody did it."})
    seen = versions(history, note).text + history.html("all-versions", who="West")
    assert "Somebody" in seen and "Nobody did" in seen and "miller" not in seen


def test_the_line_that_a_card_was_spent_with_is_a_version_too(history):
    history.tell(East="5D 6D")
    history.spend("East", "5D", "gold", line="We sold the bucket.")
    history.do("GM", plays.write_line, history.scene().plays[-1], "We kept it.")
    history.spend("East", "6D", "gold", line="And the rope.")
    history.undo()
    listed = history.read("all-versions")
    assert "The play of 5♦ We sold the bucket." in listed and "Undone The play of 6♦ And the rope." in listed
