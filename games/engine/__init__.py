"""What every game is built on. Plain Python: no I/O, clock or global randomness."""

from games.engine.coaching import Advice, Coach, Lesson
from games.engine.contract import Bot, Game, IllegalMove, Onlooker, Outcome, random_bot
from games.engine.events import EVERYONE, Event, only
from games.engine.lookahead import Lookahead
from games.engine.motions import Motion
from games.engine.options import Option
from games.engine.search import Effort, Search
from games.engine.searching_coach import FirstGame, SearchingCoach
from games.engine.shuffling import Shuffler, new_seed

__all__ = [
    "EVERYONE",
    "Advice",
    "Bot",
    "Coach",
    "Effort",
    "Event",
    "FirstGame",
    "Game",
    "IllegalMove",
    "Lesson",
    "Lookahead",
    "Motion",
    "Onlooker",
    "Option",
    "Outcome",
    "Search",
    "SearchingCoach",
    "Shuffler",
    "new_seed",
    "only",
    "random_bot",
]
