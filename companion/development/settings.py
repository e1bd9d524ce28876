"""The real settings, with tracebacks, and with templates and static files read afresh from the checkout."""

from companion.settings import *  # noqa: F403

DEBUG = True
STRICT_TEMPLATES = True
ALLOWED_HOSTS = ["localhost", "127.0.0.1"]  # a traceback shows secrets
STATIC_ROOT = None  # type: ignore[assignment]
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
