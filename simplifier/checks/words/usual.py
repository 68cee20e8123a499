"""Find what the lexicon says of a target's usual use in official text."""

from collections.abc import Iterator
from typing import NamedTuple

from simplifier.checks.words.senses import UNINFLECTED, wording_for
from simplifier.lexicon.usual import Usage, Worth, load_usages
from simplifier.text.dialect import american
from simplifier.text.inflection import lemma_of
from simplifier.text.tokens import Target

ANY = "X"


class UsualUse(NamedTuple):
    """``tag`` and ``governs`` are as in a ``Reading``."""

    usage: Usage
    tag: str
    governs: str = ""

    def wordings(self) -> Iterator[tuple[str, bool, bool]]:
        """Yield each substitute as it will stand, if it takes the next word, and if it is sure."""
        for substitute in self.usage.substitutes:
            yield *wording_for(substitute, self.tag, self.governs), substitute in self.usage.sure


def usual_use(target: Target) -> UsualUse | None:
    """The closest entry: for the word with its preposition, for this very form, for its lemma."""
    usages, head = load_usages(), target.head
    word, lemma, following = american(target.word), american(target.lemma), "".join(target.right(1))
    own, based = usages.get(word, {}), usages.get(lemma, {})
    if len(target.tokens) > 1:
        usage = next(iter((own or based).values()), None)
        inflects = usage and usage.pos == head.pos
        return UsualUse(usage, head.tag if inflects else UNINFLECTED) if usage else None
    if following and (usage := usages.get(f"{lemma} {following}", {}).get(head.pos)):
        return UsualUse(usage, head.tag, following)
    as_adjective = head.pos == "VERB" and head.relation == "amod"
    usage = own.get("ADJ" if as_adjective else head.pos) or own.get(ANY)
    if usage and usage.worth is not Worth.FEW:
        return UsualUse(usage, head.tag if word == lemma else UNINFLECTED)
    if usage := based.get(head.pos):
        return UsualUse(usage, head.tag)
    participle = head.pos == "ADJ" and word.endswith("ed")
    if participle and (usage := usages.get(lemma_of(word, "VERB"), {}).get("VERB")):
        return UsualUse(usage, "VBN")
    usage = own.get(ANY) or based.get(ANY)
    return UsualUse(usage, UNINFLECTED) if usage else None
