"""Choosing which cards to keep from a hand."""

from collections.abc import Sequence

from campaigns.editions import edition_of
from campaigns.journal import Act, action, action_with
from campaigns.models import Card, Guild, Season, Share
from campaigns.rules import keeping
from campaigns.rules.worth import value_of
from campaigns.state.council import council_of
from campaigns.state.scene import Scene
from games.cinch.result import HandResult
from games.engine.deck import DECK, JOKERS, card_name, printed_suit
from games.engine.wording import counted


def still_owed(scene: Scene, share: Share) -> int:
    return share.count - scene.cards_held(share.guild)


def on_offer(scene: Scene, share: Share) -> list[str]:
    """With real cards the app does not know the piles, and offers the whole deck so as to give nothing away."""
    if share.season.real_cards:
        return list(DECK)
    if share.from_own_pile:
        return list(share.pile)
    kept = {card.code for card in scene.kept_cards}
    return [code for other in scene.shares for code in other.pile if code not in kept]


def best_choice(scene: Scene, share: Share) -> list[str]:
    def appeal(code: str) -> tuple[bool, int]:
        return code in JOKERS, value_of(code) + 5 * (printed_suit(code) == share.season.trump)

    return sorted(on_offer(scene, share), key=appeal, reverse=True)[: still_owed(scene, share)]


def share_out(act: Act, season: Season, result: HandResult) -> None:
    at_least_one = edition_of(act.scene).keeps_at_least_one(act.scene)
    for claim in keeping.claims(result, season.seats, act.scene.era.waiting, at_least_one=at_least_one):
        guild = act.scene.get(Guild, claim.guild)
        share = act.create(Share, season=season, guild=guild, count=claim.count, reasons=claim.reasons, pile=claim.pile)
        _take(act, share, [] if share.from_own_pile else share.pile)
    _open_when_all_have_chosen(act)


@action_with(housekeeping=True, searched=False)
def keep_cards(act: Act, guild: Guild, cards: Sequence[str]) -> None:
    if not act.scene.chooses_for(guild):
        act.require_keeper(guild)
    scene, share = act.scene, _share_to_choose(act, guild)
    cards = _checked(act, guild, cards, on_offer(scene, share), still_owed(scene, share))
    _take(act, share, cards)
    act.say("cards_kept", guild=guild, count=share.count)
    _open_when_all_have_chosen(act)


@action_with(housekeeping=True, searched=False)
def keep_for(act: Act, guild: Guild) -> None:
    """The app picks, so that the GM can hurry an absent guild along without seeing its cards."""
    scene = act.scene
    act.permit(scene.keeps(guild) or scene.is_gm, "Only the GM can have the app choose for someone else.")
    share = _share_to_choose(act, guild)
    if share.season.real_cards:
        act.change(share, done=True)
        act.say("cards_skipped", guild=guild)
    else:
        _take(act, share, best_choice(scene, share))
        act.say("cards_chosen_for", count=share.count, guild=guild)
    _open_when_all_have_chosen(act)


def clashes(scene: Scene) -> list[Guild]:
    """The guilds that have entered the same real card as another, while one of the two is still held."""
    held = [card for card in scene.kept_cards if not card.spent]
    pairs = [(one, other) for one in held for other in scene.kept_cards if one.code == other.code and one != other]
    return [guild for guild in scene.guilds if any(guild.id in (one.guild_id, other.guild_id) for one, other in pairs)]


@action
def query_cards(act: Act) -> None:
    act.require_gm()
    guilds = [guild for guild in clashes(act.scene) if act.scene.cards_held(guild)]
    act.require(guilds, "No two guilds have the same card now.")
    for share in act.scene.shares:
        if share.guild in guilds:
            act.change(share, queried=True)
    act.say("cards_queried", guilds=guilds)


@action_with(housekeeping=True)
def correct_cards(act: Act, guild: Guild, cards: Sequence[str]) -> None:
    """A real card that was tapped in wrongly is changed for the right one."""
    act.require_keeper(guild)
    season = act.require_stage(Season.Stage.KEEPING, Season.Stage.OPENING, Season.Stage.COUNCIL, Season.Stage.STORY)
    act.require(season.real_cards, "Only real cards can be entered wrongly.")
    held = act.scene.hand_of(guild)
    cards = _checked(act, guild, cards, DECK, len(held))
    right = [code for code in cards if code not in {card.code for card in held}]
    for card, code in zip((card for card in held if card.code not in cards), right, strict=True):
        act.change(card, code=code)
    for share in act.scene.shares:
        if share.guild == guild:
            act.change(share, queried=False)
    act.say("cards_checked", guild=guild)


def _checked(act: Act, guild: Guild, cards: Sequence[str], offered: Sequence[str], count: int) -> list[str]:
    """A card that someone else holds is let through: refusing it would say who holds it."""
    cards = list(dict.fromkeys(cards))
    act.require(all(code in offered for code in cards), "Choose from the cards on offer.")
    act.require(len(cards) == count, f"Choose {counted(count, 'card')}; that was {len(cards)}.")
    for card in act.scene.kept_cards:
        if card.code in cards and act.scene.keeps(card.guild):
            problem = f"You have already entered the {card_name(card.code)}, for {card.guild.name}."
            act.require(card.guild == guild and not card.spent, problem)
    return cards


def _share_to_choose(act: Act, guild: Guild) -> Share:
    act.require_stage(Season.Stage.KEEPING, otherwise="The cards have already been chosen.")
    share = next((share for share in act.scene.shares if share.guild == guild and not share.done), None)
    act.require(share, f"{guild.name} has no more cards to choose.")
    assert share is not None
    act.require(share in act.scene.choosing, f"It is not yet the turn of {guild.name} to pick.")
    if not share.season.real_cards and not share.from_own_pile:
        for other in act.scene.shares:
            if other.done:
                act.rely(other.number, "done")
    return share


def _take(act: Act, share: Share, cards: Sequence[str]) -> None:
    for code in cards:
        act.create(Card, season=share.season, guild=share.guild, code=code)
    act.change(share, done=still_owed(act.scene, share) <= 0)


def _open_when_all_have_chosen(act: Act) -> None:
    season = act.scene.season
    if season and all(share.done for share in act.scene.shares):
        act.change(season, stage=_stage_after_keeping(act.scene, season))


def _stage_after_keeping(scene: Scene, season: Season) -> Season.Stage:
    """Cards are picked again mid-season after importing an archive that left them out."""
    if motion := council_of(scene):
        return Season.Stage.COUNCIL if motion.is_sitting else Season.Stage.STORY
    trouble_came = any(threat.trouble and threat.id > season.id for threat in scene.threats)
    return Season.Stage.STORY if scene.plays or trouble_came else Season.Stage.OPENING
