"""A season's pages and dialogs."""

import pytest

from campaigns.models import Building, Goal, Lore, Note, Play, Season, Threat
from campaigns.rules import calendar
from tests.pages.group import taken_back
from tests.sweeps import one_in


def spend(group, who, *cards):
    return group.page(who).press("Spend these cards", card=list(cards)).follow()


def test_the_storyteller_dates_writes_and_opens_a_season(either):
    either.season("C", stage=Season.Stage.OPENING, North="5C 7C KC")
    page = either.page("North")
    page.press("Autumn")
    page.open("Write it").press(title="Wolves", story="They came **at night**.")
    page.open("Set a goal").press(name="Hold the gate")
    assert "Monsters" in page.open("More ideas").text
    page.press("Lay the opening").follow().press(line="Howling.")
    scene = either.scene()
    assert scene.season.date_name.startswith("Autumn")
    assert [(goal.name, goal.target, goal.reward) for goal in scene.goals] == [("Hold the gate", 10, 5)]
    assert sorted(either.threats()) == [5, 7]
    assert "<strong>at night</strong>" in either.page("East").html


def test_a_play_is_made_backed_amended_written_and_undone(either):
    either.season("S", North="3D", East="9D 4C")
    assert "Tap the cards" in spend(either, "East").mistakes
    assert "one suit" in spend(either, "East", "9D", "4C").mistakes
    spend(either, "East", "9D").press()
    either.page("North").open("Add one of my cards").press()
    assert either.guild("East").gold == 20 + 9 + 3
    either.page("North").open("Amend the amount").press(**{"0": 2})
    either.page("West").open("Write its line of story").press(line="A purse in the well.")
    assert (either.guild("East").gold, either.latest(Play).line) == (22, "A purse in the well.")
    for _ in range(4):
        either.page("GM", "journal").press(*first_undo(either.page("GM", "journal")))
    assert either.guild("East").gold == 20
    assert either.page("East").cards(f"hand-{either.guild('East').number}") == {"9D", "4C"}


def first_undo(page):
    return "Undo", page.offers("Undo")[0].within("li").attrs["id"]


@pytest.mark.parametrize("trump", one_in(2, "SCDH"))
def test_every_choice_that_the_dialog_offers_can_be_played_as_it_stands(group, trump):
    cards = ["QS", "QC", "QD", "QH", "LOW"]
    group.season(trump, East=" ".join(cards), North=f"K{trump} HIGH", South="2D")
    group.building("East", 5), group.threat(9, "sickness"), group.threat(9, "collector", levy="quarter")
    group.set(group.heroes("East")[0], sick=True)
    group.spend("South", "2D", "free")
    for who, card in [*(("East", card) for card in cards), ("North", f"K{trump}"), ("North", "HIGH")]:
        dialog = group.dialog(who, "spend", group.guild(who), query=f"?card={card}")
        for effect in [o.attrs["value"] for o in dialog.form.all("input", name="effect") if "disabled" not in o.attrs]:
            with taken_back():
                dialog.press(effect=effect)
                assert (group.latest(Play).cards, group.latest(Play).effect) == ([card], effect)


def test_a_line_typed_for_cards_that_can_no_longer_be_played_is_kept(group):
    group.season("S", East="9D")
    dialog = spend(group, "East", "9D")
    group.settle()
    answer = dialog.refused(line="A purse in the well.")
    assert answer.response["Content-Type"].startswith("text/plain"), "so that the dialog stays as it is"


def test_the_story_tools(group):
    group.season("S")
    page = group.page("North")
    page.open("Threat").press(name="Wolves", deadly=True)
    page.open("Target").press(target=15)
    page.open("Add a building").press(name="A mill", strength=5, guild=group.guild("East"))
    page.open("Goal").press(name="Find the child")
    page.open("Change the date").press(time=2)
    page = group.page("North", "village")
    page.open("Edit Wolves").press(strength=4)
    page.open("Edit Find the child").press(status="dropped")
    page.open("Answer").press(surroundings="Marsh")
    page.open("Name one").press(name="The ford", kind="place")
    group.page("East", "almanac").open("Place The ford").open("Edit").press(text="Deep")
    group.page("East", "village").open("Edit it").press(name="Our mill")
    group.page("North").open("Hand the season over").press(guild=group.guild("West"))
    scene, threat, mill = group.scene(), group.latest(Threat), group.latest(Building)
    assert (threat.strength, threat.deadly, mill.name, mill.strength) == (4, True, "Our mill", 5)
    assert (scene.season.target, scene.season.date, scene.storyteller) == (
        15,
        calendar.date_of(1, 2),
        group.people["West"],
    )
    assert (scene.campaign.surroundings, group.latest(Lore).text, group.latest(Goal).status) == (
        "Marsh",
        "Deep",
        "dropped",
    )


