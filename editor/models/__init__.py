from editor.models.blocks import Block, Flag
from editor.models.documents import Access, Document, Share
from editor.models.history import Decision, Revision
from editor.models.terms import Rule, Term

__all__ = ["Access", "Block", "Decision", "Document", "Flag", "Revision", "Rule", "Share", "Term"]
