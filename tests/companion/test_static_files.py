import json
import os

import pytest

from companion import static_files


@pytest.fixture
def sources(settings, tmp_path):
    settings.STORAGES = {"staticfiles": {"BACKEND": "companion.static_files.Storage"}}
    settings.STATICFILES_DIRS, settings.STATIC_ROOT = [tmp_path / "source"], tmp_path / "collected"
    (tmp_path / "source").mkdir()
    return tmp_path / "source"


def test_an_upgrade_is_collected_even_if_its_files_look_older(settings, sources):
    source, manifest = sources / "site.css", settings.STATIC_ROOT / "staticfiles.json"

    def served():
        static_files.collect()
        return (settings.STATIC_ROOT / json.loads(manifest.read_text())["paths"]["site.css"]).read_text()

    for release in ("a{color:red}", "a{color:tan}"):
        source.write_text(release)
        os.utime(source, (0, 0))
        assert served() == release
    os.utime(manifest, (0, 0))
    assert served() == release and manifest.stat().st_mtime == 0, "with nothing new, nothing is done"


@pytest.mark.parametrize("cut_short", ["staticfiles.json", "icon.*.svg"])
def test_a_start_that_was_cut_short_is_mended_by_the_next(settings, sources, cut_short):
    """As by a full disk or a kill."""
    (sources / "icon.svg").write_text("<svg/>")
    static_files.collect()
    (settings.STATIC_ROOT / "collected").unlink()
    (damaged,) = settings.STATIC_ROOT.glob(cut_short)
    whole = damaged.read_bytes()
    damaged.write_bytes(whole[:3])
    settings.STATIC_ROOT = settings.STATIC_ROOT  # makes a new storage, as a new process would
    static_files.collect()
    assert damaged.read_bytes() == whole
