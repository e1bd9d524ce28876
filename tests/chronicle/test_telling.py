import re
from random import Random

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.actions import chronicle, eras, guilds, heroes, items, plays, rolls, story, tavern, undo, village
from campaigns.chronicle.charts import chart
from campaigns.chronicle.telling import Telling
from campaigns.models import Campaign, Era, Hero, Note
from companion.refusals import Refusal
from games.tables import actions as tables
from tests.chronicle.history import words


def telling(history):
    scene = history.scene()
    return Telling(scene, scene.era)


def test_a_season_is_told_with_its_date_suit_storyteller_cards_rolls_and_fates(history):
    history.tell("The *well* ran dry.", "Thirst", East="5D")
    history.do("East", plays.spend, history.guild("East"), ["5D"], "gold", line="We sold the bucket.")
    pinned = history.do("East", rolls.roll_dice, "1d1+6 # digging")
    history.do("East", rolls.pin_roll, pinned, True)
    history.do("East", rolls.roll_dice, "1d6 # idling")
    doomed = history.heroes("West")[0]
    history.do("West", heroes.set_fate, doomed, Hero.Fate.DEAD)
    history.do("West", heroes.recruit, history.guild("West"), {"name": "Wat", **doomed.scores})
    page = history.read("chronicle")
    for said in (
        "Spring of year 1 Thirst A season of spades, told by North",
        "The well ran dry.",
        "We sold the bucket. East grew richer.",
        "East spent 5♦. East gains 5 gold.",
        "digging. Rolled 7.",
        f"Died: {doomed.name}",
        "Rose: Wat",
        "West dealt. North bid 4 in spades and made it.",
    ):
        assert said in page
    assert "idling" not in page


def test_a_new_village_has_a_chronicle_that_says_what_comes_first(history):
    assert "No season has been told yet" in history.read("chronicle")
    for name in ("timeline", "hall", "search"):
        assert history.read(name)
    assert "Testing" in history.book()
    assert "Village/Testing.md" in history.vault()


def test_an_era_closes_with_its_winners_memorials_and_heirlooms(history):
    history.tell()
    hero = history.heroes("North")[0]
    history.do("North", heroes.immortalise, hero, {"memorial_kind": "dish", "memorial": "Burnt toast."})
    page = history.read("era", history.close("The Dry Years"))
    assert "The era went to North and South, at 7 to 0." in page
    assert "A dish Burnt toast." in page
    assert "The Dry Years" in history.read("chronicle")
    assert "Burnt toast." in history.read("hall")
    assert "Won by North and South" in history.read("timeline")


def test_bidders_who_win_with_the_lower_score_are_not_given_the_higher(history):
    history.do("GM", eras.correct_score, (14, 25))
    history.tell()
    assert "The era went to North and South, at 21 to 25." in history.read("era", history.close())


def test_a_reckoning_does_not_keep_a_date_that_was_corrected(history):
    season = history.tell(East="5D")
    history.settle()
    history.do("GM", story.set_date, season, season.date + 2)
    assert "Cards, dice and sums Gone with the season: 1 unspent card." in history.read("chronicle")


def test_nothing_done_later_changes_how_a_closed_era_reads(history):
    lore = history.do("GM", village.add_lore, "place", "The Mill", "It turns.")
    wall = history.do("GM", village.add_building, name="The Wall", strength=9)
    history.do("GM", village.answer_questions, {"dangers": "Wolves at [[The Mill]]."})
    history.tell("[[North]] mended [[The Wall]].", East="5D")
    history.do("East", plays.spend, history.guild("East"), ["5D"], "gold")
    match = history.do("East", tavern.propose_match, history.guild("East"), "crosshair")
    history.do("East", tavern.start_match, match)
    era = history.close()
    before = history.book(era)

    history.do("North", guilds.edit_guild, history.guild("North"), {"name": "Polar", "emblem": "cup"})
    history.do("East", guilds.change_gold, history.guild("East"), 50)
    history.do("GM", village.edit_lore, lore, {"name": "The Ruin", "text": "It stopped."})
    history.do("GM", village.edit_building, wall, {"name": "Rubble", "strength": 0})
    history.do("GM", village.answer_questions, {"dangers": "Bears."})
    history.do("GM", guilds.send_away, history.guild("West"))
    tables.abandon(history.scene().get(type(match), match.number).table)
    Campaign.objects.update(name="Renamed", options={"target": "11"})
    history.tell("Later.")

    assert history.book(era) == before
    assert "Polar" not in history.read("era", era)
    assert "At the tavern, a game of Crosshair ended with no winner." in history.read("chronicle")


