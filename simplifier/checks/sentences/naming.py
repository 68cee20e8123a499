"""Name a noun phrase again, at the start of a new sentence."""

from simplifier.checks.sentences.outline import NEGATIONS, Outline

SHORT_NAME = 3
"""A name of up to this many words is repeated as it stands."""

PEOPLE = frozenset(
    """adult adviser agent applicant borrower buyer candidate carer child claimant client consumer
    contractor customer director doctor employee employer executive individual landlord lessee
    lessor manager member minister nurse officer owner parent participant partner patient person
    resident secretary student subscriber tenant user visitor voter worker""".split()
)
_DOERS = ("er", "or", "ee", "ist", "ian", "man")
_NOT_ACTS = frozenset("agree be have hope intend need receive want wish".split())
_AS_SUBJECT = {"me": "i", "us": "we", "him": "he", "her": "she", "them": "they"}


def is_plural(outline: Outline, noun: int) -> bool:
    joined = any(
        outline.words[at] == "and"
        for other in outline.children(noun, {"conj"})
        for at in outline.children(other, {"cc"})
    )
    return joined or outline.tokens[noun].tag in ("NNS", "NNPS")


def is_actor(outline: Outline, noun: int) -> bool:
    token = outline.tokens[noun]
    return token.lemma in PEOPLE or outline.words[noun] in ("i", "we", "you", "they", "he", "she")


def name_again(outline: Outline, noun: int, stop: int) -> str | None:
    """The phrase, a short form of it or a pronoun, with a capital. It ends by token ``stop``.

    There is none for "no party", "nothing" or a choice between two things.
    """
    first, stop = outline.left_edge(noun), min(outline.right_edge(noun), stop)
    while first < noun and outline.relation(first) in ("case", "punct", "mark", "cc"):
        first += 1
    stop = max(outline.before_separators(stop), noun + 1)
    words = outline.words[first:stop]
    if words[0] in NEGATIONS or words[0] in ("only", "either", "there", "who", "which", "that"):
        return None
    if outline.words[noun] in ("someone", "anyone", "everyone") and words[1:]:
        return None
    if words in (["this"], ["that"]):
        return "It"
    if words[0] in ("a", "an") and len(words) > 1:
        first, article = first + 1, "The "
    else:
        article = ""
    short = outline.length(first, stop) <= SHORT_NAME and not {"(", '"', "“"} & set(words)
    if short and _has_no_pronoun(outline, noun, words[0]):
        text = _AS_SUBJECT.get(" ".join(words), outline.text(first, stop))
        return article + text if article else text[0].upper() + text[1:]
    if is_plural(outline, noun):
        return "They"
    if outline.children(noun, {"conj"}):
        return None
    token = outline.tokens[noun]
    if token.lemma in PEOPLE or (token.pos == "NOUN" and token.text.endswith(_DOERS)):
        compound = min([noun, *outline.children(noun, {"compound"})])
        return f"The {outline.text(compound, noun + 1)}"
    return "It"


def _has_no_pronoun(outline: Outline, noun: int, first_word: str) -> bool:
    """A name or a person is repeated, since "it", "he" or "she" could be wrong."""
    token = outline.tokens[noun]
    if token.pos == "PRON" or (token.lemma in PEOPLE and not is_plural(outline, noun)):
        return True
    return first_word not in ("this", "these") and token.pos == "PROPN"


def does_this(outline: Outline) -> str | None:
    """The main clause in short, as in "We do this" or "You can do this", if someone acts in it."""
    root = outline.sentence.root
    subjects, group = outline.children(root, {"nsubj"}), outline.verb_group(root)
    if not subjects or outline.is_negated(root) or outline.children(root, {"cop", "ccomp"}):
        return None
    subject, finite = subjects[0], outline.tokens[group[0]]
    if not (is_actor(outline, subject) or outline.tokens[subject].pos == "PROPN"):
        return None
    if outline.tokens[root].lemma in _NOT_ACTS or not (
        name := name_again(outline, subject, group[0])
    ):
        return None
    if finite.tag == "MD" and len(group) == 2 and finite.text.isalpha():
        return f"{name} {finite.text} do this"
    verb = {"VBP": "do", "VBZ": "does", "VBD": "did"}.get(finite.tag) if len(group) == 1 else None
    return verb and f"{name} {verb} this"
