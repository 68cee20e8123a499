"""A, including B. → A. This includes B. Likewise for examples."""

from collections.abc import Iterator

from simplifier.checks.sentences.naming import is_plural
from simplifier.checks.sentences.outline import Outline
from simplifier.checks.sentences.proposals import Proposal, first_phrase, split

INCLUSIONS = {
    "including but not limited to": "{} include{}, but {} not limited to,",
    "including without limitation": "{} include{}, without limitation,",
    "including": "{} include{}",
    "excluding": "{} exclude{}",
}
EXAMPLES = ("such as", "for example", "for instance", "e.g.", "e.g .", "e.g", "eg")


def propose(outline: Outline) -> Iterator[Proposal]:
    for at in outline.places:
        if at > outline.sentence.root and (found := introduce(outline, at, outline.end)):
            form, rest, opening = found
            yield split(outline, "including", form, at, rest, opening)


def introduce(outline: Outline, at: int, stop: int) -> tuple[str, int, str] | None:
    """If members or examples start here: the form, the token after it, and the new opening."""
    if found := first_phrase(outline, at, INCLUSIONS):
        form, rest = found
        noun = outline.before_separators(at) - 1
        follows = stop == outline.end and outline.tokens[outline.top(at, stop)].head == noun
        these = follows and is_plural(outline, noun)
        opening = INCLUSIONS[form].format(*(("These", "", "are") if these else ("This", "s", "is")))
        if opening.endswith(","):
            if outline.word(rest) == ":":
                opening = opening.removesuffix(",")
            rest += outline.word(rest) == ","
        return form.split()[0], rest, opening
    if found := first_phrase(outline, at, EXAMPLES):
        form, rest = found[0], outline.after_separators(found[1])
        if rest >= stop:
            return None
        form = form if form == "such as" else "for example"
        if (
            outline.tokens[rest].pos in ("ADP", "SCONJ", "PART")
            or outline.tokens[rest].tag == "WRB"
        ):
            if outline.words[rest] not in ("how", "whether"):
                return form, rest, "For example, this could be"
        elif form == "for example" and outline.states(rest, stop):
            return form, rest, "For example,"
        return form, rest, "Examples include"
    return None