def test_what_was_undone_is_not_history(history):
    history.tell()
    history.do("East", guilds.change_gold, history.guild("East"), 500, "a slip of the xyzzy")
    history.do("East", undo.undo, history.entry)
    assert "xyzzy" not in history.read("chronicle") + history.book() + str(history.vault())
    assert "Nothing in the history" in history.read("search", q="xyzzy")
    assert telling(history).fortunes.lines[1].values == [20, 20]


def test_a_death_that_a_joker_removed_is_no_death(history):
    history.tell(trump="C", North="LOW KC", East="HIGH")
    victim = history.heroes("East")[0]
    effect = plays.choices_for(history.scene("North"), history.guild("North"), ["KC", "LOW"])[0]
    play = history.do("North", plays.spend, history.guild("North"), ["KC", "LOW"], effect.key, [str(victim.number)])
    assert telling(history).chapters[0].fates == {"Died": [victim]}
    history.do("East", plays.spend, history.guild("East"), ["HIGH"], "strike", [f"{play.number}:LOW"])
    assert telling(history).chapters[0].fates == {}


def test_secrets_are_their_authors_alone_and_held_cards_are_nobodys(history):
    history.tell(North="QH")
    history.do("North", village.write_note, "Xyzzy lies under [[East]].")
    history.do("North", village.add_threat, name="Xyzzy worm", strength=5, secret=True)
    history.do("North", rolls.roll_dice, "1d6 # xyzzy", "secret")
    for who in ("GM", "East"):
        seen = [history.read("chronicle", who=who), history.read("life", history.guild("East"), who=who)]
        assert "xyzzy" not in str([*seen, history.book(who=who), history.vault(who)]).lower()
        assert "Nothing in the history" in history.read("search", who=who, q="xyzzy")
    assert "xyzzy" not in str([history.book(), history.vault()]).lower()
    assert "3 results" in history.read("search", who="North", q="xyzzy")
    for own in (history.html("chronicle", who="North"), history.book(every_secret=True), history.vault("North")):
        assert "Xyzzy lies" in str(own) and "Xyzzy worm" in str(own)
        assert not re.search(r"\bQH\b|Q♥|Queen of hearts", str(own))  # a random token may hold the letters


def test_an_author_reveals_the_secrets_that_they_tick(history):
    history.tell()
    told, kept = (history.do("North", village.write_note, text) for text in ("The mayor did it.", "So did I."))
    roll = history.do("North", rolls.roll_dice, "1d1 # lurking", "secret")
    era, ticked = history.scene().era, [told.number, roll.number]
    history.press("reveal-secrets", era, who="East", secret=[kept.number])
    for _ in range(2):
        assert history.press("reveal-secrets", era, who="North", secret=ticked).status_code == 204
    page = history.read("chronicle", who="East")
    assert "The mayor did it." in page and "lurking" in page and "So did I." not in page
    assert chronicle.my_secrets(history.scene("North"), era) == [kept]


def test_a_closed_era_is_read_only_until_the_gm_visibly_reopens_it(history):
    season, hero = history.tell("First draft."), history.heroes("North")[0]
    note = history.do("North", village.write_note, "Speak.")
    history.do("North", village.reveal_note, note)
    era = history.close()
    edits = [
        (story.write_story, season, {"story": "Second draft."}),
        (heroes.immortalise, hero, {"memorial": "A late poem."}),
        (village.edit_note, note, {"text": "Hush."}),
    ]
    for edit in edits:
        with pytest.raises(Refusal, match="That era is closed"):
            history.do("North", *edit)
    assert history.press("reopen-era", era, who="North").status_code == 422
    history.press("reopen-era", era)
    assert "The GM has reopened this era" in history.read("era", era, who="East")
    with pytest.raises(Refusal, match="Only the GM and that season's storyteller"):
        history.do("East", *edits[0])
    history.do("North", *edits[0])
    rewrite = history.entry
    for edit in edits[1:]:
        history.do("North", *edit)
    history.press("close-again", era)

    page = history.read("era", era, who="East")
    assert all(said in page for said in ("Second draft.", "A late poem.", "Hush.")) and "reopened" not in page
    versions = history.read("versions", season, who="East")
    assert versions.index("Second draft.") < versions.index("First draft.")
    with pytest.raises(Refusal, match="closed Era 1 again"):
        history.do("North", undo.undo, rewrite)


