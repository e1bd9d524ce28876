"""The seasons as a story."""

from collections import Counter
from random import Random

from campaigns.actions import council, deeds, guilds, heroes, nights, plays, story
from campaigns.actions.village import add_threat
from campaigns.chronicle.excerpts import draft_of
from campaigns.chronicle.narration.phrases import CALLBACKS, PHRASES, facts_told
from campaigns.chronicle.narration.steps import steps_of
from campaigns.chronicle.telling import Telling
from campaigns.events import facts_of
from campaigns.events.sentences import SENTENCES
from campaigns.ghosts.simulation import TABLES, Simulation
from campaigns.models import Entry, Era, Hero
from campaigns.rules.troubles import LINES
from campaigns.state.deed_lines import suggested_lines
from tests.campaigns.conftest import founded, village  # noqa: F401
from tests.full_game.conftest import full  # noqa: F401
from tests.pages.visitor import Visitor


def chapters(table):
    scene = table.scene()
    return Telling(scene, scene.era).chapters


def told(table, season=-1):
    return [(passage.words, passage.text) for passage in chapters(table)[season].passages]


def text(table, season=-1):
    return " ".join(ours for _, ours in told(table, season))


def test_a_phrase_uses_only_the_facts_of_its_event():
    for kind in PHRASES.keys() & SENTENCES.keys():
        assert set(facts_told(kind)) <= facts_of(kind) | {"time"}, kind
    assert not CALLBACKS.keys() & SENTENCES.keys()


def test_a_season_is_told_in_the_order_that_it_happened_with_the_groups_words_first(history):
    history.tell(East="5D 6D")
    history.do("East", plays.spend, history.guild("East"), ["5D"], "gold", line="We *sold* the bucket.")
    history.do("GM", add_threat, name="The wolves", strength=9)
    history.do("West", heroes.set_fate, history.heroes("West")[0], Hero.Fate.RETIRED)
    first, second = told(history)
    assert first == ("We *sold* the bucket.", "East grew richer.")
    assert second[0] == "" and second[1].index("the wolves") < second[1].index("retired")


def test_like_events_share_a_sentence_and_sums_stay_in_the_books(history):
    history.tell(East="5D", West="6D")
    for name, card in (("East", "5D"), ("West", "6D")):
        history.do(name, plays.spend, history.guild(name), [card], "gold")
    assert told(history) == [("", "East and West grew richer.")]
    assert [step.books for step in chapters(history)[0].steps] == [
        "East spent 5♦. East gains 5 gold.",
        "West spent 6♦. West gains 6 gold.",
    ]


def test_what_changed_nothing_is_left_out(history):
    history.tell(East="5D")
    history.do("GM", story.set_target, 12)
    history.settle()
    assert told(history) == []


def test_a_hero_is_named_in_full_once(history):
    hero = history.heroes("West")[0]
    history.do("West", heroes.edit_hero, hero, {"name": "Ada Yarrow", "occupation": "Night watch"})
    history.tell()
    history.do("West", heroes.set_fate, hero, Hero.Fate.RETIRED)
    history.do("West", heroes.set_fate, hero, Hero.Fate.ACTIVE)
    assert text(history) == "Ada Yarrow the night watch, of West, retired. Ada came back to West."


def test_typed_words_keep_their_own_ending_and_stay_text(history):
    history.tell()
    history.do("East", guilds.change_gold, history.guild("East"), 5, "<b>{guild}</b>, at last!")
    assert text(history) == "East came into gold: “<b>{guild}</b>, at last!”"
    assert "&lt;b&gt;{guild}" in history.html("chronicle")


def test_a_council_is_one_paragraph(full):  # noqa: F811
    full.second_season()
    full.council("curfew")
    full.vote(North="aye", East="nay", South="aye", West="aye")
    full.do("North", council.close_council, passes=True)
    assert (
        "The council met over “Curfew”. The case for it was this: “Doors barred at dusk, and no trade by candlelight.” "
        "North, South and West voted for it, and East against. It became the law."
    ) in [ours for _, ours in told(full)]


