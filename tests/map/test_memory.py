"""The map follows the game, and remembers it."""

from campaigns.actions import eras, guilds, heroes, survival, village
from campaigns.actions import map as actions
from campaigns.archive.exporting import json_archive
from campaigns.archive.importing import import_archive
from campaigns.chronicle.maps import map_at, map_of_era, map_svg, maps_through_time
from campaigns.map.news import news
from campaigns.map.spots import free_spots
from campaigns.map.survey import survey_of
from campaigns.models import Building, Campaign, Guild
from campaigns.state.map import MOST_PLACES, map_today
from campaigns.state.scene import Scene
from tests.campaigns.village import SEATS, refused


def today(group, who="GM"):
    return map_today(group.scene(who))


def things(on_map):
    return {thing.name: thing for thing in on_map.things}


def spots(group):
    return {thing.name: thing.spot for thing in today(group).things}


def build(group, name, **fields):
    return group.do("GM", village.add_building, name=name, **{"strength": 5, **fields})


def test_the_land_follows_the_answers_until_something_is_built(group):
    group.do("East", village.answer_questions, {"surroundings": "A marsh."})
    assert today(group).land.features == {"marsh"}
    build(group, "The mill")
    group.do("East", village.answer_questions, {"surroundings": "A marsh, below the mountains."})
    assert today(group).land.features == {"marsh"}
    group.do("GM", actions.lay_the_land, 1, ["coast"])
    assert today(group).land.features == {"coast"}


def test_nothing_moves_when_an_earlier_building_is_cleared_away(group):
    first, _ = build(group, "The mill"), build(group, "The inn")
    before = spots(group)
    group.do("GM", village.edit_building, first, {"gone": True})
    build(group, "The school")
    assert spots(group)["The inn"] == before["The inn"]


def test_a_village_older_than_the_map_keeps_the_plots_that_it_was_first_drawn_on(group):
    first, _ = build(group, "The hall"), build(group, "The inn")
    for model in (Guild, Building):
        model.objects.update(spot=None)
    before = spots(group)
    build(group, "The school")
    assert {change["kind"] for change in group.entry.changes} == {"building"} and len(group.entry.changes) == 1
    group.do("GM", village.edit_building, first, {"gone": True})
    del before["The hall"]
    assert spots(group).items() > before.items()


def test_what_undo_brings_back_does_not_push_out_what_took_its_plot(group):
    mill = build(group, "The mill")
    group.do("GM", village.edit_building, mill, {"gone": True})
    cleared = group.entry
    build(group, "The inn", spot=mill.spot)
    group.undo("GM", cleared)
    assert spots(group)["The inn"] == mill.spot != spots(group)["The mill"]


def test_a_builder_may_choose_a_free_spot_and_move_what_is_theirs(group):
    east, (_, chosen, other) = group.guild("East"), free_spots(today(group), most=3)
    group.do("East", village.buy_building, east, None, 5, "The mill", spot=chosen.number)
    mill = group.latest(Building)
    assert mill.spot == chosen.number
    with refused("Something else stands there"):
        group.do("West", village.buy_building, group.guild("West"), None, 5, spot=chosen.number)
    with refused("not yours to move"):
        group.do("West", actions.move_on_map, mill, other.number)
    group.do("East", actions.move_on_map, mill, other.number)
    assert spots(group)["The mill"] == other.number
    group.undo("East")
    assert spots(group)["The mill"] == chosen.number


def test_buildings_that_nobody_names_get_names_of_their_own(group):
    group.season("C", East="JS QS KS")
    for card in ("JS", "QS", "KS"):
        group.spend("East", card, "fortification")
    group.do("East", village.buy_building, group.guild("East"), None, 5, kind="wall")
    names = [building.name for building in group.scene().buildings]
    assert names[0] == "The watchtower"
    assert len(set(names)) == 4 and not any("watchtower" in name for name in names[1:])


