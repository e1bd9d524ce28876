import json

import pytest

from campaigns.archive import importing
from campaigns.archive.format import MAX_BYTES
from campaigns.archive.importing import import_archive
from campaigns.models import Campaign
from companion.models import Person
from companion.refusals import Refusal
from games.tables.models import Table

pytestmark = pytest.mark.django_db


def refusal(data):
    with pytest.raises(Refusal) as refused:
        import_archive(data if isinstance(data, bytes) else json.dumps(data).encode())
    assert (Campaign.objects.count(), Person.objects.count(), Table.objects.count()) == (0, 0, 0)
    return str(refused.value)


def put(document, path, value):
    *steps, last = [int(step) if step.lstrip("-").isdigit() else step for step in path.split(".")]
    for step in steps:
        document = document[step]
    document[last] = value


@pytest.mark.parametrize(
    "data", [b"PK\x03\x04\x14\x00\x00\x00", b"<!doctype html>", b"[]", b'{"name": "x"}', b"42", b"[" * 100_000]
)
def test_other_files_are_not_ours(data):
    assert "not a Village Council archive" in refusal(data)


def test_an_empty_file_and_one_over_the_limit():
    assert "empty" in refusal(b"\n")
    assert "limit of 300 MB" in refusal(bytes(MAX_BYTES + 1))


def test_a_file_cut_short_says_where_it_ends(whole):
    assert "cut short: it ends at line 8, column 1" in refusal(b"".join(whole.splitlines(keepends=True)[:7]))
    for length in [*range(1, 200, 7), *range(200, len(whole) - 2, 9973), whole.index("宿".encode()) + 1]:
        assert "cut short" in refusal(whole[:length])


def test_a_slip_of_the_hand_is_found_by_its_line(whole):
    assert "at line 9, column 16" in refusal(whole.replace(b'{"number":1,"name"', b'{"number":1, name"', 1))
    assert "at line 9, column 25: the text is not UTF-8" in refusal(whole.replace(b'"Mara"', b'"Ma\xe9ra"', 1))


def test_a_newer_version_asks_for_an_upgrade_whatever_else_it_holds(document):
    assert "version 99, from a newer release" in refusal({**document, "version": 99, "dragons": [], "heroes": 3})


