"""Who may use each address of the site. A new route needs one line in ROUTES."""

from dataclasses import dataclass, field
from functools import partial

import pytest

from tests.pages.group import everything_stored, queries, taken_back
from tests.pages.visitor import required_in, values_in
from tests.pages.world import VIEWERS, routes
from tests.sweeps import one_in

ANYONE = set(VIEWERS)
MEMBERS = ANYONE - {"removed", "tv", "stranger"}
GM, STORYTELLER, OWNER = {"gm"}, {"storyteller"}, {"player"}
TELLERS = GM | STORYTELLER
PLAYERS = {"storyteller", "player", "another player"}


@dataclass
class Route:
    """`things` fill in the address, by their names in the World. Others in the village are told why they may not."""

    kind: str
    who: set
    things: tuple
    query: str = ""
    sent: dict = field(default_factory=dict)
    secret: bool = False
    """To the others it does not exist."""
    by_link: bool = False
    """It belongs to no village, so a stranger is told why too."""
    full: bool = False
    """It belongs to the full game."""

    @property
    def methods(self):
        return {"dialog": ["GET", "POST"], "button": ["POST"]}.get(self.kind, ["GET"])

    def hidden_from(self, viewer):
        return viewer not in self.who and (self.secret or (viewer not in MEMBERS and not self.by_link))


def _route(kind, who, *things, **more):
    return Route(kind, who, things, **more)


live, page, dialog, button = (partial(_route, kind) for kind in ("live", "page", "dialog", "button"))

