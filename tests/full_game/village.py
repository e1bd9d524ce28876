"""A village for the full game. Its champions have Body 4, Mind 3, Faith 2 and Luck 1, and their dice are typed in."""

from campaigns.actions import council, deeds, eras, plays
from campaigns.actions import village as actions
from campaigns.editions import agenda
from campaigns.models import Season
from campaigns.state.fame import renown_of
from tests.campaigns.village import SEATS, Village

WAYS = [{"attribute": "body", "phrase": "drive them off"}, {"attribute": "mind", "phrase": "find their camp"}]


class FullVillage(Village):
    def opened(self, trump, **cards):
        """A season whose opening has brought its trouble, which is returned."""
        self.season(trump, stage=Season.Stage.OPENING, **cards)
        self.do("North", plays.open_without_cards)
        return next(threat for threat in reversed(self.scene().standing_threats) if threat.trouble)

    def second_season(self):
        """Play through the village's first, which has no council and no fame."""
        self.season("S")
        self.settle()
        self.set_hearths(15)
        self.set_gold(**dict.fromkeys(SEATS, 10))

    def council(self, motion=None, trump="C", **cards):
        """A council at which North has put the motion with that key, or those terms."""
        if self.scene().is_first_season and not self.scene().latest_season:
            self.second_season()
        self.opened(trump, **cards)
        return self.put(motion) if motion else None

    def put(self, motion):
        def put(act):
            scene = act.scene
            known = isinstance(motion, str)
            return council.put_motion(
                act, agenda.proposal_keyed(scene, motion) if known else agenda.proposal_of(scene, motion)
            )

        return self.do("North", put)

    def vote(self, **sides):
        """`vote(North="aye", East="nay 5S")`: a side, and any cards given up."""
        for name, vote in sides.items():
            side, *cards = vote.split()
            self.do(name, council.cast_vote, self.guild(name), side, cards)

    def carry(self):
        self.vote(**dict.fromkeys(SEATS, "aye"))
        self.do("North", council.close_council, passes=True)

    def enact(self, law):
        """Pass a law, and end that season safely."""
        self.council(law)
        self.carry()
        self.end_safely()

    def end_safely(self):
        for threat in self.scene().standing_threats:
            self.set(threat, gone=True)
        self.settle()
        self.set_hearths(15)

    def story(self, trump="C", **cards):
        """A season after the first, whose council is sent home. Returns its trouble."""
        self.council(trump=trump, **cards)
        self.do("North", council.skip_council)
        return next(threat for threat in reversed(self.scene().standing_threats) if threat.trouble)

    def level_the_score(self):
        self.set(self.scene().era, score_0=0, score_1=0)

    def record_hand(self, trump="S", **told):
        """The era goes on for as many seasons as a test needs, unless it has set the score."""
        if self.scene().era.score_0 in (7, 14):
            self.level_the_score()
        super().record_hand(trump, **told)

    def renown(self):
        scene = self.scene()
        return [renown_of(scene, guild) for guild in scene.guilds]

    def renown_from(self, step):
        before = self.renown()
        step()
        return [after - earlier for after, earlier in zip(self.renown(), before, strict=True)]

    def make_a_legend(self):
        """The five of diamonds bears East's champion, and the second era is gathering."""
        self.story("S", East="5D")
        self.deed("East", self.foe(10), 20)
        self.spend("East", "5D", "gold")
        self.end_the_era()
        self.do("GM", eras.close_era)

    def end_the_era(self):
        self.do("GM", eras.end_era_early)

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

    def win_the_goal(self, name):
        return self.deed(name, self.set(self.scene().open_goals[0], target=10), 20)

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
