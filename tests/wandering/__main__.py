"""A long run, which goes on after a finding and prints each kind once."""

import argparse
import gc
import logging
import os
import sys

import django
from django.core.management import call_command

STEPS_A_VILLAGE = 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="of the first village; each later one takes the next")
    parser.add_argument("--steps", type=int, default=20_000)
    asked = parser.parse_args()

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.wandering.report import Report
    from tests.wandering.walk import wander

    logging.disable()  # each refusal would be logged, and a crash is a finding
    call_command("migrate", verbosity=0)
    gc.freeze()  # as tests/conftest.py does, and for its reason
    gc.set_threshold(20_000)
    report = Report(announce=lambda finding: print(f"{finding}\n", flush=True))
    for seed, done in enumerate(range(0, asked.steps, STEPS_A_VILLAGE), asked.seed):
        print(f"Village {seed}, after {done} steps\n", flush=True)
        wander(seed, min(STEPS_A_VILLAGE, asked.steps - done), report)
    print(report)
    return bool(report.findings)


sys.exit(main())
