"""The sample village's almanac."""

from pathlib import Path
from typing import NamedTuple

PICTURES = Path(__file__).with_name("pictures")


class SampleEntry(NamedTuple):
    kind: str
    name: str
    text: str
    tags: str = ""
    aliases: tuple[str, ...] = ()
    picture: str = ""
    author: int = 0
    """A place in `tales.GUILDS`, as are those in `shown_to`."""
    secret: bool = False
    shown_to: tuple[int, ...] = ()


ENTRIES = (
    SampleEntry(
        "person",
        "Goodwife Pike",
        """Keeper of [[The Causeway Gate]]. She has turned away two bishops.

%%She rows out to [[The Drowned Chapel]] every new moon, with a can of oil.%%""",
        tags="gate",
        aliases=("The Gatekeeper",),
    ),
    SampleEntry(
        "place",
        "The Drowned Chapel",
        """Its spire shows at low water, a little nearer every year.

> [!warning] If you hear it ring
> Do not count the strokes aloud. See [[The Answering Bell]].""",
        tags="marsh bell",
        picture="chapel.webp",
    ),
    SampleEntry(
        "place",
        "The Causeway Gate",
        """The only dry way in. [[Goodwife Pike]] sets the tolls.

| Who | Pence |
|---|--:|
| On foot | 1 |
| With a cart | 3 |
| From Highwick | 9 |""",
        tags="gate",
        picture="gate.webp",
        author=1,
    ),
    SampleEntry(
        "faction",
        "The Highwick Water Court",
        "Twelve men upstream, who say that we have been using their river. They write ==every week==.",
        tags="highwick",
        author=2,
    ),
    SampleEntry(
        "thread",
        "The Answering Bell",
        """When our bell is rung, another answers from the marsh.

- [x] Ask [[Goodwife Pike]], who says that it is an echo
- [x] Ring thirteen, to see if an echo can count
- [ ] Find out why it rang fourteen""",
        tags="marsh bell",
        author=1,
    ),
    SampleEntry(
        "topic",
        "A chart from an eel's belly",
        "It shows a path to [[The Drowned Chapel]] that is under six feet of water. The ink is still wet.",
        tags="marsh handout",
        picture="chart.webp",
        secret=True,
    ),
    SampleEntry(
        "person",
        "The Sexton Below",
        """He stayed with [[The Drowned Chapel]] when it sank, since nobody had told him that he could go.

He is polite, and very tired. All that he wants is for somebody to take over the rope.""",
        tags="bell",
        secret=True,
    ),
    SampleEntry(
        "thread",
        "The Widow's Offer",
        "[[Nightjar House]] knows a way round [[The Causeway Gate]], and will go halves with [[The Eel & Lantern]].",
        author=3,
        secret=True,
        shown_to=(0,),
    ),
)
