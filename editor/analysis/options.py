"""What a document asks of its review."""

from editor.glossary.terms import glossary_of
from editor.models import Block, Document
from simplifier.checks import KINDS
from simplifier.review.context import Context
from simplifier.review.grades import TARGET_GRADES
from simplifier.review.options import Options, read_dialect
from simplifier.review.rules import Rules


def options_of(document: Document) -> Options:
    return Options(
        document.threshold,
        tuple(kind for kind in KINDS if kind not in document.checks_off),
        read_dialect(document.dialect or document.found_dialect),
        glossary_of(document.owner_id, document.pk),
        document.unlocked,
    )


def rules_of(block: Block, options: Options) -> Rules:
    return Rules.of(block.content, Context(**block.context), options)


def target_grade(document: Document) -> float:
    return document.target_grade or TARGET_GRADES[document.audience]
