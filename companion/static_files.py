"""Collecting the static files into the data folder, under names that change with their contents, and compressed."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage  # type: ignore[import-untyped]

# django-htmx ships every version and extension of htmx.
UNUSED = ["ext", "htmax-*", "htmx-2*", "htmx-4.js", "django-htmx.js"]
HASHED = f"*.{'[0-9a-f]' * 12}.*"


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True

    def compress_files(self, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Pages ask only for the hashed names, and compressing is most of the work."""
        yield from super().compress_files(set(paths) & set(self.hashed_files.values()))


def collect() -> None:
    """Does nothing if the files are as they were the last time. Their dates cannot tell: an upgrade's may be older."""
    contents = sha256()
    for name, path in sorted((name, store.path(name)) for each in get_finders() for name, store in each.list(UNUSED)):
        contents.update(name.encode() + sha256(Path(path).read_bytes()).digest())
    stamp = settings.STATIC_ROOT / "collected"
    if not stamp.exists() or stamp.read_bytes() != contents.digest():
        _forget(stamp)
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED)
        stamp.write_bytes(contents.digest())


def _forget(stamp: Path) -> None:
    """Django trusts what an earlier start wrote, although a full disk or a kill may have cut it short."""
    for file in [stamp, stamp.with_name(Storage.manifest_name), *stamp.parent.rglob(HASHED)]:
        file.unlink(missing_ok=True)
