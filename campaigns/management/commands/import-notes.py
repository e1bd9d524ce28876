import json
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import msgspec
from django.core.management import CommandError, CommandParser

from campaigns.journal import acting
from campaigns.models import Campaign
from campaigns.notes_import.files import files_at, files_in_zip
from campaigns.notes_import.merging import import_notes, keeper_of_pictures
from campaigns.notes_import.reading import read_vault
from campaigns.state.scene import Scene
from companion.command_line import command_line
from companion.management.base import PlainCommand
from games.engine.wording import counted


class Command(PlainCommand):
    help = "Bring a folder of Markdown notes into a campaign's almanac, for its GM's eyes only."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("id", metavar="ID", help="the campaign's id, as `links` prints it")
        parser.add_argument("path", type=Path, metavar="PATH", help="a folder, such as an Obsidian vault, or a ZIP")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print the result as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        campaign = Campaign.objects.filter(key=options["id"].strip().lower(), deleted_at=None).first()
        if campaign is None:
            raise CommandError(f"No campaign has the id “{options['id']}”. To list them, run: {command_line('links')}")
        if campaign.shelved:
            raise CommandError(f"{campaign.name} is on the shelf. Its GM can restore it from the front page.")
        path, gm = Path(options["path"]), Scene(campaign).gm
        with ExitStack() as opened:
            try:
                files = files_at(path) if path.is_dir() else files_in_zip(opened.enter_context(path.open("rb")))
            except OSError as error:
                raise CommandError(f"{path} cannot be read: {error.strerror}.") from error
            vault = read_vault(files, keeper_of_pictures(campaign))
        with acting(gm) as act:
            done = import_notes(act, vault.drafts)
        if options["as_json"]:
            result = {"notes": len(vault.drafts), "pictures": len(vault.pictures), "skipped": vault.skipped}
            self.stdout.write(json.dumps(msgspec.to_builtins(result)))
            return
        brought = (
            f"{counted(len(vault.drafts), 'note', 'notes')} and {counted(len(vault.pictures), 'picture', 'pictures')}"
        )
        self.stdout.write(
            f"Read {brought}: {len(done.new)} new, {len(done.changed)} updated. Only {gm.name} sees them."
        )
        for skipped in vault.skipped:
            self.stdout.write(f"Skipped {skipped.path}: {skipped.why}")
