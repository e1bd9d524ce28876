"""A campaign as it stands now, seen by one member.

Each kind of record is fetched once, when first asked for, and each row is one object however it was reached.
"""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from functools import cache, cached_property
from random import Random
from typing import Any, TypeVar, cast

from django.db.models import ForeignKey, Q, QuerySet
from django.http import Http404

from campaigns.models import (
    Aside,
    Building,
    Campaign,
    Card,
    Deed,
    Era,
    Goal,
    Guild,
    Hero,
    Item,
    Member,
    Play,
    Record,
    Season,
    Share,
    Threat,
)
from campaigns.models.numbering import LAST_NUMBER, id_of
from campaigns.rules import ideas
from campaigns.rules.options import BUDGET, TABLE_OPTIONS
from campaigns.state import visibility
from games.cinch.seats import partner_of, team_of
from games.engine import Option

R = TypeVar("R", bound=Record)


@cache
def references(model: type[Any]) -> list["ForeignKey[Any, Any]"]:
    """A model's foreign keys to other records of its campaign."""
    keys = [field for field in model._meta.concrete_fields if isinstance(field, ForeignKey)]
    return [key for key in keys if issubclass(cast(type, key.related_model), Record)]


class Scene:
    def __init__(self, campaign: Campaign, member_id: int | None = None) -> None:
        """With no member, it shows what is public."""
        self.campaign = campaign
        self._records: dict[int, Record] = {}
        self._by_kind: defaultdict[type[Record], list[Record]] = defaultdict(list)
        self._fetched: set[type[Record]] = set()
        self.me = next((member for member in self.members if member.id == member_id), None)
        self.ghost: Guild | None = None
        """The guild that is acting for itself, in place of a member."""
        self._present(Guild)  # first, so that every record finds its guild here and fetches none

    def seen_by(self, member: Member | None) -> "Scene":
        """The two share their records, so neither fetches what the other has."""
        _ = self.latest_season  # read before the copy is made, or each viewer would read it again
        scene = copy(self)
        scene.me, scene.ghost = member, None
        return scene

    def as_guild(self, guild: Guild) -> "Scene":
        """As whoever plays that guild's story sees it: its ghost, or else the member who keeps its cards."""
        scene = self.seen_by(None if guild.acts_alone else self.keeper(guild))
        scene.ghost = guild if guild.acts_alone else None
        return scene

    # Records

    def id_of(self, number: int) -> int:
        return id_of(self.campaign.id, number)

    def rows(self, model: type[R]) -> QuerySet[R]:
        """All of a kind that the campaign has stored, secrets included. A range of ids needs no sorting."""
        return self.since(model, 0)

    def since(self, model: type[R], number: int) -> QuerySet[R]:
        """Those from this number on."""
        return model._default_manager.filter(id__range=(self.id_of(number), self.id_of(LAST_NUMBER)))

    def visible(self, model: type[R]) -> QuerySet[R]:
        return self.rows(model).filter(visibility.visible_to(self.me, model))

    def adopt(self, record: R) -> R:
        """The scene's own object for a row."""
        if record.id not in self._records:
            self._records[record.id] = record
            insort(self._by_kind[type(record)], cast(Record, record), key=lambda other: other.id)
        known = self._records[record.id]
        if known is record:
            for key in references(type(record)):
                if target := self._records.get(getattr(record, key.attname)):
                    key.set_cached_value(record, target)
        return cast(R, known)

    def link(self, record: Record) -> None:
        """Make all that a record refers to the scene's own objects, so that it sees what is done to them."""
        for key in references(type(record)):
            if isinstance(target := getattr(record, key.name), Record):
                key.set_cached_value(record, self.adopt(target))

    def get(self, model: type[R], number: int) -> R:
        """Any record by its number, whoever may see it."""
        row_id = self.id_of(min(number, LAST_NUMBER))
        record = self._records.get(row_id) or self.rows(model).filter(id=row_id).first()
        if not isinstance(record, model):
            raise Http404
        return self.adopt(record)

    def known(self, number: int) -> Record:
        """A record of any kind that the scene has already read."""
        return self._records[self.id_of(number)]

    def find(self, model: type[R], number: int) -> R:
        """A record that the viewer asked for. To them, someone else's secret does not exist."""
        record = self.get(model, number)
        if not visibility.can_see(self.me, record):
            raise Http404
        return record

    def _present(self, model: type[R], *conditions: Q, **fields: Any) -> list[R]:
        """The records of a kind that belong to the present. Each kind is asked for in one way only, and once."""
        if model not in self._fetched:
            for row in self.rows(model).filter(*conditions, **fields).order_by():  # `adopt` keeps them in order
                self.adopt(row)
            self._fetched.add(model)
        return cast(list[R], list(self._by_kind[model]))

    def _of_season(self, model: type[R]) -> list[R]:
        season = self.season
        rows = self._present(model, season=season) if season else []
        return [row for row in rows if season and cast(Any, row).season_id == season.id]

    # The village now

    @property
    def members(self) -> list[Member]:
        return [member for member in self._present(Member) if not member.removed]

    @property
    def guilds(self) -> list[Guild]:
        return [guild for guild in self._present(Guild) if not guild.gone]

    @cached_property
    def era(self) -> Era:
        return self.adopt(self.rows(Era).latest("id"))

    @cached_property
    def latest_season(self) -> Season | None:
        """This era's latest, over or not."""
        season = self.rows(Season).filter(era=self.era).last()
        return season and self.adopt(season)

    @property
    def season(self) -> Season | None:
        """The one under way."""
        season = self.latest_season
        return season if season and season.stage != Season.Stage.OVER else None

    @property
    def moment(self) -> int:
        """A number that changes with each deal and each new era."""
        return (self.latest_season or self.era).number

    @property
    def heroes(self) -> list[Hero]:
        """This era's, living or not."""
        return [hero for hero in self._present(Hero, era=self.era) if hero.era_id == self.era.id and not hero.gone]

    @property
    def active_heroes(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.active and not hero.guild.gone]

    @property
    def items(self) -> list[Item]:
        self._present(Hero, era=self.era)
        return [item for item in self._present(Item, era=self.era) if item.era_id == self.era.id and not item.gone]

    @property
    def buildings(self) -> list[Building]:
        return [building for building in self._present(Building, gone=False) if not building.gone]

    @property
    def threats(self) -> list[Threat]:
        """Those that everyone knows of, with any overcome this season."""
        return [threat for threat in self._present(Threat, gone=False) if not threat.gone and not threat.secret]

    @property
    def standing_threats(self) -> list[Threat]:
        return [threat for threat in self.threats if threat.standing]

    @property
    def hidden_threats(self) -> list[Threat]:
        """The viewer's own."""
        hidden = [threat for threat in self._present(Threat, gone=False) if threat.secret and not threat.gone]
        return [threat for threat in hidden if visibility.can_see(self.me, threat)]

    @property
    def goals(self) -> list[Goal]:
        """Those still open, and those that this season has decided."""
        now = self.season.id if self.season else 0
        goals = self._present(Goal, Q(status=Goal.Status.OPEN) | Q(season=now))
        return [goal for goal in goals if goal.status == Goal.Status.OPEN or goal.season_id == now]

    @property
    def open_goals(self) -> list[Goal]:
        return [goal for goal in self.goals if goal.status == Goal.Status.OPEN]

    @property
    def shares(self) -> list[Share]:
        return self._of_season(Share)

    @property
    def plays(self) -> list[Play]:
        return self._of_season(Play)

    @property
    def deeds(self) -> list[Deed]:
        if self.season is None or self.season.stage != Season.Stage.STORY:
            return []
        _ = self.heroes, self.threats, self.goals  # read first, or each deed would fetch its own
        return [deed for deed in self._of_season(Deed) if deed.stage != Deed.Stage.CALLED_OFF]

    @property
    def kept_cards(self) -> list[Card]:
        """Everyone's, for the actions. Pages use `hand_of` and `cards_held`."""
        return self._of_season(Card)

    @property
    def choosing(self) -> list[Share]:
        """Who is to choose cards: everyone with a pile to choose from, at once; then those who were short, in turn."""
        left = [share for share in self.shares if not share.done]
        if self.season and self.season.real_cards:
            return left
        return [share for share in left if share.from_own_pile] or left[:1]

    @property
    def asides(self) -> dict[tuple[int, str], Aside]:
        """The viewer's own, by the number and field of the text that each belongs in."""
        own = (
            [aside for aside in self._present(Aside, gone=False) if visibility.can_see(self.me, aside)]
            if self.me
            else []
        )
        return {(aside.subject, aside.field): aside for aside in own if not aside.gone}

    def option(self, option: Option) -> str:
        return option.read(self.campaign.options)

    @property
    def cinch_options(self) -> dict[str, str]:
        """Those of the season's own hand, since a house rule counts from the next deal."""
        return (self.season and self.season.options) or {option.key: self.option(option) for option in TABLE_OPTIONS}

    def hero_idea(self, rng: Random, points: int | None = None) -> ideas.HeroIdea:
        """A suggestion that repeats no name or occupation of this era."""
        points = int(self.option(BUDGET)) if points is None else points
        return ideas.hero_idea(rng, points, [h.name for h in self.heroes], [h.occupation for h in self.heroes])

    # Guilds

    def guilds_numbered(self, numbers: Iterable[int | None]) -> list[Guild]:
        return [self.get(Guild, number) for number in numbers if number is not None]

    def heroes_of(self, guild: Guild) -> list[Hero]:
        return [hero for hero in self.heroes if hero.guild_id == guild.id and hero.active]

    def items_of(self, hero: Hero) -> list[Item]:
        return [item for item in self.items if item.hero_id == hero.id and not item.lost]

    def is_fallen(self, guild: Guild) -> bool:
        """It had heroes this era, and none of them is left."""
        return any(hero.guild_id == guild.id for hero in self.heroes) and not self.heroes_of(guild)

    def hand_of(self, guild: Guild) -> list[Card]:
        """A guild's unspent cards, for its keeper alone."""
        return [card for card in self.kept_cards if card.guild_id == guild.id and not card.spent and self.keeps(guild)]

    @property
    def cards_left(self) -> int:
        """Those that people have still to spend. Nobody waits for a ghost's."""
        return sum(self.cards_held(guild) for guild in self.guilds if not guild.acts_alone)

    def cards_held(self, guild: Guild) -> int:
        return sum(card.guild_id == guild.id and not card.spent for card in self.kept_cards)

    # Seats

    @property
    def seats(self) -> list[int | None]:
        return list((self.season or self.era).seats)

    def partner(self, guild: Guild) -> Guild | None:
        seats = self.seats
        number = seats[partner_of(seats.index(guild.number))] if guild.number in seats else None
        return None if number is None else self.get(Guild, number)

    def side(self, team: int) -> list[Guild]:
        return self.guilds_numbered(number for seat, number in enumerate(self.seats) if team_of(seat) == team)

    def opponents(self, guild: Guild) -> list[Guild]:
        """The other Cinch side. A guild without a seat is opposed by every other."""
        if guild.number not in self.seats:
            return [other for other in self.guilds if other != guild]
        return self.side(1 - team_of(self.seats.index(guild.number)))

    # Who may do what

    @property
    def gm(self) -> Member:
        return next(member for member in self.members if member.is_gm)

    def keeper(self, guild: Guild) -> Member:
        """Who runs a guild in the story and holds its cards: its player, else its partner's, else the GM.

        While a guild acts alone, its keeper is only the one who may take it over.
        """
        partner = self.partner(guild)
        return guild.player or (partner.player if partner else None) or self.gm

    @property
    def storyteller(self) -> Member | None:
        guild = self.season.storyteller if self.season else None
        return self.keeper(guild) if guild and not guild.acts_alone else None

    @property
    def ghost_tells(self) -> Guild | None:
        guild = self.season.storyteller if self.season else None
        return guild if guild and guild.acts_alone else None

    @property
    def storyteller_name(self) -> str:
        teller = self.storyteller or self.ghost_tells
        return teller.name if teller else ""

    @property
    def judge(self) -> Member:
        """Who rules on a check, and sees private rolls."""
        return self.storyteller or self.gm

    def tells_with(self, guild: Guild) -> bool:
        """Whether a guild's trumps are the storyteller's: their own, or those of the ghost that they tell for."""
        season = self.season
        if season is None or season.storyteller is None:
            return False
        teller = self.adopt(season.storyteller)
        if teller.acts_alone:
            return guild == teller
        stands_in = teller.player is None and guild.player is not None and guild == self.partner(teller)
        return guild == teller or stands_in or (guild.id == season.told_for_id and guild.player is None)

    @property
    def is_gm(self) -> bool:
        return self.me is not None and self.me.is_gm

    @property
    def is_storyteller(self) -> bool:
        return self.ghost == self.ghost_tells if self.ghost else self.me is not None and self.me == self.storyteller

    @property
    def may_tell(self) -> bool:
        """The GM has the story tools too, so that an absent storyteller cannot block the game.

        When a ghost tells, so does its keeper, since it is for people to say when a season is over.
        """
        ghost = self.ghost_tells
        return self.is_gm or self.is_storyteller or (ghost is not None and self.keeper(ghost) == self.me)

    def keeps(self, guild: Guild) -> bool:
        return self.ghost == guild if guild.acts_alone else self.keeper(guild) == self.me

    def chooses_for(self, guild: Guild) -> bool:
        """A ghost cannot pick up real cards, so its keeper enters them."""
        real_cards = self.season is not None and self.season.real_cards
        return self.keeps(guild) or (real_cards and self.keeper(guild) == self.me)

    def runs(self, guild: Guild) -> bool:
        return self.keeps(guild) or (self.me is not None and guild.runner == self.me)

    def may_change(self, guild: Guild) -> bool:
        return self.runs(guild) or self.may_tell

    @property
    def own_guilds(self) -> list[Guild]:
        """Those whose seats the viewer plays. With several, one device is being passed round."""
        return [guild for guild in self.guilds if self.me and guild.player == self.me]

    @property
    def my_guilds(self) -> list[Guild]:
        """The viewer's own first, then those that they run for someone else."""
        return sorted(filter(self.runs, self.guilds), key=lambda guild: guild.runner != self.me)
