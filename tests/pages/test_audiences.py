"""A hidden thing reaches those whom the screen named, and nothing betrays it to anyone else."""

import pytest

from campaigns.actions import rolls, story
from campaigns.models import Entry, Roll
from games.tray.models import Roll as TrayRoll
from tests.pages.visitor import Visitor


def sees(group, who, words):
    return words in group.page(who, "dice").text


def pressed_with_the_pad(page, words, form, **chosen):
    """As a browser does it: a button outside the pad's form sends that form only if it says so."""
    button = next(b for b in page.root.all("button") if b.text.startswith(words))
    return page.press(words, **(chosen if button.attrs.get("form") == form else {}))


@pytest.mark.parametrize("button", ["Weather", "Roll again"])
def test_every_way_to_roll_obeys_the_audience_on_screen(group, button):
    group.do("East", rolls.save_roll, "Weather", "2d6")
    group.do("East", rolls.roll_dice, "d20")
    pressed_with_the_pad(group.page("East", "dice"), button, "dice-form", audience="secret")
    assert [(roll.secret, roll.confidant) for roll in Roll.objects.all()] == [(False, None), (True, None)]


def test_again_in_the_tray_obeys_the_secret_box(db):
    visitor = Visitor()
    visitor.get("/dice/").press("Roll", expression="d20")
    pressed_with_the_pad(visitor.get("/dice/"), "Again", "roll", secret=True)
    assert [roll.secret for roll in TrayRoll.objects.order_by("id")] == [False, True]


@pytest.mark.parametrize(("first", "chosen"), [("secret", "public"), ("secret", "private"), ("private", "secret")])
def test_a_hidden_roll_is_never_repeated_for_a_wider_audience(group, first, chosen):
    group.do("East", rolls.roll_dice, "d20 # poison", first)
    pressed_with_the_pad(group.page("East", "dice"), "Roll again", "dice-form", audience=chosen)
    assert (group.latest(Roll).secret, group.latest(Roll).confidant) == (True, None)


def test_the_private_choice_names_who_will_see_the_roll(group):
    assert "Me and the GM (GM)" in group.page("East", "dice").text
    group.season("S")
    assert "Me and the storyteller (North's player)" in group.page("East", "dice").text
    assert "Me and the storyteller (North's player)" in group.dialog("East", "check", group.heroes("East")[0]).text


def test_a_private_roll_is_refused_if_someone_other_than_the_form_named_would_see_it(group):
    group.season("S")
    box, check = group.page("East", "dice"), group.dialog("East", "check", group.heroes("East")[0])
    group.do("GM", story.hand_over_season, group.guild("West"))
    assert "now seen by West's player" in box.refused("Roll", expression="d20", audience="private").mistakes
    assert "now seen by West's player" in check.refused(audience="private").mistakes
    assert not Roll.objects.exists()


def test_a_private_roll_follows_the_storytellers_role_and_one_for_the_gm_does_not(group):
    group.do("East", rolls.roll_dice, "d20 # for the GM", "private")
    group.season("S")
    group.do("GM", story.hand_over_season, group.guild("West"))
    group.do("East", rolls.roll_dice, "d20 # for the teller", "private")
    group.do("GM", story.hand_over_season, group.guild("South"))
    assert [who for who in group.people if sees(group, who, "for the teller")] == ["East", "South"]
    assert [who for who in group.people if sees(group, who, "for the GM")] == ["GM", "East"]
    assert "for the teller" in group.page("South", "journal").text


def test_undoing_a_spend_betrays_no_hidden_roll_against_it(group):
    group.season("S", East="5C")
    group.spend("East", "5C", "creatures")
    spent = group.latest(Entry)
    attempt = rolls.Attempt(group.heroes("North")[0], "body")
    group.do("North", rolls.roll_check, attempt, group.scene().threats[0], audience="secret")
    group.page("GM").press("Undo", f"entry-{spent.number}")
    assert group.threats() == []
    assert sees(group, "North", "against Creatures")


def test_a_roll_that_needs_a_ruling_cannot_be_kept_from_whoever_rules(group):
    group.season("S")
    group.threat(10)
    dialog = group.dialog("East", "check", group.heroes("East")[0])
    assert "North's player has to rule" in dialog.refused(audience="secret").mistakes
    assert not Roll.objects.exists()
    dialog.press(audience="private")
    assert group.page("North").offers("Apply")


def test_two_guilds_that_enter_one_real_card_learn_nothing_and_the_gm_has_it_mended(group):
    group.record_hand()
    group.page("West").press("Keep these", card=["AS", "2H"])
    group.page("South").press("Keep these", card=["AS", "3H", "4H"])
    for who in ("West", "South"):
        assert "same card" not in group.page(who).text
    told = group.page("GM")
    assert "South and West have entered the same card" in told.text
    assert told.cards() == set()
    told.press("Ask them to check")
    group.page("South", "dice").open("Check my cards").press(card=["AC", "3H", "4H"])
    group.page("West").open("Check my cards").press()
    assert "same card" not in group.page("GM").text
    assert (group.page("South").cards(), group.page("West").cards()) == ({"AC", "3H", "4H"}, {"AS", "2H"})


def test_spending_a_card_that_another_guild_also_entered_leaves_theirs_alone(group):
    group.season("S", East="5D", West="5D")
    group.spend("East", "5D", "gold")
    assert [group.scene().cards_held(group.guild(name)) for name in ("East", "West")] == [0, 1]
