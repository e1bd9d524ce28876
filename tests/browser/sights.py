"""Every page, dialog and game phase, set up through the actions, with names as long as the limit allows."""

from dataclasses import dataclass
from random import Random

from django.urls import reverse

from campaigns.actions import (
    chronicle,
    council,
    deeds,
    eras,
    fame,
    hands,
    heroes,
    keeping,
    nights,
    plays,
    survival,
    tavern,
)
from campaigns.models import Building, Campaign, Era, Goal, Item, Knock, Lore, Match, Threat
from campaigns.sample.playing import play_hand
from companion.models import Person
from games.catalogue import GAMES
from games.cinch import lessons
from games.engine import snapshots
from games.tables import actions as tables
from games.tables.actions import Sitter
from tests.full_game.village import FullVillage
from tests.games.cinch import position
from tests.games.walk import seed_of
from tests.pages.group import Group
from tests.pages.test_access import ROUTES, address
from tests.pages.world import VIEWERS, World

NO_PAGE = {
    "healthz",
    "download-pdf",
    "chances",
    "coach",
    "hand_record",
    "keepsake",
    "download",
    "download-era",
    "download-published",
}
NO_PAGE |= {"map-drawing", "tv-map"}
NO_PAGE |= {"portrait", "picture", "tv-picture", "names"}
LEAD_ELSEWHERE = {"my-guild", "tray", "waiting", "chronicle"}
SEEN_IN_THEIR_PHASE = {"seats", "seat-latecomer", "heirloom", "record-hand", "close-era", "replay", "play", "tv"}
SEEN_IN_THEIR_PHASE |= {"switch-game", "name-troubles", "write-motion", "make-offer", "call-in-favour"}
SEEN_IN_THEIR_PHASE |= {"write-ambition", "christen-era", "pick-legend", "grow"}
PAGES_WITH_A_FORM = {"join", "enter", "learn-cinch"}
SHOWN_IN_THE_DIALOG = {"device", "invite", "my-link", "tv-link", "shop", "ideas", "who-tries", "rivals"}
SHOWN_IN_THE_DIALOG |= {"table_invite", "tray_share"}
PHASES = {
    "cinch": {"bid", "trump", "keep", "trim", "search", "play", "summary", "over"},
    "crosshair": {"antes", "captain", "turn", "answer", "bribe", "over"},
    "archers": {"wagers", "shoot", "answer", "loot", "over"},
    "wyatt-earp": {"draw", "play", "answer", "payout", "over"},
}


@dataclass
class Sight:
    name: str
    person: Person | None
    path: str
    dialog: bool = False
    """It opens over the page that is showing."""
    status: int = 200


def long(name):
    """Some names have no place to break, and some have many."""
    return (name + ("W" * 120 if len(name) % 2 else " of the Marsh" * 10))[:119] + "s"


class WordyGroup(Group):
    def add_guild(self, name):
        super().add_guild(name)
        self.set(self.people[name], name=long(name + "'s player"))
        self.set(self.guild(name), name=long(name))
        for hero in self.heroes(name)[:2]:
            self.set(hero, name=long(hero.name))

    def guild(self, name):
        return next(guild for guild in self.scene().guilds if guild.name.startswith(name))

    def lengthen_the_rest(self):
        for kind in (Campaign, Era, Item, Building, Threat, Goal, Lore):
            for record in kind.objects.all():
                self.set(record, name=long(record.name))

    def sight(self, name, who, route="play", *records, dialog=False):
        person = self.people[who].person
        return Sight(f"{name}, as {who}", person, self.url(route, *records), dialog)

    def on_tv(self, name):
        return Sight(f"{name}, on the TV", None, reverse("tv", args=[self.scene().campaign.tv_key]))


class WordyWorld(WordyGroup, World):
    pass


class WordyFullGroup(WordyGroup, FullVillage):
    pass


def routes(world, *, dialogs):
    """Each address, as the most privileged who may open it. The access tests keep ROUTES complete."""
    for name, route in ROUTES.items():
        if route.kind == "button" or name in NO_PAGE | LEAD_ELSEWHERE | SEEN_IN_THEIR_PHASE:
            continue
        in_dialog = name in SHOWN_IN_THE_DIALOG or (route.kind == "dialog" and name not in PAGES_WITH_A_FORM)
        if in_dialog != dialogs:
            continue
        if name in ("join", "enter"):
            person = None
        elif name.startswith(("table", "tray")):
            person = Person.objects.get(pk=world.things["host"])
        else:
            viewer = next(viewer for viewer in ("gm", "storyteller", "player", "another player") if viewer in route.who)
            person = world.people[VIEWERS[viewer]].person
        yield Sight(name, person, address(world, name), in_dialog)


