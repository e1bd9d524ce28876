"""How long play waits during downloads and an import: python -m benchmarks.archive_in_play ARCHIVE.json

It serves the archive's village from a temporary folder. A phone asks for /healthz, opens the Play page and
rolls in the tray, over and over, while the GM does each slow thing.
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.server import Server, command

CSRF = "c" * 32
HEADERS = {"Cookie": f"village-council=bench; csrftoken={CSRF}", "X-CSRFToken": CSRF, "Accept-Encoding": "gzip"}
FORM = "application/x-www-form-urlencoded"


def send(port: int, method: str, path: str, body: bytes = b"", kind: str = FORM) -> str:
    """Where the answer leads, if anywhere."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=600)) as link:
        link.request(method, path, body, {**HEADERS, "Content-Type": kind})
        answer = link.getresponse()
        text = answer.read()
        assert answer.status < 400, text[:200]
        return answer.headers.get("Location", "")


def measure(name: str, slow: list[Callable[[], str]], quick: list[Callable[[], str]]) -> None:
    waits: list[list[float]] = [[] for _ in quick]
    began = time.perf_counter()
    with ThreadPoolExecutor(len(slow)) as threads:
        running = [threads.submit(request) for request in slow]
        while not all(request.done() for request in running):
            for request, times in zip(quick, waits, strict=True):
                sent = time.perf_counter()
                request()
                times.append(1000 * (time.perf_counter() - sent))
            time.sleep(0.05)
    for request in running:
        request.result()
    figures = " | ".join(f"{statistics.median(times):.0f} ms, {max(times):.0f} ms" for times in waits)
    print(f"| {name} | {time.perf_counter() - began:.1f} s | {figures} |", flush=True)


def main() -> None:
    file = Path(sys.argv[1])
    upload = b'--x\r\nContent-Disposition: form-data; name="archive"; filename="a.json"\r\n\r\n%s\r\n--x--\r\n'
    with TemporaryDirectory() as folder:
        server = Server(folder)
        (links,) = json.loads(subprocess.check_output(command("import", file, "--json"), env=server.env))
        ask = partial(send, int(server.start().port))
        try:
            ask("POST", links["gm"])
            village = f"/v/{links['id']}/"
            quick = [partial(ask, "GET", "/healthz"), partial(ask, "GET", village)]
            quick.append(partial(ask, "POST", ask("GET", "/dice/") + "roll/", b"expression=d6"))
            print("| During | Takes | `/healthz`: median, worst | The Play page | A roll |\n|---|---|---|---|---|")
            measure("Nothing", [lambda: str(time.sleep(2))], quick)
            measure("A complete copy", [partial(ask, "POST", village + "archive/complete-copy/")], quick)
            downloads = [f"{village}archive/download/{form}/" for form in ("json", "json", "markdown", "html")]
            measure("Four downloads at once", [partial(ask, "GET", path) for path in downloads], quick)
            body = upload % file.read_bytes()
            measure("An import", [partial(ask, "POST", "/import/", body, "multipart/form-data; boundary=x")], quick)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
