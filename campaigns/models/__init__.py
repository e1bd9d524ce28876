from campaigns.models.almanac import Lore, Picture, Upload
from campaigns.models.base import Concealable, Record
from campaigns.models.campaign import Campaign, Knock, Member
from campaigns.models.deeds import Deed
from campaigns.models.guilds import Guild, Hero, Item, Plea
from campaigns.models.journal import Entry, Recap, Roll, SavedRoll
from campaigns.models.numbering import SPAN
from campaigns.models.seasons import Card, Era, Play, Season, Share
from campaigns.models.tavern import Match
from campaigns.models.village import Aside, Building, Goal, Note, Threat

__all__ = [
    "SPAN",
    "Aside",
    "Building",
    "Campaign",
    "Card",
    "Concealable",
    "Deed",
    "Entry",
    "Era",
    "Goal",
    "Guild",
    "Hero",
    "Item",
    "Knock",
    "Lore",
    "Match",
    "Member",
    "Note",
    "Picture",
    "Play",
    "Plea",
    "Recap",
    "Record",
    "Roll",
    "SavedRoll",
    "Season",
    "Share",
    "Threat",
    "Upload",
]
