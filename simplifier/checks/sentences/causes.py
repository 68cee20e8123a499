"""Say in plain words what makes a long sentence hard."""

from collections.abc import Iterator

from simplifier.checks.sentences.outline import Outline

LONG_WAIT = 15
LONG_ASIDE = 6
LONG_LIST = 3

CONDITIONS = ("if", "unless", "except", "provided that", "as long as", "subject to", "in the event")


def explain(outline: Outline, words: int) -> str:
    """The length, then whatever else adds to it."""
    return " ".join([f"This sentence has {words} words.", *_causes(outline)])


def _causes(outline: Outline) -> Iterator[str]:
    parsed = bool(outline.tokens[0].relation)
    held = [*(_structures(outline) if parsed else ()), *_conditions(outline)]
    aside = max((outline.length(*pair) for pair in outline.brackets.items()), default=0)
    if aside >= LONG_ASIDE:
        held.append(f"{aside} words in brackets")
    if held:
        yield f"It holds {', '.join(held[:-1])}{' and ' * (len(held) > 1)}{held[-1]}."
    if parsed and outline.is_finite(root := outline.sentence.root):
        verb = outline.verb_group(root)[0]
        if (wait := outline.length(0, verb)) >= LONG_WAIT:
            yield f"The reader waits {wait} words for the main verb, “{outline.tokens[verb].text}”."


def _structures(outline: Outline) -> Iterator[str]:
    joined = outline.children(outline.sentence.root, {"conj", "parataxis"})
    statements = [at for at in joined if outline.subject(at) is not None and outline.is_finite(at)]
    if statements:
        yield f"{len(statements) + 1} statements"
    items = 1 + max(
        sum(other not in statements for other in outline.children(at, {"conj"}))
        for at in range(len(outline.tokens))
    )
    if items >= LONG_LIST:
        yield "a list"


def _conditions(outline: Outline) -> Iterator[str]:
    count = sum(
        any(outline.says(at, phrase) for phrase in CONDITIONS if phrase.startswith(word))
        for at, word in enumerate(outline.words)
        if outline.word(at - 1) != "as" and not _asks(outline, at)
    )
    if count:
        yield "a condition" if count == 1 else f"{count} conditions"


def _asks(outline: Outline, at: int) -> bool:
    """Whether an "if" means "whether"."""
    return outline.words[at] == "if" and outline.relation(outline.tokens[at].head) == "ccomp"
