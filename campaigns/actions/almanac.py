"""Who may read and edit an entry of the almanac, deleting it, and bringing it before the table."""

from collections.abc import Collection, Sequence

from django.db.models import Q

from campaigns.actions.editing import public_changes
from campaigns.actions.story import NO_STORY_YET, TELLING
from campaigns.journal import Act, Told, Undoers, action_with
from campaigns.models import Entry, Guild, Lore
from campaigns.state import almanac
from campaigns.state.passages import Piece, pieces_of
from companion.models import TEXT_LIMIT
from companion.private_passages import MARK, split

SHARED = "Its author can change who sees it, on its page in the almanac."
NOT_YOURS = "Only its author decides that."


def require_editor(act: Act, lore: Lore) -> None:
    _require_entry(act, lore)
    act.permit(almanac.may_edit(act.scene, lore), "Only its author can edit that entry.")
    act.rely(lore.number, "locked")


def require_keeper(act: Act, lore: Lore) -> None:
    _require_entry(act, lore)
    act.permit(almanac.is_keeper(act.scene, lore), NOT_YOURS)


def require_room(act: Act, text: str) -> None:
    act.require(len(text) <= TEXT_LIMIT, f"The entry would pass the limit of {TEXT_LIMIT:,} characters. Shorten it.")


def _require_entry(act: Act, lore: Lore) -> None:
    """The step is as secret as the entry."""
    act.require_sight(lore)
    act.require(not lore.gone, f"{lore.name} has been deleted. Restore it first.")
    act.conceal_like(lore)
    act.rely(lore.number, "secret")


@action_with(searched=False)
def share_lore(act: Act, lore: Lore, *, secret: bool, guilds: Sequence[Guild] = (), locked: bool = False) -> None:
    """`guilds` may read it even if it is secret."""
    require_keeper(act, lore)
    act.require_present(*guilds)
    shown_to = sorted(guild.number for guild in guilds) if secret else []
    if locked != lore.locked:
        act.say("lore_locked" if locked else "lore_unlocked", lore=lore)
    if (secret, shown_to) != (lore.secret, lore.shown_to):
        if secret and not lore.secret:
            _hide_its_history(act, lore)
        if shown_to:
            act.say("lore_confided", lore=lore, guilds=guilds)
        else:
            act.say("lore_hidden" if secret else "lore_revealed", lore=lore)
        act.entry.secret = secret
        act.make_final(SHARED)
    act.change(lore, secret=secret, shown_to=shown_to, locked=locked)


def _hide_its_history(act: Act, lore: Lore) -> None:
    """Each earlier step stays known to whoever took it, so that nobody loses their own words."""
    act.require(lore.author_id == act.me.id, "Only an entry's own author can hide it.")
    about_it = rf'"number": {lore.number}\D'
    steps = act.scene.rows(Entry).filter(Q(changes__regex=about_it) | Q(events__regex=about_it), secret=False)
    changed = {change["number"] for changes in steps.values_list("changes", flat=True) for change in changes}
    act.require(changed <= {lore.number}, f"{lore.name} is in the chronicle by now, so it cannot be hidden again.")
    steps.update(secret=True, confidant=act.me, final=SHARED)


@action_with(searched=False)
def delete_lore(act: Act, lore: Lore) -> None:
    _require_entry(act, lore)
    act.permit(almanac.may_delete(act.scene, lore), "Only its author or the GM can delete an entry.")
    act.change(lore, gone=True)
    act.say("lore_deleted", lore=lore)


@action_with(searched=False)
def restore_lore(act: Act, lore: Lore) -> None:
    act.require_sight(lore)
    act.permit(almanac.may_delete(act.scene, lore), "Only its author or the GM can restore an entry.")
    act.require(lore.gone, f"{lore.name} has not been deleted.")
    act.conceal_like(lore)
    act.change(lore, gone=False)
    act.say("lore_restored", lore=lore)


