from annotation.models.answers import Assignment, Participant
from annotation.models.items import Item, Purpose, Question, Ruling
from annotation.models.retraining import Approval
from annotation.models.studies import Kind, Source, Study

__all__ = [
    "Approval",
    "Assignment",
    "Item",
    "Kind",
    "Participant",
    "Purpose",
    "Question",
    "Ruling",
    "Source",
    "Study",
]
