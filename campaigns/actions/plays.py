"""Spending cards on the story."""

from collections.abc import Sequence

from campaigns.actions.editing import edit
from campaigns.card_effects import targets
from campaigns.card_effects.resolving import amendable, amounts_of, enact, standing_effect, usual_amounts, would_grow
from campaigns.editions import edition_of
from campaigns.events import event
from campaigns.journal import Act, Told, Undoers, action_with
from campaigns.journal.values import as_stored
from campaigns.models import Guild, Hero, Play, Season
from campaigns.rules import effects
from campaigns.rules.changes import Aim, Effect, Recruit
from campaigns.rules.checks import HERO_POINTS
from campaigns.rules.stored_effects import forms_of
from campaigns.rules.worth import NotAPlay, Worth, worth_of
from campaigns.state.scene import Scene
from companion.refusals import Refusal
from games.engine.deck import SUITS, printed_suit

OPENED_ONCE = "The opening is laid once, after the cards are chosen."
NOT_OPENED = "Cards are spent in the story, from the opening and any council until the season is settled."


def opening_hands(scene: Scene) -> list[Guild]:
    """The guilds whose trumps the viewer may open with."""
    return [guild for guild in scene.guilds if scene.tells_with(guild) and scene.keeps(guild)]


def storytellers_cards(scene: Scene) -> list[str]:
    """What the viewer holds in those hands."""
    return [card.code for guild in opening_hands(scene) for card in scene.hand_of(guild)]


def addable(scene: Scene, play: Play) -> list[str]:
    """The viewer's cards that could be added to a play now."""
    in_play = scene.season and scene.season.stage == Season.Stage.STORY and play.season_id == scene.season.id
    if not in_play or not scene.is_storyteller or play.opening or scene.tells_with(play.guild):
        return []
    suit = worth_of(play.cards).suit
    fitting = (code for code in storytellers_cards(scene) if suit and printed_suit(code) == suit)
    return [code for code in fitting if would_grow(scene, play, code)]


def choices_for(scene: Scene, guild: Guild, cards: Sequence[str], *, opening: bool = False) -> tuple[Effect, ...]:
    held = storytellers_cards(scene) if opening else [card.code for card in scene.hand_of(guild)]
    if scene.season is None or len(set(cards)) != len(cards) or not all(code in held for code in cards):
        raise Refusal("You no longer hold those cards.")
    try:
        usual = effects.choices(cards, scene.season.trump, storyteller=scene.tells_with(guild), opening=opening)
    except NotAPlay as error:
        raise Refusal(str(error)) from error
    return edition_of(scene).effects(usual)


@action_with(undoers=Undoers.TELLER, recalled=True, gain=False, rewrites=False, told=Told.AT_THE_OPENING)
def lay_opening(
    act: Act, cards: Sequence[str], effect: str, aim: Sequence[str] = (), name: str = "", line: str = ""
) -> Play:
    season = act.require_stage(Season.Stage.OPENING, otherwise=OPENED_ONCE)
    act.permit(act.scene.is_storyteller and season.storyteller, "Only the storyteller lays the opening.")
    assert season.storyteller is not None
    play = _play(act, season, season.storyteller, cards, effect, aim, name, line, opening=True)
    act.change(season, stage=Season.Stage.STORY)
    act.say("season_opened", guild=play.guild, date=season.date, cards=cards)
    act.tell(play.events)
    edition_of(act.scene).after_opening(act, season)
    return play


@action_with(undoers=Undoers.TELLER, recalled=True, told=Told.AT_THE_OPENING)
def open_without_cards(act: Act) -> None:
    act.require_teller()
    season = act.require_stage(Season.Stage.OPENING, otherwise=OPENED_ONCE)
    act.change(season, stage=Season.Stage.STORY)
    act.say("season_opened_plainly", date=season.date)
    edition_of(act.scene).after_opening(act, season)


@action_with(undoers=Undoers.TELLER, recalled=True, gain=False, rewrites=False)
def spend(
    act: Act,
    guild: Guild,
    cards: Sequence[str],
    effect: str,
    aim: Sequence[str] = (),
    name: str = "",
    line: str = "",
    most: int | None = None,
) -> Play:
    """`most` limits how much of the guild's own gold the play moves."""
    act.require_keeper(guild)
    season = act.require_stage(Season.Stage.STORY, otherwise=NOT_OPENED)
    play = _play(act, season, guild, cards, effect, aim, name, line, most=most)
    act.say("cards_spent", guild=guild, cards=cards)
    act.tell(play.events)
    edition_of(act.scene).after_play(act)
    return play


@action_with(undoers=Undoers.TELLER, recalled=True, gain=False)
def add_card(act: Act, play: Play, code: str) -> None:
    """The storyteller backs another guild's play with a card of its suit, which adds its value and nothing else."""
    scene = act.scene
    _require_in_play(act, play)
    act.permit(scene.is_storyteller, "Only the storyteller adds a card to a play.")
    act.require(not (play.opening or scene.tells_with(play.guild)), "A card is added to another guild's play.")
    act.require(code in storytellers_cards(scene), "You no longer hold that card.")
    suit = worth_of(play.cards).suit
    act.require(
        suit and printed_suit(code) == suit,
        f"The added card must be of the same suit: {SUITS.get(suit, 'a joker has none')}.",
    )
    act.require(would_grow(scene, play, code), "That card would change nothing in this play, so keep it.")
    _use_up(act, [code], opening_hands(scene))
    act.change(play, added=[*play.added, code], legends=[*play.legends, *_legends_among(scene, [code])])
    enact(act, play)
    act.say("card_added", cards=[code], guild=play.guild)
    act.tell(play.events)


