from tests.wandering.report import Report
from tests.wandering.walk import wander


def test_a_group_that_presses_whatever_it_is_offered_meets_no_fault(db):
    report = Report()
    wander(seed=1, steps=160, report=report)
    assert not report.findings, "\n\n".join(map(str, report.findings.values()))
    assert report.worked["settle"], "No season was finished."


def test_a_walk_is_the_same_again_from_its_seed(db):
    first, again = (list(map(str, wander(seed=2, steps=10, report=Report()).log)) for _ in range(2))
    assert first == again
    assert len(first) > 10
