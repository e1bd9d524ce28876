"""How a ghost plays a season. Each method gives its next move of one kind, or None."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from campaigns.actions import deeds as deed_actions
from campaigns.actions import heroes, keeping, plays, story, survival
from campaigns.card_effects import targets
from campaigns.ghosts.temperaments import CARD, Temperament
from campaigns.journal import Act
from campaigns.models import Deed, Guild, Hero, Record, Season
from campaigns.rules.changes import Aim, Effect
from campaigns.rules.options import PRICES, STARTING_HEROES
from campaigns.rules.troubles import omen
from campaigns.rules.worth import can_open, value_of, worth_of
from campaigns.state import deeds
from campaigns.state.deed_lines import suggested_lines
from campaigns.state.deeds import Prospect
from campaigns.state.scene import Scene

Move = Callable[[Act], object]


class CardUse(NamedTuple):
    worth: float
    cards: list[str]
    effect: str
    aim: list[str]


class Ghost:
    def __init__(self, scene: Scene, guild: Guild, temperament: Temperament, rng: Random) -> None:
        """`scene` is as the guild sees it, so the ghost can know no other hand and nobody's secrets."""
        self.scene, self.guild, self.temperament, self.rng = scene, guild, temperament, rng
        self.hand = [card.code for card in scene.hand_of(guild)]

    # Before the story

    def keep(self) -> Move | None:
        share = next((share for share in self.scene.choosing if share.guild == self.guild), None)
        if share is None or share.season.real_cards:
            return None
        return partial(keeping.keep_cards, guild=self.guild, cards=keeping.best_choice(self.scene, share))

    def open(self) -> Move | None:
        return self._open if self.scene.is_storyteller and self.scene.tells_with(self.guild) else None

    def _open(self, act: Act) -> None:
        season = self.scene.season
        assert season is not None
        cards = [code for code in self.hand if can_open(code, season.trump)]
        use = self._best_use(cards, opening=True) if cards and self.temperament.acts else None
        if use and use.worth > CARD * len(cards):
            plays.lay_opening(act, cards, use.effect, use.aim)
        else:
            plays.open_without_cards(act)
        if not season.story:
            trouble = season.coming["troubles"][0]
            told = {"title": season.title or trouble["name"], "story": omen(season.trump, trouble, self.rng)}
            story.write_story(act, season, told)

    # What someone is waiting for

    def answer(self) -> Move | None:
        for deed in self.scene.deeds:
            asked = deed.stage == Deed.Stage.OPEN and deed.help == Deed.Help.ASKED
            if asked and deed.helper and deed.helper.guild == self.guild:
                return partial(deed_actions.answer_request, deed=deed, answer=self._answer_to(deed, deed.helper))
        return None

    def _answer_to(self, deed: Deed, helper: Hero) -> str:
        if not self.temperament.acts or helper not in deed_actions.helpers_for(self.scene, deed):
            return "refused"
        if self.temperament.helps or deed_actions.calls_in_favour(deed):
            return "agreed"
        odds = deeds.prospect_of(self.scene, deed, helped=True).odds
        return "priced" if odds and odds.success >= 0.5 else "refused"

    def go_on(self) -> Move | None:
        """With the guild's own deed: find it a helper, roll it, and see it through."""
        deed = next((d for d in self.scene.deeds if d.guild == self.guild and d.stage != Deed.Stage.DONE), None)
        if deed is None:
            return None
        if deed.stage == Deed.Stage.OPEN and not deeds.still_stands(self.scene, deed):
            return partial(deed_actions.call_off_deed, deed=deed)
        if deed.stage == Deed.Stage.OPEN and not deed.help and (helper := self._helper_for(deed)):
            return partial(deed_actions.ask_helper, deed=deed, helper=helper)
        return partial(self._see_through, deed=deed)

    def _helper_for(self, deed: Deed) -> Hero | None:
        """Best is a hero who would otherwise stay at home. A selfish ghost shares its gold with no other guild."""
        odds = deeds.prospect_of(self.scene, deed, helped=False).odds
        if odds is None or odds.success > 0.9:
            return None
        free = [
            h for h in deed_actions.helpers_for(self.scene, deed) if self.temperament.helps or h.guild == self.guild
        ]

        def appeal(hero: Hero) -> tuple[bool, ...]:
            likely = hero.guild == self.guild or hero.guild.temperament == "helpful" or not hero.guild.acts_alone
            return likely, self.scene.tells_with(hero.guild), hero.guild == self.guild, hero.ailing

        return max(free, key=appeal, default=None)

    def _see_through(self, act: Act, deed: Deed) -> None:
        if deed.stage == Deed.Stage.OPEN:
            deed_actions.roll_deed(act, deed, pay=deed_actions.can_hire(self.scene, deed), rng=self.rng)
        if deed.stage == Deed.Stage.PRICE:
            deed_actions.pay_price(act, deed, max(deed.prices, key=partial(self.temperament.of_price, deed)))
        elif deed.stage == Deed.Stage.FATE:
            saves = self.hand and not self.temperament.prefers_death(deed)
            deed_actions.face_death(act, deed, self._least_card() if saves else "")
        if not deed.line:
            deed_actions.write_deed_line(act, deed, self.rng.choice(suggested_lines(self.scene, deed)))

    # Its own moves

    def prepare(self) -> Move | None:
        """Cards that are clearly worth more than another deed are spent before anyone goes out."""
        if self.hand and survival.needs_a_stranger(self.scene, self.guild):
            return partial(survival.take_in_stranger, guild=self.guild, card=self._least_card(), rng=self.rng)
        return self._spend(worth_over=2 * CARD + self.temperament.hearth / 2)

    def set_out(self) -> Move | None:
        scene, free = self.scene, deeds.has_free_deed(self.scene, self.guild)
        if not free and not self.hand:
            return None
        spare_cards = len(self.hand) - (not free)
        best: list[Prospect] = [
            deeds.prospects(scene, hero, danger)[0]
            for hero in deeds.free_heroes(scene, self.guild)
            for danger in deeds.open_dangers(scene)
        ]
        worths = [self.temperament.of_deed(scene, prospect, can_be_saved=spare_cards > 0) for prospect in best]
        if not best or max(worths) <= 0:
            return None
        card = "" if free else self._least_card()
        if card and max(worths) <= self._best_use([card]).worth:
            return None
        chosen = best[worths.index(max(worths))]
        return partial(deed_actions.begin_deed, hero=chosen.hero, using=chosen.using, against=chosen.against, card=card)

    def finish(self) -> Move | None:
        """What is left of its cards, and then its gold."""
        return self._spend(worth_over=0) or self._buy()

    def _buy(self) -> Move | None:
        scene, guild = self.scene, self.guild
        own = scene.heroes_of(guild)
        if len(own) < STARTING_HEROES and guild.gold >= PRICES["hero"]:
            return partial(heroes.buy_suggested_hero, guild=guild, rng=self.rng)
        if (sick := [hero for hero in own if hero.sick]) and guild.gold >= PRICES["cure"]:
            return partial(heroes.buy_cure, payer=guild, hero=sick[0])
        if self.temperament.helps and survival.can_settle_household(scene, guild):
            return partial(survival.settle_household, guild=guild)
        return None

    # Cards

    def _spend(self, *, worth_over: float) -> Move | None:
        use = max((self._best_use([code]) for code in self.hand), default=None)
        if use is None or use.worth <= worth_over:
            return None
        return partial(plays.spend, guild=self.guild, cards=use.cards, effect=use.effect, aim=use.aim)

    def _least_card(self) -> str:
        return min(self.hand, key=lambda code: (self._best_use([code]).worth, value_of(code)))

    def _best_use(self, cards: list[str], *, opening: bool = False) -> CardUse:
        effects = plays.choices_for(self.scene, self.guild, cards, opening=opening)
        uses = (use for effect in effects for use in self._uses(cards, effect))
        return max(uses, default=CardUse(0, cards, "free", []))

    def _uses(self, cards: list[str], effect: Effect) -> Iterator[CardUse]:
        scene, guild = self.scene, self.guild
        if not effect.changes or effect.aim in (Aim.CARD, Aim.GAIN) or targets.obstacle(scene, guild, effect):
            return
        amounts = effect.amounts(worth_of(cards))
        for pick in targets.picks(scene, guild, effect) if effect.aim not in (None, Aim.OPPONENTS) else [""]:
            picked: Record | None = scene.known(int(pick)) if pick else None
            if effect.aim == Aim.OWN_HERO and picked not in deeds.free_heroes(scene, guild):
                continue
            steps = zip(effect.changes, amounts, strict=True)
            worth = sum(self.temperament.of_change(scene, guild, change, amount, picked) for change, amount in steps)
            yield CardUse(worth, cards, effect.key, [pick] if pick else [])


def kinds_of_move(season: Season, *, people_first: bool) -> list[Callable[[Ghost], Move | None]]:
    """In the order that ghosts consider them. With `people_first`, they hold back their deeds and their last cards."""
    match season.stage:
        case Season.Stage.KEEPING:
            return [Ghost.keep]
        case Season.Stage.OPENING:
            return [Ghost.open]
        case Season.Stage.STORY:
            return [Ghost.answer, Ghost.go_on, Ghost.prepare, *([] if people_first else [Ghost.set_out, Ghost.finish])]
    return []
