from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from campaigns.archive.format import FORMAT, MAX_BYTES
from campaigns.archive.importing import import_archive
from campaigns.archive.reading import NOT_OURS
from campaigns.archive.resuming import latest_resumption
from campaigns.management.commands import links
from campaigns.state.scene import Scene


class Command(links.Command):
    help = "Make a new campaign from a JSON archive, and print its links."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="an archive that `export --format json` wrote")
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            data = _bytes_of(options["file"])
        except OSError as error:
            raise CommandError(f"{options['file']} cannot be read: {error.strerror}.") from error
        campaign = import_archive(data, any_size=True).campaign
        self.print_links([campaign], as_json=options["as_json"])
        if resumption := latest_resumption(Scene(campaign)):
            self.stderr.write(resumption, style_func=str)


def _bytes_of(path: Path) -> bytes:
    """A very large file is read whole only if it names itself as an archive, so that a film cannot fill the memory."""
    with path.open("rb") as file:
        data = file.read(MAX_BYTES)
        if len(data) == MAX_BYTES and FORMAT.encode() not in data[:1000].replace(b"\0", b""):
            raise CommandError(NOT_OURS)
        return data + file.read()
