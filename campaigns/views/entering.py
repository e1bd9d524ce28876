"""The ways in: a join code, a knock that the GM answers, and a personal link."""

from contextlib import nullcontext
from typing import Any

from django.db.models import F
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.actions import guilds, members
from campaigns.forms.base import by_name, form_of
from campaigns.journal import Act, locked_scene
from campaigns.models import Campaign, Guild, Knock, Member
from campaigns.models.campaign import written_code
from campaigns.scene import Scene
from campaigns.views.access import ON_THE_SHELF, memberships, require, url
from companion import rates
from companion.background import in_background
from companion.browsers import browser_of
from companion.database import writing
from companion.forms import NameField, PickField
from companion.live import live, live_page, publish
from companion.posts import asks, done, posted
from companion.refusals import Refusal, refuse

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
        raise Http404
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
    prepared = next((guild for guild, _ in free if not guild.ghost), "found")
    choices = [("found", "A new one"), *free, ("none", "Just watch")]
    return form_of(
        posted(request),
        name=NameField("Your name"),
        guild=PickField("Your guild", choices, initial=prepared),
        guild_name=NameField("Its name", required=False, placeholder="The Eel & Lantern"),
    )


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
        guild = guilds.found_guild(act, data["guild_name"] or f"{data['name'][:100]}'s Guild")
    act.write()
    browser_of(request).admit(member.person)
    return done(request, url(scene, "guild", guild) if isinstance(guild, Guild) else url(scene, "play"))
