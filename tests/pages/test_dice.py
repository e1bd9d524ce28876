"""The campaign's dice."""

import pytest

from campaigns.actions import rolls
from campaigns.models import Entry, Roll
from tests.pages.visitor import Visitor

PEOPLE = ("GM", "North", "East", "West", "TV")


def who_sees(group, words):
    tv = Visitor().get(f"/tv/{group.scene().campaign.tv_key}/")
    return {who for who in PEOPLE if words in (tv if who == "TV" else group.page(who, "dice")).html}


def log(page):
    return [item.all("b")[0].text for item in page.part("roll-log").all("li") if "id" in item.attrs]


@pytest.mark.parametrize(
    ("audience", "seen_by"), [("public", set(PEOPLE)), ("private", {"East", "North"}), ("secret", {"East"})]
)
def test_a_roll_is_seen_by_its_audience_until_it_is_revealed(group, audience, seen_by):
    group.season("S")
    group.page("East", "dice").press("Roll", expression="2d6 # omen", audience=audience)
    first = group.latest(Roll)
    group.page("East", "dice").press("Roll again")
    assert who_sees(group, "omen") == seen_by
    if audience != "public":
        assert not group.page("North", "dice").offers("Reveal")
        group.page("East", "dice").confirm("Reveal", f"roll-{first.number}")
        assert who_sees(group, "omen") == set(PEOPLE)
        assert group.now(first).total == first.total


def test_a_roll_cannot_be_undone_or_given_its_total(group):
    page = group.page("East", "dice")
    form = page.offers("Roll")[0].within("form")
    sent = {"csrfmiddlewaretoken": form.all("input")[0].attrs["value"], "expression": "1d6", "total": 99}
    assert page.visitor.post(form.attrs["action"], sent).accepted
    assert 1 <= group.latest(Roll).total <= 6
    assert "cannot be undone" in page.visitor.post(group.url("undo", group.latest(Entry)), sent).mistakes


@pytest.mark.parametrize("typed", ["", "  ", "2d", "\x00", "1001d6", "1d1000001", "1+" * 250 + "1", "1/0"])
def test_what_cannot_be_rolled_is_refused_with_a_reason(world, typed):
    latest = world.latest(Roll)
    assert world.page("East", "dice").refused("Roll", expression=typed).mistakes
    assert world.latest(Roll) == latest


def test_the_log_is_filtered_and_paged_and_a_roll_is_pinned(group):
    group.season("S")
    for number in range(21):
        group.do("West", rolls.roll_dice, f"d6 # w{number}")
    group.do("East", rolls.roll_dice, "d6 # hush", "secret")
    group.do("East", rolls.roll_check, rolls.Attempt(group.hero("East"), "body"))
    group.page("West", "dice").press("Pin to the story")

    def shown(query):
        return log(group.page("East", "dice", query=query))

    assert shown("?kind=pinned") == shown("?kind=checks") == ["East's champion: Body"]
    assert shown("?kind=hidden") == ["East's player: hush"]
    assert "East's champion: Body" in group.page("North", "chronicle").text
    earlier = group.page("East", "dice", query=f"?who={group.people['West'].number}").open("Earlier")
    assert log(earlier) == ["West's player: w0"]
    group.page("West", "dice").press("Unpin")
    assert shown("?kind=pinned") == []


def test_a_saved_roll_is_its_owners_alone(group):
    group.page("East", "dice").press("Roll", expression="4d6kh3+100")
    group.page("East", "dice").open("Save by name").press(name="Weather")
    group.page("East", "dice").press("Weather")
    assert Roll.objects.filter(total__range=(103, 118)).count() == 2
    assert "Weather" not in group.page("GM", "journal").html + group.page("GM", "dice").html
    group.page("East", "dice").press("Forget Weather")
    assert not group.page("East", "dice").offers("Weather")


def test_a_check_with_help_and_real_dice_proposes_its_result(group):
    group.season("S")
    hero, threat = group.hero("East", (2, 3, 3, 2)), group.threat(15)
    dialog = group.page("East").open("Face").open("East's champion")
    chosen = {"using": "body", "helpers": [group.heroes("East")[0]]}
    assert "between 3 and 18" in dialog.refused(**chosen, typed=19).mistakes
    dialog.press(**chosen, typed=11)
    assert "Real dice, typed in" in group.page("West").text
    group.page("North").press("Apply")
    assert (group.now(threat).strength, group.now(hero).ailing) == (10, True)


def test_one_tap_rolls_against_the_chosen_danger_and_the_storyteller_changes_the_result(group):
    group.season("S")
    hero, threat = group.hero("East", (3, 3, 3, 1), ("pips", 30, "against trolls")), group.threat(20)
    sheet = group.sheet("East").open("Trouble")
    sheet.press("Luck", f"hero-{hero.number}", circumstances="against trolls")
    assert 31 <= group.latest(Roll).total <= 36
    group.page("North").open("Change").press(gold=3)
    assert (group.now(threat).strength, group.guild("East").gold) == (0, 23)
    assert "dealt with" in sheet.refused("Body").mistakes


def test_a_contest_shows_its_chances_and_can_be_set_aside(group):
    group.season("S")
    hero, rival = group.hero("East"), group.hero("West")
    contest = {"using": "luck", "against": "rival", "rival": f"{rival.number}:luck"}
    query = "?audience=public&" + "&".join(f"{name}={value}" for name, value in contest.items())
    assert (
        group.page("East", "chances", hero, query=query).html == "1d6 against 1d6: wins 41.7%, draws 16.7%, loses 41.7%"
    )
    group.dialog("East", "check", hero).press(**contest, typed=2, rival_typed=5)
    assert "West's champion wins the contest." in group.page("North").text
    group.page("North").press("Set aside")
    assert not group.page("North").offers("Apply")


@pytest.mark.parametrize(("audience", "shown"), [("public", True), ("secret", False)])
def test_a_new_roll_pops_up_only_on_pages_that_were_already_open(group, audience, shown):
    group.do("East", rolls.roll_dice, "2d6", audience)
    west, path = Visitor(group.people["West"]), group.path("village/")
    assert "fresh-roll" not in west.get(path).html
    assert ("fresh-roll" in west.get(path, dialog=True).html) == shown


def test_the_journal_and_the_chronicle_tell_each_result_of_a_repeat_and_whether_it_passed(group):
    group.season("S")
    group.page("East", "dice").press("Roll", expression="2#d1+1>=2")
    group.page("East", "dice").press("Pin to the story")
    for name in ("journal", "chronicle"):
        assert "Rolled 2 (passed), 2 (passed) (4 in all)." in group.page("West", name).text


@pytest.mark.parametrize("expression", ["d6 # %%poison%%", "d6[%%poison%%]"])
def test_a_roll_cannot_carry_a_private_passage(group, expression):
    assert "private passage" in group.page("East", "dice").refused("Roll", expression=expression).mistakes
