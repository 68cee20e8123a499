"""Who may use each route. A third value names the methods that fewer people may use.

The document is the owner's, and shared with the teammate to edit and with the viewer to view.
The guest came by the link of one study. The assignment is the annotator's.
"""

ADMIN = {"admin"}
OWNER = {"owner"}
WRITERS = OWNER | {"teammate"}
READERS = WRITERS | {"viewer"}
EDITORS = READERS | ADMIN | {"stranger"}
MEMBERS = EDITORS | {"annotator"}
LOGGED_IN = MEMBERS | {"guest"}
ANYONE = LOGGED_IN | {"anonymous"}

SITE = [
    ("/", LOGGED_IN),
    ("/login/", ANYONE),
    ("/logout/", ANYONE),
    ("/join/{invitation_secret}/", ANYONE),
    ("/account/", MEMBERS),
    ("/account/name/", MEMBERS),
    ("/account/password/", MEMBERS),
    ("/account/tokens/", MEMBERS),
    ("/account/tokens/{token}/revoke/", OWNER),
    ("/admin/users/", ADMIN),
    ("/admin/users/invite/", ADMIN),
    ("/admin/users/invitations/{invitation}/withdraw/", ADMIN),
    ("/admin/users/{user}/", ADMIN),
    ("/admin/users/{user}/reset/", ADMIN),
    ("/admin/users/{user}/remove/", ADMIN),
    ("/admin/users/{user}/return/", ADMIN),
    ("/admin/users/{user}/handover/", ADMIN),
    ("/admin/language-model/", ADMIN),
    ("/admin/jobs/", ADMIN),
    ("/admin/jobs/{job}/cancel/", ADMIN),
    ("/admin/jobs/{job}/retry/", ADMIN),
    ("/api/docs/", ANYONE),
    ("/api/v1/account/", MEMBERS),
    ("/api/v1/account/password/", MEMBERS),
    ("/api/v1/health/", ANYONE),
    ("/api/v1/join/", ANYONE),
    ("/api/v1/language-model/", EDITORS, {"PATCH": ADMIN}),
    ("/api/v1/login/", ANYONE),
    ("/api/v1/schema/", ANYONE),
    ("/api/v1/invitations/", ADMIN),
    ("/api/v1/invitations/{invitation}/", ADMIN),
    ("/api/v1/jobs/", MEMBERS),
    ("/api/v1/jobs/{job}/", OWNER | ADMIN),
    ("/api/v1/jobs/{job}/cancel/", OWNER | ADMIN),
    ("/api/v1/jobs/{job}/retry/", OWNER | ADMIN),
    ("/api/v1/tokens/", MEMBERS),
    ("/api/v1/tokens/{token}/", OWNER),
    ("/api/v1/users/", ADMIN),
    ("/api/v1/users/{user}/", ADMIN),
    ("/api/v1/users/{user}/reset/", ADMIN),
    ("/api/v1/users/{user}/handover/", ADMIN),
    ("/api/v1/workers/", ADMIN),
]
