"""The end of a game night, and the start of the next."""

from campaigns.journal import Act, action
from campaigns.models import Recap
from campaigns.status import recaps


@action
def end_tonight(act: Act) -> Recap:
    """Changes nothing in the game, so it can be done at any point."""
    act.require_gm()
    scene = act.scene
    act.require(not scene.campaign.resting, "Tonight has already been ended.")
    act.change(scene.campaign, resting=True)
    act.say("night_ended")
    act.make_final("Begin the next night instead.")
    recap = act.create(Recap, sections=[])
    recap.sections = recaps.sections_of(scene, recap)
    return recap


@action
def begin_tonight(act: Act) -> None:
    act.require(act.scene.campaign.resting, "Tonight has already begun.")
    act.change(act.scene.campaign, resting=False)
    act.say("night_begun")
    act.make_final("The GM can end the night again.")
