"""The full game's deeds: a hero sets out, may get help, rolls, and pays for it."""

from collections.abc import Sequence
from random import Random

from campaigns.actions import rolls
from campaigns.actions.editing import public_changes
from campaigns.editions import deed_results, edition_of, renown
from campaigns.events.wording import mid_sentence
from campaigns.journal import Act, Undoers, action_with
from campaigns.models import Deed, Goal, Guild, Hero, Roll, Season, Threat
from campaigns.rules import deeds as rules
from campaigns.rules.checks import ATTRIBUTES
from campaigns.rules.deeds import Grade
from campaigns.state import deeds
from campaigns.state.dangers import Danger, dangers
from campaigns.state.deeds import Prospect
from campaigns.state.pools import Attempt, pool_of
from campaigns.state.scene import Scene

NOT_NOW = "Deeds are done once the season has been opened and its council is over, and until it is settled."


@action_with(undoers=Undoers.TELLER, housekeeping=True, searched=False, in_lives=False, rewrites=False)
def begin_deed(
    act: Act, hero: Hero, using: str, against: Danger | Hero, *, card: str = "", circumstances: Sequence[str] = ()
) -> Deed:
    """`card` is given up for it, if the guild's free deed is not to be had."""
    scene, guild = act.scene, hero.guild
    act.permit(scene.runs(guild), f"{guild.name} is not your guild.")
    season = _require_story(act)
    act.require(hero in deeds.free_heroes(scene, guild), f"{hero.name} cannot go on another deed this season.")
    known = [*ATTRIBUTES, *(skill["name"] for skill in hero.skills)]
    act.require(using in known, f"{hero.name} has no skill called “{using}”.")
    if isinstance(against, Hero):
        act.require(against in scene.active_heroes and against.guild != guild, "Choose a hero of another guild.")
    else:
        act.require(against in dangers(scene), f"{against.name} has just been dealt with.")
        if first := deeds.open_deed_against(scene, against):
            act.require(False, f"{first.hero.name} got there first. Wait for their roll.")
    if deeds.has_free_deed(scene, guild):
        card = ""
    else:
        act.require(card, f"{guild.name} has no deed left. Give up a card for another.")
        give_up(act, guild, card)
    stake = {{Threat: "threat", Goal: "goal", Hero: "rival"}[type(against)]: against}
    act.say("deed_begun", hero=hero, guild=guild, thing=against)
    # Deeds that were begun earlier decide whether this one is free, and which heroes can go.
    for earlier in scene.deeds:
        if guild in (earlier.guild, earlier.agreed_helper and earlier.agreed_helper.guild):
            act.rely(earlier.number)
    return act.create(
        Deed, season=season, guild=guild, hero=hero, using=using, card=card, circumstances=list(circumstances), **stake
    )


@action_with(undoers=Undoers.TELLER, housekeeping=True, searched=False, in_lives=False)
def call_off_deed(act: Act, deed: Deed) -> None:
    """The guild gets its deed, or its card, back."""
    require_mine(act, deed, Deed.Stage.OPEN)
    act.change(deed, stage=Deed.Stage.CALLED_OFF)
    for card in act.scene.kept_cards:
        if (card.guild, card.code) == (deed.guild, deed.card):
            act.change(card, spent=False)
    act.say("deed_called_off", hero=deed.hero)


@action_with(housekeeping=True, searched=False, in_lives=False)
def ask_helper(act: Act, deed: Deed, helper: Hero) -> None:
    """A hero of a guild that the asker runs comes at once. Any other is asked."""
    scene = act.scene
    require_mine(act, deed, Deed.Stage.OPEN)
    act.require(not deed.agreed_helper, f"{deed.hero.name} already has a helper.")
    act.require(helper in helpers_for(act.scene, deed), f"{helper.name} is not free to help.")
    comes = helper.guild == deed.guild or scene.runs(helper.guild)
    act.change(deed, helper=helper, help=Deed.Help.AGREED if comes else Deed.Help.ASKED, fee=0)
    if comes:
        act.say("help_given", other_hero=helper, hero=deed.hero)
    else:
        act.say("help_asked", hero=deed.hero, heroes=[helper])


