"""Random steps through a campaign, by anyone, on records that may be stale or someone else's."""

from random import Random

from campaigns.actions import (
    aces,
    almanac,
    check_results,
    council,
    deeds,
    eras,
    fame,
    guilds,
    hands,
    heroes,
    items,
    keeping,
    members,
    nights,
    omens,
    pictures,
    plays,
    rolls,
    seating,
    settling,
    story,
    survival,
    tavern,
    undo,
    village,
)
from campaigns.actions import map as map_actions
from campaigns.card_effects import targets
from campaigns.card_effects.resolving import standing_effect
from campaigns.editions import agenda
from campaigns.models import (
    Account,
    Building,
    Deed,
    Entry,
    Goal,
    Guild,
    Hero,
    Item,
    Legend,
    Lore,
    Match,
    Member,
    Note,
    Play,
    Roll,
    Season,
    Side,
    Threat,
)
from campaigns.pictures.preparing import prepared
from campaigns.rules.ambitions import AMBITIONS
from campaigns.rules.options import OPTIONS
from campaigns.rules.worth import NotAPlay, can_open, worth_of
from campaigns.state.council import council_of, yet_to_vote
from campaigns.state.dangers import dangers
from campaigns.state.legends import cards_to_bind, deeds_of
from companion.refusals import Refusal
from games.catalogue import GAMES
from games.cinch.result import POINT_NAMES
from games.engine.deck import JOKERS, SUITS, printed_suit
from tests.almanac.files import image_file

SHEET = {"name": "Bob", "body": 3, "mind": 3, "faith": 3, "luck": 1}
PIP = {"kind": "pips", "amount": 1, "aim": "Body"}


class Wanderer:
    def __init__(self, act, rng: Random):
        self.act, self.scene, self.rng = act, act.scene, rng

    def one(self, things):
        if not (things := list(things)):
            raise Refusal("There is nothing to try that on.")
        return self.rng.choice(things)

    def any(self, model):
        """Mostly a recent one, but it may be gone, or from a closed era."""
        return self.scene.adopt(self.one(self.scene.rows(model).order_by("-id")[: self.rng.choice([3, 15, 99])]))

    def mine(self):
        return self.one(self.scene.my_guilds) if self.rng.random() < 0.8 and self.scene.my_guilds else self.any(Guild)

    def hero(self):
        return self.one(self.scene.heroes_of(self.mine())) if self.rng.random() < 0.8 else self.any(Hero)

    def upto(self, most):
        return self.rng.randint(0, most)

    def attempt(self):
        return rolls.Attempt(self.hero(), "body", helpers=[self.hero() for _ in range(self.upto(1))])

    def held(self, *hands):
        return [card.code for guild in hands for card in self.scene.hand_of(guild)]

    def chosen(self, guild, cards, *, opening=False):
        possible = plays.choices_for(self.scene, guild, cards, opening=opening)
        possible = [effect for effect in possible if not targets.obstacle(self.scene, guild, effect)]
        strikes = [effect for effect in possible if effect.key == "strike"]
        effect = self.one(possible[:1] + possible + strikes * 3)
        picks = list(targets.picks(self.scene, guild, effect))
        return cards, effect.key, self.rng.sample(picks, min(len(picks), self.rng.choice([1, 1, 1, 2])))

    def spending(self):
        guild = self.one(guild for guild in self.scene.guilds if self.held(guild))
        held = self.held(guild)
        cards = [self.one(held)]
        for other in held:
            if other not in cards and (other == "LOW" or self.rng.random() < 0.3) and is_a_play([*cards, other]):
                cards.append(other)
        return guild, *self.chosen(guild, cards)

    def opening(self):
        guild = self.one(plays.opening_hands(self.scene))
        cards = [
            code for code in self.held(*plays.opening_hands(self.scene)) if can_open(code, self.scene.season.trump)
        ]
        return self.chosen(guild, cards[:3], opening=True)

    def adding(self):
        play = self.one(self.scene.plays)
        held = [code for code in self.held(*plays.opening_hands(self.scene)) if code not in JOKERS]
        return play, self.one(code for code in held if printed_suit(code) == worth_of(play.cards).suit)

    def amending(self):
        play = self.one(self.scene.plays)
        effect, _ = standing_effect(play) or self.one([])
        return play, [self.upto(30) for _ in effect.changes]

    def keeping(self):
        share = self.one(self.scene.choosing)
        kept = {card.code for card in self.scene.kept_cards}
        offered = [code for code in keeping.on_offer(self.scene, share) if code not in kept]
        return share.guild, self.rng.sample(offered, keeping.still_owed(self.scene, share))

    def setting_out(self):
        hero = self.hero()
        against = self.one([*dangers(self.scene) * 4, self.any(self.one([Hero, Threat]))])
        card = self.one(self.held(hero.guild) or [""])
        return {"hero": hero, "using": self.one(["body", "mind"]), "against": against, "card": card}

    def deed(self):
        under_way = [deed for deed in self.scene.deeds if deed.stage != Deed.Stage.DONE]
        return self.one(under_way) if under_way and self.rng.random() < 0.9 else self.any(Deed)

    def paying(self):
        deed = self.deed()
        return deed, self.one(deed.prices)

    def saving(self):
        deed = self.deed()
        return deed, self.one(["", *self.held(deed.guild)])

    def voting(self):
        motion = council_of(self.scene) or self.one([])
        guild = self.one(
            [guild for guild in yet_to_vote(self.scene, motion) if self.scene.keeps(guild)] or [self.mine()]
        )
        return guild, self.one(Side.values), self.held(guild)[: self.upto(1)]

    def proposal(self):
        return self.one(agenda.on_offer(self.scene) if self.scene.season else [])

    def legend(self):
        guild = self.mine()
        return guild, self.one(deeds_of(self.scene, guild=guild)), self.one(cards_to_bind(self.scene, guild))

    def real_hand(self):
        bidder, winner = self.upto(3), self.upto(3)
        return {
            "bidder": bidder,
            "bid": 4,
            "trump": self.one(SUITS),
            "takers": dict.fromkeys(POINT_NAMES, winner % 2),
            "tricks": [[4, 1, 1, 0][(seat - winner) % 4] for seat in range(4)],
            "higher_trump": None,
        }

    def seats(self):
        return self.rng.sample([*self.scene.guilds, self.any(Guild), None, None, None], 4)

    def setting(self):
        option = self.one(OPTIONS)
        return {option.key: self.one(option.choices)}

    def take(self, action, steps):
        arguments = steps[action](self)
        if isinstance(arguments, dict):
            return action(self.act, **arguments)
        return action(self.act, *arguments)


