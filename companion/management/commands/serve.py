import atexit
import errno
import os
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import StringIO
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import connection
from uvicorn.supervisors import Multiprocess

from companion import database, desktop, folder_lock, static_files
from companion.addresses import EVERYWHERE, LISTENING, local_addresses, only_this_machine
from companion.management.base import PlainCommand
from companion.serving import connections

MAX_WORKERS = 64


class Command(PlainCommand):
    help = "Serve the app to this machine and the local network."
    needs_database = False  # not until the port is ours: an older release may be serving from it

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default=EVERYWHERE[0], help="the address to listen on (default: all)")
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
        parser.add_argument("--workers", type=int, default=1, help="server processes, on PostgreSQL (default: 1)")
        parser.add_argument("--no-browser", action="store_true", help="do not open the browser at a desktop")

    def handle(self, *args: Any, host: str, port: int, workers: int, no_browser: bool, **options: Any) -> None:
        check_workers(workers)
        if not 0 <= port <= 65535:
            raise CommandError(f"{port} is not a port: choose one from 1 to 65535.")
        host = host.strip("[]") or EVERYWHERE[0]
        with folder_lock.serving(), listen(host, port) as listener:
            with ThreadPoolExecutor(1) as beside:  # a first start has much of both to do
                collecting = beside.submit(static_files.collect)
                self.prepare_database()
                collecting.result()
            connection.close()
            os.environ[LISTENING] = host
            allow_many_files()
            here = self.announce(host, listener.getsockname()[1])
            if desktop.is_attended() and not no_browser:
                desktop.open_browser(here)
            atexit.register(database.leave_whole)  # by then the last request has ended
            signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it too is a clean stop
            with suppress(KeyboardInterrupt):
                run(listener, workers)

    def announce(self, host: str, port: int) -> str:
        """Returns the address for this machine's own browser."""
        everywhere = host in EVERYWHERE
        named = f"[{host}]" if ":" in host else host
        others = local_addresses() if everywhere else [] if only_this_machine(host) else [named]
        urls = [settings.PUBLIC_URL] if settings.PUBLIC_URL else [f"http://{other}:{port}" for other in others]
        here = f"http://{'localhost' if everywhere else named}:{port}/"
        folder_lock.note_address(here)
        self.stdout.write("Village Council is running. Ctrl+C stops it.")
        self.stdout.write(f"  On this machine: {here}")
        for url in urls:
            self.stdout.write(f"  On phones:       {url}/")
        if not urls:
            why = "this machine is not on a network" if everywhere else "--host keeps it to this machine"
            self.stdout.write(f"  On phones:       out of reach, because {why}")
        self.stdout.write(f"  Data folder:     {settings.DATA_DIR}")
        if connection.vendor != "sqlite":
            self.stdout.write("  Backups:         none are made of PostgreSQL; run pg_dump daily")
        if urls:
            self.stdout.write(qr_code(urls[0] + "/", sys.stdout.encoding))
        self.stdout.flush()
        return here


def qr_code(url: str, encoding: str) -> str:
    """In half blocks where the console has them, and otherwise in spaces and reverse video."""
    compact = "?" not in "▀▄█".encode(encoding, "replace").decode(encoding)
    drawn = StringIO()
    segno.make(url, micro=False).terminal(drawn, compact=compact, border=2)
    return drawn.getvalue()


def check_workers(workers: int) -> None:
    if not 1 <= workers <= MAX_WORKERS:
        raise CommandError(f"--workers must be from 1 to {MAX_WORKERS}.")
    if workers > 1 and connection.vendor == "sqlite":
        raise CommandError(
            "Several workers need PostgreSQL: SQLite cannot tell one process of another's changes, so pages would "
            "fall out of date. Set DATABASE_URL, or leave out --workers."
        )


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use. "
                f"Stop that program, or choose another port: --port {port + 1}, or make run PORT={port + 1}."
            ) from error
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error


def allow_many_files() -> None:
    """Each connection is an open file, and macOS allows 256 unless asked."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(10_240, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def run(listener: socket.socket, workers: int) -> None:
    if workers == 1:
        uvicorn.Server(config(workers)).run([listener])
    else:
        Multiprocess(config(workers), [listener]).run()


def config(workers: int) -> uvicorn.Config:
    return uvicorn.Config(
        "companion.asgi:application",
        workers=workers,
        loop=connections.LOOP,
        http=connections.Http,
        ws=connections.Socket,
        lifespan="on",
        forwarded_allow_ips=settings.PROXIES,
        log_config=None,  # ours keeps secret links out
        log_level="error",
        access_log=False,
        server_header=False,
        ws_max_size=1024,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
        timeout_worker_healthcheck=30,
    )
