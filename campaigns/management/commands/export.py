import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import CommandError, CommandParser
from rich.console import Console
from rich.progress import Progress

from campaigns.archive.downloads import DOWNLOADS
from campaigns.book.printing import SIZES, Unprintable, missing_told, print_book, stage_told
from campaigns.models import Campaign
from campaigns.state.scene import Scene
from companion.command_line import command_line
from companion.management.base import PlainCommand


class Command(PlainCommand):
    help = "Save a campaign as an archive, an Obsidian vault, a book or a map."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("id", metavar="ID", help="the campaign's id, as `links` prints it")
        parser.add_argument(
            "--format", required=True, choices=[*DOWNLOADS, "pdf"], help="only json can be imported again"
        )
        parser.add_argument(
            "--audience",
            choices=["gm", "players"],
            default="gm",
            help="gm holds every secret and hidden card, players only what everyone has seen (default: gm)",
        )
        parser.add_argument("--output", required=True, type=Path, metavar="FILE", help="replaced if it exists")
        parser.add_argument("--era", metavar="N[-M]", help="for pdf: only era N, or eras N to M (default: all)")
        parser.add_argument("--size", choices=SIZES, type=str.lower, help="for pdf: the paper (default: a5)")

    def handle(self, *args: Any, **options: Any) -> None:
        campaign = Campaign.objects.filter(key=options["id"].strip().lower()).first()
        if campaign is None:
            raise CommandError(f"No campaign has the id “{options['id']}”. To list them, run: {command_line('links')}")
        every_secret = options["audience"] == "gm"
        if options["format"] == "pdf":
            data = self._pdf(Scene(campaign), options["era"], options["size"] or "a5", every_secret)
        elif options["era"] is not None or options["size"]:
            raise CommandError("--era and --size go only with --format pdf.")
        else:
            data = DOWNLOADS[options["format"]].make(Scene(campaign), every_secret)
        output = Path(options["output"])
        try:
            _save(data, output)
        except OSError as error:
            raise CommandError(f"{output} cannot be written: {error.strerror}.") from error

    def _pdf(self, scene: Scene, eras: str | None, size: str, every_secret: bool) -> bytes:
        latest = scene.era.ordinal
        asked = f"1-{latest}" if eras is None else eras.strip()
        found = re.fullmatch(r"([0-9]{1,9})(?:\s*[-–]\s*([0-9]{1,9}))?", asked)
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= first <= last <= latest:
            raise CommandError(f"--era must be a number from 1 to {latest}, or a span such as 1-{latest}.")
        ordinals = range(first, last + 1)
        console = Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Reading the journal", total=None)

            def show(done: int, of: int) -> None:
                bar.update(task, description=stage_told(done, of), completed=done, total=of + 1)

            try:
                book = print_book(scene.campaign.id, ordinals, size, every_secret=every_secret, progress=show)
            except Unprintable as error:
                raise CommandError(f"The book could not be set in type. {error}") from error
        if book.missing:
            self.stderr.write(missing_told(book.missing))
        return book.pdf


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