def is_a_play(cards):
    try:
        return bool(worth_of(cards))
    except NotAPlay:
        return False


# Each action, with a way to make up its arguments.
PLAYS = {
    plays.lay_opening: Wanderer.opening,
    plays.spend: Wanderer.spending,
    plays.add_card: Wanderer.adding,
    plays.amend: Wanderer.amending,
}
ONWARD = {
    hands.deal: lambda w: {"real_cards": w.rng.random() < 0.8, "rng": w.rng},
    hands.record_hand: Wanderer.real_hand,
    keeping.keep_cards: Wanderer.keeping,
    keeping.keep_for: lambda w: [w.one(w.scene.choosing).guild],
    plays.open_without_cards: lambda w: [],
    council.put_motion: lambda w: [w.proposal()],
    council.cast_vote: Wanderer.voting,
    council.stop_waiting_for_votes: lambda w: [],
    council.close_council: lambda w: {"passes": bool(w.upto(3))},
    story.call_last_cards: lambda w: [],
    settling.settle_up: lambda w: [],
    fame.honour_era: lambda w: [],
    eras.close_era: lambda w: {"seats": w.one([None, w.seats()])},
}
DEEDS = {
    deeds.begin_deed: Wanderer.setting_out,
    deeds.call_off_deed: lambda w: [w.deed()],
    deeds.ask_helper: lambda w: [w.deed(), w.one(w.scene.active_heroes)],
    deeds.answer_request: lambda w: [w.deed(), w.one(["agreed", "priced", "refused"])],
    deeds.roll_deed: lambda w: {"deed": w.deed(), "pay": not w.upto(1), "rng": w.rng},
    deeds.pay_price: Wanderer.paying,
    deeds.face_death: Wanderer.saving,
    deeds.overrule_deed: lambda w: [w.any(Deed), w.one(["clean", "cost", "miss"])],
    deeds.write_deed_line: lambda w: [w.any(Deed), "And so it went."],
}
UNDO = {
    undo.undo: lambda w: [w.one(w.scene.rows(Entry).filter(final="", undone=False).order_by("-id")[: 1 + w.upto(9)])]
}
THE_REST = {
    aces.show_ace_for_deed: lambda w: [w.mine(), w.any(Deed)],
    aces.show_ace_in_council: lambda w: [w.mine(), w.one(Side.values)],
    council.skip_council: lambda w: [],
    council.make_offer: lambda w: {
        "giver": w.mine(),
        "taker": w.any(Guild),
        "side": w.one(Side.values),
        "gold": w.upto(9),
        "item": w.one([None, w.any(Item)]),
        "favour": not w.upto(1),
    },
    council.call_in_favour: lambda w: [w.mine(), w.any(Guild), w.one(Side.values)],
    fame.choose_ambition: lambda w: [w.mine(), w.one(AMBITIONS.values())],
    fame.name_era: lambda w: ["The Wet Years"],
    fame.pick_legend: Wanderer.legend,
    fame.tell_tale: lambda w: [w.any(Legend), "It was bigger."],
    fame.give_account: lambda w: [w.any(Account), "We managed."],
    heroes.grow: lambda w: [w.hero(), "luck"],
    eras.correct_score: lambda w: [(w.upto(50) - 25, w.upto(25))],
    eras.end_era_early: lambda w: [],
    guilds.found_guild: lambda w: ["New"],
    guilds.claim_guild: lambda w: [w.any(Guild)],
    guilds.set_runner: lambda w: [w.any(Guild), w.one([None, w.any(Member)])],
    guilds.stand_in: lambda w: [w.any(Guild)],
    guilds.seat_bot: lambda w: [w.any(Guild)],
    guilds.hand_back: lambda w: [w.any(Guild)],
    guilds.send_away: lambda w: [w.any(Guild)],
    guilds.bring_back: lambda w: [w.any(Guild)],
    guilds.edit_guild: lambda w: [w.mine(), {"name": w.one("ABC")}],
    guilds.change_gold: lambda w: [w.mine(), w.upto(60) - 20],
    guilds.give_gold: lambda w: [w.mine(), w.any(Guild), w.upto(20)],
    hands.redeal: lambda w: {"real_cards": True},
    heroes.suggest_heroes: lambda w: [w.mine(), w.rng],
    heroes.recruit: lambda w: [w.mine(), SHEET, "A stick", [PIP], w.one(["", "hero", "hire"])],
    heroes.edit_hero: lambda w: [w.hero(), {w.one(["sick", "tied"]): w.one([False, True])}],
    heroes.set_fate: lambda w: [w.hero(), w.one(Hero.Fate)],
    heroes.buy_cure: lambda w: [w.mine(), w.hero()],
    heroes.send_on_goal: lambda w: [w.hero(), w.one([None, w.any(Goal)])],
    heroes.immortalise: lambda w: [w.hero(), {"memorial_kind": "dish"}],
    items.find_item: lambda w: [w.hero(), "A rock", []],
    items.buy_bonus: lambda w: [w.hero(), w.one([None, w.any(Item)]), "A ring", PIP],
    items.edit_item: lambda w: [w.any(Item), {"bonuses": []}],
    items.move_item: lambda w: [w.any(Item), w.any(w.one([Hero, Guild]))],
    items.lose_item: lambda w: [w.any(Item)],
    items.choose_heirloom: lambda w: [w.mine(), w.any(Item)],
    members.remove_member: lambda w: [w.any(Member)],
    members.hand_over_gm: lambda w: [w.any(Member)],
    members.rename_member: lambda w: [w.any(Member), "Sam"],
    members.change_settings: lambda w: [w.setting()],
    nights.end_tonight: lambda w: [],
    nights.begin_tonight: lambda w: [],
    plays.write_line: lambda w: [w.any(Play), "And then."],
    rolls.roll_dice: lambda w: ["2d6", w.one(rolls.AUDIENCES), w.rng],
    rolls.roll_check: lambda w: {
        "attempt": w.attempt(),
        "against": w.one([lambda: w.any(Threat), lambda: w.any(Goal), w.attempt, lambda: None])(),
        "audience": w.one(["public", *rolls.AUDIENCES]),
        "rng": w.rng,
    },
    rolls.reveal_roll: lambda w: [w.any(Roll)],
    rolls.pin_roll: lambda w: [w.any(Roll), w.one([False, True])],
    seating.set_seats: lambda w: [w.seats(), w.one([None, w.upto(3)])],
    seating.seat_latecomer: lambda w: [w.any(Guild), w.one(guild for guild in w.scene.guilds if guild.ghost)],
    story.set_date: lambda w: [w.any(Season), w.upto(20)],
    story.write_story: lambda w: [w.any(Season), {"title": w.one("ABC"), "monsters": "Geese"}],
    story.hand_over_season: lambda w: [w.any(Guild)],
    story.set_target: lambda w: [w.one([None, 10])],
    story.set_goal: lambda w: ["Find the bell", 6, 5],
    story.edit_goal: lambda w: [w.any(Goal), {"status": w.one(Goal.Status.values)}],
    survival.switch_game: lambda w: [w.one(["plain", "full", "full"])],
    survival.settle_household: lambda w: [w.mine()],
    survival.steer_ghost: lambda w: {"guild": w.any(Guild), "steered": not w.upto(1)},
    survival.take_telling: lambda w: [],
    tavern.propose_match: lambda w: [w.mine(), w.one(GAMES), w.upto(9)],
    tavern.sit_down: lambda w: [w.any(Match), w.mine()],
    tavern.start_match: lambda w: [w.any(Match), "seed"],
    tavern.call_off: lambda w: [w.any(Match)],
    check_results.apply_result: lambda w: [w.any(Roll)],
    check_results.set_result_aside: lambda w: [w.any(Roll)],
    village.answer_questions: lambda w: [{"world": w.one("AB")}],
    almanac.share_lore: lambda w: {"lore": w.any(Lore), "secret": not w.upto(1), "locked": not w.upto(2)},
    almanac.delete_lore: lambda w: [w.any(Lore)],
    almanac.restore_lore: lambda w: [w.any(Lore)],
    almanac.bring_in: lambda w: [w.any(Lore)],
    almanac.show_everyone: lambda w: {"lore": w.any(Lore), "with_text": True},
    almanac.put_away: lambda w: [],
    omens.redraw_omen: lambda w: [w.one(["trouble", "stake", "twist"])],
    omens.take_omen: lambda w: [],
    omens.open_with_omen: lambda w: [],
    omens.reveal_twist: lambda w: [],
    pictures.draw_again: lambda w: [w.hero()],
    map_actions.lay_the_land: lambda w: [1, ["river"]],
    map_actions.move_on_map: lambda w: [w.any(w.one([Building, Threat, Lore])), w.upto(30)],
    map_actions.use_own_map: lambda w: [w.one([None, prepared(image_file())])],
    map_actions.pin_on_map: lambda w: {"subject": w.any(Building), "x": 1, "y": w.upto(9), "secret": not w.upto(2)},
    map_actions.unpin_from_map: lambda w: [w.any(Building)],
    village.add_lore: lambda w: {"kind": "place", "name": "The ford", "secret": not w.upto(2)},
    village.edit_lore: lambda w: [w.any(Lore), {"text": "Deep."}],
    village.add_building: lambda w: {"name": "A barn", "guild": w.one([None, w.any(Guild)]), "strength": w.upto(20)},
    village.edit_building: lambda w: [w.any(Building), w.one([{"gone": True}, {"strength": w.upto(9)}])],
    village.buy_building: lambda w: [w.mine(), w.any(Building), w.upto(9)],
    village.add_threat: lambda w: {
        "name": "Woe",
        "kind": w.one(Threat.Kind.values),
        "strength": 9,
        "secret": not w.upto(2),
    },
    village.edit_threat: lambda w: [w.any(Threat), w.one([{"gone": True}, {"strength": w.upto(9)}])],
    village.reveal_threat: lambda w: [w.any(Threat)],
    village.write_note: lambda w: ["Hush."],
    village.edit_note: lambda w: [w.any(Note), {"text": "Louder."}],
    village.reveal_note: lambda w: [w.any(Note)],
}
STEPS = {**PLAYS, **DEEDS, **ONWARD, **UNDO, **THE_REST}
