from django.urls import include, path, re_path

from editor import pages
from editor.languagetool import views as languagetool

app_name = "editor"

# Some LanguageTool clients have no field for a token, and some double or add a slash.
_LANGUAGETOOL = r"^(?:lt/(?P<token>[\w-]+)/+)?v2/+"

urlpatterns = [
    path("api/v1/", include("editor.api.urls")),
    re_path(_LANGUAGETOOL + "languages/?$", languagetool.languages),
    re_path(_LANGUAGETOOL + "check/?$", languagetool.check),
    *pages.urlpatterns,
]