@action_with(undoers=Undoers.TELLER, recalled=True, gain=False)
def amend(act: Act, play: Play, amounts: Sequence[int]) -> None:
    """One amount for each of the effect's changes."""
    act.require_teller()
    effect, worth = _require_in_play(act, play)
    usual = usual_amounts(play, effect, worth)
    act.require(len(amounts) == len(usual), "That play has changed. Look at it again.")
    act.require(all(amount >= 0 for amount in amounts), "An amount cannot be less than 0.")
    now, open_to_change = amounts_of(play, effect, worth), amendable(act.scene, play)
    for place, change in enumerate(effect.changes):
        if amounts[place] != now[place]:
            act.require(place in open_to_change or not change.label, "That threat has been overcome, and stays so.")
            possible = amounts[place] in HERO_POINTS or not isinstance(change, Recruit)
            act.require(possible, f"A hero has from {HERO_POINTS[0]} to {HERO_POINTS[-1]} points.")
    if list(amounts) != now:
        act.change(play, amended=[new - old for new, old in zip(amounts, usual, strict=True)])
        enact(act, play)
        act.say("play_amended", cards=play.cards)
        act.tell(play.events)


@action_with(undoers=Undoers.TELLER, housekeeping=True, searched=False, in_lives=False)
def write_line(act: Act, play: Play, line: str) -> None:
    """Anyone can be the scribe."""
    act.require_open(play.season.era)
    edit(act, play, {"line": line}, event("story_of_play", cards=play.cards))


def _require_in_play(act: Act, play: Play) -> tuple[Effect, Worth]:
    season = act.require_stage(Season.Stage.COUNCIL, Season.Stage.STORY, otherwise="That season has been settled.")
    act.require(play.season_id == season.id, "That season has been settled.")
    if standing := standing_effect(play):
        return standing
    raise Refusal("A joker has removed that play.")


def _play(
    act: Act,
    season: Season,
    guild: Guild,
    cards: Sequence[str],
    key: str,
    aim: Sequence[str],
    name: str,
    line: str,
    *,
    opening: bool = False,
    most: int | None = None,
) -> Play:
    scene = act.scene
    effect = next((effect for effect in choices_for(scene, guild, cards, opening=opening) if effect.key == key), None)
    if effect is None:
        raise Refusal("Those cards cannot do that in this season.")
    if obstacle := targets.obstacle(scene, guild, effect):
        raise Refusal(obstacle)
    forms = forms_of(effect, cards, season.trump, storyteller=scene.tells_with(guild), opening=opening)
    legends = _legends_among(scene, cards)
    play = act.entry.play = act.create(
        Play,
        season=season,
        guild=guild,
        opening=opening,
        by_storyteller=scene.tells_with(guild),
        cards=list(cards),
        legends=legends,
        effect=key,
        forms=as_stored(forms),
        aim=_checked_aim(act, guild, effect, worth_of(cards, legends), list(dict.fromkeys(aim))),
        name=name or targets.usual_name(scene, effect),
        line=line,
        most=most,
    )
    _use_up(act, cards, opening_hands(scene) if opening else [guild])
    enact(act, play)
    return play


def _legends_among(scene: Scene, cards: Sequence[str]) -> list[str]:
    return [code for code in cards if code in edition_of(scene).legends(scene)]


def _checked_aim(act: Act, guild: Guild, effect: Effect, worth: Worth, aim: list[str]) -> list[str]:
    if effect.aim is None:
        return []
    offered = targets.picks(act.scene, guild, effect)
    act.require(all(pick in offered for pick in aim), "What you picked is no longer there. Choose again.")
    if effect.aim == Aim.OPPONENTS:
        by_guild = {act.scene.get(Hero, int(pick)).guild: pick for pick in [*reversed(offered), *aim]}
        act.require(set(aim) <= set(by_guild.values()), "Pick one hero from each opposing guild.")
        aim = list(by_guild.values())
    elif effect.aim == Aim.OWNER and not aim:
        aim = [str(guild.number)]
    else:
        most = effect.amounts(worth)[0] if effect.aim == Aim.AILING else 1
        act.require(
            1 <= len(aim) <= most,
            f"{targets.QUESTIONS[effect.aim]} Pick {'one' if most == 1 else f'up to {most} heroes'}.",
        )
    for pick in aim:
        act.rely(int(pick.split(":")[0]))
    return aim


def _use_up(act: Act, cards: Sequence[str], guilds: Sequence[Guild]) -> None:
    held = {card.code: card for guild in guilds for card in act.scene.hand_of(guild)}
    for code in cards:
        act.change(held[code], spent=True)
