from django.apps import AppConfig

from editor.glossary.dictionary import use_compact_tables


class EditorConfig(AppConfig):
    name = "editor"

    def ready(self) -> None:
        use_compact_tables()
