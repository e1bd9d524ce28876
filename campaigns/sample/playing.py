"""Plays the sample village, as four people at a table would."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle
from random import Random

from campaigns.actions import (
    almanac,
    eras,
    fame,
    guilds,
    hands,
    heroes,
    items,
    keeping,
    members,
    omens,
    pictures,
    plays,
    settling,
    story,
    village,
)
from campaigns.ghosts.turns import move_one
from campaigns.journal import Act, acting
from campaigns.models import Account, Campaign, Era, Lore, Member, Season
from campaigns.pictures.preparing import prepared
from campaigns.rules.worth import can_open
from campaigns.sample import tales
from campaigns.sample.entries import ENTRIES, PICTURES
from campaigns.state.almanac import known_entries
from campaigns.state.scene import Scene
from companion.database import writing
from games.tables import actions as tables
from games.tables.models import Table


def play_sample(
    era_count: int, seed: int, *, token: str | None = None, after_era: Callable[[], None] = lambda: None
) -> Member:
    """Finished eras, then a season under way. Returns the GM."""
    with writing():
        sample = Sample(Random(seed), token)
        sample.write_almanac()
    for _ in range(era_count):
        while sample.scene.era.stage != Era.Stage.ENDING:
            with writing():
                sample.begin_season()
                sample.play_story()
                sample.end_season()
        with writing():
            sample.end_era()
        after_era()
    with writing():
        sample.begin_season(from_omen=True)
        sample.play_story(others_only=True)
        sample.consult_the_almanac()
    return sample.gm


def play_hand(table: Table, rng: Random) -> None:
    """Every seat plays as the `normal` bot would."""
    game, state, turns = table.game, table.state(), []
    while actors := game.actors(state):
        seat = actors[0]
        move = game.bots["normal"](game.view(state, seat), game.legal_moves(state, seat), rng)
        game.play(state, seat, move)
        turns.append((seat, move))
    tables.play_through(table, turns)


def unused_lines() -> dict[str, list[str]]:
    return {kind: list(lines) for kind, lines in tales.LINES.items()}


class Sample:
    def __init__(self, rng: Random, token: str | None) -> None:
        self.rng = rng
        self.tales = {suit: cycle(told) for suit, told in tales.SEASONS.items()}
        self.lines = unused_lines()
        self.memorials = cycle(tales.MEMORIALS)
        self.answers = {word: cycle(answers) for word, answers in tales.YEARS_BETWEEN.items()}
        self.gm = members.found_village(tales.VILLAGE, tales.GUILDS[0][0], token, game="full")
        for player, name, master, emblem, colour, temperament in tales.GUILDS:
            with acting(self.gm) as act:
                if player != self.gm.name:
                    members.join(act, player)
                guild = guilds.found_guild(act, name, suggest=rng, master=master, emblem=emblem, colour=colour)
                act.change(guild, temperament=temperament)
        self.look_again()
        with self.acting(self.gm) as act:
            village.answer_questions(act, tales.ANSWERS)
        with self.acting(self.gm) as act:
            village.write_note(act, tales.SECRET)

    def look_again(self) -> None:
        """Nobody else can reach the village yet, so one scene serves until the end of a hand changes things."""
        self.scene = Scene(Campaign.objects.get(id=self.gm.campaign_id), self.gm.id)

    @contextmanager
    def acting(self, member: Member) -> Iterator[Act]:
        self.scene.me = self.scene.adopt(member)
        act = Act(self.scene)
        yield act
        act.write()

    def write_almanac(self) -> None:
        for entry in ENTRIES:
            author = self.scene.members[entry.author]
            readers = [self.scene.guilds[place] for place in entry.shown_to]
            about = {"aliases": list(entry.aliases), "tags": entry.tags.split(), "secret": entry.secret}
            with self.acting(author) as act:
                lore = village.add_lore(act, entry.kind, entry.name, entry.text, guilds=readers, **about)
            if entry.picture:
                with self.acting(author) as act:
                    pictures.set_picture(act, lore, prepared((PICTURES / entry.picture).read_bytes()))

    def consult_the_almanac(self) -> None:
        with self.acting(self.gm) as act:
            almanac.bring_in(act, known_entries(act.scene, Lore.Kind.THREAD).filter(secret=False)[0])
        with self.acting(self.gm) as act:
            omens.ask_oracle(act, tales.QUESTION, 50, rng=self.rng)

    def begin_season(self, *, from_omen: bool = False) -> None:
        """The storytellers bring their own tales to an era's first two seasons, and tell the rest from omens."""
        with self.acting(self.gm) as act:
            table = hands.deal(act, rng=self.rng).table
        assert table is not None
        play_hand(table, self.rng)
        self.look_again()
        self.keep_cards()
        scene = self.scene
        season = scene.season
        assert season and scene.storyteller
        if from_omen or season.ordinal > 2:
            with self.acting(scene.storyteller) as act:
                story.set_date(act, season, self.rng.choice(hands.dates_open_to(act.scene, season)))
            with self.acting(scene.storyteller) as act:
                omens.open_with_omen(act)
        else:
            self.tell_own_tale(season, scene.storyteller)
        while season.stage == Season.Stage.COUNCIL:
            move_one(scene, [guild for guild in scene.guilds if guild.temperament], self.rng)

    def keep_cards(self) -> None:
        while choosers := self.scene.choosing:
            guild = choosers[0].guild
            with self.acting(self.scene.keeper(guild)) as act:
                keeping.keep_cards(act, guild, keeping.best_choice(self.scene, choosers[0]))

    def tell_own_tale(self, season: Season, teller: Member) -> None:
        title, text, goal, thing = tales.QUARREL if self.is_quarrelling else next(self.tales[season.trump])
        with self.acting(teller) as act:
            story.write_story(act, season, {"title": title, "story": text})
            story.set_date(act, season, self.rng.choice(hands.dates_open_to(act.scene, season)))
        with self.acting(teller) as act:
            story.set_goal(act, goal, self.rng.choice([15, 20]), self.rng.choice([5, 10]))
        with self.acting(teller) as act:
            self.open(act, season, thing)

    @property
    def is_quarrelling(self) -> bool:
        """In each era's second season nobody faces the trouble, so that the history has one that went badly."""
        return self.scene.season is not None and self.scene.season.ordinal == 2

    def open(self, act: Act, season: Season, thing: str) -> None:
        guild = plays.opening_hands(act.scene)[0]
        cards = [card.code for card in act.scene.hand_of(guild) if can_open(card.code, season.trump)]
        if cards and thing:
            plays.lay_opening(act, cards, plays.choices_for(act.scene, guild, cards, opening=True)[0].key, name=thing)
        else:
            plays.open_without_cards(act)

    def play_story(self, *, others_only: bool = False) -> None:
        """Each player plays as a ghost of their guild's temperament would.

        With `others_only`, they stop after one deed, and the GM's guild has not yet done anything.
        """
        scene = self.scene
        playing = [g for g in scene.guilds if g.temperament and not (others_only and g.runner == self.gm)]
        while not self.is_quarrelling and move_one(scene, playing, self.rng):
            if others_only and any(deed.line for deed in scene.deeds):
                break

    def end_season(self) -> None:
        for play in self.scene.plays:
            if play.events and (lines := self.lines.get(play.events[0]["kind"])):
                with self.acting(self.scene.keeper(play.guild)) as act:
                    plays.write_line(act, play, lines.pop(0))
        for step in (story.call_last_cards, settling.settle_up):
            with self.acting(self.gm) as act:
                step(act)

    def end_era(self) -> None:
        scene = self.scene
        if not scene.era.honoured:
            with self.acting(self.gm) as act:
                fame.honour_era(act)
        for guild in scene.guilds:
            for hero in [hero for hero in scene.heroes if hero.guild == guild and not hero.temporary][:3]:
                kind, memorial = next(self.memorials)
                with self.acting(scene.keeper(guild)) as act:
                    heroes.immortalise(act, hero, {"memorial_kind": kind, "memorial": memorial})
            with self.acting(scene.keeper(guild)) as act:
                items.choose_heirloom(act, guild, next((i for i in act.scene.items if i.guild == guild), None))
        with self.acting(self.gm) as act:
            name = tales.ERA_NAMES[(scene.era.ordinal - 1) % len(tales.ERA_NAMES)]
            eras.close_era(act, name=name, seats=self.rng.sample(act.scene.guilds, len(scene.guilds)))
        for guild in scene.guilds:
            with self.acting(scene.keeper(guild)) as act:
                heroes.suggest_heroes(act, guild, self.rng)
                for heirloom in [item for item in act.scene.items if item.guild == guild and item.hero is None]:
                    items.move_item(act, heirloom, act.scene.heroes_of(guild)[0])
        self.tell_the_years_between()
        self.lines = unused_lines()

    def tell_the_years_between(self) -> None:
        for account in map(self.scene.adopt, self.scene.rows(Account).filter(era=self.scene.era)):
            with self.acting(self.scene.keeper(account.guild)) as act:
                answers = next(answers for word, answers in self.answers.items() if word in account.prompt)
                fame.give_account(act, account, next(answers))
