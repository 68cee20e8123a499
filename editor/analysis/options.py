"""What a document asks of its review."""

from editor.glossary.terms import glossary_of
from editor.models import Document
from simplifier.checks import KINDS
from simplifier.review.options import Options, read_dialect


def options_of(document: Document) -> Options:
    return Options(
        document.threshold,
        tuple(kind for kind in KINDS if kind not in document.checks_off),
        read_dialect(document.dialect or document.found_dialect),
        glossary_of(document.owner_id, document.pk),
        document.unlocked,
    )