def test_a_vote_is_not_told_until_all_are_shown(full):  # noqa: F811
    full.second_season()
    full.council("curfew")
    full.vote(East="nay")
    assert "East" not in text(full)


def test_a_later_season_calls_back_to_an_earlier(full):  # noqa: F811
    full.story()
    foe = full.foe(20)
    full.deed("East", foe, 19)
    date = full.scene().season.date_name.lower()
    full.set_hearths(40)
    full.settle()
    full.story()
    full.deed("West", foe, 24)
    full.settle()
    assert f"Fires had last gone out in the {date}." in text(full)
    assert "had last gone out" not in text(full, 0)


def test_a_suggested_line_is_the_narrators_and_goes_if_the_result_changes(full):  # noqa: F811
    full.story()
    deed = full.deed("East", full.foe(20), 24)
    deed = full.scene().get(type(deed), deed.number)
    line = suggested_lines(deed)[0]
    full.do("East", deeds.write_deed_line, deed, line)
    ending = line.rpartition(deed.hero.name)[2]
    assert ending in text(full) and not any(words for words, _ in told(full))
    full.do("North", deeds.overrule_deed, deed, "miss")
    assert ending not in text(full) and not any(words for words, _ in told(full))


def test_no_pattern_is_more_than_one_in_twenty_of_an_eras_sentences(db):
    simulation = Simulation("Testing", TABLES["mixed"], Random(5))
    simulation.play_era()
    telling = Telling(simulation.scene, simulation.scene.rows(Era).first())
    sentences = [one for chapter in telling.chapters for passage in chapter.passages for one in passage.sentences]
    assert max(Counter(one.pattern for one in sentences).values()) <= len(sentences) / 20


def test_the_told_text_is_a_draft_that_can_take_its_place(history):
    season = history.tell("It was dry.", East="5D")
    history.do("East", plays.spend, history.guild("East"), ["5D"], "gold", line="We sold the bucket.")
    history.do("GM", add_threat, name="Xyzzy", strength=9, secret=True)
    history.settle()
    assert draft_of(history.scene(), season) == "We sold the bucket.\n\nEast grew richer."
    gm = Visitor(history.people["GM"])
    gm.get(history.url("chronicle")).open("Retell it from this draft").press()
    season.refresh_from_db()
    assert (season.story, season.retold) == ("It was dry.\n\nWe sold the bucket.\n\nEast grew richer.", True)
    assert "As the app told it" in history.read("chronicle")


def test_the_story_so_far_is_the_same_telling_without_secrets(history):
    history.tell("It was dry.", East="5D")
    history.do("East", plays.spend, history.guild("East"), ["5D"], "gold", line="We sold the bucket.")
    history.do("GM", add_threat, name="Xyzzy", strength=9, secret=True)
    history.do("GM", nights.end_tonight)
    page = history.read("play")
    assert "It was dry. We sold the bucket. East grew richer." in page and "Xyzzy" not in page


def test_a_suggested_line_is_told_once_an_era(full, monkeypatch):  # noqa: F811
    monkeypatch.setitem(LINES, "clean", ("{hero} laughed at {foe}.",) * 3)
    full.story()
    for guild in ("East", "West"):
        deed = full.deed(guild, full.foe(10), 20)
        deed = full.scene().get(type(deed), deed.number)
        full.do(guild, deeds.write_deed_line, deed, suggested_lines(deed)[0])
    assert text(full).count("laughed at") == 1 and deed.hero.name in text(full)


def test_a_twist_is_told_once_whether_or_not_it_stays_in_the_story(full):  # noqa: F811
    full.story()
    twist = {"kind": "twist_revealed", "text": "Marl has the key."}
    chapter = chapters(full)[-1]
    chapter.entries = [Entry(id=chapter.season.id + 1, action="reveal_twist", events=[twist])]
    for written, times in (("Dry. [[Marl]] has the key.", 0), ("Dry.", 1)):
        chapter.season.story = written
        assert [event for step in steps_of(chapter, {}, {}) for event in step.events].count(twist) == times
