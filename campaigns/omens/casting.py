"""Filling the {slots} of a line from the village."""

import re
from random import Random

from campaigns.omens.roles import ROLES, Actor, Village

SLOT = re.compile(r"\{(?P<role>[A-Za-z]+)_?(?P<detail>[a-z]*)}")
"""A role with a capital letter begins a sentence."""
_FIRST_LETTER = re.compile(r"^(\[\[)?.")


class Cast:
    """Each role is filled once, so the person who begins a story is the person in its twist."""

    def __init__(self, village: Village, seed: str, **given: str | None) -> None:
        self.village, self.seed = village, seed
        self.actors: dict[str, Actor | None] = {role: {"": words} if words else None for role, words in given.items()}

    def filled(self, line: str) -> str | None:
        """None if the village has nobody for one of its roles."""
        if all(self._actor(slot["role"].lower()) for slot in SLOT.finditer(line)):
            return SLOT.sub(self._words, line)
        return None

    def _actor(self, role: str) -> Actor | None:
        if role not in self.actors:
            candidates = ROLES[role](self.village)
            self.actors[role] = Random(f"{self.seed} {role}").choice(candidates) if candidates else None
        return self.actors[role]

    def _words(self, slot: re.Match[str]) -> str:
        words = (self._actor(slot["role"].lower()) or {})[slot["detail"]]
        return _FIRST_LETTER.sub(lambda first: first[0].upper(), words) if slot["role"][0].isupper() else words
