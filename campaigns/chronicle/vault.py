"""The history as a ZIP of Markdown notes, which opens as an Obsidian vault."""

from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from campaigns.chronicle.chapters import Chapter, Listed, full_stop
from campaigns.chronicle.honours import wanted
from campaigns.chronicle.lives import events_in, rolls_by_hero
from campaigns.chronicle.markdown import Layout, bullets, note, plain, section
from campaigns.chronicle.names import Register
from campaigns.chronicle.narration.passages import Passage
from campaigns.chronicle.telling import TOPICS, Telling
from campaigns.events.wording import cards_named
from campaigns.models import Account, Aside, Building, Deed, Era, Guild, Hero, Item, Lore, Note, Play, Record
from campaigns.models.campaign import Changeable
from campaigns.models.numbering import number_of
from campaigns.pictures import store
from campaigns.rules.checks import ATTRIBUTES, bonus_name
from campaigns.state.scene import Scene
from companion import private_passages
from games.engine.deck import SUITS
from games.engine.wording import joined

SECRET = "**Secret:** "


def markdown_vault(scene: Scene, *, every_secret: bool = False) -> bytes:
    """It holds the secrets that `scene.me` may see, or with `every_secret` everyone's. It never holds a held card."""
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        _Vault(scene, archive, every_secret).write()
    return packed.getvalue()


