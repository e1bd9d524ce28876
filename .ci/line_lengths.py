"""Lists the lines of templates that are too long. DjHTML indents lines, but does not break them."""

import sys
from pathlib import Path

LONGEST = 120

too_long = [
    f"{template}:{number}: {len(line)} characters, and the limit is {LONGEST}"
    for template in sorted(Path("templates").rglob("*.html"))
    for number, line in enumerate(template.read_text("utf-8").splitlines(), start=1)
    if len(line) > LONGEST
]
sys.exit("\n".join(too_long) or None)
