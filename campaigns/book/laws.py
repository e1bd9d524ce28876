"""The laws that stood during the book's eras."""

from campaigns.book.prose import Prose
from campaigns.book.seasons import Data
from campaigns.models import Era, Motion
from campaigns.state.scene import Scene


def laws(scene: Scene, eras: list[Era], prose: Prose) -> list[Data]:
    """A book knows nothing of what later councils did."""
    passed = scene.rows(Motion).filter(stage=Motion.Stage.PASSED).select_related("season").defer("season__story")
    motions = list(passed.filter(season__era__lte=eras[-1].id))
    endings = {motion.ends_id: motion for motion in motions}
    return [
        _law(law, ending, prose)
        for law, ending in ((motion, endings.get(motion.id)) for motion in motions if motion.terms.kind == "law")
        if ending is None or ending.season.era_id >= eras[0].id
    ]


def _law(law: Motion, ending: Motion | None, prose: Prose) -> Data:
    dates = f"Passed in the {law.season.date_name.lower()}"
    return {
        "name": prose.name(law.number, law.name),
        "pitch": law.terms.pitch,
        "terms": " ".join(law.terms.sentences),
        "dates": f"{dates}, and ended in the {ending.season.date_name.lower()}." if ending else f"{dates}.",
        "stands": ending is None,
    }
