"""The village: its buildings, threats and six questions, and the secrets kept about it."""

from django import forms
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse

from campaigns.actions import village
from campaigns.editions import edition_of
from campaigns.forms.base import EditForm, TextForm, Tick, by_name, form_of
from campaigns.forms.deeds import DangerForm
from campaigns.forms.map import spot_field
from campaigns.models import Aside, Building, Note, Threat
from campaigns.page_context.map import spots_on_offer
from campaigns.page_context.panels import notes_in_reach
from campaigns.rules.ideas import QUESTIONS
from campaigns.state.almanac import known_entries
from campaigns.state.scene import Scene
from campaigns.views.access import ask_then, member_page, member_view, page, require_teller
from companion.forms import NameField, NumberField, PickField, ProseField
from companion.posts import posted
from companion.private_passages import split
from companion.refusals import permit

TEXTS_A_PAGE = 12
ENTRIES_ON_THE_PAGE = 4
Fields = dict[str, forms.Field]


@member_page
def overview(request: HttpRequest, scene: Scene) -> HttpResponse:
    answers = [(key, question, prompt, getattr(scene.campaign, key)) for key, (question, prompt) in QUESTIONS.items()]
    lore = known_entries(scene).order_by("secret", "-id")[:ENTRIES_ON_THE_PAGE]
    return page(request, scene, "campaigns/village.html", {"answers": answers, "lore": lore})


@member_page
def secrets(request: HttpRequest, scene: Scene) -> HttpResponse:
    notes = Paginator(notes_in_reach(scene), TEXTS_A_PAGE).get_page(request.GET.get("page"))
    passages = [(aside, split(aside.text)[1]) for aside in scene.visible(Aside).order_by("gone", "-id")]
    return page(request, scene, "almanac/notes.html", {"notes": notes, "passages": passages})


@member_view
def answer(request: HttpRequest, scene: Scene, question: str) -> HttpResponse:
    if question not in QUESTIONS:
        raise Http404
    asked, prompt = QUESTIONS[question]
    form = TextForm(posted(request), scene, scene.campaign, **{question: ProseField(asked, rows=6, placeholder=prompt)})
    return ask_then(
        request, scene, form, lambda act, data: village.answer_questions(act, form.changes), title=scene.campaign.name
    )


def _building_fields(scene: Scene, building: Building | None = None) -> Fields:
    looks: Fields = {"name": NameField("Name"), "kind": PickField("It is a", Building.Kind.choices, menu=True)}
    if not scene.may_tell:
        return looks
    owners = dict.fromkeys([*scene.guilds, *([building.guild] if building and building.guild else [])])
    return {
        **looks,
        "strength": NumberField("Strength", help_text="At 0 it is a ruin."),
        "guild": PickField("Whose", [(None, "The village's"), *by_name(owners)], menu=True),
        "temporary": Tick("It stands only for this season"),
    }


@member_view
def new_building(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_teller(scene)
    form, choice = form_of(posted(request), **_building_fields(scene)), spots_on_offer(scene)
    if choice:
        form.fields["spot"] = spot_field(choice.spots, otherwise="Leave it to the app")
    shown = {"title": "A new building", "fields": "map/build.html", "choice": choice}
    return ask_then(request, scene, form, lambda act, data: village.add_building(act, **data), **shown)


@member_view
def edit_building(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    building = scene.find(Building, number)
    if not (building.guild and scene.runs(building.guild)):
        require_teller(scene)
    clear = {"gone": Tick("Clear it away")} if scene.may_tell else {}
    form = EditForm(posted(request), building, **_building_fields(scene, building), **clear)
    return ask_then(
        request, scene, form, lambda act, data: village.edit_building(act, building, form.changes), title=building.name
    )


def _threat_fields() -> Fields:
    return {
        "name": NameField("Name"),
        "strength": NumberField("Strength", help_text="A check that equals or beats it overcomes it."),
        "deadly": Tick("Any miss against it may kill"),
    }


@member_view
def new_threat(request: HttpRequest, scene: Scene) -> HttpResponse:
    require_teller(scene)
    kinds = [(kind, label) for kind, label in Threat.Kind.choices if kind in edition_of(scene).threat_kinds]
    form = form_of(
        posted(request),
        **_threat_fields(),
        kind=PickField("Kind", kinds, initial=Threat.Kind.MONSTERS),
        secret=Tick("Hidden: only I see it until I reveal it", initial="hidden" in request.GET),
    )
    form.initial = {"strength": 10}
    return ask_then(request, scene, form, lambda act, data: village.add_threat(act, **data), title="A new threat")


@member_view
def edit_threat(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    threat = scene.find(Threat, number)
    if not threat.secret:
        require_teller(scene)
    form = DangerForm(posted(request), scene, threat, **_threat_fields(), gone=Tick("It is gone"))
    return ask_then(
        request, scene, form, lambda act, data: village.edit_threat(act, threat, form.edits()), title=threat.name
    )


@member_view
def new_note(request: HttpRequest, scene: Scene) -> HttpResponse:
    form = form_of(posted(request), text=ProseField("Only you see it, until you reveal it", rows=6))
    return ask_then(
        request, scene, form, lambda act, data: village.write_note(act, data["text"]), title="A secret note"
    )


@member_view
def edit_note(request: HttpRequest, scene: Scene, number: int) -> HttpResponse:
    note = scene.find(Note, number)
    permit(note.author == scene.me, "Only its author can edit a note.")
    form = TextForm(posted(request), scene, note, text=ProseField("The note", rows=6))
    return ask_then(
        request, scene, form, lambda act, data: village.edit_note(act, note, form.changes), title="Your note"
    )
