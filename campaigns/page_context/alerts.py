"""What someone should know or answer, whichever page they are on."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from itertools import groupby
from typing import Literal

from django.http import QueryDict
from django.utils import timezone
from django.utils.text import Truncator

from campaigns.actions import check_results, deeds, keeping, omens, pleas, story
from campaigns.events import events_of, worded
from campaigns.events.wording import names
from campaigns.journal.traits import actions_where
from campaigns.models import Deed, Entry, Era, Guild, Knock, Plea, Season
from campaigns.page_context.deeds import whole_percent
from campaigns.rules.deeds import HELPERS_FEE
from campaigns.rules.fame import FOR_A_BROKEN_FAVOUR
from campaigns.rules.keeping import WITHOUT_A_SEAT
from campaigns.state.addresses import url
from campaigns.state.deeds import prospect_of
from campaigns.state.scene import Scene
from companion.sharing import shared

NEWS_FOR = timedelta(days=30)
NEWS_ON_THE_TV_FOR = timedelta(minutes=2)  # nobody can dismiss it there
TWIST_FOR = timedelta(minutes=2)


@dataclass(frozen=True)
class Answer:
    words: str
    address: str
    by: Literal["button", "dialog", "link"] = "button"
    value: str = ""


@dataclass(frozen=True)
class Alert:
    key: str
    text: str
    answers: tuple[Answer, ...] = ()
    """The first is the likeliest."""
    urgent: bool = False
    """Someone is waiting, so it shows inside an open dialog too. Any other can be dismissed."""


def alerts_for(scene: Scene, page: str) -> list[Alert]:
    """`page` is the name of the route that the viewer is on."""
    news = [*_announcements(scene), *_stand_ins(scene)]
    if scene.me is None or scene.campaign.shelved:
        return news
    # Most of the time nobody has asked for help, and one query says so for every viewer.
    anyone_asked = shared(("pleas", scene.campaign.id), lambda: scene.since(Plea, scene.moment).exists())
    asked = pleas.open_pleas(scene) if anyone_asked else []
    about_help = [*_pleas_to_me(scene, asked), *_my_pleas(scene, asked)]
    questions = [*_knocks(scene), *about_help, *_card_checks(scene), *_returns(scene)]
    rulings = _rulings(scene) if page not in ("play", "screen") else ()
    return [
        *_requests_to_me(scene),
        *questions,
        *rulings,
        *news,
        *_twists(scene),
        *_wants(scene, page),
        *_growth(scene),
    ]


def _knocks(scene: Scene) -> Iterator[Alert]:
    for knock in Knock.objects.filter(member__campaign=scene.campaign) if scene.is_gm else ():
        address = url(scene, "answer-knock", knock.id)
        text = f"{Truncator(knock.member.name).chars(30)} asks to come back in (number {knock.password})."
        answers = Answer("Let in", address, value="yes"), Answer("No", address, value="no")
        yield Alert(f"knock-{knock.id}", text, answers, urgent=True)


def _pleas_to_me(scene: Scene, open_pleas: list[Plea]) -> Iterator[Alert]:
    for plea in open_pleas:
        if plea.status == Plea.Status.ASKED and scene.runs(plea.helper.guild):
            cost = f" {plea.task}. It uses their turn" if plea.task else ""
            text = f"{plea.hero.name} of {plea.hero.guild.name} asks {plea.helper.name} for help{cost}."
            answers = (
                Answer("Help", url(scene, "agree-to-help", plea)),
                Answer("No", url(scene, "refuse-to-help", plea)),
            )
            yield Alert(f"plea-{plea.number}", text, answers, urgent=True)


def _requests_to_me(scene: Scene) -> Iterator[Alert]:
    for deed in scene.deeds:
        helper, address = deed.helper, url(scene, "deed-answer", deed)
        asked = deed.stage == Deed.Stage.OPEN and deed.help == Deed.Help.ASKED
        if not (asked and helper and scene.runs(helper.guild) and helper in deeds.helpers_for(scene, deed)):
            continue
        odds = prospect_of(scene, deed, helped=True).odds
        text = f"{deed.hero.name} asks {helper.name} for help: {deed.against.name}"
        text += f", {whole_percent(odds.success)}." if odds else "."
        answers = [Answer("Help", address, value="agreed"), Answer("No", address, value="refused")]
        if deeds.calls_in_favour(deed):
            text += f" You owe them a favour, so saying no costs {-FOR_A_BROKEN_FAVOUR} renown."
        else:
            text += " A helper shares any hurt, and a third of the gold."
            answers.insert(1, Answer(f"For {HELPERS_FEE} gold", address, value="priced"))
        yield Alert(f"request-{deed.number}-{helper.number}", text, tuple(answers), urgent=True)


def _my_pleas(scene: Scene, open_pleas: list[Plea]) -> Iterator[Alert]:
    mine = [plea for plea in open_pleas if plea.asker == scene.me and scene.may_change(plea.hero.guild)]
    for hero, group in groupby(sorted(mine, key=lambda plea: plea.hero_id), lambda plea: plea.hero):
        asked = list(group)
        by_answer = {status: [plea.helper for plea in asked if plea.status == status] for status in Plea.Status}
        waiting, agreed, refused = (by_answer[Plea.Status(status)] for status in ("asked", "agreed", "refused"))
        sentences = [f"{names(agreed)} will help {hero.name}."] if agreed else []
        sentences += [f"{names(refused)} will not help {hero.name}."] if refused else []
        sentences += [f"{hero.name} has asked {names(waiting)} for help, and waits for an answer."] if waiting else []
        choices, absent = QueryDict(asked[-1].choices, mutable=True), {str(h.number) for h in [*waiting, *refused]}
        choices.setlist("helpers", [helper for helper in choices.getlist("helpers") if helper not in absent])
        address = f"{url(scene, 'check', hero)}?{choices.urlencode()}"
        roll = Answer("Roll" if agreed else "Roll without", address, "dialog")
        answers = roll, Answer("Never mind", url(scene, "drop-plea", asked[-1]))
        yield Alert(f"asking-{asked[-1].number}-{len(waiting)}", " ".join(sentences), answers)


def _card_checks(scene: Scene) -> Iterator[Alert]:
    if not (scene.season and scene.season.real_cards):
        return
    queried = [share.guild for share in scene.shares if share.queried and scene.cards_held(share.guild)]
    for guild in filter(scene.keeps, queried):
        answer = Answer("Check my cards", url(scene, "correct-cards", guild), "dialog")
        yield Alert(
            f"check-{guild.number}", f"The GM asks {guild.name} to check the cards it entered.", (answer,), True
        )
    if scene.is_gm and not queried and (guilds := keeping.clashes(scene)):
        key = f"clash-{scene.moment}-{'-'.join(str(guild.number) for guild in guilds)}"
        answer = Answer("Ask them to check", url(scene, "query-cards"))
        yield Alert(key, f"{names(guilds)} have entered the same card.", (answer,))


def _returns(scene: Scene) -> Iterator[Alert]:
    """For someone who has been away."""
    for guild in scene.guilds:
        if guild.runner == scene.me and guild.player != scene.me:
            text = f"{guild.player.name if guild.player else 'A bot'} has your seat, and plays for {guild.name}."
            answer = Answer("Take it back", url(scene, "hand-back", guild))
            yield Alert(f"seat-{guild.number}-{scene.moment}", text, (answer,))
    if story.told_in_their_place(scene):
        text = f"You won the hand, and {scene.judge.name} is telling the season in your place."
        yield Alert(f"tell-{scene.moment}", text, (Answer("Tell it myself", url(scene, "take-back-season")),))


def _rulings(scene: Scene) -> Iterator[Alert]:
    for deed in scene.deeds:
        if deed.stage != Deed.Stage.DONE and scene.runs(deed.guild):
            answer = Answer("Go to the table", url(scene, "play"), "link")
            yield Alert(f"deed-{deed.number}-{deed.stage}", f"The deed of {deed.hero.name} waits for you.", (answer,))
    if scene.me == scene.judge and (rolls := check_results.awaiting(scene)):
        answer = Answer("See the result", url(scene, "play"), "link")
        yield Alert(f"ruling-{rolls[-1].number}", "A roll is waiting for your ruling.", (answer,))


def _announcements(scene: Scene) -> Iterator[Alert]:
    entry = shared(("announcement", scene.campaign.id), lambda: _latest_announcement(scene))
    lasts = NEWS_FOR if scene.me else NEWS_ON_THE_TV_FOR
    if entry and entry.at > timezone.now() - lasts and entry.author != scene.me:
        yield Alert(f"news-{entry.number}", worded(events_of(entry)))


def _latest_announcement(scene: Scene) -> Entry | None:
    return scene.rows(Entry).filter(action__in=actions_where(lambda traits: traits.announced)).last()


def _twists(scene: Scene) -> Iterator[Alert]:
    """A twist joins the end of a story that most pages have folded away by then."""
    if scene.season is None or not scene.season.is_opened:
        return
    told = scene.rows(Entry).filter(season=scene.season, action=omens.reveal_twist.__name__, undone=False)
    entry = shared(("twist", scene.campaign.id), told.last)
    if entry and scene.me and entry.author_id != scene.me.id and entry.at > timezone.now() - TWIST_FOR:
        yield Alert(f"twist-{entry.number}", worded(events_of(entry)))


def _stand_ins(scene: Scene) -> Iterator[Alert]:
    for guild in scene.guilds:
        if guild.stand_in and scene.me not in (guild.stand_in, guild.runner or guild.stand_in):
            text = f"{guild.stand_in.name} has taken the seat of {guild.name}, and can see its cards."
            yield Alert(f"stand-in-{guild.number}-{scene.moment}", text)


def _wants(scene: Scene, page: str) -> Iterator[Alert]:
    """What a guild that came late, or was not ready, still lacks."""
    if scene.era.stage != Era.Stage.PLAYING:
        return
    for guild in scene.guilds:
        if scene.runs(guild) or scene.is_gm:
            on_own_sheet = page == "guild" and scene.runs(guild)
            if not on_own_sheet and not any(hero.guild_id == guild.id for hero in scene.heroes):
                make = Answer("Make them", url(scene, "guild", guild), "link")
                suggest = Answer("Suggest three", url(scene, "suggest-heroes", guild))
                yield Alert(
                    f"heroes-{guild.number}-{scene.moment}", f"{guild.name} has no heroes yet.", (make, suggest)
                )
            if scene.season and guild.number > scene.season.number and guild.number in scene.era.waiting:
                yield _latecomer(scene, scene.season, guild)


def _growth(scene: Scene) -> Iterator[Alert]:
    """Once their third deed is over and done with."""
    busy = [deed.hero for deed in scene.deeds if deed.stage != Deed.Stage.DONE or not deed.line]
    for hero in scene.active_heroes if scene.era.stage == Era.Stage.PLAYING else ():
        if hero.may_grow and scene.runs(hero.guild) and hero not in busy:
            answer = Answer("Choose how", url(scene, "grow", hero), "dialog")
            yield Alert(
                f"grow-{hero.number}-{hero.deeds}", f"{hero.name} has done {hero.deeds} deeds, and grows.", (answer,)
            )


def _latecomer(scene: Scene, season: Season, guild: Guild) -> Alert:
    text = f"{guild.name} came after the deal, so it has no seat yet."
    if season.stage == Season.Stage.HAND:
        text += f" It joins the story after this hand, with up to {WITHOUT_A_SEAT} cards."
    seat = Answer("Seat it now", url(scene, "seat-latecomer", guild), "dialog")
    can_seat = scene.is_gm and any(other.ghost for other in scene.guilds)
    return Alert(f"late-{guild.number}", text, (seat,) if can_seat else ())
