from django.urls import include, path

from editor.api import blocks, checking, documents, history, previews, sharing, terms

of_a_document = [
    path("", documents.OneDocumentView.as_view()),
    path("retry/", documents.RetryView.as_view()),
    path("export/", documents.ExportView.as_view()),
    path("blocks/", blocks.BlocksView.as_view()),
    path("changes/", blocks.ChangesView.as_view()),
    path("flags/", blocks.FlagsView.as_view()),
    path("statistics/", blocks.StatisticsView.as_view()),
    path("suggestions/", checking.SuggestionsView.as_view()),
    path("previews/change/", previews.ChangeView.as_view()),
    path("previews/keep/", previews.KeepView.as_view()),
    path("previews/explain/", previews.ExplainView.as_view()),
    path("previews/confident/", previews.ConfidentView.as_view()),
    path("revisions/", history.RevisionsView.as_view()),
    path("revisions/<int:number>/restore/", history.RestoreView.as_view()),
    path("comparison/", history.ComparisonView.as_view()),
    path("change-log/", history.ChangeLogView.as_view()),
    path("shares/", sharing.SharesView.as_view()),
    path("shares/<str:username>/", sharing.OneShareView.as_view()),
]
urlpatterns = [
    path("documents/", documents.DocumentsView.as_view()),
    path("documents/<uuid:id>/", include(of_a_document)),
    path("samples/", documents.SamplesView.as_view()),
    path("teammates/", sharing.TeammatesView.as_view()),
    path("terms/", terms.TermsView.as_view()),
    path("terms/import/", terms.ImportView.as_view()),
    path("terms/export/", terms.ExportView.as_view()),
    path("terms/<int:id>/", terms.OneTermView.as_view()),
    path("fit/", checking.FitView.as_view()),
    path("analyze/", checking.AnalyzeView.as_view()),
]
