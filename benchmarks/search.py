"""Times search and the chronicle's pages on the longest campaign in a data folder.

COMPANION_DATA_DIR=hundred village-council demo --eras 100
COMPANION_DATA_DIR=hundred python benchmarks/search.py
"""

import os
import statistics
import sys
import time
from pathlib import Path

import django

RUNS = 7
TARGET_MS = 50
QUERIES = ("goodwife pike", "ÉEL", "the", "гильдия")


def main() -> int:
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "companion.settings")
    django.setup()
    from django.db import transaction
    from django.test import Client

    from campaigns.models import Campaign, Era, Item
    from campaigns.state.addresses import url
    from campaigns.state.scene import Scene
    from companion import static_files
    from companion.browsers import COOKIE, Browser

    static_files.collect()
    scene = Scene(Campaign.objects.latest("last_number"))
    middle = scene.rows(Era).get(ordinal=(scene.era.ordinal + 1) // 2)
    searches = {f"search: {query}": f"{url(scene, 'search')}?q={query}" for query in QUERIES}
    pages = {
        "an era": url(scene, "era", middle),
        "timeline": url(scene, "timeline"),
        "hall": url(scene, "hall"),
        "a guild's life": url(scene, "life", scene.guilds[0]),
        "an heirloom's life": url(scene, "life", scene.rows(Item).filter(era=scene.era).first()),
    }
    print(f"{scene.era.ordinal} eras. Whole requests, in ms: the first, the median of {RUNS}, and the mean CPU time.")
    medians = {}
    with transaction.atomic():
        browser, client = Browser(None), Client()
        browser.admit(scene.gm.person)
        client.cookies[COOKIE] = browser.cookie
        client.get(url(scene, "search"))
        for name, address in {**searches, **pages}.items():
            times, cpu = [], time.process_time()
            for _ in range(RUNS):
                start = time.perf_counter()
                assert client.get(address).status_code == 200
                times.append(1000 * (time.perf_counter() - start))
            medians[name] = statistics.median(times)
            print(f"{name:24}{times[0]:6.0f}{medians[name]:6.0f}{1000 * (time.process_time() - cpu) / RUNS:6.0f}")
        transaction.set_rollback(True)
    return any(medians[name] > TARGET_MS for name in searches)


if __name__ == "__main__":
    sys.exit(main())
