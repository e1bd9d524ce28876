"""Settings. Those that a user may change come from the environment, and docs/commands.md lists them."""

from pathlib import Path

import environ  # type: ignore[import-untyped]
from platformdirs import user_data_dir

from companion import environment
from companion.data_folder import secret_key

env = environ.Env()

DATA_DIR = Path(env.str("COMPANION_DATA_DIR", "") or user_data_dir("village-council", False)).expanduser().resolve()
PUBLIC_URL = environment.public_url(env.str("COMPANION_PUBLIC_URL", ""))
PROXIES = env.str("COMPANION_PROXIES", "") or "127.0.0.1,::1"
BOT_PACE = environment.bot_pace(env.str("COMPANION_BOT_PACE", ""))
GHOST_LEVEL = env.str("COMPANION_GHOST", "strong")
PASSPHRASE = env.str("COMPANION_PASSPHRASE", "")

# A wheel carries templates/, static/ and docs/ inside this package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
ASSETS_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

SECRET_KEY = secret_key(DATA_DIR)
DEBUG = False
# A laptop's address changes from night to night. Cookies belong to one host name, so a forged name gains nothing.
ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = [
    "django.contrib.staticfiles",
    "django_htmx",
    "companion",
    "games.tables",
    "games.tavern",
    "games.tray",
    "campaigns",
]
APP_URLS = [
    "games.tables.urls",
    "games.tavern.urls",
    "games.tray.urls",
    "campaigns.urls",
]
BACKGROUND_JOBS = [
    "companion.housekeeping.run",
    "companion.live.relay.run",
    "companion.serving.workers.end_with_parent",
    "games.tables.bots.run",
    "games.tavern.expiry.run",
    "campaigns.archive.shelving.run",
    "campaigns.book.bindery.run",
    "campaigns.ghosts.turns.run",
]
# A function of a managed table and a browser's people, which says whether that browser may reach it.
TABLE_GUARD = "campaigns.views.tavern.may_watch"
TABLE_GUEST = "campaigns.views.tavern.guest_at"

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.common.CommonMiddleware",
    "companion.faults.FaultMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "companion.browsers.BrowserMiddleware",
    "companion.refusals.RefusalMiddleware",
]
ROOT_URLCONF = "companion.urls"

TEMPLATES = [
    {
        "NAME": "jinja2",
        "BACKEND": "companion.templating.Backend",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {"environment": "companion.templating.environment"},
    }
]
# Whether an undefined name in a template is an error, as it is in tests and development.
STRICT_TEMPLATES = False
TEMPLATE_TAGS = [
    "companion.tags",
    "companion.command_line",
    "games.tables.tags",
    "games.tavern.tags",
    "games.tray.tags",
    "campaigns.template_tags.village",
    "campaigns.template_tags.editions",
    "campaigns.template_tags.chronicle",
    "campaigns.template_tags.archive",
    "campaigns.template_tags.almanac",
    "campaigns.template_tags.omens",
    "campaigns.template_tags.map",
    "campaigns.template_tags.pictures",
]

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "companion.static_files.Storage"}}

DATABASES = {"default": environment.database(env.str("DATABASE_URL", ""), DATA_DIR / "village-council.sqlite3")}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],  # a published era carries its pictures within it
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}
# With "no-referrer", browsers send "Origin: null" and plain forms fail the CSRF check.
SECURE_REFERRER_POLICY = "strict-origin"
CSRF_FAILURE_VIEW = "companion.refusals.csrf_failure"
# Room for a form of several full-length texts in any script, percent-encoded.
DATA_UPLOAD_MAX_MEMORY_SIZE = 8_000_000

if PUBLIC_URL:
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PUBLIC_URL.startswith("https://"):
    CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # HSTS for subdomains, and preloading, would bind sites that are not ours.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"safe": {"()": "companion.logs.WithoutSecrets", "fmt": "%(asctime)s %(message)s"}},
    "filters": {"brief": {"()": "companion.logs.OutagesInBrief"}, "resets": {"()": "companion.logs.WithoutResets"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "level": "ERROR", "formatter": "safe", "filters": ["brief"]}
    },
    # These are a client's mistakes, and the client has been told or has gone.
    "loggers": {"django.security": {"level": "CRITICAL"}, "asyncio": {"filters": ["resets"]}},
    "root": {"handlers": ["stderr"]},
}