ROUTES = {
    # Open to all, or to whoever has the link
    "healthz": page(ANYONE),
    "device": page(ANYONE),
    "rules": page(ANYONE, "cinch"),
    "portrait": page(ANYONE, "smith", 7, 0),
    "front": page(ANYONE),
    "found-village": dialog(ANYONE),
    "sample": dialog(ANYONE),
    "import": dialog(ANYONE),
    "type-code": page(ANYONE),
    "join": dialog(ANYONE, "code", sent={"name": "Ash", "guild": "none"}),
    "knock": button(ANYONE, "code", sent={"member": "member"}),
    "enter": dialog(ANYONE, "personal link"),
    "paper-blank": page(ANYONE),
    "paper-seasons": page(ANYONE),
    "tv": live(ANYONE, "tv link"),
    "published": page(ANYONE, "public link"),
    "download-published": page(ANYONE, "public link"),
    # Quick play
    "tavern": live(ANYONE),
    "tavern_play": button(ANYONE, "archers"),
    "tavern_open": dialog(ANYONE, "archers"),
    "learn-cinch": dialog(ANYONE),
    "learn": dialog(ANYONE, "archers"),
    "table": live(ANYONE, "quick table"),
    "table_sit": button(ANYONE, "quick table", sent={"seat": "1", "name": "Ash"}),
    "table_name": dialog(ANYONE, "quick table"),
    "table_invite": page(ANYONE, "quick table"),
    "table_start": button(OWNER, "quick table", by_link=True),
    "table_excuse": button(OWNER, "quick table", sent={"person": "host"}, by_link=True),
    "table_back": button(OWNER, "quick table", by_link=True),
    "table_options": button(OWNER, "quick table", sent={"coach": "off"}, by_link=True),
    "table_close": dialog(OWNER, "quick table", by_link=True),
    "table_rematch": button(OWNER, "finished quick table", by_link=True),
    # The dice tray
    "tray": page(ANYONE),
    "odds": page(ANYONE, query="?expression=2d6"),
    "tray_start": button(ANYONE),
    "tray_at": live(ANYONE, "tray"),
    "tray_roll": button(ANYONE, "tray", sent={"expression": "2d6"}),
    "tray_reveal": button(OWNER, "tray", 1, by_link=True),
    "tray_share": page(ANYONE, "tray"),
    "tray_name": dialog(ANYONE, "tray"),
    "tray_save": dialog(ANYONE, "tray", sent={"name": "Weather", "expression": "2d6"}),
    "tray_forget": button(ANYONE, "tray", sent={"name": "Weather"}),
    # A village's tables
    "move": button(OWNER, "table in play", sent={"seat": "0", "seen": "0", "move": "pass"}),
    "rail": button(MEMBERS, "table in play", sent={"seen": "0", "move": "pass"}),
    "coach": page(OWNER, "table in play", 0, secret=True),
    "hurry": button(OWNER, "table in play"),
    "review": page(STORYTELLER, "finished table", 0, secret=True),
    "replay": page(MEMBERS, "finished table"),
    "hand_record": page(MEMBERS, "finished table", 1),
    # The evening
    "play": live(MEMBERS),
    "screen": live(MEMBERS),
    "journal": live(MEMBERS),
    "undo": button(OWNER | TELLERS, "entry"),
    "redo": button(OWNER | TELLERS, "entry"),
    "end-night": button(GM),
    "begin-night": button(MEMBERS),
    "keepsake": page(MEMBERS),
    # The group
    "waiting": live(MEMBERS),
    "group": live(MEMBERS),
    "invite": page(GM),
    "open-joining": button(GM),
    "close-joining": button(GM),
    "new-code": dialog(GM),
    "my-link": page(MEMBERS),
    "tv-link": page(GM),
    "answer-knock": button(GM, "knock", sent={"answer": "yes"}),
    "seats": dialog(GM),
    "house-rules": dialog(GM),
    "rename": dialog(OWNER | GM, "member"),
    "new-link": dialog(OWNER | GM, "member"),
    "remove": dialog(GM, "member"),
    "make-gm": dialog(GM, "member"),
    # Guilds
    "my-guild": page(MEMBERS),
    "found-guild": dialog(MEMBERS),
    "guild": live(MEMBERS, "guild"),
    "paper-sheet": page(MEMBERS, "guild"),
    "edit-guild": dialog(OWNER | GM, "guild"),
    "gold": dialog(OWNER | TELLERS, "guild"),
    "give-gold": dialog(OWNER | TELLERS, "guild"),
    "shop": page(OWNER | TELLERS, "guild"),
    "buy-building": dialog(OWNER | TELLERS, "guild"),
    "heirloom": dialog(OWNER | TELLERS, "guild"),
    "recruit": dialog(OWNER | TELLERS, "guild"),
    "suggest-heroes": button(OWNER | TELLERS, "guild"),
    "claim": button(MEMBERS, "unclaimed guild"),
    "runner": dialog(GM, "guild"),
    "stand-in": dialog(GM, "guild"),
    "seat-bot": button(OWNER | GM, "guild"),
    "hand-back": button(OWNER | GM, "guild"),
    "seat-latecomer": dialog(GM, "unclaimed guild"),
    "send-away": button(GM, "guild"),
    "bring-back": button(GM, "guild"),
    # Heroes and items
    "edit-hero": dialog(OWNER | TELLERS, "hero"),
    "condition": dialog(OWNER | TELLERS, "hero"),
    "fate": button(OWNER | TELLERS, "hero", sent={"fate": "dead"}),
    "cure": button(OWNER | TELLERS, "hero"),
    "immortalise": dialog(OWNER | TELLERS, "hero"),
    "find-item": dialog(OWNER | TELLERS, "hero"),
    "equip": dialog(OWNER | TELLERS, "hero"),
    "edit-item": dialog(OWNER | TELLERS, "item"),
    "move-item": dialog(OWNER | TELLERS, "item"),
    # The hand
    "deal": button(MEMBERS),
    "deal-real": button(MEMBERS),
    "redeal": dialog(GM),
    "redeal-real": dialog(GM),
    "record-hand": dialog(GM),
    "keep": button(OWNER, "guild"),
    "keep-for": button(OWNER | GM, "guild"),
    "correct-cards": dialog(OWNER, "guild"),
    "query-cards": button(GM),
    # The season
    "take-back-season": button(MEMBERS),
    "story": dialog(MEMBERS, "season"),
    "pick-date": button(TELLERS),
    "correct-date": dialog(TELLERS),
    "hand-over": dialog(TELLERS),
    "target": dialog(TELLERS),
    "ideas": page(MEMBERS),
    "open-season": button(TELLERS),
    "last-call": button(TELLERS),
    "settle": dialog(TELLERS),
    "new-goal": dialog(MEMBERS),
    "edit-goal": dialog(TELLERS, "goal"),
    "send": dialog(PLAYERS | GM, "goal"),
    "choose": button(OWNER, "guild", sent={"card": "4C"}),
    "spend": dialog(OWNER, "guild", query="?card=4C"),
    "add-card": dialog(STORYTELLER, "play"),
    "amend": dialog(TELLERS, "play"),
    "line": dialog(MEMBERS, "play"),
    # The era
    "score": dialog(GM),
    "end-era": dialog(GM),
    "close-era": dialog(GM),
    # Dice
    "dice": live(MEMBERS),
    "roll": button(MEMBERS, sent={"expression": "2d6"}),
    "save-roll": dialog(MEMBERS, query="?expression=2d6"),
    "forget-roll": button(OWNER, "saved roll"),
    "tap-check": button(OWNER | TELLERS, "hero", sent={"using": "body"}),
    "check": dialog(OWNER | TELLERS, "hero"),
    "chances": page(MEMBERS, "hero"),
    "agree-to-help": button(OWNER, "plea to the player"),
    "refuse-to-help": button(OWNER, "plea to the player"),
    "drop-plea": button(OWNER, "plea of the player"),
    "who-tries": page(MEMBERS, "threat"),
    "reveal-roll": dialog(OWNER, "hidden roll", secret=True),
    "pin": button(MEMBERS, "check"),
    "unpin": button(MEMBERS, "check"),
    "apply": button(TELLERS, "check"),
    "change-result": dialog(TELLERS, "check"),
    "set-aside": button(TELLERS, "check"),
    # The village
    "village": live(MEMBERS),
    "answer": dialog(MEMBERS, "world"),
    "new-lore": dialog(MEMBERS),
    "edit-lore": dialog(MEMBERS, "lore"),
    "new-building": dialog(TELLERS),
    "edit-building": dialog(OWNER | TELLERS, "building"),
    "new-threat": dialog(TELLERS),
    "edit-threat": dialog(TELLERS, "threat"),
    "reveal-threat": dialog(STORYTELLER, "hidden threat", secret=True),
    "secrets": live(MEMBERS),
    "new-note": dialog(MEMBERS),
    "edit-note": dialog(STORYTELLER, "note", secret=True),
    "reveal-note": dialog(STORYTELLER, "note", secret=True),
    # The almanac and pictures
    "tell-omen": button(STORYTELLER),
    "redraw-omen": button(STORYTELLER),
    "rewrite-omen": dialog(STORYTELLER),
    "tell-twist": button(STORYTELLER),
    "oracle": dialog(MEMBERS),
    "almanac": live(MEMBERS),
    "entry": live(MEMBERS, "lore"),
    "names": page(MEMBERS, query="?q=the"),
    "share-lore": dialog({"another player"}, "lore"),
    "reveal-passages": dialog(STORYTELLER, "secret entry", secret=True),
    "delete-lore": button({"another player"} | GM, "lore"),
    "restore-lore": button({"another player"} | GM, "lore"),
    "bring-in": button(STORYTELLER, "secret entry", secret=True),
    "reveal-threat-now": button(STORYTELLER, "hidden threat", secret=True),
    "hand-out": button({"another player"} | TELLERS, "lore"),
    "show-picture": button(STORYTELLER, "secret entry", secret=True),
    "put-away": button(TELLERS),
    "send-notes": dialog(MEMBERS),
    "preview-notes": live(MEMBERS),
    "accept-notes": button(MEMBERS),
    "drop-notes": button(MEMBERS),
    "set-picture": dialog(OWNER | TELLERS, "hero", sent={"picture": ""}),
    "remove-picture": button(OWNER | TELLERS, "item"),
    "draw-again": button(OWNER | TELLERS, "hero"),
    "picture": page(STORYTELLER, "secret picture", "small", secret=True),
    "tv-picture": page(ANYONE, "tv link", "public picture", "small"),
    # The map
    "map-drawing": page(MEMBERS),
    "tv-map": page(ANYONE, "tv link"),
    "map-through-time": live(MEMBERS),
    "map-poster": page(MEMBERS),
    "map-land": dialog(GM),
    "own-map": dialog(GM, sent={"picture": ""}),
    "drawn-map": button(GM),
    "place-another": dialog(MEMBERS),
    "place-on-map": dialog(OWNER | TELLERS, "building"),
    "unpin-from-map": button(OWNER | TELLERS, "building"),
    # The village's tavern
    "village-tavern": live(MEMBERS),
    "new-match": dialog(PLAYERS | GM),  # the GM runs the unclaimed guild
    "match": live(MEMBERS, "match"),
    "sit-down": button(OWNER, "match", "guild"),
    "start-match": button(OWNER | GM, "match"),
    "call-off": dialog(OWNER | GM, "match"),
    # The chronicle
    "chronicle": live(MEMBERS),
    "timeline": live(MEMBERS),
    "hall": live(MEMBERS),
    "search": live(MEMBERS, query="?q=the"),
    "named": live(MEMBERS, query="?name=Nobody"),
    "give-name": button(MEMBERS, sent={"name": "The ford", "kind": "place"}),
    "life": live(MEMBERS, "hero"),
    "versions": live(MEMBERS, "season"),
    "all-versions": live(MEMBERS),
    "record-versions": live(MEMBERS, "lore"),
    "era": live(MEMBERS, "era"),
    "era-book": live(MEMBERS, "era"),
    "download-era": page(MEMBERS, "era"),
    "printed-book": live(MEMBERS),
    "make-book": button(MEMBERS),
    "download-pdf": page(MEMBERS),
    "name-era": dialog(GM, "era"),
    "reveal-secrets": button(MEMBERS, "era", sent={"secret": "note"}),
    "reopen-era": button(GM, "era"),
    "close-again": button(GM, "era"),
    "publish-era": button(GM, "era"),
    "withdraw-era": dialog(GM, "era"),
    # The archive
    "archive": live(MEMBERS),
    "download": page(MEMBERS, "json"),
    "complete-copy": button(GM),
    "imported": live(MEMBERS),
    "deal-again": button(GM),
    "shelve": button(GM),
    "delete-village": dialog(GM),
    "restore-village": button(GM),
    # The full game comes last, since asking for one of its addresses turns the World to it.
    "switch-game": dialog(GM, full=True),
    "name-troubles": dialog(TELLERS, full=True),
    "take-telling": button(PLAYERS, full=True),
    "settle-household": button(OWNER | TELLERS, "guild", full=True),
    "take-in-stranger": button(OWNER, "guild", sent={"card": "4C"}, full=True),
    "steer-ghost": button(OWNER, "guild", full=True),
    "let-ghost-go": button(OWNER, "guild", full=True),
    "set-out": dialog(PLAYERS | GM, "goal", full=True),
    "rivals": page(MEMBERS, full=True),
    "call-off-deed": button(OWNER | TELLERS, "deed", full=True),
    "deed-helper": dialog(OWNER | TELLERS, "deed", full=True),
    "deed-answer": button({"another player"}, "deed", sent={"answer": "agreed"}, full=True),
    "deed-roll": button(OWNER | TELLERS, "deed", full=True),
    "deed-real-dice": dialog(OWNER | TELLERS, "deed", full=True),
    "deed-price": button(OWNER | TELLERS, "deed", full=True),
    "deed-fate": button(OWNER | TELLERS, "deed", full=True),
    "deed-overrule": dialog(TELLERS, "deed", full=True),
    "deed-line": dialog(MEMBERS, "deed", full=True),
    "deed-ace": button(PLAYERS | GM, "deed", sent={"guild": "guild"}, full=True),
    "grow": dialog(OWNER | TELLERS, "hero", full=True),
    "put-motion": button(TELLERS, sent={"motion": "levy"}, full=True),
    "write-motion": dialog(TELLERS, full=True),
    "skip-council": button(TELLERS, full=True),
    "count-votes": button(TELLERS, full=True),
    "close-council": button(TELLERS, sent={"result": "passed"}, full=True),
    "make-offer": dialog(OWNER, "guild", full=True),
    "call-in-favour": dialog(OWNER, "guild", full=True),
    "vote": button(OWNER, "guild", sent={"side": "aye"}, full=True),
    "council-ace": button(OWNER, "guild", sent={"side": "aye"}, full=True),
    "laws": page(MEMBERS, full=True),
    "choose-ambition": button(OWNER, "guild", full=True),
    "write-ambition": dialog(OWNER, "guild", full=True),
    "honour-era": button(GM, full=True),
    "christen-era": dialog(MEMBERS, full=True),  # who is first is not known until the era ends
    "pick-legend": dialog(OWNER | TELLERS, "guild", full=True),
    "legends": live(MEMBERS, full=True),
    "paper-legends": page(MEMBERS, full=True),
    "legend": page(MEMBERS, "legend", full=True),
    "tell-tale": dialog(OWNER | TELLERS, "legend", full=True),
    "give-account": dialog(OWNER | TELLERS, "account", full=True),
}
# It plays a whole era for whoever asks, so test_front.py sends it once.
TOO_SLOW_TO_SEND = {"sample"}


