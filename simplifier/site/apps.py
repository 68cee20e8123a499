from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class SiteConfig(AppConfig):
    name = "simplifier.site"

    def ready(self) -> None:
        autodiscover_modules("hooks", "tasks")
