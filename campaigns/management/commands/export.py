from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import CommandError, CommandParser

from campaigns.archive.downloads import DOWNLOADS
from campaigns.archive.format import MAX_BYTES
from campaigns.models import Campaign
from campaigns.state.scene import Scene
from companion.command_line import command_line
from companion.management.base import PlainCommand


class Command(PlainCommand):
    help = "Save a campaign as an archive, an Obsidian vault, a book or a map."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("id", metavar="ID", help="the campaign's id, as `links` prints it")
        parser.add_argument("--format", required=True, choices=DOWNLOADS, help="only json can be imported again")
        parser.add_argument(
            "--audience",
            choices=["gm", "players"],
            default="gm",
            help="gm holds every secret and hidden card, players only what everyone has seen (default: gm)",
        )
        parser.add_argument("--output", required=True, type=Path, metavar="FILE", help="replaced if it exists")

    def handle(self, *args: Any, **options: Any) -> None:
        campaign = Campaign.objects.filter(key=options["id"].strip().lower()).first()
        if campaign is None:
            raise CommandError(f"No campaign has the id “{options['id']}”. To list them, run: {command_line('links')}")
        data = DOWNLOADS[options["format"]].make(Scene(campaign), options["audience"] == "gm")
        output = Path(options["output"])
        try:
            _save(data, output)
        except OSError as error:
            raise CommandError(f"{output} cannot be written: {error.strerror}.") from error
        if options["format"] == "json" and len(data) > MAX_BYTES:
            self.stderr.write("This archive is too large to import. To keep a copy that plays, use `backup`.")


def _save(data: bytes, output: Path) -> None:
    """Beside the file first, so that a full disk cannot spoil an earlier export."""
    if output.exists() and not output.is_file():
        output.write_bytes(data)
        return
    output = output.resolve()
    with TemporaryDirectory(dir=output.parent) as folder:
        draft = Path(folder, output.name)
        draft.write_bytes(data)
        draft.replace(output)