def address(world, name):
    if ROUTES[name].full:
        world.turn_to_the_full_game()
    return world.address(name, ROUTES[name].things) + ROUTES[name].query


def test_every_route_has_a_stated_expectation_and_every_expectation_a_route():
    assert sorted(str(entry.name) for _, entry in routes()) == sorted(ROUTES)


def test_the_table_says_which_pages_a_socket_may_follow():
    followed = {entry.name for _, entry in routes() if getattr(entry.callback, "live", False)}
    assert followed == {name for name, route in ROUTES.items() if route.kind == "live"}


@pytest.mark.parametrize("name", ROUTES)
def test_who_may_use(world, name):
    route, path = ROUTES[name], address(world, name)
    before = everything_stored() if route.full else world.at_first
    sent = form_for(world, route, path)
    # Everyone who must be kept out is always tried. A short sweep lets in only one of the others.
    allowed = [viewer for viewer in VIEWERS if viewer in route.who]
    spared = set(allowed) - set(one_in(len(allowed), allowed, turn=list(ROUTES).index(name)))
    for turn, (viewer, visitor) in enumerate(world.viewers.items()):
        if viewer in spared:
            continue
        for method in ["GET"] if name in TOO_SLOW_TO_SEND else ["GET", "POST"]:
            # Taking turns, so that each route meets both kinds of browser.
            visitor.scripts = bool(turn % 2)
            with taken_back(), queries() as asked:
                answer = visitor.post(path, sent) if method == "POST" else visitor.get(path, dialog=True, follow=False)
                case = f"{method} as {viewer}: {answer.status} {answer.mistakes if answer.status >= 400 else ''}"
                assert as_stated(route, method, viewer, answer), case
                if (method == "GET" or answer.status >= 400) and any(map(writes, asked)):
                    assert everything_stored() == before, case


