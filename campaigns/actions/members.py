"""Founding a village, and who is in it."""

from collections.abc import Collection, Mapping

from campaigns.actions import seating
from campaigns.actions.editing import edit
from campaigns.events import event
from campaigns.events.wording import distinct, namesake
from campaigns.journal import Act, Undoers, action, action_with
from campaigns.models import Campaign, Era, Guild, Knock, Member
from campaigns.models.campaign import new_code
from campaigns.rules.options import OPTIONS
from campaigns.state.map import land_as_stored, seed_for
from campaigns.state.scene import Scene
from companion.database import writing
from companion.models import Pass, Person, new_key

MAX_MEMBERS = 60
ABOUT_ACCESS = "Who may come in is changed on the Group page."


@writing()
def found_village(
    name: str, gm_name: str, token: str | None = None, game: str = "plain", land: Collection[str] = ()
) -> Member:
    chosen = land_as_stored(seed_for(name), land) if land else None
    act = Act(Scene(Campaign.objects.create(name=name, token=token, game=game, land=chosen)))
    act.entry.action = "found_village"
    gm = _enrol(act, gm_name, is_gm=True)
    act.create(Era, ordinal=1)
    act.say("village_founded", name=name)
    act.write()
    return gm


@action_with(turning_point=True)
def join(act: Act, name: str) -> Member:
    act.require(act.scene.campaign.joining, "The GM has closed joining. Ask them to open it.")
    act.require(len(act.scene.members) < MAX_MEMBERS, f"A village has at most {MAX_MEMBERS} members.")
    member = _enrol(act, distinct(name, act.scene.members))
    act.say("joined")
    return member


def _enrol(act: Act, name: str, *, is_gm: bool = False) -> Member:
    member = act.create(Member, person=Person.objects.create(name=name), name=name, is_gm=is_gm)
    act.scene.me = act.entry.author = member
    act.make_final(ABOUT_ACCESS)
    return member


@action
def let_in(act: Act, knock: Knock) -> None:
    act.require_gm()
    act.require(not knock.member.removed, f"{knock.member.name} has been removed.")
    Pass.objects.update_or_create(browser=knock.browser, person=knock.member.person)
    knock.delete()
    act.say("let_in", member=knock.member)
    act.make_final(ABOUT_ACCESS)


@action
def turn_away(act: Act, knock: Knock) -> None:
    act.require_gm()
    knock.delete()
    act.say("turned_away", member=knock.member)
    act.make_final(ABOUT_ACCESS)


@action
def set_joining(act: Act, joining: bool) -> None:
    act.require_gm()
    act.change(act.scene.campaign, joining=joining)
    act.say("joining_opened" if joining else "joining_closed")
    act.make_final(ABOUT_ACCESS)


@action
def replace_invitation(act: Act) -> None:
    act.require_gm()
    act.change(act.scene.campaign, join_code=new_code(), tv_key=new_key())
    Knock.objects.filter(member__campaign=act.scene.campaign).delete()
    act.say("invitation_replaced")
    act.make_final(ABOUT_ACCESS)


def require_own_link(act: Act, member: Member) -> None:
    act.permit(member == act.me or act.scene.is_gm, "Only the GM can replace someone else's link.")


@action
def replace_link(act: Act, member: Member, keep_browser: str) -> None:
    """Whoever used the leaked link is signed out with it. Someone replacing their own keeps the browser they are on."""
    require_own_link(act, member)
    act.change(member, link=new_key())
    Pass.objects.filter(person=member.person_id).exclude(browser=keep_browser if member == act.me else "").delete()
    act.say("link_replaced", member=member)
    act.make_final(ABOUT_ACCESS)


@action
def remove_member(act: Act, member: Member) -> None:
    act.require_gm()
    act.require(not member.is_gm, "Hand the GM role to someone else first.")
    act.change(member, removed=True, link=new_key())
    Pass.objects.filter(person=member.person_id).delete()
    Knock.objects.filter(member=member).delete()
    for guild in map(act.scene.adopt, act.scene.rows(Guild)):
        if guild.runner == member:
            act.change(guild, runner=None, bot=False)
        if guild.stand_in == member:
            act.change(guild, stand_in=None)
    seating.refill_tables(act)
    act.say("member_removed", member=member)
    act.make_final("They can join again with the code.")


@action
def hand_over_gm(act: Act, member: Member) -> None:
    act.require_gm()
    act.require(not member.is_gm and not member.removed, "Choose another member.")
    act.change(act.me, is_gm=False)
    act.change(member, is_gm=True)
    act.say("gm_changed", member=member)
    act.make_final("The new GM can hand the role back.")


@action
def rename_member(act: Act, member: Member, name: str) -> None:
    act.permit(member == act.me or act.scene.is_gm, "Only the GM can rename someone else.")
    twin = namesake(name, (other for other in act.scene.members if other != member))
    act.require(not twin, f"Someone else here is called {name}. Add an initial.")
    edit(act, member, {"name": name}, event("own_name") if member == act.me else None)


@action_with(undoers=Undoers.GM)
def change_settings(act: Act, changes: Mapping[str, str]) -> None:
    """A hand of Cinch keeps the rules that it was dealt with."""
    act.require_gm()
    campaign = act.scene.campaign
    edit(act, campaign, {"name": changes.get("name", campaign.name)}, event("the_village"))
    for option in OPTIONS:
        chosen = changes.get(option.key, act.scene.option(option))
        act.require(chosen in option.choices, f"{option.label}: choose one of those on offer.")
        if chosen != act.scene.option(option):
            act.change(campaign, options={**campaign.options, option.key: chosen})
            act.say("house_rule_set", rule=option.label, choice=option.choices[chosen])
