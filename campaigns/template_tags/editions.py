"""The parts of a page that depend on which game the village plays, and what the full game's parts are drawn from."""

from typing import Any

from campaigns.actions import survival
from campaigns.chronicle.honours import wanted
from campaigns.editions import edition_of
from campaigns.editions.troubles import ends_the_saga, trouble_strength
from campaigns.page_context import advice, council, deeds, fame, stakes, story
from campaigns.state import fame as renown
from campaigns.state.council import may_call_in
from campaigns.state.deeds import open_deed_against, ways_of
from campaigns.state.laws import laws
from campaigns.state.scene import Scene
from companion.templating import as_filter, macros_of, tag

for _filter in (
    advice.advice_for,
    council.sitting_of,
    fame.accounts_of_era,
    fame.ambitions_to_choose,
    fame.honours_of,
    fame.how_it_stands,
    fame.renown_traced,
    renown.aces_in_the_hole,
    renown.ambition_of,
    renown.may_choose,
    renown.renown_of,
    renown.standings,
    survival.household_price,
    ends_the_saga,
    laws,
    wanted,
    may_call_in,
    deeds.best_free_deed,
    deeds.can_face,
    deeds.has_free_deed,
    deeds.may_challenge,
    deeds.shown_deeds,
    deeds.way_taken,
    deeds.why_harder,
    deeds.whole_percent,
    stakes.people_can_act,
    stakes.stakes_of,
    stakes.what_befell,
    story.opening_is_news,
    survival.can_settle_household,
    survival.may_steer,
    survival.may_switch,
    survival.may_take_telling,
    survival.needs_a_stranger,
    edition_of,
    open_deed_against,
    trouble_strength,
    ways_of,
):
    as_filter(_filter)


@tag
def edition(scene: Scene) -> Any:
    """Its macros, as in `edition(scene).stakes(scene)`."""
    return macros_of(edition_of(scene).macros)
