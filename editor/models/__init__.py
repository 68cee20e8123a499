from editor.models.blocks import Block, Flag
from editor.models.comments import Comment, Discussion
from editor.models.documents import Access, Document, Share
from editor.models.history import Decision, Revision
from editor.models.presence import Presence
from editor.models.terms import Rule, Term

__all__ = [
    "Access",
    "Block",
    "Comment",
    "Decision",
    "Discussion",
    "Document",
    "Flag",
    "Presence",
    "Revision",
    "Rule",
    "Share",
    "Term",
]
