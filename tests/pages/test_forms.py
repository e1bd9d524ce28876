"""What holds for every form: mistakes, repeats, limits, odd input, and two people at once."""

from itertools import cycle

import pytest

from campaigns.models import Item, Lore
from tests.pages.group import Group, everything_stored, taken_back
from tests.pages.test_access import ROUTES, address
from tests.pages.visitor import required_in, values_in
from tests.sweeps import one_in

IN_THE_VILLAGE = [name for name, route in ROUTES.items() if route.kind == "dialog" and route.who < ROUTES["front"].who]
# Those that another stage of the game opens are sent in the other files.
LATER = {"table_close", "seats", "seat-latecomer", "heirloom", "record-hand", "close-era"}
LATER |= {"switch-game", "name-troubles", "grow", "write-motion", "make-offer", "call-in-favour", "write-ambition"}
LATER |= {"christen-era", "pick-legend"}
DIALOGS = [name for name in IN_THE_VILLAGE if name not in LATER]
EDITS = [name for name in DIALOGS if name.startswith("edit-")] + ["condition", "story", "line", "amend", "house-rules"]
# These take several kinds of number, and answer any other with "That has just been dealt with."
ANY_DANGER = {"who-tries", "set-out"}
MACHINERY = {"csrfmiddlewaretoken", "token", "back", "books"}
ODD = ["", "   ", "\x00", "9" * 30, "[" * 5000]


def opened(world, name):
    visitor = next(visitor for viewer, visitor in world.viewers.items() if viewer in ROUTES[name].who)
    visitor.scripts = True
    page = visitor.get(address(world, name), dialog=True)
    assert page.status == 200, page.mistakes
    return page


def send(page, changes):
    return page.visitor.post(page.form.attrs["action"], page.values | required_in(page.form) | changes)


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_sent_back_as_it_came_changes_nothing(world, name):
    opened(world, name).press()
    assert everything_stored() == world.at_first


@pytest.mark.parametrize("name", one_in(3, DIALOGS))
def test_odd_input_is_taken_or_refused_with_a_reason(world, name):
    try_odd_input(opened(world, name))


def try_odd_input(page):
    controls = page.form.all("input", "textarea", "select")
    kinds = {c.attrs["name"]: c.attrs.get("type", c.tag) for c in controls if c.attrs["name"] not in MACHINERY}
    # Django checks every field whatever the others hold, but the action is reached only if they are all sound.
    tries = [(set(kinds), odd) for odd in ODD]
    tries += [({n for n in kinds if kinds[n] in ("text", "textarea")}, odd) for odd in ("\x00", "'\"<\\{0}%s\x00")]
    tries += [({c.attrs["name"] for c in controls if "max" in c.attrs}, "max")]
    most = {c.attrs["name"]: c.attrs.get("max") for c in controls}
    for fields, odd in tries:
        with taken_back():
            answer = send(page, {field: most[field] if odd == "max" else odd for field in fields})
            assert answer.accepted or (answer.status == 422 and answer.mistakes), (fields, odd[:20])


@pytest.mark.parametrize("name", one_in(2, DIALOGS, turn=1))
def test_text_past_the_limit_is_refused_and_kept_and_a_repeat_does_nothing(world, name):
    page, before = opened(world, name), everything_stored()
    limits = {c.attrs["name"]: 120 for c in page.form.all("input", type="text") if c.attrs["name"] != "expression"}
    limits |= {control.attrs["name"]: 50_000 for control in page.form.all("textarea")}
    if limits:
        typed = {field: ["é" * (limit + 1)] for field, limit in limits.items()}
        answer = send(page, typed)
        assert f"the limit is {min(limits.values())}" in answer.mistakes
        assert typed.items() <= values_in(answer.form).items()
        assert everything_stored() == before
    sound = {field: "é" * limit for field, limit in limits.items() if not field.startswith("skill")}
    first = send(page, sound)
    once = everything_stored()
    assert send(page, sound).status == first.status
    assert everything_stored() == once


def test_buttons_take_odd_values(world):
    for name, route in ROUTES.items():
        for odd in ("", "\x00", "9" * 30) if route.kind == "button" and route.sent else ():
            visitor = world.viewers["player" if "player" in route.who else "gm"]
            with taken_back():
                answer = visitor.post(address(world, name), dict.fromkeys(route.sent, odd))
                assert answer.accepted or answer.status == 422, (name, odd)


