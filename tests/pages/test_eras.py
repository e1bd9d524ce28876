"""Whole evenings, by the pages alone."""

from random import Random

from campaigns.actions import guilds, hands
from campaigns.models import Era
from campaigns.sample.playing import play_hand
from tests.campaigns.village import SEATS
from tests.pages.group import Group
from tests.pages.visitor import Visitor


def boxes(form):
    return [box.attrs["value"] for box in form.all("input", name="card")]


def keep_cards(group):
    while waiting := [share.guild.name for share in group.scene().shares if not share.done]:
        for page in map(group.page, waiting):
            if buttons := page.offers("Keep these"):
                form = buttons[0].within("form")
                page.press("Keep these", card=boxes(form)[: int(form.attrs["data-pick"])])


def tell_the_season(group):
    teller = group.scene().season.storyteller.name
    page = group.page(teller)
    if page.offers("Lay the opening"):
        page.press("Lay the opening").follow().press()
    else:
        page.press("Begin with no opening")
    page = group.page(teller)
    if buttons := page.offers("Spend these cards"):
        page.press("Spend these cards", card=boxes(buttons[0].within("form"))[:1]).follow().press(line="So it went.")
    if page.offers("Last call"):
        page.attempt("Last call")
    group.page(teller).open("Settle up").press()


def test_a_whole_era_is_played_into_the_next(group, monkeypatch):
    rng = Random(2)
    monkeypatch.setattr(hands, "SystemRandom", lambda: rng)
    group.page("GM").open("House rules").press(target=11)
    while group.scene().era.stage != Era.Stage.ENDING:
        group.page("East" if group.scene().latest_season else "GM").press("Deal the")
        play_hand(group.scene().season.table, rng)
        keep_cards(group)
        tell_the_season(group)
    assert max(group.scene().era.score) >= 11

    ending, hero = group.page("East"), group.heroes("East")[0]
    ending.open(f"Immortalise {hero.name}").press(memorial_kind="dish", memorial="Eel pie")
    ending.open("Choose the heirloom of East").press()
    heirloom = next(item for item in group.scene().items if item.heirloom)
    north, east, gold = group.guild("North"), group.guild("East"), group.gold()
    book = group.page("GM").open("Close the era").press(name="The Wet Years", seat__0=east, seat__1=north).follow()
    assert "The Wet Years" in book.text
    assert "Eel pie" in group.page("West", "hall").text

    for name in SEATS:
        group.page(name).press("Suggest them for me")
    assert heirloom.name in group.sheet("East").part("vault").text
    group.page("GM").press("Deal the first hand")
    scene = group.scene()
    assert (scene.era.ordinal, scene.era.score, scene.seats[0], group.gold()) == (2, (0, 0), east.number, gold)
    assert scene.era.first_year >= 51
    assert len(group.page("East").cards("cinch-hand")) == 7


def test_real_cards_are_run_from_the_gms_laptop_alone(db):
    group = Group([])
    for name in SEATS:
        group.page("GM").open("Prepare a guild").press(name=name)
    group.page("GM").open("Seats and partners").press(dealer=3)
    group.page("GM").press("Use real cards")
    form = group.page("GM").open("Enter how it ended")
    taken = [name for name in form.values if name.startswith("took-")]
    told = {"bidder": 0, "bid": 4, "trump": "S", **dict.fromkeys(taken[:4], "others")}
    assert "that opponent tells" in form.refused(**told).mistakes
    wrong = form.refused(**told, higher_trump=3, tricks__0=2, tricks__1=1, tricks__3=2)
    assert "six" in wrong.mistakes or "6" in wrong.mistakes
    wrong.press(tricks__3=3)
    scene = group.scene()
    assert {share.guild.name: share.count for share in scene.shares} == {"North": 3, "East": 2, "South": 1, "West": 5}
    assert (scene.season.storyteller.name, scene.era.score) == ("West", (-4, 4))

    kept = {"North": "2H 3H 4H", "East": "9D 2D", "South": "KC", "West": "5S 6S 2C 3C 4C"}
    place, page = {share.guild.name: f"keep-{share.number}" for share in scene.shares}, group.page("GM")
    for name, cards in kept.items():
        if name == "South":
            assert "already entered" in page.refused("Keep these", place[name], card="9D").mistakes
        page.press("Keep these", place[name], card=cards.split())
    group.page("GM").press("Lay the opening").follow().press()
    group.page("GM").press("Spend these cards", f"hand-{group.guild('East').number}", card="9D").follow().press()
    group.page("GM").press("Last call")
    group.page("GM").open("Settle up").press()
    assert (group.buildings(), group.gold()) == ([11], [20, 29, 20, 22])
    group.page("GM").press("Deal with real cards")
    group.page("GM", "group").open("End the era early").press()
    assert "The era belongs to East and West" in group.page("GM").text


def test_one_device_with_two_guilds_shows_one_hand_at_a_time(group):
    group.do("GM", guilds.set_runner, group.guild("East"), group.people["North"])
    group.page("GM").open("Seats and partners").press(dealer=3)
    group.page("GM").press("Deal the first hand")
    held, covered = group.scene().season.table.state().hand.held, group.page("North")
    assert covered.cards() == set()
    north = covered.open("Show North: their turn")
    assert north.cards() == set(held[0])
    north.press("Pass")
    assert north.visitor.get(north.path).cards() == set()
    assert group.page("North").open("Show East: their turn").cards() == set(held[1])


def test_one_device_with_two_members_switches_between_them(group):
    phone = Visitor(group.people["East"])
    phone.get(group.people["West"].link_path).press("Enter as")
    assert phone.get(group.url("my-guild")).path == group.url("guild", group.guild("West"))
    phone.get(group.url("group")).press("Switch to East's player")
    assert phone.get(group.url("my-guild")).path == group.url("guild", group.guild("East"))


def test_the_gm_takes_an_absent_seat_in_plain_sight_and_its_player_takes_it_back(group):
    group.page("GM").press("Deal the first hand")
    east = set(group.scene().season.table.state().hand.held[1])
    group.page("GM", "group").confirm("Act for it", f"guild-{group.guild('East').number}")
    assert (group.page("GM").cards(), group.page("East").cards()) == (east, set())
    assert "GM took the seat of East" in group.page("West", "journal").text
    group.sheet("East").press("Take it back")
    assert (group.page("GM").cards(), group.page("East").cards()) == (set(), east)
    group.page("GM").confirm("Redeal")
    assert group.page("East").cards() != east
