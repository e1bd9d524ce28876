"""What other pages show of the almanac."""

import re

from django.utils.text import Truncator

from campaigns.chronicle import links
from campaigns.page_context.almanac import cast_of
from campaigns.state.almanac import handout_of, may_put_away
from companion.templating import as_filter, tag

for _tag in (cast_of, handout_of, may_put_away):
    tag(_tag)

_NOT_A_SENTENCE = re.compile(r"^\s*(#+ |>|\||!\[|```|\^).*", re.MULTILINE)


@as_filter
def opening_words(text: str) -> str:
    """For a card. A note often begins with a heading or a box of facts, which say little without their layout."""
    words = _NOT_A_SENTENCE.sub("", text[:3000]).strip() or text
    return Truncator(" ".join(links.as_read(words[:400]).split())).chars(130)
