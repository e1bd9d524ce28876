from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import CommandError, CommandParser
from rich.console import Console
from rich.progress import Progress

from campaigns.archive.downloads import DOWNLOADS
from campaigns.book.printing import SIZES, Unprintable, missing_told, print_book, stage_told
from campaigns.models import Campaign, Era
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
        parser.add_argument("--era", type=int, metavar="N", help="for pdf: only the Nth era (default: all of them)")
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

    def _pdf(self, scene: Scene, ordinal: int | None, size: str, every_secret: bool) -> bytes:
        if ordinal is not None and not 1 <= ordinal <= scene.era.ordinal:
            raise CommandError(f"There is no era {ordinal}. The village is in era {scene.era.ordinal}.")
        era = scene.rows(Era).get(ordinal=ordinal).number if ordinal else None
        console = Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Reading the journal", total=None)

            def show(done: int, of: int) -> None:
                bar.update(task, description=stage_told(done, of), completed=done, total=of + 1)

            try:
                book = print_book(scene.campaign.id, era, size, every_secret=every_secret, progress=show)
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
