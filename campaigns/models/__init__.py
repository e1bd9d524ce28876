from campaigns.models.almanac import Lore, Picture, Upload
from campaigns.models.base import Concealable, Record
from campaigns.models.campaign import Campaign, Knock, Member
from campaigns.models.council import Ballot, Motion, Offer, Side
from campaigns.models.deeds import Deed
from campaigns.models.fame import Account, Ambition, Legend, Renown
from campaigns.models.guilds import Guild, Hero, Item, Plea
from campaigns.models.journal import Entry, Recap, Roll, SavedRoll
from campaigns.models.numbering import SPAN
from campaigns.models.omens import Omen
from campaigns.models.pins import Pin
from campaigns.models.seasons import Card, Era, Play, Season, Share
from campaigns.models.tavern import Match
from campaigns.models.village import Aside, Building, Goal, Note, Threat

__all__ = [
    "SPAN",
    "Account",
    "Ambition",
    "Aside",
    "Ballot",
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
    "Legend",
    "Lore",
    "Match",
    "Member",
    "Motion",
    "Note",
    "Offer",
    "Omen",
    "Picture",
    "Pin",
    "Play",
    "Plea",
    "Recap",
    "Record",
    "Renown",
    "Roll",
    "SavedRoll",
    "Season",
    "Share",
    "Side",
    "Threat",
    "Upload",
]