@pytest.mark.parametrize(
    ("path", "value", "told"),
    [
        ("heroes.3.guild", 9999, "heroes[3].guild: it refers to number 9999, and none of the guilds has that"),
        ("heroes.3.guild", 1, "heroes[3].guild: it refers to number 1, and none of the guilds"),
        ("heroes.3.body", "3", "heroes[3].body: expected a whole number, got text"),
        ("heroes.3.fate", "lost", "heroes[3].fate: it cannot be 'lost'"),
        ("heroes.3.name", "x" * 121, "heroes[3].name: expected text of length <= 120"),
        ("heroes.3.name", "Bob\n", "heroes[3].name: expected one line of text"),
        ("heroes.3.note", "\0", "heroes[3].note: expected text without a NUL"),
        ("heroes.3.wings", 2, "heroes[3]: it has the unknown field `wings`"),
        ("heroes.3.number", 1, "heroes[3]: members[0] has the number 1 too"),
        ("heroes.3.skills.0.attribute", "charm", "heroes[3].skills[0].attribute"),
        ("guilds.0.gold", -1, "guilds[0].gold: expected a whole number >= 0"),
        ("guilds.0.gold", 2**40, "guilds[0].gold"),
        ("village.world", "x" * 50_001, "village.world: expected text of length <= 50000"),
        ("village.options", {"target": "9"}, "village.options.target"),
        ("members.1.is_gm", True, "members: exactly one must be the GM"),
        ("eras", [], "eras"),
        ("eras.0.closing", None, "eras[0].closing"),
        ("eras.0.closing.heroes.0.guild", 9999, "eras[0].closing.heroes[0].guild"),
        ("eras.1.stage", "closed", "eras[1].stage"),
        ("eras.1.waiting", [9999], "eras[1].waiting[0]"),
        ("seasons.1.seats", [4, 4, 4, 4], "seasons[1].seats: a guild is seated twice"),
        ("seasons.1.storyteller", None, "seasons[1].storyteller"),
        ("seasons.0.stage", "story", "seasons[0].stage"),
        ("seasons.1.options", {"target": "9"}, "seasons[1].options.target"),
        ("asides.0.secret", False, "asides[0].secret: a private passage is the secret of its author"),
        ("asides.0.subject", 9999, "asides[0].subject"),
        ("heroes.3.skills", [{"name": "Rowing", "attribute": "body"}] * 1001, "heroes[3].skills: expected a list"),
        ("tables.0.moves.2.snapshot", " " * 200_001, "tables[0].moves[2].snapshot: expected text of length"),
        ("pleas.0.helper", 9999, "pleas[0].helper"),
        ("cards.0.code", "1S", "cards[0].code: expected a card"),
        ("cards.0.code", None, "cards[0].code"),
        ("plays.0.effect", "fly", "plays[0].effect"),
        ("plays.0.cards", ["2S", "2H"], "plays[0].cards"),
        ("plays.0.aim", ["x", "y"], "plays[0].aim"),
        ("plays.0.made", {"hero": 9999}, "plays[0].made.hero"),
        ("plays.0.marks", [["guild", 4, "gold", "a", 1]], "plays[0].marks[0].gold"),
        ("rolls.0.dice.dice.0.face", 7, "rolls[0].dice.dice[0]: no die of 6 sides shows 7"),
        ("rolls.0.helpers", [9999], "rolls[0].helpers[0]"),
        ("journal.0.at", "0001-01-01T00:00:00+05:00", "journal[0].at"),
        ("journal.0.changes.0.kind", "dragon", "journal[0].changes[0].kind"),
        ("journal.0.changes.0.after.name", 5, "journal[0].changes[0].after.name"),
        ("journal.0.changes.0.after", {}, "journal[0].changes[0].after: it lacks the field `name`"),
        ("journal.5.relies", [[1, "undone"]], "journal[5].relies[0]"),
        ("matches.0.slug", "chess", "matches[0].slug"),
        ("tables.0.played_for", 4, "tables[0].played_for"),
        ("tables.0.stage", "playing", "tables[0].stage"),
        ("tables.0.options.target", "9", "tables[0].options"),
        ("tables.0.seats.0.bot", "genius", "tables[0].seats[0].bot"),
        ("tables.0.seats.0.asked_at", 3, "tables[0].seats[0].asked_at"),
        ("tables.0.moves.2.events", [{"audience": None, "text": "{7} plays."}], "tables[0].moves[2]"),
        ("tables.0.moves.2.snapshot", "{}", "tables[0].moves[2].snapshot"),
        ("tables.0.moves.2.snapshot", '{"version": 99, "state": {}}', "newer release"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_damage_is_refused_with_its_cause_and_place(document, path, value, told):
    put(document, path, value)
    assert told in refusal(document)


@pytest.mark.parametrize(
    ("path", "value"), [("hand.turn", 9), ("hand.stock", []), ("hand.held.0.0", "ZZ"), ("score.0", 2**62)]
)
def test_a_snapshot_that_is_no_position_is_refused(document, path, value):
    move = document["tables"][0]["moves"][1]
    snapshot = json.loads(move["snapshot"])
    put(snapshot["state"], path, value)
    move["snapshot"] = json.dumps(snapshot)
    assert "tables[0].moves[1].snapshot: it is no position in a game of Cinch" in refusal(document)


def test_a_season_without_a_hand_has_no_date(document):
    document["seasons"][0].update(hand=None, storyteller=None)
    assert "seasons[0].date" in refusal(document)


def test_only_a_roll_that_is_settled_may_have_lost_its_hero(document):
    roll = document["rolls"][0]
    roll.update(threat=document["threats"][0]["number"], hero=None, outcome="")
    assert "needs its hero" in refusal(document)
    roll["outcome"] = "Nothing came of it."
    assert import_archive(json.dumps(document).encode())


def test_a_move_that_todays_rules_would_not_allow_is_still_history(document):
    document["tables"][0]["moves"][1]["text"] = "bid 8"
    import_archive(json.dumps(document).encode())
    assert Table.objects.filter(moves__text="bid 8").exists()


def test_a_failure_at_the_last_step_leaves_nothing_behind(document, monkeypatch):
    def fail(*args):
        raise Refusal("Not now.")

    monkeypatch.setattr(importing, "resume", fail)
    assert refusal({**document, "left_out": {"reader": None, "tables": []}}) == "Not now."


def test_commas_and_brackets_inside_a_text_are_not_counted_as_values(document):
    for hero in document["heroes"]:
        hero["note"] = '\\"' + ",[{" * 16_000
    assert import_archive(json.dumps(document).encode())
