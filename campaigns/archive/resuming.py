"""Picking play up again from a partial copy."""

from collections import Counter
from collections.abc import Sequence

from campaigns.actions.keeping import still_owed
from campaigns.actions.tavern import return_stakes
from campaigns.archive import records
from campaigns.archive.format import LeftOut
from campaigns.events import event, events_of, worded
from campaigns.journal import Act, action
from campaigns.models import Card, Entry, Guild, Match, Member, Season, Share
from campaigns.state.scene import Scene
from games.catalogue import GAMES


@action
def resume(act: Act, left_out: LeftOut, unknown: Sequence[records.Card]) -> None:
    """`unknown` are the cards whose codes are missing. The GM acts."""
    reader = act.scene.get(Member, left_out.reader) if left_out.reader else None
    act.say("came_from_partial_copy", reader=reader or event("everyone"))
    season, tables = act.scene.season, left_out.tables
    if season and season.stage == Season.Stage.HAND and season.number in tables:
        act.change(season, real_cards=True)
        act.say("hand_missing")
    elif season:
        _choose_again(act, season, Counter(card.guild for card in unknown if card.season == season.number))
    for match in act.scene.rows(Match).filter(outcome=""):
        if match.number in tables:
            why = event("match_missing", game=GAMES[match.slug].title)
            return_stakes(act, act.scene.adopt(match), why)
    act.make_final("The archive did not hold those things.")


def _choose_again(act: Act, season: Season, held: Counter[int]) -> None:
    """Each guild picks as many cards as it held, from those that have not been seen since."""
    if not held:
        return
    scene = act.scene
    seen = {card.code for card in scene.kept_cards}
    guilds = scene.guilds_numbered(held)
    for guild in guilds:
        share = _share_of(act, season, guild)
        count = held[guild.number] + scene.cards_held(guild) if share.done else share.count
        act.change(share, count=count, pile=[code for code in share.pile if code not in seen])
        for code in [] if share.from_own_pile else share.pile:
            act.create(Card, season=season, guild=guild, code=code)
        act.change(share, done=still_owed(scene, share) <= 0)
    act.say("cards_missing", guilds=guilds)
    if all(share.done for share in scene.shares):
        act.say("cards_recovered")
    else:
        act.change(season, stage=Season.Stage.KEEPING)
        act.say("cards_to_enter_again" if season.real_cards else "cards_to_pick_again")


def _share_of(act: Act, season: Season, guild: Guild) -> Share:
    """A latecomer who took over a ghost's cards has none yet."""
    own = next((share for share in act.scene.shares if share.guild_id == guild.id), None)
    return own or act.create(Share, season=season, guild=guild, count=0, done=True)


def latest_resumption(scene: Scene) -> str:
    """What an import found missing and did about it, if that is the last thing that happened."""
    entry = scene.rows(Entry).last()
    return worded(events_of(entry)) if entry and entry.action == resume.__name__ else ""
