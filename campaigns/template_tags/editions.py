"""The parts of a page that depend on which game the village plays, and what the full game's parts are drawn from."""

from typing import Any

from campaigns.actions import survival
from campaigns.editions import edition_of
from campaigns.page_context import deeds, stakes
from campaigns.rules.survival import HOUSEHOLD_PRICE, trouble_strength
from campaigns.state.deeds import open_deed_against, ways_of
from campaigns.state.scene import Scene
from companion.templating import as_filter, macros_of, tag

for _filter in (
    deeds.best_free_deed,
    deeds.can_face,
    deeds.may_challenge,
    deeds.shown_deeds,
    deeds.whole_percent,
    stakes.advice_for,
    stakes.people_can_act,
    stakes.stakes_of,
    stakes.what_befell,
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


@tag
def household_price() -> int:
    return HOUSEHOLD_PRICE