def test_a_ruin_stays_when_its_era_closes_but_a_palisade_does_not(group):
    group.season("S")
    build(group, "The old mill", strength=0)
    build(group, "A palisade", kind="wall", temporary=True)
    group.do("GM", eras.end_era_early)
    group.do("GM", eras.close_era)
    assert group.scene().buildings == []
    assert things(today(group)).keys() == {*SEATS, "The old mill"}


def test_the_dead_have_graves_and_some_have_statues(group):
    hero = group.heroes("East")[0]
    group.do("GM", heroes.set_fate, hero, "dead")
    group.do("East", heroes.edit_hero, hero, {"memorial_kind": "statue"})
    assert today(group).graves == (hero.name,)
    assert things(today(group))[hero.name].what == "a statue"


def test_only_so_many_places_come_by_themselves_and_any_entry_can_be_put_there(group):
    places = [group.do("East", village.add_lore, "place", f"Ford {index}") for index in range(MOST_PLACES + 1)]
    assert [place.name in spots(group) for place in places] == [True] * MOST_PLACES + [False]
    group.do("East", actions.move_on_map, places[-1], free_spots(today(group))[0].number)
    assert places[-1].name in spots(group)


def test_a_threat_that_stays_closes_in_and_the_hearths_that_it_puts_out_go_dark(group):
    group.do("GM", survival.switch_game, "full")
    group.season("S")
    threat = group.threat(12)
    group.settle()
    after = today(group)
    plots = survey_of(after.land).plots
    assert plots[group.now(threat).spot].remoteness < plots[threat.spot].remoteness
    assert after.hearths < after.houses == 15
    group.undo()
    assert (group.now(threat).spot, today(group).hearths) == (threat.spot, 15)


def two_seasons(group):
    group.season("S")
    mill = build(group, "The mill")
    build(group, "A palisade", kind="wall", temporary=True)
    build(group, "A mistake")
    group.undo()
    group.settle()
    group.season("C")
    group.do("GM", village.edit_building, mill, {"name": "The old mill", "strength": 0})
    group.do("East", guilds.edit_guild, group.guild("East"), {"name": "Orient"})
    group.threat(9)


def test_each_season_has_the_map_that_it_ended_with(group):
    two_seasons(group)
    founding, first, second = maps_through_time(group.scene())
    assert things(founding.village).keys() == set(SEATS)
    assert things(first.village).keys() == {*SEATS, "The mill", "A palisade"}
    assert things(second.village).keys() == {"North", "Orient", "South", "West", "The old mill", "Trouble"}
    assert things(first.village)["The mill"].spot == things(second.village)["The old mill"].spot
    assert news(founding.village, first.village) == "Built: The mill and A palisade."
    assert news(first.village, second.village) == "Ruined: The old mill. At the gate: Trouble."
    assert [map_at(group.scene(), then.number) for then in (founding, first)] == [founding.village, first.village]
    assert "A palisade" in map_svg(group.scene(), first.season)


def test_an_era_has_a_map_of_its_start_and_one_of_its_end(group):
    two_seasons(group)
    era = group.scene().era
    group.do("GM", eras.end_era_early)
    group.do("GM", eras.close_era)
    build(group, "The school")
    start, end = (things(map_of_era(group.scene(), group.now(era), at_start=start)) for start in (True, False))
    assert start.keys() == set(SEATS)
    assert end.keys() == {"North", "Orient", "South", "West", "The old mill", "Trouble"}
    assert "The school" in map_svg(group.scene(), group.scene().era, at_start=True)


def test_an_imported_village_has_the_same_maps(group):
    two_seasons(group)
    copy = import_archive(json_archive(group.scene(), every_secret=True))
    scenes = group.scene(), Scene(Campaign.objects.get(id=copy.campaign_id))
    ours, theirs = ([then.village for then in maps_through_time(scene)] for scene in scenes)
    assert ours == theirs
