"""The real settings, on a throwaway data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["COMPANION_DATA_DIR"] = tempfile.mkdtemp(prefix="village-council-tests-")
atexit.register(shutil.rmtree, os.environ["COMPANION_DATA_DIR"], ignore_errors=True)
# Never the user's own database.
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
# Playwright keeps an event loop running in the thread where tests also use the ORM.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from companion.settings import *  # noqa: F403
from companion.settings import DATA_DIR, DATABASES, STATIC_ROOT

STRICT_TEMPLATES = True
STATIC_ROOT.mkdir()
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that a real server can share it with the test.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
