"""Guilds, their heroes and their items."""

from django.db import models

from campaigns.models.base import Record, name_field, picture_field, spot_field
from campaigns.models.campaign import Member
from campaigns.rules import checks, lives
from campaigns.rules.options import STARTING_GOLD

EMBLEMS = ("tower", "key", "oak", "star", "moon", "anvil", "fish", "wheat", "flame", "bell", "stag", "cup")
COLOURS = ("red", "blue", "green", "ochre", "purple", "teal", "black", "rust", "rose", "olive", "navy", "grey")


class Guild(Record):
    name = name_field()
    master = name_field(blank=True)
    emblem = models.CharField(max_length=10, default=EMBLEMS[0], choices=[(name, name) for name in EMBLEMS])
    colour = models.CharField(max_length=10, default=COLOURS[0], choices=[(name, name) for name in COLOURS])
    picture = picture_field()
    spot = spot_field()
    gold = models.PositiveIntegerField(default=STARTING_GOLD)
    reserve = models.PositiveIntegerField(default=0)
    relief = models.PositiveIntegerField(default=0, help_text="Less tax this season.")

    runner = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    stand_in = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    bot = models.BooleanField(default=False, help_text="A bot plays for its absent runner.")
    ghost = models.BooleanField(default=False, help_text="Made only to fill a seat.")
    gone = models.BooleanField(default=False, help_text="It has left the village.")

    temperament = models.CharField(max_length=10, blank=True, help_text="How it plays the full game if nobody does.")
    steered = models.BooleanField(default=False, help_text="A person has taken its story over from that temperament.")
    owes = models.JSONField(default=list, help_text="The number of a guild for each favour that it owes.")
    settled_at = models.PositiveIntegerField(default=0, help_text="The season in which it last settled a household.")
    ace_shown_in = models.PositiveIntegerField(default=0, help_text="The season in which it last showed an Ace.")

    @property
    def acts_alone(self) -> bool:
        """It keeps and spends its own cards, and does its own deeds."""
        unplayed = (self.ghost or self.bot) and self.stand_in_id is None
        return bool(self.temperament) and unplayed and not self.steered

    @property
    def player(self) -> Member | None:
        """Who plays its Cinch seat; a bot does if nobody."""
        return self.stand_in or (None if self.bot else self.runner)


class Hero(Record):
    class Fate(models.TextChoices):
        ACTIVE = "active"
        AWAITED = "awaited", "Arrives after the season"
        RETIRED = "retired"
        DEAD = "dead"
        DEPARTED = "departed"

    class Memorial(models.TextChoices):
        POEM = "poem", "An epic poem"
        STATUE = "statue", "A statue"
        DISH = "dish", "A dish"

    era = models.ForeignKey("campaigns.Era", models.CASCADE, related_name="+")
    guild = models.ForeignKey(Guild, models.CASCADE, related_name="+")
    name = name_field()
    occupation = name_field(blank=True)
    body = models.PositiveSmallIntegerField()
    mind = models.PositiveSmallIntegerField()
    faith = models.PositiveSmallIntegerField()
    luck = models.PositiveSmallIntegerField()
    skills = models.JSONField(default=list, help_text="Each with a name and an attribute.")
    note = models.TextField(blank=True)
    picture = picture_field()
    sitting = models.PositiveIntegerField(default=0, help_text="How often another portrait has been asked for.")

    fate = models.CharField(max_length=10, choices=Fate, default=Fate.ACTIVE)
    temporary = models.BooleanField(default=False)
    plague_proof = models.BooleanField(default=False)
    sick = models.BooleanField(default=False)
    hurt = models.PositiveSmallIntegerField(default=0, help_text="Season endings until the hurt has healed.")
    tied = models.BooleanField(default=False)
    scars = models.PositiveSmallIntegerField(default=0, help_text="Deaths escaped.")
    bonus_dice = models.PositiveIntegerField(default=0)
    goal = models.ForeignKey("campaigns.Goal", models.SET_NULL, null=True, related_name="+")
    gone = models.BooleanField(default=False, help_text="A joker removed the card that brought them.")

    drive = name_field(blank=True)
    epithet = name_field(blank=True)
    deeds = models.PositiveIntegerField(default=0, help_text="How many they have rolled.")
    growth = models.JSONField(default=list, help_text="Each attribute raised and skill mastered, by name.")
    heir_of = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    memorial_kind = models.CharField(max_length=10, choices=Memorial, blank=True)
    memorial = models.TextField(blank=True)
    spot = spot_field()

    prose = ("note", "memorial")

    @property
    def active(self) -> bool:
        return self.fate == self.Fate.ACTIVE and not self.gone

    @property
    def full_name(self) -> str:
        return f"{self.name} {self.epithet}".strip()

    @property
    def scar_names(self) -> list[str]:
        return lives.scars_of(self.number, self.scars)

    @property
    def may_grow(self) -> bool:
        return self.active and self.deeds // lives.DEEDS_TO_GROW > len(self.growth)

    @property
    def ailing(self) -> bool:
        return self.sick or self.hurt > 0

    @property
    def scores(self) -> dict[str, int]:
        return {attribute: getattr(self, attribute) for attribute in checks.ATTRIBUTES}

    @property
    def best_attribute(self) -> str:
        return max(self.scores, key=self.scores.__getitem__)

    @property
    def has_memorial(self) -> bool:
        return bool(self.memorial_kind or self.memorial)

    @property
    def points(self) -> int:
        return sum(self.scores.values())


class Plea(Record):
    """A request for a hero of another guild to help with a check."""

    class Status(models.TextChoices):
        ASKED = "asked"
        AGREED = "agreed"
        REFUSED = "refused"
        DROPPED = "dropped"

    season = models.ForeignKey("campaigns.Season", models.CASCADE, null=True, related_name="+")
    asker = models.ForeignKey(Member, models.CASCADE, related_name="+")
    hero = models.ForeignKey(Hero, models.CASCADE, related_name="+")
    helper = models.ForeignKey(Hero, models.CASCADE, related_name="+")
    task = models.TextField(blank=True, help_text="What the help is for, such as “against Rats”.")
    choices = models.TextField(blank=True, help_text="The check's form as a query string, to open it again.")
    status = models.CharField(max_length=10, choices=Status, default=Status.ASKED)


class Item(Record):
    era = models.ForeignKey("campaigns.Era", models.CASCADE, related_name="+", help_text="The last that it was in.")
    guild = models.ForeignKey(Guild, models.CASCADE, related_name="+")
    hero = models.ForeignKey(Hero, models.CASCADE, null=True, related_name="+", help_text="Empty in the guild's vault.")
    name = name_field()
    bonuses = models.JSONField(default=list, help_text="Each with a kind, an amount and an aim.")
    picture = picture_field()
    lost = models.BooleanField(default=False)
    heirloom = models.BooleanField(default=False, help_text="Chosen to be handed down to the next era.")
    gone = models.BooleanField(default=False, help_text="A joker removed the card that made it.")

    @property
    def bonus_names(self) -> list[str]:
        return [checks.bonus_name(bonus) for bonus in self.bonuses]
