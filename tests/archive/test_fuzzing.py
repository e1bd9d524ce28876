"""`python -m benchmarks.archive_fuzz` runs the fuzzer for longer, under a cap on time and memory."""

import tracemalloc

import pytest

from tests.archive.fuzzing import Fuzzer
from tests.archive.test_bad_input import refusal

OURS = b'{"format":"village-council-archive","version":1,'


def test_a_damaged_archive_is_refused_or_gives_a_village_that_works(db, whole):
    fuzzer = Fuzzer(whole)
    assert {fuzzer.try_one(seed, taps=3) for seed in range(5)} == {True, False}


@pytest.mark.parametrize(
    ("start", "end"),
    [(b'{"format":[', b"[]]}"), (OURS + b'"id":"\\\\\\"","journal":[{"changes":[{"after":{"x":[', b"[]]}}]}]}")],
    ids=["as its format", "in its journal"],
)
def test_a_file_of_empty_lists_is_refused_before_they_are_built(db, start, end):
    data = start + b"[]," * 10**6 + end
    tracemalloc.start()
    try:
        refusal(data)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 3 * len(data)
