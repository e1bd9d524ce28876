"""What fame puts on the map."""

from campaigns.actions import eras, fame
from campaigns.actions import map as actions
from campaigns.chronicle.maps import map_of_era, maps_through_time
from campaigns.map.spots import free_spots
from campaigns.map.village import Monument
from campaigns.state.map import map_today
from tests.campaigns.village import refused


def monuments(on_map):
    return {thing.name: thing.spot for thing in on_map.things if isinstance(thing, Monument)}


def test_the_first_guild_raises_a_monument_where_it_likes_and_it_stays(full):
    full.story()
    full.set(full.guild("West"), gold=99)
    full.end_the_era()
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
    full.story()
    full.set(full.guild("West"), gold=99)
    full.end_the_era()
    era = full.scene().era
    full.do("GM", eras.close_era)
    assert list(monuments(map_of_era(full.scene(), full.now(era)))) == ["The stone of West"]
    assert not monuments(map_of_era(full.scene(), full.now(era), at_start=True))