def test_a_published_era_is_read_by_anyone_without_its_secrets_until_it_is_withdrawn(history):
    history.tell("[[North]] was here.")
    history.do("GM", village.write_note, "Xyzzy.")
    era = history.close()
    history.tell("A later age.")
    assert history.press("publish-era", era, who="North").status_code == 422
    history.press("publish-era", era)
    key = Era.objects.get(id=era.id).public_key
    addresses = [reverse(name, args=[key]) for name in ("published", "download-published")]
    for address in addresses:
        page = history.client().get(address).text
        assert "North was here." in words(Client().get(address).text)
        assert not any(hidden in page for hidden in ("Xyzzy", "A later age", history.gm.campaign.key))
    assert addresses[1] in history.html("era-book", era, who="East")
    Campaign.objects.update(deleted_at="2026-01-01T00:00Z")
    assert Client().get(addresses[0]).status_code == 404
    Campaign.objects.update(deleted_at=None)
    history.press("withdraw-era", era)
    history.press("publish-era", era)
    assert [Client().get(address).status_code for address in addresses] == [404, 404]


def test_a_stranger_finds_nothing(history):
    season, era = history.tell(), history.scene().era
    pages = [("chronicle",), ("timeline",), ("hall",), ("search",), ("named",), ("versions", season)]
    pages += [("life", history.guild("North")), ("era", era), ("era-book", era), ("download-era", era)]
    assert {Client().get(history.url(*page)).status_code for page in pages} == {404}
    note = history.do("GM", village.write_note, "Hush.")
    assert history.client().get(history.url("life", Note.objects.get(id=note.id))).status_code == 404


def test_the_charts_follow_the_score_and_the_gold(history):
    history.tell()
    history.do("East", guilds.give_gold, history.guild("East"), history.guild("West"), 15)
    history.settle()
    history.add_guild("Late")
    history.tell()
    told = telling(history)
    assert (told.race.lines[0].name, told.race.lines[0].values[:2]) == ("North and South", [0, 7])
    gold = {line.name: line.values for line in told.fortunes.lines}
    assert (gold["East"], gold["West"], gold["Late"]) == ([20, 5, 5], [20, 35, 35], [None, 20, 20])


def test_twelve_lines_differ_without_colour_and_stay_inside_the_chart():
    drawn = chart("Gold", "Season", [("0", ""), ("1", "")], [(str(n), [-7 * n, 1000 * n]) for n in range(12)])
    assert len({(line.dash, line.sample) for line in drawn.lines}) == 12
    heights = [int(point.split(",")[1]) for line in drawn.lines for point in line.points.split()]
    assert min(heights) >= 10 and max(heights) <= 180


def test_an_eras_page_makes_as_many_queries_however_long_the_history(history):
    def queries(era):
        client = history.client()
        with CaptureQueriesContext(connection) as made:
            assert client.get(history.url("era", era)).status_code == 200
        return len(made)

    def play_era(seasons):
        for _ in range(seasons):
            history.tell("[[North]] and [[East]].", East="5D")
            history.do("East", plays.spend, history.guild("East"), ["5D"], "gold", line="For [[West]].")
            history.do("East", rolls.pin_roll, history.do("East", rolls.roll_dice, "1d6"), True)
            history.do("East", items.find_item, history.heroes("East")[0], "A spoon", [])
            history.settle()
        era = history.close()
        for name in ("North", "East", "South", "West"):
            history.do(name, heroes.suggest_heroes, history.guild(name), Random(1))
        return era

    short = queries(play_era(1))
    play_era(1)
    assert queries(play_era(2)) == short
