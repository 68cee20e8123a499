from annotation.models.answers import Assignment, Participant, Rejection
from annotation.models.items import Item, Purpose, Question, Ruling
from annotation.models.retraining import Approval, Change
from annotation.models.studies import Kind, Source, Study

__all__ = [
    "Approval",
    "Assignment",
    "Change",
    "Item",
    "Kind",
    "Participant",
    "Purpose",
    "Question",
    "Rejection",
    "Ruling",
    "Source",
    "Study",
]
