"""The two kinds of copy that a browser can take: a complete one, and a partial one."""

from campaigns.journal import Act, action_with

A_PARTIAL_COPY_LACKS = (
    "other people's secret notes and threats, private passages, hidden rolls, saved rolls and held cards; "
    "the journal's entries about those; and any hand or tavern game that is unfinished"
)
"""The same for every village, so that it never tells whether there was any such thing."""


@action_with(announced=True)
def take_complete_copy(act: Act) -> None:
    act.require_gm()
    act.say(f"{act.me.name} took a complete copy of the village, with everyone's secrets and hidden cards.")
    act.make_final("A copy cannot be taken back.")
