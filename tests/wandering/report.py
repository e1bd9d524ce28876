"""What a run found, and how much of the site it reached."""

import re
from collections import Counter
from dataclasses import dataclass
from textwrap import fill

from django.urls import get_resolver

from tests.wandering.markers import MARKER

LAST_PRESSES = 8
PARTICULARS = re.compile(r": “.*|“.*”|\S*[A-Z\d&<Þ]\S*")


@dataclass
class Finding:
    complaint: str
    seed: int
    step: int
    presses: list

    def __str__(self):
        replay = f"Seed {self.seed}, step {self.step}. To see it again: make wander SEED={self.seed} STEPS={self.step}"
        return "\n    ".join([self.complaint, replay, *self.presses])


class Report:
    def __init__(self, announce=lambda finding: None):
        self.announce, self.findings, self.repeats = announce, {}, Counter()
        self.worked, self.milestones = Counter(), Counter()

    def count(self, press):
        """A dialog with a form of its own counts once that form is accepted."""
        answer = press.answer
        if press.accepted:
            self.worked[press.route] += 1
        elif answer.status == 200:
            asks = answer.kind == "dialog" and any(one.posts and one.route == answer.route for one in answer.offers)
            self.worked.update({press.route, answer.route} - ({answer.route} if asks else set()))

    def add(self, walk, route, complaint):
        """Complaints that differ only in their names and numbers are one finding."""
        key = route, *PARTICULARS.sub("", complaint).split()[:9]
        self.repeats[key] += 1
        if key not in self.findings:
            presses = list(map(str, walk.log))
            words = MARKER.findall(complaint)
            earlier = [press for press in presses[:-LAST_PRESSES] if any(word in press for word in words)]
            presses = [*earlier[:LAST_PRESSES], *presses[-LAST_PRESSES:]]
            self.findings[key] = Finding(f"[{route}] {complaint}", walk.seed, walk.steps, presses)
            self.announce(self.findings[key])

    def __str__(self):
        routes = {name for name in get_resolver().reverse_dict if isinstance(name, str)}
        paragraphs = [
            "Played: " + ", ".join(f"{count} {name}" for name, count in self.milestones.items()),
            "Reached: " + ", ".join(f"{route} {count}" for route, count in sorted(self.worked.items())),
            "Never reached: " + ", ".join(sorted(routes - set(self.worked))),
        ]
        findings = [f"{self.repeats[key]} × {found.complaint:.200}" for key, found in self.findings.items()]
        wrapped = [fill(paragraph, 120, break_on_hyphens=False) for paragraph in paragraphs]
        return "\n\n".join([*wrapped, "\n".join(findings) or "Nothing was found."])
