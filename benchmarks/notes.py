"""Time and memory of `import-notes` on a made-up vault, and on the same again: python -m benchmarks.notes [NOTES]"""

import json
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from benchmarks.archive import command

NOTES_A_PICTURE = 20
NOTE = """---
aliases: [Number {number}]
tags: [marsh/north, npc]
---
> [!note] Who
> ==Nobody== is sure. %%The author is.%%

![[{picture}.jpg]]

| Owes | Gold |
|---|--:|
| [[Note {other}]] | 5 |

"""
PARAGRAPH = "The ferry runs at dusk, when [[Note {other}|its keeper]] can be found, and *never* on a feast day. " * 3


def write_vault(folder: Path, notes: int) -> None:
    rng = Random(1)
    for number in range(notes):
        path = folder / f"Folder {number % 40}" / f"Note {number}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        head = NOTE.format(number=number, picture=number // NOTES_A_PICTURE, other=rng.randrange(notes))
        path.write_text(head + "\n\n".join(PARAGRAPH.format(other=rng.randrange(notes)) for _ in range(8)))
        if number % NOTES_A_PICTURE == 0:
            blotches = Image.frombytes("RGB", (160, 120), rng.randbytes(160 * 120 * 3))
            blotches.resize((1600, 1200)).save(folder / f"{number // NOTES_A_PICTURE}.jpg")


def main() -> None:
    with TemporaryDirectory() as scratch:
        data, vault = Path(scratch, "data"), Path(scratch, "vault")
        write_vault(vault, int(sys.argv[1]) if sys.argv[1:] else 2000)
        command(data, "demo", "--eras", "0")
        key = json.loads(command(data, "links", "--json")[0])[0]["id"]
        for run in ("First", "Again"):
            printed, (clock, processor, memory) = command(data, "import-notes", key, vault)
            print(f"{run}: {clock:.1f} s, {processor:.1f} s of processor, {memory:.0f} MB. {printed.strip()}")


if __name__ == "__main__":
    main()