def pages(world):
    yield from routes(world, dialogs=False)
    yield Sight("the front page, on a first visit", None, "/")
    yield Sight("a page that is not there", None, "/nowhere/", status=404)
    yield Sight("a wrong join code", None, "/join/?code=WRONG", status=404)
    yield Sight("a refusal", world.people["East"].person, world.url("seats"), status=422)
    yield Sight("the rules of Village Council", None, "/rules/village-council/")


def dialogs(world):
    yield world.sight("the story", "North")
    yield from routes(world, dialogs=True)


def evening(world):
    """From the season under way to the next era's gathering."""
    Knock.objects.all().delete()
    yield world.sight("the story", "East")
    yield world.sight("another's sheet", "South", "guild", world.guild("East"))
    yield world.on_tv("the story")
    world.do("East", tavern.start_match, world.latest(Match), "seed")
    yield world.sight("a match", "East", "match", world.latest(Match))
    for match in Match.objects.filter(outcome=""):
        world.do("GM", tavern.call_off, match)
    world.settle()
    yield world.sight("between seasons", "GM")
    yield world.sight("seats", "GM", "seats", dialog=True)
    yield world.sight("which game", "GM", "switch-game", dialog=True)
    world.do("GM", nights.end_tonight)
    yield world.sight("the recap", "East")
    world.do("GM", nights.begin_tonight)
    world.do("GM", hands.deal, real_cards=True)
    yield world.sight("real cards", "GM")
    yield world.sight("how it ended", "GM", "record-hand", dialog=True)
    world.do("GM", hands.redeal)
    yield world.sight("the hand", "East")
    yield world.on_tv("the hand")
    play_hand(world.scene().season.table, Random(1))
    yield world.sight("keeping", player_of(world.scene().choosing[0].guild, world))
    _keep_for_everyone(world)
    teller = player_of(world.scene().season.storyteller, world)
    yield world.sight("the opening", teller)
    yield world.sight("the opening", "West" if teller == "East" else "East")
    world.do("GM", plays.open_without_cards)
    world.settle()
    world.set(world.scene().era, score_0=0, score_1=0)  # or this hand might end the era
    world.record_hand()
    yield world.sight("keeping real cards", player_of(world.scene().choosing[0].guild, world))
    world.lay_out()
    world.settle()
    world.do("GM", eras.end_era_early)
    yield world.sight("the era's end", "GM")
    yield world.sight("the heirloom", "GM", "heirloom", world.guild("East"), dialog=True)
    yield world.sight("closing the era", "GM", "close-era", dialog=True)
    yield from closed_era(world)
    yield Sight("not let in", None, world.url("waiting"), status=404)
    new = WordyGroup(["North"])
    yield new.sight("gathering", "GM")
    yield new.sight("gathering", "North")
    new.record_hand()
    new.lay_out()
    new.settle()
    new.add_guild("Late")
    yield new.sight("a latecomer", "GM", "seat-latecomer", new.guild("Late"), dialog=True)


def closed_era(world):
    era, hero = world.scene().era, world.heroes("East")[0]
    world.do("East", heroes.immortalise, hero, {"memorial_kind": "poem", "memorial": long("A verse")})
    world.do("GM", eras.close_era, name=long("The first age"), seats=world.scene().guilds[:4])
    yield world.sight("a closed era", "East", "era", era)
    yield world.sight("the hall, with memorials", "East", "hall")
    world.do("GM", chronicle.reopen_era, era)
    yield world.sight("a reopened era", "GM", "era", era)
    yield world.sight("a sheet with no heroes", "East", "guild", world.guild("East"))


