from simplifier.site.models.credentials import AccountLink, Token
from simplifier.site.models.jobs import Job, Queue, Worker
from simplifier.site.models.language_model import LanguageModel
from simplifier.site.models.rates import RateWindow
from simplifier.site.models.users import Role, User
from simplifier.site.models.versions import ModelVersion

__all__ = [
    "AccountLink",
    "Job",
    "LanguageModel",
    "ModelVersion",
    "Queue",
    "RateWindow",
    "Role",
    "Token",
    "User",
    "Worker",
]
