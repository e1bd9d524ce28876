"""Cutting `%%private passages%%` out of a text, and putting them back. A lone `%%` is ordinary text."""

from collections.abc import Sequence
from typing import NamedTuple

MARK = "%%"
LEAD_IN = 24
"""How many characters before a passage are used to find its place again."""


class Cut(NamedTuple):
    at: int
    """Its place in the public text."""
    text: str
    """As it was typed: with its marks, and any space that would be left over without it."""

    @property
    def words(self) -> str:
        return self.text.strip().removeprefix(MARK).removesuffix(MARK).strip()


def has_passage(text: str) -> bool:
    return text.count(MARK) >= 2


def split(typed: str) -> tuple[str, list[Cut]]:
    """The public text, which shows no gap where a passage was, and the passages."""
    pieces = typed.split(MARK)
    if len(pieces) % 2 == 0:
        pieces[-2:] = [MARK.join(pieces[-2:])]
    public, cuts = pieces[0], []
    for passage, after in zip(pieces[1::2], pieces[2::2], strict=True):
        kept, rest = public.rstrip(), after.lstrip()
        left, right = public[len(kept) :], after.removesuffix(rest)
        if not kept:
            cuts.append(Cut(0, f"{left}{MARK}{passage}{MARK}{right}"))
            public = rest
        elif rest and _keeps_left(left, right, rest):
            cuts.append(Cut(len(public), f"{MARK}{passage}{MARK}{right}"))
            public += rest
        else:
            cuts.append(Cut(len(kept), f"{left}{MARK}{passage}{MARK}"))
            public = kept + after
    return public, cuts


def _keeps_left(left: str, right: str, rest: str) -> bool:
    """Of the spaces on the two sides of a passage, the wider break stays."""
    if not right and rest.startswith(tuple(".,;:!?)")):
        return "\n" in left
    return (left.count("\n"), bool(left)) > (right.count("\n"), bool(right))


def joined(public: str, cuts: Sequence[Cut]) -> str:
    # After a lone mark, the marks of a passage would pair up wrongly and turn it public.
    last = public.find(MARK) if MARK in public else len(public)
    pieces, start = [], 0
    for cut in cuts:
        at = max(start, min(cut.at, last))
        apart = " " if public[start:at].endswith("%") and cut.text.startswith(MARK) else ""
        pieces += [public[start:at], apart, cut.text]
        start = at
    return "".join([*pieces, public[start:]])


def restored(public: str, typed: str) -> str:
    """The passages of `typed`, put into a public text that others may have edited since."""
    then, cuts = split(typed)
    if then == public:
        return typed
    same_start = _alike_for(then, public)
    same_end = _alike_for(then[same_start:][::-1], public[same_start:][::-1])
    placed, start = [], 0
    for cut in cuts:
        lead_in = then[max(0, cut.at - LEAD_IN) : cut.at]
        if cut.at <= same_start:
            start = cut.at
        elif cut.at >= len(then) - same_end:
            start = cut.at + len(public) - len(then)
        elif (found := public.find(lead_in, max(0, start - LEAD_IN))) >= 0:
            start = found + len(lead_in)
        else:
            start = len(public) - same_end
        placed.append(Cut(start, cut.text))
    return joined(public, placed).strip()


def _alike_for(one: str, other: str) -> int:
    differences = (place for place, (mine, theirs) in enumerate(zip(one, other, strict=False)) if mine != theirs)
    return next(differences, min(len(one), len(other)))
