"""Installs the locked dependencies into .venv if they are not there, and runs `village-council` from this folder.

It needs nothing but Python, and an old Python must get far enough to say that it is too old.
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
LOCK = HERE / "requirements.lock"
OLDEST_PYTHON = (3, 11)


def make_venv() -> None:
    made = VENV / "made"
    if made.exists() and PYTHON.exists():  # the second goes when the system's Python is replaced
        return
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Village Council needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")
    step([sys.executable, "-m", "venv", "--clear", VENV], "Python could not make the folder .venv.")
    made.touch()


def install() -> None:
    installed = VENV / "run-installed"
    if installed.exists() and installed.read_bytes() == LOCK.read_bytes():
        return
    print("Installing the dependencies, once...", flush=True)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--require-hashes"]
    step([*pip, "--requirement", LOCK], "The dependencies could not be installed. The first start needs the internet.")
    installed.write_bytes(LOCK.read_bytes())


def step(command: list, failure: str) -> None:
    if subprocess.call(command):
        sys.exit(failure)


def run(arguments: list) -> None:
    if not arguments or arguments[0].startswith("-"):
        arguments = ["serve", *arguments]
    command = [PYTHON, HERE / "manage.py", *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Ctrl+C reaches both, and this one waits for the server to stop.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    make_venv()
    install()
    run(sys.argv[1:])