def helpers_for(scene: Scene, deed: Deed) -> list[Hero]:
    refused = deed.helper.guild if deed.helper and deed.help == Deed.Help.REFUSED else None
    return [h for guild in scene.guilds if guild != refused for h in deeds.free_heroes(scene, guild) if h != deed.rival]


def calls_in_favour(deed: Deed) -> bool:
    return deed.helper is not None and deed.guild.number in deed.helper.guild.owes


@action_with(housekeeping=True, searched=False, in_lives=False)
def answer_request(act: Act, deed: Deed, answer: str) -> None:
    """`answer` is "agreed", "priced" or "refused". Either way, it settles a favour that the helper's guild owed."""
    helper = deed.helper
    act.permit(helper and act.scene.runs(helper.guild), "That hero is not of your guild.")
    assert helper is not None
    _require_story(act)
    waiting = deed.stage == Deed.Stage.OPEN and deed.help == Deed.Help.ASKED
    act.require(waiting, f"{deed.hero.name} is no longer waiting for an answer.")
    owed = calls_in_favour(deed)
    act.require(answer in ("agreed", "refused") or (answer == "priced" and not owed), "Say yes or no.")
    act.require(answer == "refused" or helper in helpers_for(act.scene, deed), f"{helper.name} is not free to help.")
    act.change(deed, help=answer, fee=rules.HELPERS_FEE * (answer == "priced"))
    if answer == "priced":
        act.say("help_priced", other_hero=helper, hero=deed.hero, price=deed.fee)
    else:
        act.say("help_given" if answer == "agreed" else "help_refused", other_hero=helper, hero=deed.hero)
    if owed:
        renown.settle_favour(act, helper.guild, deed.guild, kept=answer == "agreed")


@action_with(undoers=Undoers.TELLER_ONLY, recalled=True)
def roll_deed(
    act: Act,
    deed: Deed,
    *,
    pay: bool = False,
    shown: str = "",
    typed: int | None = None,
    rival_typed: int | None = None,
    rng: Random | None = None,
) -> None:
    """With `pay`, the helper's fee is paid. `shown` are the terms that the roller saw. `typed` is for real dice."""
    scene, helper = act.scene, deed.helper
    require_mine(act, deed, Deed.Stage.OPEN)
    act.require(deeds.still_stands(scene, deed), "Things have changed, and this deed can only be called off.")
    if pay and helper and deed.help == Deed.Help.PRICED:
        act.require(helper in helpers_for(scene, deed), f"{helper.name} is no longer free to help.")
        act.pay(deed.guild, deed.fee)
        act.add(helper.guild, "gold", deed.fee)
        act.change(deed, help=Deed.Help.AGREED)
        act.say("gold_given", guild=deed.guild, amount=deed.fee, other_guild=helper.guild)
    if not is_helped(scene, deed):
        act.change(deed, helper=None, help="", fee=0)
    prospect = deeds.prospect_of(scene, deed, helped=is_helped(scene, deed))
    act.require(shown in ("", prospect.terms), f"The odds have changed: it is now {prospect.terms}. Look again.")
    # The dice are an entry of their own, which stays on record if the result is undone.
    throwing = Act(scene)
    roll = throw_for_deed(throwing, deed, prospect, typed, rival_typed, rng)
    throwing.write()
    act.change(deed, roll=roll)
    act.add(deed.hero, "deeds", 1)
    deed_results.resolve(act, deed)
    act.tell(deed.events)


def can_hire(scene: Scene, deed: Deed) -> bool:
    return deed.help == Deed.Help.PRICED and deed.guild.gold >= deed.fee and deed.helper in helpers_for(scene, deed)


def is_helped(scene: Scene, deed: Deed) -> bool:
    return deed.agreed_helper in scene.active_heroes


