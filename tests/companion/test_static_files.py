import json
import os

from companion import static_files


def test_an_upgrade_is_collected_even_if_its_files_look_older(settings, tmp_path):
    settings.STORAGES = {"staticfiles": {"BACKEND": "companion.static_files.Storage"}}
    settings.STATICFILES_DIRS, settings.STATIC_ROOT = [tmp_path / "source"], tmp_path / "collected"
    source, manifest = tmp_path / "source" / "site.css", settings.STATIC_ROOT / "staticfiles.json"
    source.parent.mkdir()

    def served():
        static_files.collect()
        return (settings.STATIC_ROOT / json.loads(manifest.read_text())["paths"]["site.css"]).read_text()

    for release in ("a{color:red}", "a{color:tan}"):
        source.write_text(release)
        os.utime(source, (0, 0))
        assert served() == release
    os.utime(manifest, (0, 0))
    assert served() == release and manifest.stat().st_mtime == 0, "with nothing new, nothing is done"
