"""What a map is drawn from: one village, at one moment, as one viewer may know it."""

from dataclasses import dataclass

FEATURES = ("river", "coast", "lake", "marsh", "forest", "hills", "mountains", "crossroads")


@dataclass(frozen=True)
class Land:
    """The lie of the land. With no features, it is open farmland."""

    seed: int
    features: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        if unknown := self.features.difference(FEATURES):
            raise ValueError(f"The land cannot have {', '.join(sorted(unknown))}.")


@dataclass(frozen=True)
class Sheet:
    """A map that the group brought, on which things are pinned."""

    picture: str
    width: int
    height: int


@dataclass(frozen=True)
class Crest:
    emblem: str
    colour: str


@dataclass(frozen=True, kw_only=True)
class Thing:
    """Something that stands on a plot, with its name beneath it."""

    number: int
    """No other thing in the village has it, and a later thing has a higher one."""
    name: str
    spot: int | None = None
    """The number of its plot. `settle` chooses one for a thing that has none."""
    pin: tuple[int, int] | None = None
    """How far across and down the group's own sheet it is, in thousandths."""
    secret: bool = False

    @property
    def what(self) -> str:
        """As a list or a screen reader says it."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Guildhouse(Thing):
    crest: Crest
    empty: bool = False
    """Its guild has left the village."""

    @property
    def what(self) -> str:
        return "an empty guildhouse" if self.empty else "a guildhouse"


@dataclass(frozen=True, kw_only=True)
class Building(Thing):
    kind: str = "house"
    strength: int = 0
    ruined: bool = False
    temporary: bool = False
    crest: Crest | None = None
    owner: str = ""

    @property
    def what(self) -> str:
        whose = f", of {self.owner}" if self.owner else ""
        return "a ruin" if self.ruined else f"strength {self.strength}{' for this season' * self.temporary}{whose}"


@dataclass(frozen=True, kw_only=True)
class Place(Thing):
    """An entry in the almanac."""

    kind: str = "place"

    @property
    def what(self) -> str:
        return f"a {self.kind}"


@dataclass(frozen=True, kw_only=True)
class Monument(Thing):
    is_statue: bool = False
    era: str = ""
    """The era that it was raised to remember."""

    @property
    def what(self) -> str:
        return "a statue" if self.is_statue else f"a monument to {self.era or 'the past'}"


@dataclass(frozen=True, kw_only=True)
class Threat(Thing):
    kind: str = "monsters"
    strength: int = 0
    """At 0 it has been overcome."""

    @property
    def what(self) -> str:
        return f"a threat of strength {self.strength}" if self.strength else "a threat that was overcome"


@dataclass(frozen=True, kw_only=True)
class Village:
    name: str
    land: Land
    date: int | None = None
    """As `campaigns.rules.calendar` counts. Before the first season there is none, and it looks like summer."""
    hearths: int = 0
    most_hearths: int = 0
    """The most that it has had so far. The houses of those that it has lost are dark."""
    things: tuple[Thing, ...] = ()
    graves: tuple[str, ...] = ()
    """The names of the dead, the oldest first."""
    sheet: Sheet | None = None

    @property
    def is_walled(self) -> bool:
        return any(isinstance(thing, Building) and thing.kind == "wall" for thing in self.things)

    @property
    def houses(self) -> int:
        return max(self.hearths, self.most_hearths)