def form_for(world, route, path):
    """A dialog's own form, as the first who may open it would send it."""
    sent = {name: world.thing(value) for name, value in route.sent.items()}
    if route.kind == "dialog" and not sent:
        opened = next(v for name, v in world.viewers.items() if name in route.who).get(path, dialog=True)
        if opened.status == 200:
            return values_in(opened.form) | required_in(opened.form)
    return sent


def as_stated(route, method, viewer, answer):
    if method not in route.methods:
        return answer.status == 405
    if route.hidden_from(viewer):
        return answer.status == 404
    if viewer not in route.who:
        return answer.status == 422 and answer.forbidden
    return answer.status < 400 or (answer.status == 422 and not answer.forbidden)


def writes(sql):
    return sql.lstrip().startswith(("INSERT", "UPDATE", "DELETE")) and "companion_tally" not in sql


def test_only_the_gm_and_its_storyteller_open_the_story_of_a_past_season(world):
    season = world.things["past season"]
    for who in ("GM", "North", "East", "South", "West", "Onlooker"):
        allowed = who in ("GM", season.storyteller.name)
        assert world.page(who, "story", season).status == (200 if allowed else 422), who


def test_a_villages_table_cannot_be_reached_as_a_quick_one(world):
    for name, route in ROUTES.items():
        if route.things and str(route.things[0]).endswith("quick table"):
            path, player = world.address(name, ["table in play"]), world.viewers["player"]
            assert (player.post(path, {}) if "POST" in route.methods else player.get(path)).status == 404, name


def test_a_form_from_another_site_is_refused(world):
    visitor = world.visitor("GM")
    before = everything_stored()
    assert visitor.post(world.url("end-night"), {}).status == 403
    assert everything_stored() == before
