from django.contrib.auth.views import LoginView, LogoutView
from django.urls import include, path
from django.views.generic import RedirectView
from rest_framework.routers import SimpleRouter

from simplifier.site import problems
from simplifier.site.api import jobs

router = SimpleRouter()
router.register("jobs", jobs.JobViewSet)

site = [
    path("", RedirectView.as_view(url="/documents/"), name="home"),
    path("login/", LoginView.as_view(template_name="site/login.html"), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("api/v1/", include(router.urls)),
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
