"""The ways in: a join code, a knock that the GM answers, and a personal link."""

from contextlib import nullcontext
from typing import Any

from django.db.models import F
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.actions import guilds, members
from campaigns.events.wording import distinct, namesake
from campaigns.forms.base import by_name, form_of
from campaigns.journal import Act, locked_scene
from campaigns.models import Campaign, Entry, Guild, Knock, Member
from campaigns.models.campaign import written_code
from campaigns.state.addresses import url
from campaigns.state.scene import Scene
from campaigns.views.access import ON_THE_SHELF, memberships
from companion import rates
from companion.background import in_background
from companion.browsers import browser_of
from companion.database import writing
from companion.forms import NameField, PickField
from companion.live import live, live_page, publish
from companion.posts import asks, done, posted, show
from companion.refusals import Refusal, refuse, require

CODE_REPLACED = "The GM has replaced the join code since you opened this page. Scan their new QR code."
NOT_LET_IN = (
    "The GM said no, or has replaced the join code since you knocked. Have a word with them, then scan their QR code "
    "again. You can knock once more, or join as someone new."
)


@require_safe
def type_code(request: HttpRequest) -> HttpResponse:
    """People type a code in any case and with spaces, or paste the whole link."""
    typed = request.GET.get("code", "")
    if typed and (campaign := _with_code(request, typed.strip().rstrip("/").rpartition("/")[2])):
        return redirect("join", campaign.join_code)
    return render(request, "campaigns/code.html", {"typed": typed}, status=404 if typed else 200)


@asks
def join(request: HttpRequest, code: str) -> HttpResponse:
    campaign = _with_code(request, code)
    if campaign is None and request.method == "POST":
        return refuse(request, CODE_REPLACED, 404)
    if campaign is None:
        return render(request, "campaigns/code.html", {"typed": code}, status=404)
    form = None
    try:
        # Locked before the browser is looked up, so that a form sent twice at once makes one member.
        with locked_scene(campaign.id, None) if request.method == "POST" else nullcontext(Scene(campaign)) as scene:
            if memberships(request, campaign=campaign):
                return done(request, url(scene, "play"))
            form = _newcomer_form(request, scene)
            if form.is_valid():
                if "namesake" not in request.POST and (earlier := _earlier_self(scene, form.cleaned_data)):
                    return _ask_if_coming_back(request, scene, form, earlier)
                return _arrive(request, scene, form.cleaned_data)
    except Refusal as refusal:
        assert form is not None
        form.add_error(None, str(refusal))
        scene = Scene(campaign)
    return _invitation(request, scene, form)


@require_POST
def knock(request: HttpRequest, code: str) -> HttpResponse:
    campaign = _with_code(request, code)
    if campaign is None:
        return refuse(request, CODE_REPLACED, 404)
    form = form_of(request.POST, member=PickField("Who you are", by_name(Scene(campaign).members)))
    if not form.is_valid():
        raise Refusal("That player is no longer in the village.")
    with writing():
        # First, since it locks the campaign, and answering a knock takes that lock before the knock's.
        Campaign.objects.filter(id=campaign.id).update(version=F("version") + 1)
        Knock.objects.filter(member__campaign=campaign, browser=browser_of(request).key).delete()
        Knock.objects.create(member=form.cleaned_data["member"], browser=browser_of(request).key)
        publish(campaign.topic)
    return done(request, reverse("waiting", args=[campaign.key]))


@live
@require_safe
def waiting(request: HttpRequest, key: str) -> HttpResponse:
    # Looked for before the memberships, as letting someone in removes the one and adds the other at once.
    knocked = Knock.objects.filter(member__campaign__key=key, browser=browser_of(request).key).first()
    if memberships(request, campaign__key=key):
        return redirect("play", key)
    if knocked is None:
        # The same whether or not there is such a village, so a stranger learns nothing.
        return refuse(request, NOT_LET_IN, 404, heading="You were not let in")
    campaign = knocked.member.campaign
    return live_page(request, "campaigns/waiting.html", {"knock": knocked}, {campaign.topic: campaign.version})