@action_with(searched=False)
def reveal_passages(act: Act, lore: Lore, keys: Collection[str]) -> None:
    """An entry that was its author's alone becomes public, and the rest of its text becomes private passages."""
    require_editor(act, lore)
    pieces = pieces_of(act.scene, lore)
    act.require(any(piece.key in keys for piece in pieces), "Tick a passage to reveal.")
    text = "".join(_revealed(piece) if piece.key in keys else _withheld(piece) for piece in pieces)
    require_room(act, text)
    if lore.is_private:
        # The rest is taken out first, in a secret step, or the journal would show it as the text before.
        first = Act(act.scene)
        withhold_passages(first, lore, split(text)[0])
        first.write()
        act.change(lore, secret=False)
        act.entry.secret = False
    act.change(lore, **public_changes(act, lore, {"text": text}))
    act.say("passage_revealed", lore=lore)
    act.make_final("What has been read cannot be unread, but the entry can be edited.")


@action_with(housekeeping=True, searched=False, in_lives=False)
def withhold_passages(act: Act, lore: Lore, public: str) -> None:
    act.conceal_like(lore)
    act.change(lore, text=public)
    act.say("passage_written")


def _revealed(piece: Piece) -> str:
    return f"{piece.before}{piece.words}{piece.after}"


def _withheld(piece: Piece) -> str:
    if not piece.key:
        return _revealed(piece)
    # A percent sign at either end, or a lone mark within, would pair up with the marks that we add.
    words = piece.words.replace(MARK, "% %")
    return f"{piece.before}{MARK}{' ' * words.startswith('%')}{words}{' ' * words.endswith('%')}{MARK}{piece.after}"


@action_with(undoers=Undoers.TELLER, told=Told.MEANWHILE, searched=False)
def bring_in(act: Act, lore: Lore) -> None:
    """A secret entry becomes public, though not its private passages."""
    _require_entry(act, lore)
    act.require_teller()
    act.permit(almanac.may_show(act.scene, lore), NOT_YOURS)
    season = act.require_stage(*TELLING, otherwise=NO_STORY_YET)
    act.require(lore.secret or season.number not in lore.seasons, f"{lore.name} is already in this season.")
    if lore.secret:
        act.entry.secret = False
        act.make_final(SHARED)
    act.change(lore, secret=False, shown_to=[], seasons=sorted({*lore.seasons, season.number}))
    act.say("lore_brought_in", lore=lore)


@action_with(searched=False, in_lives=False, rewrites=False)
def show_everyone(act: Act, lore: Lore, *, with_text: bool) -> None:
    """What is shown is a copy, so a secret entry stays secret. Its picture alone does not even give its name away."""
    _require_entry(act, lore)
    act.permit(almanac.may_show(act.scene, lore), "Only its author, the storyteller or the GM can show that.")
    act.require(with_text or lore.cover, f"{lore.name} has no picture yet.")
    title = lore.name if with_text or not lore.secret else ""
    handout = {
        "title": title,
        "picture": lore.picture if with_text else lore.cover,
        "text": lore.text if with_text else "",
        "by": act.me.number,
        "after": act.scene.campaign.last_number,
    }
    act.change(act.scene.campaign, handout=handout)
    act.entry.secret, act.entry.confidant = False, None
    act.entry.relies.clear()
    act.tell([act.event("handout_shown", title=title) if title else act.event("picture_shown")])
    act.make_final("What has been seen cannot be unseen, but it can be put away.")


@action_with(housekeeping=True, searched=False, in_lives=False, rewrites=False)
def put_away(act: Act) -> None:
    handout = almanac.handout_of(act.scene)
    act.permit(almanac.may_put_away(act.scene), "Only whoever showed it, the storyteller or the GM can put it away.")
    act.require(handout, "Nothing is being shown.")
    act.change(act.scene.campaign, handout=None)
    act.say("handout_put_away")
