"""How a ghost plays a season. Each method gives its next move of one kind, or None."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from random import Random
from typing import NamedTuple

from campaigns.actions import aces, heroes, keeping, omens, plays, survival, village
from campaigns.actions import deeds as deed_actions
from campaigns.card_effects import targets
from campaigns.editions import edition_of
from campaigns.ghosts.temperaments import AMBITION, CARD, Temperament
from campaigns.journal import Act
from campaigns.models import Deed, Goal, Guild, Hero, Record
from campaigns.rules.ambitions import AMBITIONS, Measure
from campaigns.rules.changes import Aim, Effect
from campaigns.rules.deeds import Grade
from campaigns.rules.fame import NOTABLE_BUILDING
from campaigns.rules.options import PRICES, STARTING_HEROES
from campaigns.rules.worth import can_open, value_of, worth_of
from campaigns.state import deeds, fame
from campaigns.state.deed_lines import suggested_lines
from campaigns.state.deeds import Prospect
from campaigns.state.measures import is_met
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

    @property
    def tells(self) -> bool:
        return self.scene.is_storyteller and self.scene.tells_with(self.guild)

    def urge(self, measure: Measure) -> float:
        """What one more of something is worth to it, for the sake of its ambition."""
        ambition = fame.ambition_of(self.scene, self.guild)
        if ambition is None or ambition.wording["measure"] != measure:
            return 0
        return -AMBITION if ambition.wording["test"] == "at_most" else AMBITION

    @cached_property
    def spare(self) -> list[str]:
        """Its hand, less an Ace that it means to keep in the hole. It would still give that up for a life."""
        keeps_one = not self.scene.standing_threats or not self.temperament.helps
        if keeps_one and fame.would_keep_an_ace(self.scene, self.guild):
            ace = next(code for code in self.hand if code in fame.ACES)
            return [code for code in self.hand if code != ace]
        return self.hand

    # Before the story

    def keep(self) -> Move | None:
        share = next((share for share in self.scene.choosing if share.guild == self.guild), None)
        if share is None or share.season.real_cards:
            return None
        return partial(keeping.keep_cards, guild=self.guild, cards=keeping.best_choice(self.scene, share))

    def open(self) -> Move | None:
        return self._open if self.tells else None

    def _open(self, act: Act) -> None:
        season = self.scene.season
        assert season is not None
        if not season.story and omens.is_on_offer(self.scene):
            first = Act(self.scene)
            omens.take_omen(first)
            first.write()
        cards = [code for code in self.hand if can_open(code, season.trump)]
        use = self._best_use(cards, opening=True) if cards and self.temperament.acts else None
        if use and use.worth > CARD * len(cards):
            plays.lay_opening(act, cards, use.effect, use.aim)
        else:
            plays.open_without_cards(act)

    def twist(self) -> Move | None:
        """It is revealed once somebody has been out, while there is still time to act on it."""
        is_time = self.scene.is_storyteller and any(deed.stage == Deed.Stage.DONE for deed in self.scene.deeds)
        return omens.reveal_twist if is_time and omens.waiting_twist(self.scene) else None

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
        if self.temperament.helps or deed_actions.calls_in_favour(deed) or self.urge(Measure.HELP):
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
            deed_actions.face_death(act, deed, self.least_card() if saves else "")
        if not deed.line:
            deed_actions.write_deed_line(act, deed, self.rng.choice(suggested_lines(deed)))

    # Its own moves

    def prepare(self) -> Move | None:
        """Cards that are clearly worth more than another deed are spent before anyone goes out."""
        if self.hand and survival.needs_a_stranger(self.scene, self.guild):
            return partial(survival.take_in_stranger, guild=self.guild, card=self.least_card(), rng=self.rng)
        return self._spend(worth_over=2 * CARD + self.temperament.hearth / 2)

    def set_out(self) -> Move | None:
        scene, free = self.scene, deeds.has_free_deed(self.scene, self.guild)
        if not free and not self.spare:
            return None
        spare_cards = len(self.hand) - (not free)
        best: list[Prospect] = [
            deeds.prospects(scene, hero, danger)[0]
            for hero in deeds.free_heroes(scene, self.guild)
            for danger in deeds.open_dangers(scene)
        ]
        worths = [self._of_deed(prospect, can_be_saved=spare_cards > 0) for prospect in best]
        if not best or max(worths) <= 0:
            return None
        card = "" if free else self.least_card()
        if card and max(worths) <= self._best_use([card]).worth:
            return None
        chosen = best[worths.index(max(worths))]
        return partial(deed_actions.begin_deed, hero=chosen.hero, using=chosen.using, against=chosen.against, card=card)

    def _of_deed(self, prospect: Prospect, *, can_be_saved: bool) -> float:
        worth, odds = self.temperament.of_deed(self.scene, prospect, can_be_saved=can_be_saved), prospect.odds
        if not (worth and odds):
            return 0
        kind = Measure.GOALS if isinstance(prospect.against, Goal) else Measure.THREATS
        chances = {Measure.DEEDS: 1, kind: odds.success, Measure.CLEAN_DEEDS: odds.clean}
        return worth + sum(self.urge(measure) * chance for measure, chance in chances.items())

    def show_ace(self) -> Move | None:
        """For a miss that it would turn, or a life that it would save."""
        for deed in self.scene.deeds:
            ours = deed.guild == self.guild or (self.temperament.helps and deed.threat)
            if ours and deed.grade == Grade.MISS and aces.would_change(self.scene, deed):
                has_one = fame.aces_in_the_hole(self.scene, self.guild)
                return partial(aces.show_ace_for_deed, guild=self.guild, deed=deed) if has_one else None
        return None

    def grow(self) -> Move | None:
        for hero in self.scene.heroes_of(self.guild):
            if hero.may_grow:
                raised = sorted(heroes.attributes_to_raise(hero), key=hero.scores.__getitem__, reverse=True)
                choices = [*raised, *(skill["name"] for skill in heroes.skills_to_master(hero))]
                return partial(heroes.grow, hero=hero, choice=choices[0]) if choices else None
        return None

    def finish(self) -> Move | None:
        """What is left of its cards, and then its gold."""
        return self._spend(worth_over=0) or self._buy()

    def _buy(self) -> Move | None:
        scene, guild = self.scene, self.guild
        own = scene.heroes_of(guild)
        if (len(own) < STARTING_HEROES or self.urge(Measure.HEROES)) and guild.gold >= PRICES["hero"]:
            return partial(heroes.buy_suggested_hero, guild=guild, rng=self.rng)
        if (sick := [hero for hero in own if hero.sick]) and guild.gold >= PRICES["cure"]:
            return partial(heroes.buy_cure, payer=guild, hero=sick[0])
        if self.urge(Measure.GOLD) > 0:
            return None
        settles = self.temperament.helps or self.urge(Measure.HOUSEHOLDS) or self.urge(Measure.HEARTHS_GAINED)
        if settles and survival.can_settle_household(scene, guild):
            return partial(survival.settle_household, guild=guild)
        return self._build()

    def _build(self) -> Move | None:
        """Once a season, for the renown. For a great building, it adds to the one that it has."""
        scene, guild = self.scene, self.guild
        assert scene.season is not None
        own = [one for one in scene.buildings if one.guild_id == guild.id and not one.temporary]
        urged = any(map(self.urge, (Measure.BUILDING, Measure.BUILDINGS, Measure.GOLD)))
        if guild.gold < PRICES["building"] * NOTABLE_BUILDING * (1 if urged else self.temperament.builds_from):
            return None
        buy = partial(village.buy_building, guild=guild, strength=NOTABLE_BUILDING)
        if own and self.urge(Measure.BUILDING) and not is_met(scene, AMBITIONS["tower"], guild):
            return partial(buy, building=max(own, key=lambda one: one.strength))
        if any(one.id > scene.season.id for one in own):
            return None
        return partial(buy, building=None)

    # Cards

    def _spend(self, *, worth_over: float) -> Move | None:
        use = max((self._best_use([code]) for code in self.spare), default=None)
        if use is None or use.worth <= worth_over:
            return None
        return partial(plays.spend, guild=self.guild, cards=use.cards, effect=use.effect, aim=use.aim)

    def least_card(self) -> str:
        return min(self.spare or self.hand, key=lambda code: (self._best_use([code]).worth, value_of(code)))

    def _best_use(self, cards: list[str], *, opening: bool = False) -> CardUse:
        effects = plays.choices_for(self.scene, self.guild, cards, opening=opening)
        uses = (use for effect in effects for use in self._uses(cards, effect))
        return max(uses, default=CardUse(0, cards, "free", []))

    def _uses(self, cards: list[str], effect: Effect) -> Iterator[CardUse]:
        scene, guild = self.scene, self.guild
        if not effect.changes or effect.aim in (Aim.CARD, Aim.GAIN) or targets.obstacle(scene, guild, effect):
            return
        amounts = effect.amounts(worth_of(cards, edition_of(scene).legends(scene)))
        for pick in targets.picks(scene, guild, effect) if effect.aim not in (None, Aim.OPPONENTS) else [""]:
            picked: Record | None = scene.known(int(pick)) if pick else None
            if effect.aim == Aim.OWN_HERO and picked not in deeds.free_heroes(scene, guild):
                continue
            steps = zip(effect.changes, amounts, strict=True)
            worth = sum(self.temperament.of_change(scene, guild, change, amount, picked) for change, amount in steps)
            yield CardUse(worth, cards, effect.key, [pick] if pick else [])
