"""A season's paragraphs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from campaigns.chronicle.chapters import Chapter, Listed, in_brief
from campaigns.chronicle.narration.callbacks import Memory
from campaigns.chronicle.narration.joining import joined_up
from campaigns.chronicle.narration.steps import Step, fact, steps_of
from campaigns.chronicle.narration.voice import Sentence, Voice
from campaigns.events import Event
from campaigns.journal.traits import Told
from campaigns.models import Deed, Goal, Hero, Note, Play, Roll


@dataclass
class Passage:
    """The group's own words, if there are any, and then the narrator's. Cards and dice stand in its margin."""

    steps: list[Step]
    sentences: list[Sentence] = field(default_factory=list)

    @property
    def words(self) -> str:
        return self.steps[0].words

    @property
    def record(self) -> Play | Deed | Roll | Note | None:
        """What holds the `words`."""
        return self.steps[0].record

    @property
    def secret(self) -> bool:
        return self.steps[0].secret

    @property
    def plays(self) -> list[Play]:
        return [step.record for step in self.steps if isinstance(step.record, Play)]

    @property
    def throws(self) -> list[str]:
        return [in_brief(step.record) for step in self.steps if isinstance(step.record, Deed | Roll)]

    @property
    def is_a_pinned_roll(self) -> bool:
        """One that changed nothing, and is shown as it fell because someone asked for it."""
        return isinstance(self.record, Roll) and self.record.pinned and not self.sentences

    @property
    def text(self) -> str:
        return " ".join(map(str, self.sentences))


class Narrator:
    """Tell an era's chapters in order, since each may call back to those before it."""

    def __init__(
        self, heroes: Mapping[int, Hero], guilds: Mapping[int, Listed], legends: Mapping[str, Hero], ordinal: int
    ) -> None:
        self.heroes, self.legends = heroes, legends
        self.tried: set[int] = set()
        self.voice, self.memory = Voice(heroes, guilds, ordinal), Memory()

    def tell(self, chapter: Chapter) -> None:
        chapter.steps = steps_of(chapter, self.heroes, self.legends)
        date = chapter.season.date if chapter.season else None
        told: list[Event] = []
        for passage in _paragraphs(self._with_loose_ends(chapter)):
            callbacks: list[Event] = []
            for event in joined_up([event for step in passage.steps for event in step.events], told):
                passage.sentences += self.voice.say(event, date)
                callbacks += self.memory.recall(event, date) if date is not None and not passage.secret else ()
            passage.sentences += [sentence for one in callbacks[:1] for sentence in self.voice.say(one, date)]
            if passage.words or passage.sentences or passage.is_a_pinned_roll:
                chapter.passages.append(passage)

    def _with_loose_ends(self, chapter: Chapter) -> list[Step]:
        """A goal is told when someone tries it. Any other is told with the reckoning."""
        self.tried |= {
            event["goal"]["number"]
            for step in chapter.steps
            for event in step.events
            if event["kind"] in ("goal_achieved", "goal_missed")
        }
        kinds: dict[str, str] = {Goal.Status.WON: "goal_reached", Goal.Status.OPEN: "goal_waiting"}
        ends = [
            {"kind": kinds.get(goal.status, "goal_untried"), "goal": fact(goal)}
            for goal in chapter.goals
            if goal.number not in self.tried
        ]
        story = list(takewhile(lambda step: step.topic != Told.IN_THE_RECKONING, chapter.steps))
        return [*story, Step(0, Told.IN_THE_RECKONING, ends), *chapter.steps[len(story) :]]


def _paragraphs(steps: list[Step]) -> list[Passage]:
    """Words that someone wrote always lead a paragraph, and only their own step follows them."""
    passages: list[Passage] = []
    for last, step in pairwise([Step(0, None), *steps]):
        if step.words or last.words or (step.topic, step.secret) != (last.topic, last.secret):
            passages.append(Passage([]))
        passages[-1].steps.append(step)
    return passages
