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
        if outline.word(outline.after_separators(rest)) in ("but", "to"):
            return None
        these = stop == outline.end and _follows_plural(outline, at)
        opening = INCLUSIONS[form].format(*(("These", "", "are") if these else ("This", "s", "is")))
        if opening.endswith(","):
            if outline.word(rest) == ":":
                opening = opening.removesuffix(",")
            rest += outline.word(rest) == ","
        return form.split()[0], rest, opening
    if found := first_phrase(outline, at, EXAMPLES):
        form, rest = found[0], outline.after_separators(found[1])
        if rest >= stop or outline.words[rest] == "but":
            return None
        form = form if form == "such as" else "for example"
        return form, rest, _before_examples(outline, form, rest, stop)
    return None


def _before_examples(outline: Outline, form: str, first: int, stop: int) -> str:
    token, top = outline.tokens[first], outline.top(first, stop)
    if token.lower in ("if", "when", "where"):
        return "For example, this applies"
    if token.pos in ("ADP", "SCONJ", "PART") and token.lower not in ("how", "whether"):
        return "For example, this could be"
    if form == "for example" and outline.states(first, stop):
        return "For example,"
    several = is_plural(outline, top) or {",", "and", "or"} & set(outline.words[first:stop])
    return "Examples include" if several else "One example is"


def _follows_plural(outline: Outline, at: int) -> bool:
    """Whether the members belong to a plural noun, and not to the whole clause."""
    head = outline.tokens[outline.top(at, outline.end)].head
    if 0 <= head < at and outline.tokens[head].pos in ("NOUN", "PROPN"):
        return is_plural(outline, head)
    return is_plural(outline, outline.before_separators(at) - 1)
