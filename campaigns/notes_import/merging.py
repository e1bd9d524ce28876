"""Making entries of drafts. A note that was imported before updates its entry, and all that arrives is private."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from django.db.models import Sum
from django.db.models.functions import Length

from campaigns.actions.editing import public_changes
from campaigns.journal import Act, action_with, locked_scene
from campaigns.models import Aside, Campaign, Lore
from campaigns.notes_import.reading import MOST_TEXT_MB, Draft, Keep
from campaigns.pictures import store
from campaigns.pictures.preparing import Prepared, digest_of
from campaigns.state.scene import Scene
from companion.models import TEXT_LIMIT
from companion.private_passages import MARK, has_passage, split

MOST_ENTRIES = 10_000


class Plan(NamedTuple):
    new: list[Draft]
    changed: list[tuple[Draft, Lore]]
    unchanged: list[tuple[Draft, Lore]]
    """Whatever has been done to their entries since then stays."""


def keeper_of_pictures(campaign: Campaign) -> Keep:
    """Each is stored in a short transaction of its own, so that play goes on while the next is being read."""

    def keep(picture: Prepared, earlier: list[str]) -> str:
        with locked_scene(campaign.id, None):
            return store.keep(campaign, picture, sparing=earlier)

    return keep


def plan(scene: Scene, drafts: Sequence[Draft]) -> Plan:
    own = scene.rows(Lore).filter(author=scene.me).exclude(source="")
    # Restoring a deleted entry that others could read would not be private, so its note arrives as a new one.
    earlier = [lore for lore in own if lore.is_private or not lore.gone]
    by_path, paths = {lore.source: lore for lore in earlier}, {draft.path for draft in drafts}
    unclaimed: dict[str, list[Lore]] = defaultdict(list)
    for lore in earlier:
        if lore.source not in paths:
            unclaimed[_file_name(lore.source)].append(lore)
    found = Plan([], [], [])
    for draft in drafts:
        entry = by_path.get(draft.path) or _moved(draft, unclaimed[_file_name(draft.path)])
        if entry is None:
            found.new.append(draft)
        else:
            same = entry.source_digest == _digest(draft) and not entry.gone
            (found.unchanged if same else found.changed).append((draft, entry))
    return found


def _moved(draft: Draft, namesakes: list[Lore]) -> Lore | None:
    """The same note in another folder, or imported from a level higher or lower. Another vault's `Index` is neither."""
    for lore in namesakes:
        shorter, longer = sorted((lore.source, draft.path), key=len)
        if lore.source_digest == _digest(draft) or longer.endswith(f"/{shorter}"):
            namesakes.remove(lore)
            return lore
    return None


@action_with(searched=False, in_lives=False, housekeeping=True, renames=True)
def import_notes(act: Act, drafts: Sequence[Draft]) -> Plan:
    found = plan(act.scene, drafts)
    require_room(act, found)
    act.entry.secret = True
    for lore in _stored_unseen(act, found.new):
        act.change(lore, gone=False)
    for draft, lore in found.changed:
        _update(act, act.scene.adopt(lore), draft)
    for draft, lore in (*found.changed, *found.unchanged):
        act.change(lore, source=draft.path, source_digest=_digest(draft))
    act.say("notes_imported", count=len(found.new), updated=len(found.changed))
    return found


def require_room(act: Act, found: Plan) -> None:
    """So that the village still fits into an archive."""
    entries = act.scene.rows(Lore)
    held = entries.aggregate(text=Sum(Length("text")))["text"] or 0
    coming = sum(len(draft.text) for draft in found.new) + sum(len(d.text) - len(e.text) for d, e in found.changed)
    act.require(
        entries.count() + len(found.new) <= MOST_ENTRIES and held + coming <= MOST_TEXT_MB * 2**20,
        f"The almanac would pass its limit of {MOST_ENTRIES:,} entries or {MOST_TEXT_MB} MB of text.",
    )


def _stored_unseen(act: Act, drafts: Sequence[Draft]) -> list[Lore]:
    """They are stored as deleted, and the journal tells only that they were restored.

    With their texts in it, the step would be megabytes long, and pages read the latest steps at every push.
    """
    campaign, entries, asides = act.scene.campaign, [], []

    def own() -> dict[str, Any]:
        campaign.last_number += 1
        return {"id": act.scene.id_of(campaign.last_number), "campaign": campaign, "author": act.me, "secret": True}

    for draft in drafts:
        fields = _fields(draft) | {"text": split(draft.text)[0], "source": draft.path, "source_digest": _digest(draft)}
        entries.append(lore := Lore(**own(), **fields, gone=True))
        if has_passage(draft.text):
            asides.append(Aside(**own(), subject=lore.number, field="text", text=draft.text))
    Lore.objects.bulk_create(entries)
    Aside.objects.bulk_create(asides)
    return entries


def _update(act: Act, lore: Lore, draft: Draft) -> None:
    """An entry that others can read keeps what they see. What is new in its note arrives as private passages."""
    act.rely(lore.number, "secret")
    if lore.is_private:
        act.change(lore, gone=False, **public_changes(act, lore, _fields(draft)))
        return
    text = lore.text.replace(MARK, "% %")
    for paragraph in draft.text.replace(MARK, "\n\n").split("\n\n"):
        passage = f"\n\n{MARK} {paragraph.strip()} {MARK}"
        if paragraph.strip() not in lore.text and len(text) + len(passage) <= TEXT_LIMIT:
            text += passage
    act.set_apart(lore, "text", text)


def _fields(draft: Draft) -> dict[str, Any]:
    return {name: getattr(draft, name) for name in ("name", "kind", "text", "aliases", "tags", "picture")}


def _digest(draft: Draft) -> str:
    return digest_of(msgspec.json.encode([draft.name, draft.text, draft.aliases, draft.tags, draft.picture]))


def _file_name(path: str) -> str:
    return path.rpartition("/")[2]
