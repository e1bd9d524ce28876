"""The paints, by day and by night."""

from typing import Literal

from campaigns.rules.calendar import TIMES_OF_YEAR

Theme = Literal["light", "dark"]

# Each paint by day, and by night.
ALL_YEAR = {
    "paper": ("#f3e8cb", "#1a1712"),
    "ink": ("#3a2a1c", "#0e0c0b"),
    "pen": ("#54402a", "#a39572"),
    "text": ("#2b1d12", "#f6e9c9"),
    "foxing": ("#b08d52", "#0b0e1a"),
    "shadow": ("#3d3320", "#000000"),
    "road": ("#f5e7c3", "#7d7058"),
    "plaster": ("#fcf5e0", "#cbbfa2"),
    "shade": ("#d3c09b", "#756d60"),
    "stone": ("#ded7c4", "#969590"),
    "stone_shade": ("#aaa493", "#5d5f64"),
    "timber": ("#a97b4c", "#77593a"),
    "timber_shade": ("#775233", "#4a3827"),
    "window": ("#f3bb45", "#ffd263"),
    "lamplight": ("#f9e2a0", "#ffb23e"),
    "cold": ("#918b83", "#6a6d75"),
    "cold_shade": ("#68635d", "#484b53"),
    "snow": ("#fffdf6", "#c2c9d2"),
    "danger": ("#a1231a", "#ff8f78"),
    "blood": ("#a82f22", "#c2402e"),
    "beast": ("#40333a", "#94808c"),
    "sickly": ("#a5b04f", "#879445"),
    "pine": ("#5f8060", "#35513f"),
    "pine_shade": ("#43614d", "#233a30"),
}
# Each paint in spring, summer, autumn and winter: by day, and by night.
BY_SEASON = {
    "ground": ("#e8e5bb #ebe1b4 #eddfb6 #f0efe8", "#394b42 #3b4a3e #48463d #445062"),
    "grass": ("#9fbe6a #a3b25e #c2aa5e #bcc9d2", "#435c38 #465631 #594d2b #5b6877"),
    "leaf": ("#a3c073 #86a55c #dba045 #e6e8e4", "#52733f #456338 #96682c #8a949f"),
    "leaf_shade": ("#73985a #5b7f4a #b36f33 #b9c2c6", "#34502f #2b4429 #63411f #5c6773"),
    "bloom": ("#f3cdcb #a9b761 #c25f3a #f8f7f2", "#a3818a #617238 #86402a #a5aeb8"),
    "crop": ("#c3d288 #e6c96c #dbae62 #f8f7f1", "#47562f #665a2c #62492a #59626e"),
    "furrow": ("#d3b98a #bcc47a #c39c6e #dedbd2", "#4a3f2d #434e2c #493828 #484f59"),
    "water": ("#a9cbc8 #a3c8c6 #a9c2bd #cbdce1", "#27485a #25485a #27434f #2d4358"),
    "deep": ("#6fa3ad #649fab #6f979f #9ab9c8", "#14293b #12293b #14252f #19283a"),
    "tile": ("#c4694a #c4694a #bd6244 #f7efe8", "#8f4c38 #8f4c38 #8f4c38 #bcc0c8"),
    "thatch": ("#d9b264 #d9b264 #cfa559 #fbf7ea", "#9a7d45 #9a7d45 #9a7d45 #c4c8cc"),
    "slate": ("#7c8d9c #7c8d9c #7c8d9c #e6ecf0", "#55667a #55667a #55667a #aab5c3"),
}


def paints(time_of_year: str, theme: Theme) -> dict[str, str]:
    night, season = theme == "dark", TIMES_OF_YEAR.index(time_of_year)
    colours = {name: both[night] for name, both in ALL_YEAR.items()}
    return colours | {name: both[night].split()[season] for name, both in BY_SEASON.items()}