@pytest.mark.parametrize(("tool", "typed"), [("Write a secret note", "text"), ("Prepare a hidden threat", "name")])
def test_a_secret_is_written_edited_and_revealed(group, tool, typed):
    group.season("S")
    group.page("North", "secrets").open(tool).press(**{typed: "A troll"})
    group.page("North", "secrets").open("Edit").press(**{typed: "Two trolls"})
    assert "troll" not in group.page("GM", "screen").html
    group.page("North", "secrets").confirm("Reveal")
    assert "Two trolls" in group.page("East").text
    assert not (group.latest(Note) or group.latest(Threat)).secret


def test_sending_heroes_leaves_those_whom_others_sent_meanwhile(group):
    group.season("S")
    group.page("North").open("Goal").press(name="Find the child")
    east, west = group.heroes("East")[0], group.heroes("West")[0]
    forms = [group.page(who).open("Try").open("Send heroes now") for who in ("East", "GM")]
    forms[0].press(**{str(east.number): True})
    forms[1].press(**{str(west.number): True})
    assert group.now(east).goal == group.now(west).goal == group.latest(Goal)


def test_settling_up_applies_the_preview_as_amended(either):
    either.season("S", East="9D")
    either.building("East", 12), either.threat(6), either.threat(3, "sickness")
    either.page("North").press("Last call")
    answer = either.page("North").open("Settle up").press(**{f"gold-{either.guild('West').number}": -4})
    assert (either.gold(), either.threats()) == ([20, 22, 20, 16], [6])
    assert sum(hero.sick for hero in either.scene().heroes) == 1
    assert either.scripts or answer.follow().status == 200


def test_a_preview_of_settling_up_that_is_out_of_date_is_shown_afresh(either):
    either.season("S")
    preview = either.page("North").open("Settle up")
    either.building("East", 10)
    again = preview.refused()
    assert "Something happened" in again.mistakes
    assert either.scene().season
    again.press()
    assert either.guild("East").gold == 22


def test_the_recap_reads_a_linked_name_as_its_words(group):
    group.season("S", East="9D")
    group.spend("East", "9D", "gold", line="It lay under [[The ford|the ford]].")
    group.page("GM", "screen").press("End tonight")
    assert "It lay under the ford." in group.page("East").part("recap").text


def test_the_recap_shows_the_storys_emphasis_and_not_its_marks(group):
    group.season("S", East="9D")
    group.page("East").open("Write the story").press("Save", story="They came by the *causeway*.")
    group.page("GM", "screen").press("End tonight")
    assert "They came by the causeway" in group.page("East").part("recap").text


def test_ending_tonight_leaves_a_recap_and_a_file_to_take_home(group):
    group.season("S", East="9D 4C", West="KH")
    group.spend("East", "9D", "gold", line="A purse in the well.")
    group.threat(7)
    group.page("GM", "screen").press("End tonight")
    page = group.page("East")
    assert all(
        words in page.part("recap").text for words in ("A purse in the well.", "Trouble (7)", "North and South: ")
    )
    keepsake = page.open("Save this and my sheet")
    assert keepsake.response["Content-Disposition"] == 'attachment; filename="testing-so-far.html"'
    assert all(words in keepsake.text for words in ("A purse in the well.", "4♣", group.heroes("East")[0].name))
    assert "K♥" not in keepsake.html
    assert not keepsake.root.all("script", "link", "form", "a")
    assert all(image.attrs["src"].startswith("data:") for image in keepsake.root.all("img"))
    page.press("Play on")
    assert group.page("West").offers("Spend these cards")
