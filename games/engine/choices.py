"""What static/js/choices.js needs to build a move from taps."""

import json
from collections.abc import Mapping, Sequence

from games.engine.wording import told


def choices(labels: Mapping[str, str], names: Sequence[str]) -> str:
    """Each move with the words on the button that confirms it."""
    return json.dumps({move: told(label, names) for move, label in labels.items()}) if labels else ""
