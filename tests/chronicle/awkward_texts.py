"""Texts that are legal, and built to be slow or to be misread. The tests and benchmarks/prose.py share them."""

from random import Random

ACCENTS = "a" + "\u0301" * 25_000 + "\u0323" * 24_999
KNOWN = {
    "accents": ACCENTS,
    "tables": ("|a" * 250 + "\n" + "|-" * 250 + "\n" + "a\n" * 250 + "\n") * 33,
    "references": "[a]: /" + "x" * 25_000 + "\n\n" + "[a] " * 6_200,
    "brackets": "[" * 50_000,
    "names": "[[a" * 16_666,
    "quotations": ">" * 49_999 + "a",
    "emphasis": "*" * 24_999 + "a" + "*" * 24_999,
}
PIECES = (
    *(
        "[",
        "]",
        "[[",
        "]]",
        "[[North]]",
        "[[North|",
        "\\|",
        "|",
        "|-",
        "|a",
        "](",
        "(",
        ")",
        "[a]",
        "[a]: ",
        "![",
        "<",
        ">",
    ),
    *("*", "**", "_", "~~", "`", "```", "\\", "#", "# ", "- ", "1. ", "> ", "---", "=", "==", "$", "^", "!", "%", "%%"),
    *("\n", "\n", "\n\n", " ", " ", "    ", "\t", "a", "word", "4", ".", ":", '"', "'", "&", "&amp;", "&#35;", "<b>"),
    *("http://a.b/", "<http://a.b>", "[a](b)", "é", "\u0301", "\u0323", "\u0f73", "\ufdfa", "宿", "\ufdd1", "\ufdd2"),
)


def jumble(rng: Random, pieces: int) -> str:
    return "".join(rng.choices(PIECES, k=rng.randint(0, pieces)))


def repetitive(rng: Random, length: int) -> str:
    """Slow texts repeat something, often one thing to open and another to close."""
    runs = [jumble(rng, 4) or "a" for _ in range(rng.randint(1, 3))]
    text = "".join(jumble(rng, 3) + run * (length // len(runs) // len(run)) for run in runs)
    return text[:length].strip()
