"""A village for the full game. Its champions have Body 4, Mind 3, Faith 2 and Luck 1, and their dice are typed in."""

from campaigns.actions import deeds, plays
from campaigns.actions import village as actions
from campaigns.models import Season
from tests.campaigns.village import Village

WAYS = [{"attribute": "body", "phrase": "drive them off"}, {"attribute": "mind", "phrase": "find their camp"}]


class FullVillage(Village):
    def opened(self, trump, **cards):
        """A season whose opening has brought its trouble, which is returned."""
        self.season(trump, stage=Season.Stage.OPENING, **cards)
        self.do("North", plays.open_without_cards)
        return next(threat for threat in reversed(self.scene().standing_threats) if threat.trouble)

    def foe(self, strength, **fields):
        return self.threat(strength, ways=WAYS, **fields)

    def wall(self, strength):
        return self.do("GM", actions.add_building, name="The wall", kind="wall", strength=strength)

    def champion(self, name):
        return self.hero(name, (4, 3, 2, 1))

    def send(self, name, against, using="body", hero=None, **more):
        return self.do(name, deeds.begin_deed, hero or self.champion(name), using, against, **more)

    def roll(self, deed, total, **more):
        self.do(self.now(deed).guild.name, deeds.roll_deed, deed, typed=total, **more)
        return self.now(deed)

    def deed(self, name, against, total, **more):
        return self.roll(self.send(name, against, **more), total)

    def ask(self, deed, name, answer=None):
        """Ask that guild's first hero for help."""
        helper = self.heroes(name)[0]
        self.do(deed.guild.name, deeds.ask_helper, deed, helper)
        if answer:
            self.do(name, deeds.answer_request, deed, answer)
        return helper

    def pay(self, deed, price):
        """Two prices are drawn by lot, so the diagram puts this one on offer."""
        self.set(deed, prices=[price, "favour"])
        self.do(deed.guild.name, deeds.pay_price, deed, price)

    def hearths(self):
        return self.scene().campaign.hearths

    def set_hearths(self, count):
        self.set(self.scene().campaign, hearths=count)
