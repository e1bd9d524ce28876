"""Reopening, publishing and naming an era, and revealing its secrets."""

from campaigns.actions import rolls, village
from campaigns.actions.editing import edit
from campaigns.journal import Act, Undoers, action, action_with
from campaigns.models import Era, Note, Roll, Season, Threat
from campaigns.state.scene import Scene
from companion.models import new_key

Secret = Note | Threat | Roll


@action
def reopen_era(act: Act, era: Era) -> None:
    """For its telling, memorials and secrets. What happened in it stays as it was."""
    act.require_gm()
    act.require(era.read_only, f"{era.title} is not closed.")
    act.change(era, reopened=True)
    act.say("era_reopened", era=era)
    act.make_final("The GM can close it again in the chronicle.")


@action
def close_again(act: Act, era: Era) -> None:
    act.require_gm()
    act.require(era.reopened, f"{era.title} has not been reopened.")
    act.change(era, reopened=False)
    act.say("era_closed_again", era=era)
    act.make_final("The GM can reopen it in the chronicle.")


@action_with(undoers=Undoers.GM)
def name_era(act: Act, era: Era, changes: dict[str, str]) -> None:
    act.require_gm()
    act.require_open(era)
    edit(act, era, changes)


@action
def publish_era(act: Act, era: Era) -> None:
    act.require_gm()
    act.require(not era.public_key, f"{era.title} is already published.")
    act.change(era, public_key=new_key())
    act.say("era_published", era=era)
    act.make_final("The GM can withdraw it in the chronicle.")


@action
def withdraw_era(act: Act, era: Era) -> None:
    act.require_gm()
    act.require(era.public_key, f"{era.title} is not published.")
    act.change(era, public_key=None)
    act.say("era_withdrawn", era=era)
    act.make_final("The GM can publish it again, at a new link.")


def my_secrets(scene: Scene, era: Era) -> list[Secret]:
    """What the viewer could still reveal. A hidden threat outlasts its era, so it belongs to the present one."""
    if scene.me is None:
        return []
    mine = {"author": scene.me, "secret": True}
    return [
        *scene.rows(Note).filter(era=era, **mine),
        *(scene.rows(Threat).filter(gone=False, **mine) if era == scene.era else ()),
        *scene.rows(Roll).filter(era=era, **mine),
    ]


def reveal_secret(act: Act, secret: Secret) -> None:
    """A roll is pinned as well, or the chronicle would not tell it."""
    match secret := act.scene.adopt(secret):
        case Note():
            village.reveal_note(act, secret)
        case Threat():
            village.reveal_threat(act, secret)
        case Roll():
            rolls.reveal_roll(act, secret)
            if act.scene.rows(Season).filter(era=secret.era).exists():
                rolls.pin_roll(act, secret, True)
