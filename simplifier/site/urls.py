from django.contrib.auth.views import LogoutView
from django.urls import URLPattern, URLResolver, include, path
from django.views.generic import TemplateView
from drf_spectacular.views import SpectacularJSONAPIView
from rest_framework.routers import SimpleRouter

from simplifier.site.accounts.api import account as account_api
from simplifier.site.accounts.api.people import InvitationViewSet, UserViewSet
from simplifier.site.accounts.pages import account, entrance, people
from simplifier.site.http import problems
from simplifier.site.jobs import pages as jobs
from simplifier.site.jobs.api import JobViewSet, WorkerViewSet
from simplifier.site.language_model import pages as language_model
from simplifier.site.language_model.api import LanguageModelView
from simplifier.site.operations.api import HealthView

router = SimpleRouter()
router.register("invitations", InvitationViewSet, "api-invitation")
router.register("jobs", JobViewSet, "api-job")
router.register("tokens", account_api.TokenViewSet, "api-token")
router.register("users", UserViewSet, "api-user")
router.register("workers", WorkerViewSet, "api-worker")

api = [
    path("account/", account_api.AccountView.as_view()),
    path("account/password/", account_api.PasswordView.as_view()),
    path("health/", HealthView.as_view()),
    path("join/", account_api.JoinView.as_view()),
    path("language-model/", LanguageModelView.as_view()),
    path("login/", account_api.LoginView.as_view()),
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    *router.urls,
]
site: list[URLPattern | URLResolver] = [
    path("", entrance.home, name="home"),
    path("login/", entrance.LoginView.as_view(), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("join/<secret>/", entrance.join, name="join"),
    path("account/", account.show, name="account"),
    path("account/name/", account.rename, name="rename"),
    path("account/password/", account.change_password, name="change-password"),
    path("account/tokens/", account.add_token, name="add-token"),
    path("account/tokens/<int:pk>/revoke/", account.revoke_token, name="revoke-token"),
    path("admin/users/", people.people, name="people"),
    path("admin/users/invite/", people.invite, name="invite"),
    path("admin/users/invitations/<int:pk>/withdraw/", people.withdraw, name="withdraw"),
    path("admin/users/<int:pk>/", people.person, name="person"),
    path("admin/users/<int:pk>/reset/", people.reset_password, name="reset-password"),
    path("admin/users/<int:pk>/remove/", people.set_active, {"is_active": False}, name="remove"),
    path("admin/users/<int:pk>/return/", people.set_active, {"is_active": True}, name="return"),
    path("admin/users/<int:pk>/handover/", people.hand_over, name="hand-over"),
    path("admin/language-model/", language_model.settings, name="language-model"),
    path("admin/jobs/", jobs.overview, name="jobs"),
    path("admin/jobs/<int:pk>/cancel/", jobs.cancel, name="cancel-job"),
    path("admin/jobs/<int:pk>/retry/", jobs.retry, name="retry-job"),
    path("api/docs/", TemplateView.as_view(template_name="site/api_docs.html"), name="api-docs"),
    path("api/v1/", include(api)),
]
urlpatterns = [
    path("", include((site, "site"))),
    path("", include("editor.urls")),
    path("", include("annotation.urls")),
]

handler400 = problems.bad_request
handler403 = problems.forbidden
handler404 = problems.not_found
handler500 = problems.server_error
