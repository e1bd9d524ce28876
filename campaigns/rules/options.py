"""House rules and prices."""

from games.cinch.house_rules import OPTIONS as CINCH_OPTIONS
from games.engine import Option

MAX_GUILDS = 12
STARTING_GOLD = 20
STARTING_HEROES = 3
YEARS_BETWEEN_ERAS = 50

PRICES = {"cure": 5, "hire": 10, "hero": 30, "pips": 5, "dice": 20, "building": 1}

BUDGET = Option("budget", "Points for a hero", {str(n): str(n) for n in (10, 8, 9, 11, 12, 13, 14, 15, 16)})
SKILL_DIE = Option("skill_die", "A skill adds", {"none": "No die", "one": "One die"})
HERO_ACTS = Option(
    "hero_acts", "In a season, each hero acts", {"once": "Once", "freely": "As often as the story needs"}
)
KEEP_FLOOR = Option("keep_floor", "Cards to keep", {"published": "As published", "one": "Everyone keeps at least one"})
SEATING = Option(
    "seating", "With more than four guilds", {"rotate": "The dealer gives up their seat", "stay": "Seats stay"}
)
COACH = Option("coach", "The Cinch coach", {"on": "Suggests moves when asked", "off": "Is off"})

COUNCIL = Option("council", "The council", {"on": "Meets each season", "off": "Is left out"})
AMBITIONS = Option("ambitions", "Secret ambitions", {"on": "Each guild has one", "off": "Are left out"})
SAGA = Option("saga", "A saga lasts", {"3": "Three eras", "1": "One era", "5": "Five eras", "endless": "Without end"})

FULL_GAME_OPTIONS = (COUNCIL, AMBITIONS, SAGA)
TABLE_OPTIONS = (*CINCH_OPTIONS, COACH)
OPTIONS = (BUDGET, SKILL_DIE, HERO_ACTS, KEEP_FLOOR, SEATING, *FULL_GAME_OPTIONS, *TABLE_OPTIONS)
