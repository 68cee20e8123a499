"""Django's settings. Those that an admin may change are in docs/deployment.md."""

import os
from pathlib import Path
from typing import Any

from simplifier.home import home
from simplifier.site import environment

HOME = home().absolute()
HOME.mkdir(mode=0o700, parents=True, exist_ok=True)

# A wheel has templates/ and static/ inside this package; a checkout has them at its top.
_PACKAGE = Path(__file__).parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1]

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "simplifier.site",
    "editor",
    "annotation",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "simplifier.site.http.middleware.ReleaseMiddleware",
    "simplifier.site.http.middleware.PolicyMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "simplifier.site.http.middleware.RefusalMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
]
ROOT_URLCONF = "simplifier.site.urls"
USE_I18N = False
TIME_ZONE = os.environ.get("SIMPLIFIER_TIME_ZONE") or "UTC"

# Security

DEBUG = False
SECRET_KEY = environment.secret_key(HOME)
_URL = environment.public_url()
PUBLIC_URL = _URL.geturl()
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *environment.names("SIMPLIFIER_HOSTS")]
ALLOWED_HOSTS += [_URL.hostname] if _URL.hostname else []
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "simplifier.site.http.problems.csrf_failure"
CSRF_COOKIE_NAME = "simplifier_csrf"
SESSION_COOKIE_NAME = "simplifier_session"
TRUSTED_PROXY = os.environ.get("SIMPLIFIER_PROXY") or ("127.0.0.1" if PUBLIC_URL else "")

if _URL.scheme == "https":
    CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = [r"^api/v1/health/$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

AUTH_USER_MODEL = "site.User"
LOGIN_URL = "site:login"
LOGIN_REDIRECT_URL = "site:home"
LOGOUT_REDIRECT_URL = "site:login"
_VALIDATORS = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"{_VALIDATORS}.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": f"{_VALIDATORS}.CommonPasswordValidator"},
]

# Limits

MAX_UPLOAD_BYTES = environment.number("SIMPLIFIER_MAX_UPLOAD_MB", 50) * 2**20
DATA_UPLOAD_MAX_MEMORY_SIZE = 10 * 2**20
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
RATES = environment.rates(
    api="1200/minute",
    analyze="240/minute",
    rewrite="30/minute",
    login_account="10/minute",
    login_address="60/minute",
    account_link="30/minute",
    study_link="60/minute",
)

# State

DATABASES = {"default": environment.database(HOME)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
MEDIA_ROOT = HOME / "files"
STORAGES = {
    "default": {
        "BACKEND": os.environ.get("SIMPLIFIER_STORAGE")
        or "django.core.files.storage.FileSystemStorage",
        "OPTIONS": environment.mapping("SIMPLIFIER_STORAGE_OPTIONS"),
    },
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}

# Jobs

BROKER_FILE = HOME / "broker.sqlite3"
BROKER_URL = environment.broker_url(f"sqla+sqlite:///{BROKER_FILE}")
JOB_LEASE_SECONDS = environment.number("SIMPLIFIER_LEASE_SECONDS", 60)
JOB_WAIT_SECONDS = 45
JOBS_IN_PROCESS = False  # True sends nothing to the broker, and runs awaited jobs in the caller.
DOCUMENT_WORKERS = environment.number("SIMPLIFIER_DOCUMENT_WORKERS", 1)
WEB_THREADS = environment.number("SIMPLIFIER_WEB_THREADS", 16)

# Pages

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "simplifier.site.http.navigation.navigation",
            ],
        },
    }
]
FORM_RENDERER = "simplifier.site.http.rendering.FormRenderer"
STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0  # File names carry no hash, so browsers must ask again after an upgrade.

# API

REST_FRAMEWORK: dict[str, Any] = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "simplifier.site.http.api.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["simplifier.site.http.api.permissions.IsEditor"],
    "DEFAULT_THROTTLE_CLASSES": ["simplifier.site.http.api.throttling.Throttle"],
    "DEFAULT_PARSER_CLASSES": [
        "simplifier.site.http.api.parsers.JSONParser",
        "rest_framework.parsers.FormParser",
        "rest_framework.parsers.MultiPartParser",
    ],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "simplifier.site.http.api.pagination.Pagination",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "simplifier.site.http.api.errors.handle",
    "UNICODE_JSON": False,  # An error may quote a lone surrogate, which UTF-8 cannot hold.
    "URL_FORMAT_OVERRIDE": None,
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS: dict[str, Any] = {
    "TITLE": "Simplifier",
    "DESCRIPTION": "Finds hard words in English text and suggests simpler ones.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "simplifier.site.http.api.schema.add_errors",
    ],
    "ENUM_NAME_OVERRIDES": {
        "JobStatus": "simplifier.site.models.Job.Status",
        "TokenScope": "simplifier.site.models.Token.Scope",
        "TermScope": "editor.api.terms.SCOPES",
        "FindingKind": "editor.api.shapes.FINDING_KINDS",
        "StudyKind": "annotation.models.Kind",
        "StudyStatus": "annotation.models.Study.Status",
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {"tokens": {"()": "editor.languagetool.logs.HideTokens"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["tokens"]}
    },
    "root": {"handlers": ["console"], "level": os.environ.get("SIMPLIFIER_LOG", "WARNING").upper()},
    "loggers": {
        "django": {"handlers": [], "level": "NOTSET"},
        "django.request": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}