def politics():
    """A council of the full game, the end of its era, and a card that bears a legend."""
    village = WordyFullGroup()
    village.do("GM", survival.switch_game, "full")
    village.council(East="5D 9H")
    yield village.sight("the motions", "North")
    east = village.guild("East")
    yield village.sight("a motion of one's own", "North", "write-motion", dialog=True)
    yield village.sight("the agenda", "East")
    yield village.sight("an ambition of one's own", "East", "write-ambition", east, dialog=True)
    village.put("poor-rate")
    village.set(village.guild("West"), owes=[east.number])
    village.do("West", council.make_offer, village.guild("West"), village.guild("East"), "aye", gold=1)
    yield village.sight("the vote", "East")
    yield village.sight("an offer", "East", "make-offer", east, dialog=True)
    yield village.sight("a favour", "East", "call-in-favour", east, dialog=True)
    yield village.on_tv("the vote")
    village.vote(North="aye", East="aye 9H", South="nay", West="aye")
    yield village.sight("the count", "North")
    village.do("North", council.close_council, passes=True)
    village.do("East", deeds.roll_deed, village.send("East", village.foe(10)), typed=20)
    village.spend("East", "5D", "treasure")
    village.end_the_era()
    village.do("GM", fame.honour_era)
    yield village.sight("the ceremony", "East")
    yield village.sight("a legend", "East", "pick-legend", east, dialog=True)
    yield village.sight("the era's name", "GM", "christen-era", dialog=True)
    yield village.on_tv("the ceremony")
    village.do("GM", eras.close_era)
    village.story(West="5D")
    yield village.sight("a legend in the hand", "West")


def player_of(guild, world):
    return next((who for who, member in world.people.items() if member.id == guild.runner_id), "GM")


def _keep_for_everyone(world):
    while choosing := world.scene().choosing:
        world.do("GM", keeping.keep_for, choosing[0].guild)


def seated(slug, options=None, seed=1):
    """People in all four seats, so that no bot moves behind the test's back."""
    people = [Person.objects.create(name=long(name)) for name in ("Ada", "Bram", "Cleo", "Dov")]
    table = tables.open_table(slug, [Sitter(person.name, person.pk) for person in people], options or {})
    return tables.start(table, seed_of(seed)), people


def decisions(slug):
    """Each phase in which somebody decides, and the state in which they first do. Rare phases take several games."""
    game, unseen = GAMES[slug], PHASES[slug] - {"over", "trim"}
    if "trim" in PHASES[slug]:
        yield "trim", _seven_trumps()
    for seed in range(1, 20):
        (state, _), rng = game.start(4, {"hands": "2"} if slug == "cinch" else {}, seed_of(seed)), Random(seed)
        while unseen and (actors := game.actors(state)):
            if (phase := game.view(state, actors[0]).phase) in unseen:
                unseen.remove(phase)
                yield phase, state
            game.play(state, *_turn(game, state, rng))
    assert not unseen


def _turn(game, state, rng):
    seat = game.actors(state)[0]
    return seat, game.bots["normal"](game.view(state, seat), game.legal_moves(state, seat), rng)


def _seven_trumps():
    """Too rare a deal to wait for."""
    game, state = GAMES["cinch"], position.dealt(north="AH KH QH JH 9H 8H 7H")
    for seat, move in [(0, "pass"), (1, "bid 4"), (2, "pass"), (3, "pass"), (1, "trump H")]:
        game.play(state, seat, move)
    while state.hand.phase == "keep":
        game.play(state, 1, game.legal_moves(state, 1)[0])
    assert state.hand.phase == "trim"
    return state


def table_at(slug, state):
    """A table in this state, and the person whose move it is."""
    (table, people), actors = seated(slug), GAMES[slug].actors(state)
    table.snapshot = snapshots.dump(table.game, state)
    table.save()
    table.seats.update(asked_at=None)
    table.seats.filter(number__in=actors).update(asked_at=table.counter)
    return table, people[actors[0]]


def phases(slug):
    """Each phase as the seat to move first meets it, then the end and its replay."""
    for phase, state in decisions(slug):
        table, person = table_at(slug, state)
        yield Sight(f"{slug}: {phase}", person, reverse("table", args=[table.key]))
        if phase == "wagers":
            yield Sight(f"{slug}: {phase}, as an onlooker", None, reverse("table", args=[table.key]))
    table, people = seated(slug, {"hands": "2"} if slug == "cinch" else {})
    game, state, rng, turns = table.game, table.state(), Random(1), []
    while game.actors(state):
        turns.append(_turn(game, state, rng))
        game.play(state, *turns[-1])
    tables.play_through(table, turns)
    yield Sight(f"{slug}: over", people[0], reverse("table", args=[table.key]))
    yield Sight(f"{slug}: replay", people[0], reverse("replay", args=[table.key]))


def guided_hand():
    table, people = seated("cinch", lessons.OPTIONS)
    yield Sight("the guided hand", people[0], reverse("table", args=[table.key]))
