"""Damages an archive at random. It must be refused in a few words, or give a village in which everything works."""

import json
from collections import defaultdict
from contextlib import suppress
from random import Random
from urllib.parse import urljoin

from django.urls import reverse

from campaigns.actions import hands, tavern
from campaigns.archive.importing import import_archive
from campaigns.journal import acting
from campaigns.models import Match
from campaigns.state.scene import Scene
from companion.refusals import Refusal
from tests.archive.conftest import everything, scene_of
from tests.archive.test_round_trip import finish_the_season
from tests.pages.group import taken_back
from tests.pages.visitor import Visitor, required_in, values_in

PAGES = ("play", "screen", "journal", "village", "dice", "my-guild", "secrets", "village-tavern", "group", "timeline")
ODD_NUMBERS = (0, 1, -1, 3, 4, 999, 500_000_000, 2**31 - 1, 2**63, 0.5, 1e308)
ODD_TEXTS = ("", " ", "x" * 120, "%%a%%", "[[a", "{9}", "{", "<b>", "\u202e", "\ud800", "9999-12-31T23:59:59Z")
ODD_BYTES = (b"", b'"', b"\\", b"[", b"{", b"]", b"}", b",", b"\x00", b"\xff", b"1e999", b"[" * 5000)


def last_moves(document):
    return [table["moves"][-1] for table in document["tables"]]


def written(document):
    """The snapshots were opened so that they could be damaged too."""
    with suppress(TypeError, LookupError):  # the damage may be to the tables themselves
        for move in last_moves(document):
            move["snapshot"] = json.dumps(move["snapshot"])
    return json.dumps(document).encode()


def with_every_game_in_play(whole):
    """The same village in its next hand, with a table of each game under way at the tavern."""
    with taken_back():
        gm = import_archive(whole)
        finish_the_season(gm)
        with acting(gm) as act:
            hands.deal(act, rng=Random(1))
        for guild, slug in zip(scene_of(gm).guilds[1:3], ["crosshair", "wyatt-earp"], strict=True):
            with acting(guild.runner) as act:
                tavern.start_match(act, tavern.propose_match(act, act.scene.adopt(guild), slug), slug)
        return everything(gm)


class Fuzzer:
    def __init__(self, whole):
        document = json.loads(whole)
        # A finished table is optional, and checking one takes most of an import's time.
        document["tables"] = [table for table in document["tables"] if table["stage"] == "playing"]
        for move in last_moves(document):
            move["snapshot"] = json.loads(move["snapshot"])
        self.sound = json.dumps(document)
        self.places, self.seen = defaultdict(list), defaultdict(list)
        self._survey(document, ())

    def _survey(self, value, path):
        """Places are grouped by their field, so that a rare one is hit as often as a common one."""
        field = tuple(step for step in path if isinstance(step, str))
        if path:
            self.places[field].append(path)
            self.seen[field[-1]].append(value)
        steps = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
        for step, part in steps:
            self._survey(part, (*path, step))

    def damaged(self, rng):
        """The bytes, and what was done to them."""
        if rng.random() < 0.05:
            data = written(json.loads(self.sound))
            at, odd = rng.randrange(len(data)), rng.choice(ODD_BYTES)
            return data[:at] + odd + data[at + rng.randrange(3) :], f"{odd[:9]} at byte {at}"
        # The journal and the portraits repeat the records' fields, and would take most of the turns.
        field = min(rng.sample(list(self.places), 2), key=lambda steps: "journal" in steps or "eras" in steps)
        *steps, last = path = rng.choice(self.places[field][rng.choice([0, -3]) :])
        holder = document = json.loads(self.sound)
        for step in steps:
            holder = holder[step]
        if isinstance(holder, list) and rng.random() < 0.3:
            del holder[last]
            return written(document), f"{path} removed"
        holder[last] = self._other(holder[last], field[-1], rng)
        return written(document), f"{path} = {holder[last]!r:.200}"

    def _other(self, value, name, rng):
        match value:
            case bool():
                odd = [not value]
            case int() | float():
                odd = [value + 1, *ODD_NUMBERS]
            case str():
                odd = ODD_TEXTS
            case list():
                odd = [[], value[:1], value[::-1], value * 2]
            case _:
                odd = [{}, 1]
        elsewhere = [other for other in self.seen[name] if other != value and not isinstance(other, dict | list)]
        return rng.choice(rng.choice([odd, odd, elsewhere or odd, elsewhere or odd, [None]]))

    def try_one(self, seed, taps=10):
        """Whether it was accepted."""
        rng = Random(seed)
        data, damage = self.damaged(rng)
        try:
            with taken_back():
                try:
                    gm = import_archive(data)
                except Refusal as refusal:
                    assert len(str(refusal)) < 600
                    return False
                use(gm, rng, taps)
                return True
        except BaseException as error:
            error.add_note(f"Seed {seed}: {damage}")
            raise


def use(gm, rng, taps):
    """The test client raises whatever a view does. It reads each main page, then follows links and sends forms."""
    scene, key = Scene(gm.campaign), gm.campaign.key
    everything(gm)
    visitors = [Visitor(gm, csrf=False), Visitor(rng.choice(scene.members), csrf=False)]
    paths = [reverse(name, args=[key]) for name in PAGES]
    paths += [reverse("download", args=[key, form]) for form in ("json", "markdown", "html")]
    paths += [reverse("match", args=[key, match.number]) for match in scene.rows(Match)]
    paths.append(reverse("tv", args=[gm.campaign.tv_key]))
    pages = [rng.choice(visitors).get(path) for path in paths]
    assert [page.path for page in pages if page.status != 200] == []
    pages = [page for page in pages if "/download/" not in page.path]
    for _ in range(taps):
        page = rng.choice(pages[-1:] if rng.random() < 0.5 else pages)
        links = [link for link in page.root.all("a") if link.attrs.get("href", "").startswith(("/v/", "/replay", "?"))]
        if not (controls := links + page.root.all("form", method="post")):
            continue
        control = rng.choice(controls)
        if control.tag == "a":
            pages.append(page.visitor.get(urljoin(page.path, control.attrs["href"]), dialog=True))
        else:
            buttons = [button.attrs for button in control.all("button") if "value" in button.attrs]
            pressed = {button["name"]: button["value"] for button in rng.sample(buttons, min(1, len(buttons)))}
            page.visitor.post(control.attrs["action"], values_in(control) | required_in(control) | pressed)
    visitors[0].get(paths[0])