def test_pages_take_odd_queries(world):
    for name in ("guild", "dice", "journal", "check", "chances", "recruit", "spend", "new-match", "play", "type-code"):
        for odd in ("%00", "9" * 30, "-1.x"):
            words = ("against", "before", "who", "kind", "price", "card", "game", "uncover", "code", "back", "using")
            query = "?" + "&".join(f"{word}={odd}" for word in words)
            answer = world.viewers["player"].get(world.address(name, ROUTES[name].things) + query, dialog=True)
            assert answer.status in (200, 404, 422), (name, odd)


def test_a_number_of_another_kind_or_another_village_names_nothing(world):
    world.turn_to_the_full_game()
    other = Group(["Elsewhere"])
    far = cycle([other.guild("Elsewhere").id, 10**30])
    gm, before = world.viewers["gm"], everything_stored()
    for name, route in ROUTES.items():
        if route.things and hasattr(world.things.get(route.things[0]), "campaign_id") and name not in ANY_DANGER:
            wrong_kind = world.things["entry" if route.things[0] != "entry" else "hero"].number
            for number in (wrong_kind, next(far)):
                path = world.address(name, [number, *route.things[1:]])
                assert (gm.post(path, route.sent) if "POST" in route.methods else gm.get(path)).status == 404, (
                    name,
                    number,
                )
    assert everything_stored() == before
    assert gm.get(other.url("play")).status == 404


def test_a_button_pressed_twice_acts_once(either):
    sheet = either.sheet("East")
    sheet.press("Body")
    once = everything_stored()
    sheet.press("Body")
    assert everything_stored() == once
    either.sheet("East").press("Body")
    assert everything_stored() != once


def test_two_people_saving_the_same_text_see_both_versions(either):
    either.season("S")
    mine, theirs = (either.page(who).open("Write the story") for who in ("East", "West"))
    theirs.press(story="Wolves came.\r\nAt night.", title="Wolves")
    conflict = mine.refused(story="Bears came.")
    assert "Wolves came.\nAt night." in conflict.mistakes
    assert conflict.values["story"] == ["Bears came."]
    conflict.press()
    season = either.scene().season
    assert (season.title, season.story) == ("Wolves", "Bears came.")
    assert "Wolves came." in either.page("West", "versions", season).text


def test_a_conflict_over_a_choice_names_it_in_words(group):
    hero = group.hero("East")
    mine = group.dialog("East", "condition", hero)
    group.dialog("GM", "condition", hero).press(hurt=2)
    assert "Until the next season ends" in mine.refused(hurt=1).mistakes


def test_rows_that_someone_else_added_meanwhile_stay(group):
    hero = group.hero("East", (3, 3, 3, 1), ("dice", 1, "Mind"))
    item = group.latest(Item)
    mine = group.dialog("East", "edit-item", item)
    for row in (1, 2, 3):
        group.dialog("GM", "edit-item", item).press(**{f"bonus-{row}-aim": f"aim {row}"})
    mine.press(name="Mine")
    assert len(group.scene().items_of(hero)[0].bonuses) == 4


def test_a_row_typed_after_someone_else_removed_rows_is_not_lost(group):
    hero = group.hero("East", skills=[("a", "body"), ("b", "body"), ("c", "body")])
    mine = group.dialog("East", "edit-hero", hero)
    group.dialog("GM", "edit-hero", hero).press(skill__1__name="", skill__2__name="")
    mine.press(skill__3__name="lying")
    assert [skill["name"] for skill in group.now(hero).skills] == ["a", "lying"]


def test_a_dialog_opened_as_a_page_leads_back_to_the_game(db):
    group = Group(scripts=False)
    assert group.page("East", "village").open("Name one").press(name="The ford").leads_to == group.url("play")
    assert group.page("East", "dice").press("Roll", expression="d6").leads_to == group.url("dice")
    assert group.latest(Lore).name == "The ford"


def test_a_form_that_is_refused_outright_still_shows_what_was_typed(db):
    group = Group(scripts=False)
    group.season("S")
    threat = group.dialog("North", "new-threat")
    group.settle()
    answer = threat.refused(name="The miller did it.")
    assert "Only the storyteller" in answer.mistakes
    assert "The miller did it." in answer.html
