"""Choosing which cards to keep from a hand."""

from collections.abc import Sequence

from campaigns.journal import Act, action
from campaigns.models import Card, Guild, Season, Share
from campaigns.rules import keeping
from campaigns.rules.options import KEEP_FLOOR
from campaigns.rules.worth import value_of
from campaigns.scene import Scene
from games.cinch.result import HandResult
from games.engine.deck import DECK, JOKERS, card_name, printed_suit
from games.engine.wording import counted


def from_own_pile(share: Share) -> bool:
    return len(share.pile) > share.count


def choosing(scene: Scene) -> list[Share]:
    """Everyone with a pile to choose from, at once; then those who were short, one at a time."""
    left = [share for share in scene.shares if not share.done]
    if scene.season and scene.season.real_cards:
        return left
    return [share for share in left if from_own_pile(share)] or left[:1]


def still_owed(scene: Scene, share: Share) -> int:
    return share.count - scene.cards_held(share.guild)


def on_offer(scene: Scene, share: Share) -> list[str]:
    """With real cards the app does not know the piles, and offers the whole deck so as to give nothing away."""
    if share.season.real_cards:
        return list(DECK)
    if from_own_pile(share):
        return list(share.pile)
    kept = {card.code for card in scene.kept_cards}
    return [code for other in scene.shares for code in other.pile if code not in kept]


def best_choice(scene: Scene, share: Share) -> list[str]:
    def appeal(code: str) -> tuple[bool, int]:
        return code in JOKERS, value_of(code) + 5 * (printed_suit(code) == share.season.trump)

    return sorted(on_offer(scene, share), key=appeal, reverse=True)[: still_owed(scene, share)]


def share_out(act: Act, season: Season, result: HandResult) -> None:
    at_least_one = act.scene.option(KEEP_FLOOR) == "one"
    for claim in keeping.claims(result, season.seats, act.scene.era.waiting, at_least_one=at_least_one):
        guild = act.scene.get(Guild, claim.guild)
        share = act.create(Share, season=season, guild=guild, count=claim.count, reasons=claim.reasons, pile=claim.pile)
        _take(act, share, [] if from_own_pile(share) else share.pile)
    _open_when_all_have_chosen(act)


@action
def keep_cards(act: Act, guild: Guild, cards: Sequence[str]) -> None:
    act.require_keeper(guild)
    scene, share = act.scene, _share_to_choose(act, guild)
    owed, offered, kept = still_owed(scene, share), on_offer(scene, share), {card.code for card in scene.kept_cards}
    cards = list(dict.fromkeys(cards))
    act.require(all(code in offered for code in cards), "Choose from the cards on offer.")
    act.require(len(cards) == owed, f"Choose {counted(owed, 'card')}; that was {len(cards)}.")
    for code in cards:
        act.require(code not in kept, f"Another guild has already entered the {card_name(code)}.")
    _take(act, share, cards)
    act.say(f"{guild.name} kept {counted(share.count, 'card')}.")
    _open_when_all_have_chosen(act)


@action
def keep_for(act: Act, guild: Guild) -> None:
    """The app picks, so that the GM can hurry an absent guild along without seeing its cards."""
    scene = act.scene
    act.require(scene.keeps(guild) or scene.is_gm, "Only the GM can have the app choose for someone else.")
    share = _share_to_choose(act, guild)
    if share.season.real_cards:
        act.change(share, done=True)
        act.say(f"{guild.name} goes without cards this season.")
    else:
        _take(act, share, best_choice(scene, share))
        act.say(f"{act.me.name} let the app choose {counted(share.count, 'card')} for {guild.name}.")
    _open_when_all_have_chosen(act)


def _share_to_choose(act: Act, guild: Guild) -> Share:
    act.require_stage(Season.Stage.KEEPING, otherwise="The cards have already been chosen.")
    share = next((share for share in act.scene.shares if share.guild == guild and not share.done), None)
    act.require(share, f"{guild.name} has no more cards to choose.")
    assert share is not None
    act.require(share in choosing(act.scene), f"It is not yet the turn of {guild.name} to pick.")
    if not share.season.real_cards and not from_own_pile(share):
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
        # Cards are picked again mid-story after importing an archive that left them out.
        act.change(season, stage=Season.Stage.STORY if act.scene.plays else Season.Stage.OPENING)