class _Vault:
    def __init__(self, scene: Scene, archive: ZipFile, every_secret: bool) -> None:
        self.scene, self.archive, self.register = scene, archive, Register(scene, every_secret=every_secret)
        self.layout = Layout(scene, self.register)
        self.link, self.every_secret = self.layout.link, every_secret
        self.asides: dict[tuple[int, str], list[str]] = defaultdict(list)
        for aside in (scene.rows(Aside) if every_secret else scene.visible(Aside)).filter(gone=False):
            self.asides[aside.subject, aside.field].append(aside.text)
        self.guild_eras: dict[int, list[str]] = defaultdict(list)

    def write(self) -> None:
        scene, contents = self.scene, []
        for era in scene.rows(Era).iterator(10):
            telling = Telling(scene, era, every_secret=self.every_secret)
            contents.append(f"[{plain(era.title)}]({self.layout.address(era.number)}), {telling.years.lower()}")
            self.add(era.number, self.era(telling))
            for chapter in telling.chapters:
                assert chapter.season is not None
                self.add(chapter.season.number, self.season(telling, chapter))
            rolls = rolls_by_hero(scene, era)
            for hero in telling.heroes.values():
                self.add(hero.number, self.hero(telling, hero, rolls[hero.number]))
            self.record_guilds(telling)
        for guild in scene.rows(Guild):
            self.add(guild.number, self.guild(guild))
        for lore in scene.rows(Lore):
            if lore.number in self.register.things:
                self.add(lore.number, self.entry(lore))
        for building in scene.rows(Building):
            self.add(building.number, self.building(building))
        for item in scene.rows(Item).filter(gone=False):
            self.add(item.number, self.item(item))
        village = scene.campaign
        answers = (section(topic, self.prose(village, question)) for question, topic in TOPICS.items())
        self.add(0, note(village.name, {"type": "village"}, *answers, section("Eras", bullets(contents))))
        for digest, path in self.layout.pictures.items():
            if picture := store.fetch(scene.campaign, digest):
                self.archive.writestr(path, picture.data, ZIP_STORED)

    def prose(self, record: Changeable, field: str) -> str:
        """With the private passages that this vault may hold."""
        text = getattr(record, field)
        if typed := self.asides.get((record.number, field)):
            cuts = [cut for one in typed for cut in private_passages.split(private_passages.restored(text, one))[1]]
            text = private_passages.joined(text, sorted(cuts, key=lambda cut: cut.at))
        return self.layout.prose(text, record.number)

    def add(self, number: int, text: str) -> None:
        self.archive.writestr(self.layout.paths[number], text)

    def named(self, listed: Listed) -> str:
        return self.link(listed["number"], listed["name"])

    def last(self, number: int, name: str) -> str:
        """A link that ends a sentence."""
        return self.link(number, name) + full_stop(name)

    def topics(self, answers: dict[str, str], moment: int) -> list[str]:
        return [f"### {TOPICS[question]}\n\n{self.layout.prose(text, moment)}" for question, text in answers.items()]

    def era(self, telling: Telling) -> str:
        era, named = telling.era, self.named
        houses = (f"{named(h.guild)}: {joined(named(hero) for hero, _ in h.heroes)}" for h in telling.houses)
        seasons = (
            self.link(c.season.number, f"{c.season.date_name}: {c.heading}") for c in telling.chapters if c.season
        )
        heirlooms = (f"{named(item)}, by {named(guild)}" for item, guild in telling.heirlooms)
        return note(
            era.title,
            {
                "type": "era",
                "era": era.ordinal,
                "years": telling.years,
                "winners": [g["name"] for g in telling.winners],
            },
            section("The village", *self.topics(telling.answers, era.number)),
            section("Buildings", bullets(f"{named(b)} ({b['strength']})" for b in telling.landmarks)),
            section("Guilds and heroes", bullets(houses)),
            section(telling.prologue.heading, *map(self.passage, telling.prologue.passages)),
            section("Seasons", bullets(seasons)),
            section("How it ended", plain(telling.outcome) if telling.is_over else ""),
            *self.honours(telling),
            section("Memorials", *(self.memorial(hero) for hero, _ in telling.remembered)),
            section("Handed down", bullets(heirlooms)),
            section("Came later", bullets(self.link(hero.number, hero.name) for hero, _ in telling.latecomers)),
            section("What the village learned", *self.topics(telling.learned, era.number)),
            section("People and places", bullets(map(named, telling.lore))),
        )

    def honours(self, telling: Telling) -> list[str]:
        honours, named = telling.honours, self.named
        standings = (
            f"{named(guild)}: {renown} renown. {plain(wanted(ambition))}".strip()
            for guild, renown, ambition in honours.standings
        )
        legends = (
            f"### {self.link(told.deed.hero.number, told.deed.hero.name)}, on {cards_named([told.legend.card])}\n\n"
            f"{self.prose(told.legend, 'tale')}\n\nWhat really happened: {plain(told.truth)}"
            for told in honours.legends
        )

        def accounts(given: list[tuple[Listed, Account]]) -> Iterator[str]:
            return (f"### {named(guild)}\n\n{plain(one.prompt)}\n\n{self.prose(one, 'text')}" for guild, one in given)

        verdict = honours.verdict and plain(f"{telling.village} became {honours.verdict.name}. {honours.verdict.words}")
        return [
            section("The years before it", *accounts(honours.years_between)),
            section("Renown", bullets(standings)),
            section("Legends", *legends),
            section("The end of the saga", verdict or "", *accounts(honours.epilogues)),
        ]

    def season(self, telling: Telling, chapter: Chapter) -> str:
        season, teller = chapter.season, chapter.storyteller
        assert season is not None and teller is not None
        facts = {"era": telling.era.ordinal, "season": season.ordinal, "when": season.date_name}
        goals = (f"{plain(goal.name)} ({goal.get_status_display().lower()})" for goal in chapter.goals)
        fates = (f"{how}: {joined(self.link(h.number, h.name) for h in who)}" for how, who in chapter.fates.items())
        steps = [step for step in chapter.steps if step.books]
        passages = list(map(self.passage, chapter.passages))
        return note(
            chapter.heading,
            {"type": "season", **facts, "suit": SUITS[season.trump], "storyteller": teller["name"]},
            f"{season.date_name}, in {self.last(telling.era.number, telling.era.title)} "
            f"Told by {self.last(teller['number'], teller['name'])}",
            self.prose(season, "story"),
            *(() if season.retold else passages),
            section("As the app told it", *passages) if season.retold else "",
            section("Goals", bullets(goals)),
            section("Heroes", bullets(fates)),
            section("Cards, dice and sums", bullets(SECRET * step.secret + plain(step.books) for step in steps)),
            section("The hand of Cinch", *map(plain, chapter.hand)),
        )

    def passage(self, passage: Passage) -> str:
        """The group's own words are set as a quotation."""
        if isinstance(passage.record, Note):
            return self.jotting(passage.record)
        line = self.prose(passage.record, "line") if isinstance(passage.record, Play | Deed) and passage.words else ""
        quoted = "\n".join(f"> {row}" for row in line.split("\n")) if line else ""
        ours = passage.steps[0].books if passage.is_a_pinned_roll else passage.text
        return f"{quoted}\n\n{SECRET * passage.secret}{plain(ours)}".strip()

    def jotting(self, written: Note) -> str:
        return f"{SECRET.strip()}\n\n" * written.secret + self.prose(written, "text")

    def memorial(self, hero: Hero) -> str:
        kind = hero.get_memorial_kind_display() or "Words"
        return f"{kind} for {self.last(hero.number, hero.name)}\n\n{self.prose(hero, 'memorial')}".strip()

    def hero(self, telling: Telling, hero: Hero, rolls: set[int]) -> str:
        guild, era = telling.guild_of(hero), telling.era
        entries = (entry for chapter in (telling.prologue, *telling.chapters) for entry in chapter.entries)
        life = events_in(self.register, self.register.things[hero.number], (e for e in entries if not e.secret), rolls)
        items = [item for item in telling.closing["items"] if item["hero"] == hero.number and not item["lost"]]
        facts = {"guild": guild["name"], "era": era.ordinal, "occupation": hero.occupation, "fate": hero.fate}
        return note(
            hero.name,
            {"type": "hero", **facts, **hero.scores},
            self.layout.picture(hero.picture, hero.name),
            f"{plain(hero.occupation or 'A hero')} of {self.named(guild)}, in {self.last(era.number, era.title)}",
            ", ".join(f"{attribute.title()} {getattr(hero, attribute)}" for attribute in ATTRIBUTES),
            self.prose(hero, "note"),
            section(
                "Skills", bullets(plain(f"{skill['name']} ({skill['attribute'].title()})") for skill in hero.skills)
            ),
            section(
                "Items",
                bullets(", ".join([self.named(i), *(plain(bonus_name(b)) for b in i["bonuses"])]) for i in items),
            ),
            section("Life", bullets(f"{self.link(e.moment.number, e.moment.when)}: {plain(e.text)}" for e in life)),
            section(
                "Memorial", self.memorial(hero) if hero.has_memorial or (hero.number, "memorial") in self.asides else ""
            ),
        )

    def record_guilds(self, telling: Telling) -> None:
        era = telling.era
        for number, guild in telling.guilds.items():
            heroes = [self.link(h.number, h.name) for h in telling.heroes.values() if telling.guild_of(h) == guild]
            if heroes or not guild["gone"]:
                won = "Won the era. " * (number in era.victors)
                told = f"## {self.link(era.number, era.title)}\n\n{won}{guild['gold']} gold.\n\n{bullets(heroes)}"
                self.guild_eras[number].append(told.strip())

    def guild(self, guild: Guild) -> str:
        facts = {"type": "guild", "master": guild.master, "gold": guild.gold}
        facts["aliases"] = self.names_of(guild)
        return note(
            guild.name,
            facts,
            self.layout.picture(guild.picture, guild.name),
            f"Led by {plain(guild.master)}{full_stop(guild.master)}" if guild.master else "",
            *self.guild_eras[guild.number],
        )

    def entry(self, lore: Lore) -> str:
        facts = {"type": lore.kind, "aliases": lore.aliases, "tags": lore.tags, "secret": lore.secret}
        return note(
            lore.name,
            {name: fact for name, fact in facts.items() if fact},
            self.layout.picture(lore.picture, lore.name),
            self.prose(lore, "text"),
        )

    def building(self, building: Building) -> str:
        stands = "It lies in ruins." if building.ruined else f"It stands at strength {building.strength}."
        facts = {"type": "building", "strength": building.strength, "aliases": self.names_of(building)}
        return note(
            building.name, facts, "It stands no longer." if building.gone else stands, self.owner(building.guild_id)
        )

    def item(self, item: Item) -> str:
        holder = "It is lost." if item.lost else self.owner(item.hero_id or item.guild_id)
        facts = {"type": "item", "aliases": self.names_of(item)}
        picture = self.layout.picture(item.picture, item.name)
        return note(item.name, facts, picture, bullets(map(plain, item.bonus_names)), holder)

    def names_of(self, record: Record) -> list[str]:
        return self.register.things[record.number].names

    def owner(self, row_id: int | None) -> str:
        owner = self.register.things.get(number_of(row_id or 0))
        return f"It belongs to {self.last(owner.number, owner.name)}" if owner else ""