@action_with(binding=False, housekeeping=True)
def throw_for_deed(
    act: Act, deed: Deed, prospect: Prospect, typed: int | None, rival_typed: int | None, rng: Random | None
) -> Roll:
    helpers = [deed.helper] if deed.helper else []
    title = Attempt(deed.hero, prospect.using, helpers=helpers).title
    title += f", for “{deed.against.name}”" if deed.goal else f", against {mid_sentence(deed.against.name)}"
    fields = {"hero": deed.hero, "helpers": [helper.number for helper in helpers], "target": prospect.target}
    fields["dice"], fields["total"] = rolls.total_of(prospect.pool, typed, rng)
    if deed.rival:
        theirs = pool_of(act.scene, Attempt(deed.rival, prospect.attribute))
        fields["rival_dice"], fields["rival_total"] = rolls.total_of(theirs, rival_typed, rng)
    return rolls.record(act, title, "public", **fields)


@action_with(undoers=Undoers.TELLER, recalled=True)
def pay_price(act: Act, deed: Deed, price: str) -> None:
    require_mine(act, deed, Deed.Stage.PRICE)
    act.require(price in deed.prices, "Choose one of the two prices.")
    deed_results.choose(act, deed, price=price)


@action_with(undoers=Undoers.TELLER, recalled=True)
def face_death(act: Act, deed: Deed, card: str = "") -> None:
    """The hero is scarred if a card is given up, and otherwise dies."""
    require_mine(act, deed, Deed.Stage.FATE)
    if card:
        give_up(act, deed.guild, card)
    else:
        act.permit(act.scene.runs(deed.guild), "Only its own guild can let a hero die.")
    deed_results.choose(act, deed, fate="scarred" if card else "dead")


@action_with(undoers=Undoers.TELLER_ONLY, recalled=True)
def overrule_deed(act: Act, deed: Deed, grade: str) -> None:
    act.require_teller()
    season = _require_story(act)
    act.require(
        deed.roll_id and deed.season_id == season.id, "Only a deed that was rolled this season can be overruled."
    )
    act.require(not deed.turned, "A joker has turned that deed, and its word stands.")
    act.require(grade in set(Grade) - {deed.grade}, "Choose another result.")
    act.change(deed, overruled=grade)
    deed_results.resolve(act, deed)
    act.say("deed_overruled", hero=deed.hero)
    act.tell(deed.events)


@action_with(undoers=Undoers.TELLER, housekeeping=True, searched=False, in_lives=False)
def write_deed_line(act: Act, deed: Deed, line: str) -> None:
    """Anyone can be the scribe."""
    act.require_open(deed.season.era)
    act.require(deed.roll_id, "That deed has not been rolled.")
    if changes := public_changes(act, deed, {"line": line}):
        act.change(deed, **changes)
        if act.entry.action == write_deed_line.__name__:  # not when it comes with the roll, as a ghost's does
            act.say("deed_told", hero=deed.hero)


def give_up(act: Act, guild: Guild, code: str) -> None:
    act.require_keeper(guild)
    card = next((card for card in act.scene.hand_of(guild) if card.code == code), None)
    act.require(card, "You no longer hold that card.")
    assert card is not None
    act.change(card, spent=True)
    act.say("card_given_up", guild=guild, cards=[code])


def require_full_game(act: Act) -> None:
    act.require(edition_of(act.scene).has_deeds, "That belongs to the full game, and this village plays the plain one.")


def _require_story(act: Act) -> Season:
    require_full_game(act)
    return act.require_stage(Season.Stage.STORY, otherwise=NOT_NOW)


def require_mine(act: Act, deed: Deed, stage: Deed.Stage) -> None:
    """The storyteller and the GM can move any deed along, so that an absent player holds nobody up."""
    act.require_change(deed.guild)
    _require_story(act)
    act.require(deed in act.scene.deeds and deed.stage == stage, "That deed has moved on. Look again.")
    act.rely(deed.number, "stage")
    act.scene.link(deed)
