import json
from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.core.management import CommandParser

from campaigns.archive.shelving import purge_date
from campaigns.models import Campaign
from campaigns.state.scene import Scene
from companion.command_line import command_line
from companion.management.base import PlainCommand


class Command(PlainCommand):
    help = "Print each campaign's way back in, for the GM and every player."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", dest="as_json", help="as a list of paths by campaign")

    def handle(self, *args: Any, **options: Any) -> None:
        self.print_links(Campaign.objects.order_by("id"), as_json=options["as_json"])

    def print_links(self, campaigns: Iterable[Campaign], *, as_json: bool) -> None:
        scenes = [Scene(campaign) for campaign in campaigns]
        if as_json:
            self.stdout.write(
                json.dumps([_paths(scene) for scene in scenes if not scene.campaign.deleted_at], indent=2)
            )
            return
        address = settings.PUBLIC_URL or "http://localhost:8000"
        for scene in scenes:
            self.stdout.write(f"{scene.campaign.name}  (id {scene.campaign.key}, join code {scene.campaign.join_code})")
            if purged := purge_date(scene.campaign):
                self.stdout.write(f"  Deleted. The GM's link can restore it until {purged:%d %B %Y}.")
            elif scene.campaign.shelved:
                self.stdout.write("  On the shelf.")
            for member in sorted(scene.members, key=lambda member: not member.is_gm):
                self.stdout.write(f"  {address}{member.link_path}  {member.name}{' (GM)' if member.is_gm else ''}")
        self.stdout.write(
            "Each link signs in as that person. Use the address and port that the server printed."
            if scenes
            else f"There are no campaigns yet. Found a village on the front page, or run: {command_line('demo')}"
        )


def _paths(scene: Scene) -> dict[str, Any]:
    players = [member.link_path for member in scene.members if not member.is_gm]
    return {"id": scene.campaign.key, "name": scene.campaign.name, "gm": scene.gm.link_path, "players": players}
