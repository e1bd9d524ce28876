"""A page's queries do not grow with what it shows, or with the campaign's age."""

from random import Random

from campaigns.actions import check_results, eras, heroes, rolls, story, village
from tests.campaigns.village import SEATS
from tests.pages.group import statements

PAGES = ["play", "screen", "journal", "dice", "village", "group", "secrets", "keepsake", "village-tavern", "chronicle"]


def counts(group, only=()):
    east, hero, scene = group.guild("East"), group.heroes("East")[0], group.scene()
    paths = {name: group.url(name) for name in PAGES}
    paths |= {name: group.url(name, east) for name in ("guild", "paper-sheet", "shop")}
    paths |= {"tv": f"/tv/{scene.campaign.tv_key}/", "check": group.url("check", hero)}
    paths |= {name: group.url(name, scene.goals[0]) for name in ("who-tries", "send")}
    found = {}
    for who in ("GM", "East"):
        visitor = group.visitor(who)
        for name in only or paths:
            with statements() as asked:
                assert visitor.get(paths[name]).status == 200
            found[who, name] = len(asked)
    return found


def more_of_everything(group, card):
    hero, threat = group.hero("East", (3, 3, 3, 1), ("dice", 1, "Mind")), group.threat(30)
    goal = group.do("GM", story.set_goal, "Hold the gate", 10, 5)
    group.do("East", heroes.send_on_goal, hero, goal)
    rival = rolls.Attempt(group.hero("West"), "body")
    for against in (threat, goal, rival, threat):
        roll = group.do("GM", rolls.roll_check, rolls.Attempt(hero, "body"), against)
    group.do("GM", check_results.set_result_aside, roll)
    group.do("GM", rolls.pin_roll, roll, True)
    group.building("East", 5)
    group.do("GM", village.add_lore, "place", f"Ford {card}", "Near [[East]].")
    group.do("GM", village.write_note, "About [[East]].")
    group.spend("East", card, "gold", line="For [[West]].")


def test_no_page_asks_more_as_heroes_rolls_and_entries_are_added(group):
    group.season("S", East="2D 3D 4D 5D 6D")
    more_of_everything(group, "5D")
    more_of_everything(group, "6D")
    more_of_everything(group, "2D")  # by now the first play is folded away
    before = counts(group)
    more_of_everything(group, "3D")
    more_of_everything(group, "4D")
    assert counts(group) == before


def test_the_sheet_and_the_gms_screen_ask_the_same_in_any_era(group):
    seen = []
    for _ in range(4):
        group.season("S", East="2D 3D")
        more_of_everything(group, "2D")
        seen.append(counts(group, ["guild", "screen"]))
        group.do("GM", eras.end_era_early)
        group.do("GM", eras.close_era)
        for name in SEATS:
            group.do(name, heroes.suggest_heroes, group.guild(name), Random(1))
    assert seen[1] == seen[2] == seen[3]  # the first era has no forebears to look for
