"""Where the game stands, and who everyone is waiting for. All of it is public."""

from dataclasses import dataclass, field

from campaigns.editions import edition_of
from campaigns.models import Era, Guild, Member, Motion, Season
from campaigns.state import council
from campaigns.state.scene import Scene
from companion.sharing import shared
from games.engine.wording import joined
from games.tables import reading


@dataclass(frozen=True)
class Progress:
    step: str
    """Names the template for it under campaigns/now/."""
    heading: str
    task: str
    waiting_for: list[Member] = field(default_factory=list)
    bots: list[Guild] = field(default_factory=list)

    @property
    def sentence(self) -> str:
        return self.said_to(None)

    def said_to(self, reader: Member | None) -> str:
        others = [member.name for member in dict.fromkeys(self.waiting_for) if member != reader]
        people = ["you", *others] if reader in self.waiting_for else others
        who = joined([*people, *(bot.name for bot in self.bots)])
        return f"Waiting for {who} to {self.task}." if who else f"Anyone can {self.task}."


def progress(scene: Scene) -> Progress:
    return shared(("progress", scene.campaign.id, scene.campaign.version), lambda: _progress(scene))


def _progress(scene: Scene) -> Progress:
    season = scene.season
    if season is None:
        return _between_seasons(scene)
    teller = [season.storyteller] if season.storyteller else []
    match season.stage:
        case Season.Stage.HAND if season.table_id is None:
            return Progress("real_hand", "A hand with real cards", "enter how it ended", [scene.gm])
        case Season.Stage.HAND:
            assert season.table is not None
            to_move = scene.guilds_numbered(
                season.seats[seat.number] for seat in reading.seats(season.table.pk) if seat.to_move
            )
            players = [guild.player for guild in to_move if guild.player]
            return Progress(
                "hand", "A hand of Cinch", "play", players, [guild for guild in to_move if not guild.player]
            )
        case Season.Stage.KEEPING:
            return _waiting(scene, "keeping", "Keeping cards", "choose cards", [s.guild for s in scene.choosing])
        case Season.Stage.OPENING:
            return _waiting(scene, "opening", "Setting the scene", "open the season", teller)
        case Season.Stage.COUNCIL:
            return _in_council(scene, teller)
    edition = edition_of(scene)
    if busy := [guild for guild in scene.guilds if edition.can_still_act(scene, guild) and not guild.acts_alone]:
        return _waiting(scene, "story", "Last call" if season.last_call else "The story", edition.task, busy)
    heading = "The story" if any(map(scene.cards_held, scene.guilds)) else "No cards are left"
    return Progress("story", heading, "settle up", [scene.keeper(guild) for guild in teller])


def _in_council(scene: Scene, teller: list[Guild]) -> Progress:
    motion = council.council_of(scene)
    assert motion is not None
    match motion.stage:
        case Motion.Stage.CHOOSING:
            return _waiting(scene, "council", "The council", "put a motion", teller)
        case Motion.Stage.VOTING:
            return _waiting(scene, "council", "The council", "vote", council.yet_to_vote(scene, motion))
    return _waiting(scene, "council", "The council", "declare the result", teller)


def _waiting(scene: Scene, step: str, heading: str, task: str, guilds: list[Guild]) -> Progress:
    """Someone has to pick up a ghost's real cards for it."""
    enters_cards = step == "keeping" and scene.season is not None and scene.season.real_cards
    ghosts = [guild for guild in guilds if guild.acts_alone and not enters_cards]
    return Progress(step, heading, task, [scene.keeper(guild) for guild in guilds if guild not in ghosts], ghosts)


def _between_seasons(scene: Scene) -> Progress:
    match scene.era.stage:
        case Era.Stage.GATHERING:
            return Progress("gathering", "Gathering", "deal the first hand", [scene.gm])
        case Era.Stage.ENDING:
            task = "count the renown" if edition_of(scene).awaits_honours(scene) else "close the era"
            return Progress("ending", "The end of the era", task, [scene.gm])
    return Progress("between", "Between seasons", "deal the next hand")
