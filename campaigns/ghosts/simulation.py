"""Four ghosts play whole eras of the full game through the ordinary actions, so that its balance can be measured."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any

from campaigns.actions import eras, fame, guilds, hands, members, settling, story, survival
from campaigns.actions.plays import choices_for
from campaigns.card_effects import targets
from campaigns.ghosts.turns import move_one
from campaigns.journal import Act
from campaigns.models import Ambition, Campaign, Card, Era, Guild, Hero, Motion, Season
from campaigns.rules.deeds import Grade
from campaigns.rules.ideas import GHOST_GUILDS
from campaigns.state import deeds
from campaigns.state.council import councils
from campaigns.state.fame import renown_of
from campaigns.state.scene import Scene
from companion.database import writing
from games.catalogue import GAMES
from games.engine.selfplay import finish_game

TABLES = {
    "helpful": ["helpful"] * 4,
    "selfish": ["selfish"] * 4,
    "idle": ["idle"] * 4,
    "mixed": ["helpful", "helpful", "selfish", "selfish"],  # seats 0 and 2 are partners
}


class Simulation:
    def __init__(self, name: str, temperaments: Sequence[str], rng: Random) -> None:
        self.rng = rng
        with writing():
            gm = members.found_village(name, "The GM", game="full")
            # Nobody else can reach the village yet, so one scene serves throughout.
            self.scene = Scene(Campaign.objects.get(id=gm.campaign_id), gm.id)
            for guild_name, temperament in zip(GHOST_GUILDS, temperaments, strict=False):
                with self.as_gm() as act:
                    guild = guilds.found_guild(act, guild_name, mine=False)
                    act.change(guild, ghost=True, temperament=temperament)

    @contextmanager
    def as_gm(self) -> Iterator[Act]:
        act = Act(self.scene)
        yield act
        act.write()

    def play_era(self) -> dict[str, Any]:
        """Returns its figures, as `simulate --json` prints them."""
        scene, era = self.scene, self.scene.era
        seasons: list[Season] = []
        grades: Counter[str] = Counter()
        dead_cards = 0
        while era.stage != Era.Stage.ENDING:
            with writing():
                seasons.append(self._play_hand())
                dead_cards += self._play_story()
                grades.update(deed.grade for deed in scene.deeds)
                with self.as_gm() as act:
                    story.call_last_cards(act)
                with self.as_gm() as act:
                    settling.settle_up(act)
        with writing(), self.as_gm() as act:
            fame.honour_era(act)
        seated = scene.guilds_numbered(era.seats)
        decided = [motion for motion in councils(scene) if motion.stage in (Motion.Stage.PASSED, Motion.Stage.FAILED)]
        ambitions = {ambition.guild: ambition for ambition in scene.of_era(Ambition)}
        figures = {
            "era": era.ordinal,
            "seasons": len(seasons),
            "hearths": scene.campaign.hearths,
            "abandoned": era.abandoned,
            "seasons_struck": sum(season.struck for season in seasons),
            "deaths": sum(hero.fate == Hero.Fate.DEAD for hero in scene.heroes),
            "deeds": {grade.value: grades[grade] for grade in Grade},
            "dead_cards": dead_cards,
            "gold": [guild.gold for guild in seated],
            "temperaments": [guild.temperament for guild in seated],
            "cinch_winners": [seat for seat, guild in enumerate(seated) if guild.number in era.winners],
            "renown": [renown_of(scene, guild) for guild in seated],
            "first": seated.index(era.first) if era.first else None,
            "motions": {stage: sum(motion.stage == stage for motion in decided) for stage in ("passed", "failed")},
            "votes": [[motion.terms.key, motion.stage] for motion in decided],
            "ambitions": [[ambitions[guild].wish.key, ambitions[guild].met] for guild in seated if guild in ambitions],
        }
        with writing(), self.as_gm() as act:
            eras.close_era(act)
        return figures

    def _play_hand(self) -> Season:
        """Normal bots play it in memory: storing each card would take most of the time, and change nothing."""
        with self.as_gm() as act:
            season = hands.deal(act, rng=self.rng, with_table=False)
        cinch = GAMES["cinch"]
        state, _ = cinch.start(4, hands.options_for(self.scene, season), self.rng.randbytes(32).hex())
        finish_game(cinch, state, ["normal"] * 4, self.rng)
        with self.as_gm() as act:
            hands.finish_hand(act, cinch.result(state).hands[-1])  # type: ignore[union-attr]
        return season

    def _play_story(self) -> int:
        """Returns how many kept cards never had a use that would change anything."""
        scene, useful = self.scene, set()
        while move_one(scene, scene.guilds, self.rng):
            if scene.season and scene.season.stage == Season.Stage.STORY:
                useful |= {card for card in scene.kept_cards if card not in useful and has_use(scene, card)}
        return len(set(scene.kept_cards) - useful)


def has_use(scene: Scene, card: Card) -> bool:
    """Whether a card has been spent, or could change something now."""
    guild: Guild = card.guild
    own = scene.as_guild(guild)
    if card.spent or survival.needs_a_stranger(own, guild):
        return True
    if deeds.free_heroes(own, guild) and deeds.open_dangers(own):
        return True
    return any(e.changes and not targets.obstacle(own, guild, e) for e in choices_for(own, guild, [card.code]))
