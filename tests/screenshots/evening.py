"""Plays the sample village a step at a time, and shoots each step on the device of someone who has a part in it."""

from random import Random

from campaigns.actions import council, deeds, fame, hands, omens, settling, story
from campaigns.editions import agenda
from campaigns.models import Era
from campaigns.sample.playing import Sample, play_hand
from games.tables import actions as tables
from tests.browser.evening import tap
from tests.screenshots.camera import LAPTOP, PHONE

SEED = 4


def shoot(camera):
    """Returns the campaign, whose first era is closed."""
    evening = Evening(camera)
    evening.gather()
    evening.whole_season()
    evening.hand()
    evening.opening()
    evening.council()
    evening.story()
    evening.rest_of_the_era()
    return evening.scene.campaign


class Evening(Sample):
    def __init__(self, camera):
        super().__init__(Random(SEED), token=None)
        self.camera = camera
        self.write_almanac()

    def do(self, member, action, *args, **kwargs):
        with self.acting(member) as act:
            return action(act, *args, **kwargs)

    def shoot(self, name, *where, **how):
        self.camera.keep(name, self.camera.open(*where, **how))

    @property
    def player(self):
        """Of those who do not tell the season and are not the GM, the one with most cards."""
        scene = self.scene
        guilds = [guild for guild in scene.guilds if guild.runner not in (self.gm, scene.storyteller)]
        return max(guilds, key=scene.cards_held).runner

    def gather(self):
        for member in self.scene.members:
            self.camera.open(member, PHONE)  # or they would be marked as away
        self.shoot("gathering", self.gm, LAPTOP)

    def whole_season(self):
        self.begin_season()
        if self.scene.season.is_last:
            self.shoot_the_map()
        self.play_story()
        self.end_season()

    def hand(self):
        """It is shot as the last card of the second trick is about to be played."""
        season = self.do(self.gm, hands.deal, rng=self.rng)
        table = season.table
        game, state, turns = table.game, table.state(), []
        while True:
            seat = game.actors(state)[0]
            view = game.view(state, seat)
            if view.phase == "play" and len(view.tricks) == 1 and len(view.trick.cards) == 3:
                break
            turns.append((seat, game.bots["normal"](view, game.legal_moves(state, seat), self.rng)))
            game.play(state, *turns[-1])
        table = tables.play_through(table, turns)
        self.shoot("hand", self.scene.guilds_numbered(season.seats)[seat].runner, PHONE, dark=True)
        play_hand(table, self.rng)
        self.look_again()

    def opening(self):
        self.shoot_past_the_last_trick("keeping", max(self.scene.choosing, key=lambda share: share.count).guild.runner)
        self.keep_cards()
        self.shoot_past_the_last_trick("omen", self.scene.storyteller)
        self.do(self.scene.storyteller, omens.open_with_omen)

    def shoot_past_the_last_trick(self, name, member):
        page = self.camera.open(member, PHONE)
        if (onward := page.get_by_text("On to the season")).is_visible():
            onward.click()
        self.camera.keep(name, page)

    def council(self):
        scene = self.scene
        self.do(scene.storyteller, council.put_motion, agenda.on_offer(scene)[0])
        giver, _, taker, _ = scene.guilds
        self.do(giver.runner, council.make_offer, giver, taker, "aye", gold=3)
        for guild, side in zip(scene.guilds, ("aye", "nay", "aye", "aye"), strict=True):
            self.do(guild.runner, council.cast_vote, guild, side)
        phone = self.camera.open(scene.storyteller, PHONE)
        phone.locator(".motion").evaluate("motion => scrollBy(0, motion.getBoundingClientRect().top - 12)")
        self.camera.keep("council", phone)
        self.do(scene.storyteller, council.close_council, passes=True)

    def story(self):
        camera, player, teller = self.camera, self.player, self.scene.storyteller
        self.shoot("sheet", player, PHONE, "my-guild")
        phone = camera.open(player, PHONE)
        camera.keep("story", phone)
        tap(phone, "Send", within="#dangers")
        phone.locator(".deed").wait_for()
        camera.keep("deed", phone)
        self.look_again()
        self.do(player, deeds.roll_deed, self.scene.deeds[-1], rng=self.rng)
        self.shoot("gms-screen", self.gm, LAPTOP, "screen")
        camera.keep("tv", camera.watch(self.scene.campaign))

        self.do(teller, story.call_last_cards)
        phone = camera.open(teller, PHONE)
        tap(phone, "Settle up")
        phone.locator("dialog .tale").wait_for()
        camera.keep("settling", phone)
        self.do(teller, settling.settle_up)

    def rest_of_the_era(self):
        while self.scene.era.stage != Era.Stage.ENDING:
            self.whole_season()
        self.do(self.gm, fame.honour_era)
        self.shoot("renown", self.gm, LAPTOP)
        self.end_era()

    def shoot_the_map(self):
        page = self.camera.open(self.player, PHONE, "village")
        self.camera.shots["map"] = page.request.get(page.locator("#map img").get_attribute("src")).body()
