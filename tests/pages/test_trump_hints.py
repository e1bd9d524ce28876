from random import Random

from campaigns.actions import hands
from campaigns.rules.effects import SEASONS
from tests.campaigns.village import SEATS
from tests.tables.scenes import play_on


def test_whoever_names_trump_is_told_what_season_each_suit_makes(group):
    table = group.do("GM", hands.deal, rng=Random(1)).table
    play_on(table, until=lambda state: table.game.view(state, None).phase == "trump")
    pages = [group.page(who).html for who in SEATS]
    (naming,) = (html for html in pages if 'value="trump S"' in html)
    assert all(f"<small>{theme}</small>" in naming for theme in SEASONS.values())
