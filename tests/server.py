"""The real server, in a process of its own on 127.0.0.1."""

import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import urlopen

from django.db import connection

ROOT = Path(__file__).parent.parent


def command(*arguments, root=ROOT):
    return [sys.executable, str(root / "manage.py"), *map(str, arguments)]


def environment(folder, **extra):
    settings = ("DJANGO_", "DATABASE_URL", "COMPANION_PUBLIC_URL", "COMPANION_PASSPHRASE", "COMPANION_PROXIES")
    plain = {name: value for name, value in os.environ.items() if not name.startswith(settings)}
    return {**plain, "COMPANION_DATA_DIR": str(folder), "COMPANION_BOT_PACE": "0", **extra}


def shared_database():
    """The address of the database that the tests use, for a server that is to share it."""
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        return f"sqlite:///{name}"
    return urlsplit(os.environ["TEST_DATABASE_URL"])._replace(path=f"/{name}").geturl()


class Server:
    def __init__(self, folder, root=ROOT, **settings):
        self.root = root
        self.env = environment(folder, **settings)
        self.log = Path(folder) / "server.log"
        self.port = 0

    def start(self, *arguments):
        with self.log.open("a") as log:
            serve = command("serve", "--host", "127.0.0.1", "--port", self.port, *arguments, root=self.root)
            self.process = subprocess.Popen(serve, env=self.env, stdout=subprocess.PIPE, stderr=log, text=True)
        ports = (found[1] for line in self.process.stdout if (found := re.search(r"127\.0\.0\.1:(\d+)", line)))
        self.port = next(ports, None)
        assert self.port, self.log.read_text()
        self.url = f"http://127.0.0.1:{self.port}"
        try:
            urlopen(f"{self.url}/healthz", timeout=60).close()
        except OSError as error:
            self.kill()
            raise AssertionError(self.log.read_text()) from error
        return self

    def kill(self):
        self.process.kill()
        self._ended()

    def stop(self):
        self.process.terminate()
        self._ended()

    def _ended(self):
        self.process.wait(20)
        self.process.stdout.close()

    def take_errors(self):
        errors = self.log.read_text()
        self.log.write_text("")
        return errors