@asks
def enter(request: HttpRequest, link: str) -> HttpResponse:
    member = get_object_or_404(Member, link=link, removed=False)
    if request.method != "POST":
        return render(request, "campaigns/enter.html", {"member": member})
    with writing():
        browser_of(request).admit(member.person)
    return done(request, reverse("play", args=[member.campaign.key]))


def _with_code(request: HttpRequest, code: str) -> Campaign | None:
    """Past the limit on wrong codes a right one is refused too, or a guesser could still tell the two apart."""
    campaign = Campaign.objects.filter(join_code=written_code(code), deleted_at=None).first()
    rates.limit(request, "wrong code", counts=campaign is None)
    if request.method == "POST":
        rates.limit(request, "join")
    require(not (campaign and campaign.shelved), ON_THE_SHELF)
    return campaign


def _newcomer_form(request: HttpRequest, scene: Scene) -> Form:
    free = [(guild, f"Claim {guild.name}") for guild in scene.guilds if guild.runner is None]
    prepared = next((guild for guild, _ in free if not guild.ghost and not _has_had_runner(scene, guild)), "found")
    choices = [("found", "A new one"), *free, ("none", "Just watch")]
    return form_of(
        posted(request),
        name=NameField("Your name"),
        guild=PickField("Your guild", choices, initial=prepared),
        guild_name=NameField("Its name", required=False, placeholder="The Eel & Lantern"),
    )


def _has_had_runner(scene: Scene, guild: Guild) -> bool:
    losses = scene.rows(Entry).filter(action__in=[members.remove_member.__name__, guilds.set_runner.__name__])
    return any(change["number"] == guild.number for entry in losses for change in entry.changes)


def _earlier_self(scene: Scene, data: dict[str, Any]) -> Member | None:
    """Someone who has lost their cookie often fills in the newcomer's form again."""
    guild = namesake(data["guild_name"], scene.guilds) if data["guild"] == "found" else None
    return namesake(data["name"], scene.members) or (guild.runner if guild else None)


def _ask_if_coming_back(request: HttpRequest, scene: Scene, form: Form, member: Member) -> HttpResponse:
    context = {
        "campaign": scene.campaign,
        "form": form,
        "member": member,
        "guilds": [guild for guild in scene.guilds if guild.runner == member],
        "free_name": distinct(form.cleaned_data["name"], scene.members),
    }
    title = f"{member.name} is already here. Coming back?"
    return show(request, "campaigns/dialogs/namesake.html", context, title=title, status=Refusal.status)


def _invitation(request: HttpRequest, scene: Scene, form: Form) -> HttpResponse:
    if form.is_bound and in_background(request):
        mistakes = [f"{field.label}: {field.errors[0]}" for field in form if field.errors]
        raise Refusal(" ".join([*map(str, form.non_field_errors()), *mistakes]))
    returning = [(member, [guild for guild in scene.guilds if guild.runner == member]) for member in scene.members]
    returning.sort(key=lambda pair: pair[0].is_gm)
    begun = scene.era.ordinal > 1 or scene.latest_season
    context = {"campaign": scene.campaign, "form": form, "returning": returning, "begun": begun}
    return render(request, "campaigns/join.html", context, status=422 if form.is_bound else 200)


def _arrive(request: HttpRequest, scene: Scene, data: dict[str, Any]) -> HttpResponse:
    act, guild = Act(scene), data["guild"]
    member = members.join(act, data["name"])
    if isinstance(guild, Guild):
        guilds.claim_guild(act, guild)
    elif guild == "found":
        guild = guilds.found_guild(act, data["guild_name"] or f"{member.name[:100]}'s Guild")
    act.write()
    browser_of(request).admit(member.person)
    return done(request, url(scene, "guild", guild) if isinstance(guild, Guild) else url(scene, "play"))
