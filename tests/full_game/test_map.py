"""What fame puts on the map."""

from campaigns.actions import eras, fame
from campaigns.actions import map as actions
from campaigns.chronicle.maps import map_of_era, maps_through_time
from campaigns.map.spots import free_spots
from campaigns.map.village import Monument
from campaigns.rules.ambitions import AMBITIONS
from campaigns.state.map import map_today
from tests.campaigns.village import refused


def monuments(on_map):
    return {thing.name: thing.spot for thing in on_map.things if isinstance(thing, Monument)}


def west_comes_first(village):
    """With 5 renown for its ambition, against North's 1 for telling and 3 for Cinch."""
    village.story()
    village.do("West", fame.choose_ambition, village.guild("West"), AMBITIONS["miser"])
    village.set_gold(West=100)
    village.end_the_era()


def test_the_first_guild_raises_a_monument_where_it_likes_and_it_stays(full):
    west_comes_first(full)
    full.do("GM", fame.honour_era)
    assert list(monuments(map_today(full.scene()))) == ["The stone of West"]
    era, spot = full.scene().era, free_spots(map_today(full.scene()))[-1].number
    full.do("West", fame.name_era, "The Wet Years", "The Great Bucket")
    with refused("The Great Bucket is not yours to move"):
        full.do("East", actions.move_on_map, era, spot)
    full.do("West", actions.move_on_map, era, spot)
    full.do("GM", eras.close_era)
    assert monuments(map_today(full.scene())) == {"The Great Bucket": spot}
    assert not any(monuments(then.village) for then in maps_through_time(full.scene()))


def test_a_monument_raised_as_its_era_closes_is_on_the_map_of_that_eras_end(full):
    west_comes_first(full)
    era = full.scene().era
    full.do("GM", eras.close_era)
    assert list(monuments(map_of_era(full.scene(), full.now(era)))) == ["The stone of West"]
    assert not monuments(map_of_era(full.scene(), full.now(era), at_start=True))
