"""A village set up like a diagram: guilds North, East, South and West sit in that order, each with its own player."""

from random import Random

import pytest
from django.apps import apps

from campaigns.actions import guilds, hands, heroes, members, plays, settling, story, undo, village
from campaigns.journal import acting, acting_in
from campaigns.journal.values import told_values
from campaigns.models import Campaign, Card, Entry, Record, Season
from campaigns.rules.checks import ATTRIBUTES
from campaigns.state.scene import Scene
from companion.refusals import Refusal
from games.cinch.result import POINT_NAMES

SEATS = ("North", "East", "South", "West")


class Village:
    """`village.do("North", action, …)` acts as that guild's player, and `village.do("GM", …)` as the GM."""

    def __init__(self, names=SEATS):
        self.gm = members.found_village("Testing", "GM")
        self.people = {"GM": self.gm}
        for name in names:
            self.add_guild(name)

    def add_guild(self, name):
        with acting_in(self.gm.campaign_id) as act:
            self.people[name] = members.join(act, f"{name}'s player")
            guilds.found_guild(act, name, suggest=Random(name))

    def scene(self, who="GM"):
        return Scene(Campaign.objects.get(id=self.gm.campaign_id), self.people[who].id)

    def do(self, who, action, /, *args, **kwargs):
        with acting(self.people[who]) as act:
            fresh = [act.scene.get(type(arg), arg.number) if isinstance(arg, Record) else arg for arg in args]
            result = action(act, *fresh, **kwargs)
        self.entry = act.entry
        return result

    def guild(self, name):
        return next(guild for guild in self.scene().guilds if guild.name == name)

    def heroes(self, name):
        return self.scene().heroes_of(self.guild(name))

    def path(self, rest=""):
        return f"/v/{self.gm.campaign.key}/{rest}"

    def record_hand(self, trump="S", **told):
        """With real cards. By default West deals and North bids 4 and makes it, with 4, 0, 1 and 1 tricks."""
        scene = self.scene()
        if scene.era.dealer is None:
            scene.era.dealer = 3
            scene.era.save()
        self.do("GM", hands.deal, real_cards=True)
        usual = {
            "bidder": 0,
            "bid": 4,
            "takers": dict.fromkeys(POINT_NAMES, 0),
            "tricks": [4, 0, 1, 1],
            "higher_trump": None,
        }
        self.do("GM", hands.record_hand, trump=trump, **{**usual, **told})

    def season(self, trump, *, stage=Season.Stage.STORY, **cards):
        """A season that North tells, in which each guild holds the cards given: `season("S", East="5S KD")`."""
        self.record_hand(trump)
        self.lay_out(stage=stage, **cards)

    def lay_out(self, *, stage=Season.Stage.STORY, **cards):
        with acting(self.gm) as act:
            for name, codes in cards.items():
                for code in codes.split():
                    act.create(Card, season=act.scene.season, guild=self.guild(name), code=code)
            for share in act.scene.shares:
                act.change(share, done=True)
            act.change(act.scene.season, stage=stage)
            act.say("sentence", text="The cards are laid out.")

    def spend(self, name, cards, effect, /, *aim, **told):
        """`aim` is records, or picks as the page sends them."""
        picks = [str(getattr(pick, "number", pick)) for pick in aim]
        return self.do(name, plays.spend, self.guild(name), cards.split(), effect, picks, **told)

    def open_with(self, cards, effect, *aim, **told):
        return self.do("North", plays.lay_opening, cards.split(), effect, [str(pick.number) for pick in aim], **told)

    def strike(self, name, joker, play, card):
        return self.spend(name, joker, "strike", f"{play.number}:{card}")

    def settle(self):
        if not self.scene().season.last_call:
            self.do("GM", story.call_last_cards)
        self.do("GM", settling.settle_up)

    def undo(self, who="GM", entry=None):
        self.do(who, undo.undo, entry or self.entry)

    def hero(self, name, scores=(3, 3, 3, 1), *bonuses, skills=()):
        """Recruit one with Body, Mind, Faith and Luck, and an item with bonuses such as `("dice", 1, "Mind")`."""
        sheet = dict(zip(ATTRIBUTES, scores, strict=True), name=f"{name}'s champion")
        sheet["skills"] = [{"name": skill, "attribute": attribute} for skill, attribute in skills]
        bonuses = [{"kind": kind, "amount": amount, "aim": aim} for kind, amount, aim in bonuses]
        return self.do("GM", heroes.recruit, self.guild(name), sheet, "A token" if bonuses else "", bonuses)

    def building(self, name, strength):
        return self.do("GM", village.add_building, name="The mill", guild=self.guild(name), strength=strength)

    def threat(self, strength, kind="monsters", **fields):
        return self.do("GM", village.add_threat, name="Trouble", kind=kind, strength=strength, **fields)

    def set(self, record, **fields):
        """Put the diagram in place, outside the journal."""
        type(record).objects.filter(id=record.id).update(**fields)
        return record

    def set_gold(self, **gold):
        for name, amount in gold.items():
            self.set(self.guild(name), gold=amount)

    def now(self, record):
        return type(record).objects.get(id=record.id)

    def gold(self):
        return [guild.gold for guild in self.scene().guilds]

    def threats(self):
        return [threat.strength for threat in self.scene().standing_threats]

    def buildings(self):
        return [building.strength for building in self.scene().buildings]

    def newcomers(self, name):
        """A guild's heroes after its first three."""
        return self.heroes(name)[3:]

    def snapshot(self):
        """Every record but the journal's own."""
        scene = self.scene()
        kinds = [kind for kind in apps.get_models() if issubclass(kind, Record) and kind is not Entry]
        return told_values(scene.campaign), {kind.__name__: list(scene.rows(kind).values()) for kind in kinds}


def refused(words):
    return pytest.raises(Refusal, match=words)
