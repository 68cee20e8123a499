from django.urls import include, path
from rest_framework.routers import SimpleRouter

from annotation.api.annotating import AnswerView, ArrivalView, OfferedStudyViewSet
from annotation.api.quality import ItemViewSet, ParticipantViewSet
from annotation.api.studies import ImportView, StudyViewSet
from annotation.api.versions import ModelVersionViewSet
from annotation.pages import annotating, files, quality, studies, versions

router = SimpleRouter()
router.register("annotate", OfferedStudyViewSet, "api-annotate")
router.register("items", ItemViewSet, "api-item")
router.register("models", ModelVersionViewSet, "api-model")
router.register("participants", ParticipantViewSet, "api-participant")
router.register("studies", StudyViewSet, "api-study")

api = [
    path("assignments/<int:id>/answer/", AnswerView.as_view()),
    path("imports/", ImportView.as_view()),
    path("study-links/", ArrivalView.as_view()),
    *router.urls,
]

app_name = "annotation"
urlpatterns = [
    path("annotate/", annotating.offered, name="offered"),
    path("annotate/<int:pk>/", annotating.welcome, name="welcome"),
    path("annotate/<int:pk>/work/", annotating.work, name="work"),
    path("annotate/answers/<int:pk>/", annotating.answer, name="answer"),
    path("study/<secret>/", annotating.arrive, name="link"),
    path("studies/", studies.overview, name="studies"),
    path("studies/new/<kind>/", studies.create, name="new-study"),
    path("studies/import/", files.import_labels, name="import"),
    path("studies/<int:pk>/", quality.dashboard, name="study"),
    path("studies/<int:pk>/status/", studies.change_status, name="status"),
    path("studies/<int:pk>/settings/", studies.settings, name="settings"),
    path("studies/<int:pk>/delete/", studies.delete, name="delete-study"),
    path("studies/<int:pk>/preview/", studies.preview, name="preview"),
    path("studies/<int:pk>/items/", quality.items, name="items"),
    path("studies/<int:pk>/annotators/", quality.annotators, name="annotators"),
    path("studies/<int:pk>/files/", files.files, name="files"),
    path("studies/items/<int:pk>/", quality.item, name="item"),
    path("studies/items/<int:pk>/delete/", quality.delete_item, name="delete-item"),
    path("studies/annotators/<int:pk>/", quality.exclude, name="exclude"),
    path("models/", versions.overview, name="models"),
    path("models/retrain/", versions.retrain, name="retrain"),
    path("models/cancel/", versions.cancel, name="cancel-retraining"),
    path("models/roll-back/", versions.roll_back, name="roll-back"),
    path("models/wordings/", versions.wordings, name="wordings"),
    path("models/<int:pk>/", versions.compare, name="model"),
    path("models/<int:pk>/activate/", versions.activate, name="activate"),
    path("api/v1/", include(api)),
]
