"""Buildings, threats, notes, and what is known about the village."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaigns.actions.almanac import require_editor
from campaigns.actions.editing import edit, public_changes
from campaigns.actions.map import require_free
from campaigns.events import event
from campaigns.events.wording import distinct
from campaigns.journal import Act, Told, Undoers, action, action_with
from campaigns.journal.act import SEEN
from campaigns.models import Building, Guild, Lore, Note, Threat
from campaigns.rules.options import PRICES
from campaigns.state.map import fresh_building_name


@action_with(undoers=Undoers.TELLER)
def answer_questions(act: Act, answers: Mapping[str, str]) -> None:
    """Anyone can be the scribe."""
    if answers := public_changes(act, act.scene.campaign, answers):
        act.change(act.scene.campaign, **answers)
        act.say("questions_answered", fields=list(answers))


@action_with(undoers=Undoers.TELLER, searched=False)
def add_lore(act: Act, /, kind: str, name: str, text: str = "", *, guilds: Sequence[Guild] = (), **fields: Any) -> Lore:
    """An entry in the almanac. `guilds` may read it even if it is `secret`."""
    act.require_present(*guilds)
    shown_to = sorted(guild.number for guild in guilds) if fields.get("secret") else []
    lore = act.create(Lore, author=act.me, kind=kind, name=name, text=text, shown_to=shown_to, **fields)
    act.conceal_like(lore)
    act.say("lore_named", what=kind, lore=lore)
    return lore


@action_with(undoers=Undoers.TELLER, renames=True)
def edit_lore(act: Act, lore: Lore, changes: Mapping[str, Any]) -> None:
    require_editor(act, lore)
    edit(act, lore, changes)


@action_with(undoers=Undoers.TELLER, told=Told.MEANWHILE)
def add_building(act: Act, /, **fields: Any) -> Building:
    act.require_teller()
    require_free(act, fields.get("spot"))
    building = act.create(Building, **{**fields, "name": distinct(fields["name"], act.scene.buildings)})
    act.say("building_raised", building=building, strength=building.strength)
    return building


@action_with(undoers=Undoers.TELLER, renames=True)
def edit_building(act: Act, building: Building, changes: Mapping[str, Any]) -> None:
    renames_own = building.guild is not None and act.scene.runs(building.guild) and set(changes) <= {"name", "kind"}
    if not renames_own:
        act.require_teller()
    edit(act, building, changes)


@action_with(undoers=Undoers.TELLER, recalled=True, told=Told.MEANWHILE, turning_point=True)
def buy_building(
    act: Act,
    guild: Guild,
    building: Building | None,
    strength: int,
    name: str = "",
    kind: str = "house",
    spot: int | None = None,
) -> None:
    """Strength for a building that stands or lies in ruins, or else a new one. The app can choose its name and spot."""
    act.require_change(guild)
    act.require(strength > 0, "Buy at least 1 strength.")
    act.require(building is None or not building.gone, "That building is no longer there.")
    price = strength * PRICES["building"]
    act.pay(guild, price)
    if building is None:
        require_free(act, spot)
        name = distinct(name or fresh_building_name(act.scene, kind), act.scene.buildings)
        building = act.create(Building, name=name, guild=guild, kind=kind, spot=spot)
    act.add(building, "strength", strength)
    act.say("building_bought", guild=guild, price=price, building=building, strength=building.strength)


@action_with(undoers=Undoers.TELLER, recalled=True, told=Told.MEANWHILE)
def add_threat(act: Act, /, **fields: Any) -> Threat:
    act.require_teller()
    name = distinct(fields["name"], [*act.scene.threats, *(act.scene.hidden_threats if fields.get("secret") else ())])
    brought_by = act.scene.season.storyteller if act.scene.season and act.scene.is_storyteller else None
    threat = act.create(
        Threat, author=act.me, brought_by=brought_by, began_at=fields.get("strength", 0), **{**fields, "name": name}
    )
    act.conceal_like(threat)
    act.say("threat_hidden" if threat.secret else "threat_came", threat=threat, strength=threat.strength)
    return threat


@action_with(undoers=Undoers.TELLER)
def edit_threat(act: Act, threat: Threat, changes: Mapping[str, Any]) -> None:
    act.require_sight(threat)
    if not threat.secret:
        act.require_teller()
    act.conceal_like(threat)
    edit(act, threat, changes)


@action_with(recalled=True, told=Told.MEANWHILE)
def reveal_threat(act: Act, threat: Threat) -> None:
    act.require_sight(threat)
    act.require(threat.secret, "That threat is already known.")
    act.change(threat, name=distinct(threat.name, act.scene.threats), secret=False)
    act.say("threat_revealed", threat=threat, strength=threat.strength)
    act.make_final(SEEN)


@action_with(searched=False)
def write_note(act: Act, text: str) -> Note:
    act.require(text, "Write something first.")
    note = act.create(Note, era=act.scene.era, season=act.scene.season, author=act.me, secret=True, text=text)
    act.conceal_like(note)
    act.say("note_written")
    return note


@action
def edit_note(act: Act, note: Note, changes: Mapping[str, str]) -> None:
    act.permit(note.author == act.me, "Only its author can edit a note.")
    if not note.secret:
        act.require_open(note.era)
    act.conceal_like(note)
    edit(act, note, changes, event("a_note"))


@action_with(recalled=True, searched=False)
def reveal_note(act: Act, note: Note) -> None:
    act.require_sight(note)
    act.require(note.secret, "That note is already known.")
    act.require(note.text, "All of that note is between %% marks, so there is nothing to reveal. Edit it first.")
    if note.era.read_only:
        # A closed era reads as it did, so the note comes to light in the present one.
        act.change(note, era=act.scene.era, season=act.scene.season)
    act.change(note, secret=False)
    act.say("note_revealed", text=note.text)
    act.make_final(SEEN)
