"""One of everything that an address can name, in a season that North tells. The things belong to East's player."""

from random import Random

from django.urls import URLResolver, get_resolver, reverse

from campaigns.actions import chronicle, deeds, guilds, members, omens, pictures, pleas, rolls, story, tavern, village
from campaigns.journal import acting
from campaigns.models import Account, Entry, Knock, Legend, Match, Plea, SavedRoll
from campaigns.pictures.preparing import prepared
from games.catalogue import GAMES
from games.tables.models import Table
from games.tavern import actions as quick
from games.tray import actions as trays
from games.tray.keys import key_from
from tests.almanac.files import image_file
from tests.pages.group import Group, everything_stored
from tests.pages.visitor import Visitor

VIEWERS = {
    "gm": "GM",
    "storyteller": "North",
    "player": "East",
    "another player": "South",
    "onlooker": "Onlooker",
    "removed": "Removed",
    "tv": None,
    "stranger": None,
}


def routes(resolver=None, prefix=""):
    """Every route of the site, as its whole pattern and its URLPattern."""
    for entry in (resolver or get_resolver()).url_patterns:
        if isinstance(entry, URLResolver):
            yield from routes(entry, prefix + str(entry.pattern))
        else:
            yield prefix + str(entry.pattern), entry


class World(Group):
    def __init__(self):
        super().__init__()
        self.add_onlooker("Onlooker")
        self.add_guild("Removed")
        self.viewers = {name: Visitor(self.people.get(who), csrf=False) for name, who in VIEWERS.items()}
        self.do("GM", members.remove_member, self.people["Removed"])
        self.things = {"unclaimed guild": self.guild("Removed")}
        self.do("GM", guilds.send_away, self.guild("Removed"))
        self.things["finished table"] = self.play_a_season().key
        self.things["past season"] = self.scene().latest_season
        self.do("GM", guilds.bring_back, self.things["unclaimed guild"])
        self.tell_a_season()
        self.play_at_the_tavern()
        self.hand_out_links()
        self.play_outside_the_village()
        self.at_first = everything_stored()

    def tell_a_season(self):
        self.season("S", North="5S 7D", East="9D 4C 3H", South="8C")
        east, hero = self.guild("East"), self.heroes("East")[0]
        threat = self.threat(12)
        self.things |= {
            "guild": east,
            "hero": hero,
            "doer": self.heroes("East")[1],
            "helper": self.heroes("South")[1],
            "legendary hero": self.heroes("West")[0],
            "rival": self.heroes("North")[0],
            "item": self.scene().items_of(hero)[0],
            "member": self.people["East"],
            "era": self.scene().era,
            "season": self.scene().season,
            "building": self.building("East", 10),
            "threat": threat,
            "goal": self.do("North", story.set_goal, "Hold the gate", 10, 5),
            "lore": self.do("South", village.add_lore, "place", "The ford"),
            "play": self.spend("East", "9D", "gold"),
            "check": self.do("East", rolls.roll_check, rolls.Attempt(hero, "body"), threat),
            "hidden roll": self.do("East", rolls.roll_dice, "d20 # Skulduggery", "secret"),
            "hidden threat": self.do("North", village.add_threat, name="A troll", strength=9, secret=True),
            "note": self.do("North", village.write_note, "The miller did it."),
        }
        self.prepare_the_almanac()
        ours, theirs = self.heroes("East")[1], self.heroes("South")[0]
        self.do("South", pleas.ask_for_help, theirs, [ours])
        self.things["plea to the player"] = self.latest(Plea)
        self.do("East", pleas.ask_for_help, ours, [theirs])
        self.things["plea of the player"] = self.latest(Plea)
        self.do("East", rolls.save_roll, "Drizzle", "2d6")
        self.do("East", guilds.change_gold, east, 1)
        self.things |= {"saved roll": self.latest(SavedRoll), "entry": self.latest(Entry)}

    def prepare_the_almanac(self):
        self.set(self.do("North", omens.draw_omen), stage="taken", twist="The reeve is two boys in a coat")
        entry = self.do("North", village.add_lore, "faction", "The Reed Court", "They crown an eel.", secret=True)
        self.things["secret entry"] = entry
        for who in ("East", "South", "Onlooker"):
            self.do(who, village.add_lore, "person", f"The pedlar of the {who.lower()} road")
        for name, who, subject, colour in (("secret", "North", entry, "red"), ("public", "East", "item", "blue")):
            picture = prepared(image_file(colour=colour))
            self.do(who, pictures.set_picture, self.things.get(subject, subject), picture)
            self.things[f"{name} picture"] = picture.digest

    def turn_to_the_full_game(self):
        """For the rest of one test, with a deed of East's that asks South for help."""
        if self.scene().campaign.game == "full":
            return
        self.set(self.scene().campaign, game="full")
        deed = self.do("East", deeds.begin_deed, self.things["doer"], "body", self.things["threat"])
        self.do("East", deeds.ask_helper, deed, self.things["helper"])
        self.things["deed"] = deed
        self.remember_a_deed()

    def remember_a_deed(self):
        """West's has become a legend, whose tale is for East to tell."""
        done = self.do("West", deeds.begin_deed, self.things["legendary hero"], "body", self.things["rival"])
        self.do("West", deeds.roll_deed, done, rng=Random(1))
        with acting(self.gm) as act:
            era, east = act.scene.era, self.things["guild"]
            self.things["legend"] = act.create(Legend, era=era, guild=done.guild, deed=done, card="2S", teller=east)
            self.things["account"] = act.create(Account, era=era, guild=east, kind="years", prompt="What changed?")
            act.say("sentence", text="A legend is made.")

    def play_at_the_tavern(self):
        playing = self.do("East", tavern.propose_match, self.guild("East"), "archers")
        self.do("East", tavern.start_match, playing, "seed")
        self.things["table in play"] = self.latest(Match).table.key
        self.things["match"] = self.do("East", tavern.propose_match, self.guild("East"), "crosshair")

    def hand_out_links(self):
        self.do("GM", chronicle.publish_era, self.scene().era)
        scene = self.scene()
        self.things |= {
            "code": scene.campaign.join_code,
            "tv link": scene.campaign.tv_key,
            "public link": scene.era.public_key,
            "personal link": self.people["West"].link,
            "knock": Knock.objects.create(member=self.people["West"], browser="a new phone").id,
        }

    def play_outside_the_village(self):
        browser = self.viewers["player"].browser
        host, tray = browser.introduce("Host"), key_from("tray")
        trays.roll(tray, browser, "1d6", secret=True)
        gathering, finished = (quick.open_table(GAMES["cinch"], host, 4, {}) for _ in range(2))
        self.set(
            finished, stage=Table.Stage.FINISHED, snapshot=Table.objects.get(key=self.things["finished table"]).snapshot
        )
        self.things |= {"quick table": gathering.key, "finished quick table": finished.key}
        self.things |= {"host": host.pk, "tray": tray}

    def thing(self, name):
        """A word that names no thing stands for itself."""
        thing = self.things.get(name, name)
        return getattr(thing, "number", thing)

    def address(self, name, things):
        key = [self.gm.campaign.key] if PATTERNS[name].startswith("v/") else []
        return reverse(name, args=[*key, *map(self.thing, things)])


PATTERNS = {entry.name: pattern for pattern, entry in routes()}
