"""The `village-council` command."""

import os
import sys
from importlib.metadata import version

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class

PROGRAM = "village-council"
OUR_PACKAGES = ("companion", "games", "campaigns")


def manage(argv: list[str]) -> None:
    _set_up()
    execute_from_command_line(argv)


def main() -> None:
    arguments = sys.argv[1:]
    first = arguments[0] if arguments else ""
    if first == "--version":
        print(version(PROGRAM))
        return
    _set_up()
    if arguments in (["-h"], ["--help"], ["help"]):
        print(_usage())
        return
    if not first or first.startswith("-"):
        arguments.insert(0, "serve")
    elif first != "help" and first not in get_commands():
        sys.exit(f"There is no command “{first}”. See {PROGRAM} --help.")
    execute_from_command_line([PROGRAM, *arguments])


def _set_up() -> None:
    import django

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "companion.settings")
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(str(error))


def _usage() -> str:
    ours = {name: app for name, app in sorted(get_commands().items()) if app.startswith(OUR_PACKAGES)}
    lines = [f"  {name:<14}{load_command_class(app, name).help}" for name, app in ours.items()]
    return "\n".join(
        [f"usage: {PROGRAM} [COMMAND]", "", *lines, "", f"With no command it serves. More: {PROGRAM} COMMAND --help"]
    )
