"""The two kinds of copy that a browser can take: a complete one, and a partial one."""

from campaigns.journal import Act, action_with


@action_with(announced=True)
def take_complete_copy(act: Act) -> None:
    act.require_gm()
    act.say("copy_taken")
    act.make_final("A copy cannot be taken back.")
