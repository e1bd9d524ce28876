"""A campaign as it stands now, seen by one member."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property
from random import Random
from typing import Any, cast

from django.db.models import Q, QuerySet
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
    Season,
    Share,
    Threat,
)
from campaigns.rules import ideas
from campaigns.rules.options import BUDGET, TABLE_OPTIONS
from campaigns.state import visibility
from campaigns.state.records import R, Records
from games.cinch.seats import partner_of, team_of
from games.engine import Option


class Scene(Records):
    def __init__(self, campaign: Campaign, member_id: int | None = None) -> None:
        """With no member, it shows what is public."""
        super().__init__(campaign)
        self.me = next((member for member in self.members if member.id == member_id), None)
        self.ghost: Guild | None = None
        """The guild that is acting for itself, in place of a member."""
        self.present(Guild)  # first, so that every record finds its guild here and fetches none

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

    def visible(self, model: type[R]) -> QuerySet[R]:
        return self.rows(model).filter(visibility.visible_to(self.me, model))

    def find(self, model: type[R], number: int) -> R:
        """A record that the viewer asked for. To them, someone else's secret does not exist."""
        record = self.get(model, number)
        if not visibility.can_see(self.me, record):
            raise Http404
        return record

    def of_era(self, model: type[R]) -> list[R]:
        """Those made since this era was."""
        return [row for row in self.present(model, id__gt=self.era.id) if row.id > self.era.id]

    def of_season(self, model: type[R]) -> list[R]:
        season = self.season
        rows = self.present(model, season=season) if season else []
        return [row for row in rows if season and cast(Any, row).season_id == season.id]

    # The village now

    @property
    def members(self) -> list[Member]:
        return [member for member in self.present(Member) if not member.removed]

    @property
    def guilds(self) -> list[Guild]:
        return [guild for guild in self.present(Guild) if not guild.gone]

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
    def is_first_season(self) -> bool:
        """Of the village. It leaves out the council and fame, so that there is less to learn at once."""
        return self.era.ordinal == 1 and (self.latest_season is None or self.latest_season.ordinal == 1)

    @property
    def heroes(self) -> list[Hero]:
        """This era's, living or not."""
        return [hero for hero in self.present(Hero, era=self.era) if hero.era_id == self.era.id and not hero.gone]

    @property
    def active_heroes(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.active and not hero.guild.gone]

    @property
    def items(self) -> list[Item]:
        self.present(Hero, era=self.era)
        return [item for item in self.present(Item, era=self.era) if item.era_id == self.era.id and not item.gone]

    @property
    def buildings(self) -> list[Building]:
        return [building for building in self.present(Building, gone=False) if not building.gone]

    @property
    def threats(self) -> list[Threat]:
        """Those that everyone knows of, with any overcome this season."""
        return [threat for threat in self.present(Threat, gone=False) if not threat.gone and not threat.secret]

    @property
    def standing_threats(self) -> list[Threat]:
        return [threat for threat in self.threats if threat.standing]

    @property
    def hidden_threats(self) -> list[Threat]:
        """The viewer's own."""
        hidden = [threat for threat in self.present(Threat, gone=False) if threat.secret and not threat.gone]
        return [threat for threat in hidden if visibility.can_see(self.me, threat)]

    @property
    def goals(self) -> list[Goal]:
        """Those still open, and those that this season has decided."""
        now = self.season.id if self.season else 0
        goals = self.present(Goal, Q(status=Goal.Status.OPEN) | Q(season=now))
        return [goal for goal in goals if goal.status == Goal.Status.OPEN or goal.season_id == now]

    @property
    def open_goals(self) -> list[Goal]:
        return [goal for goal in self.goals if goal.status == Goal.Status.OPEN]

    @property
    def shares(self) -> list[Share]:
        return self.of_season(Share)

    @property
    def plays(self) -> list[Play]:
        return self.of_season(Play)

    @property
    def deeds(self) -> list[Deed]:
        if self.season is None or self.season.stage != Season.Stage.STORY:
            return []
        _ = self.heroes, self.threats, self.goals  # read first, or each deed would fetch its own
        return [deed for deed in self.of_season(Deed) if deed.stage != Deed.Stage.CALLED_OFF]

    @property
    def kept_cards(self) -> list[Card]:
        """Everyone's, for the actions. Pages use `hand_of` and `cards_held`."""
        return self.of_season(Card)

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
            [aside for aside in self.present(Aside, gone=False) if visibility.can_see(self.me, aside)]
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
