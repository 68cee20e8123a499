"""Words that an edit keeps, but moves out of a condition or to the other side of a reason."""

import re
from collections.abc import Iterator

from simplifier.text.meaning.wording import Wording, content, quoted, signs
from simplifier.text.splitting import split_sentences

CONDITION = signs(r"(?<!even )(?<!as )if|unless|provided that|(?:as|so) long as|in the event that")
CARRIES_ON = signs(
    r"""if|unless|when|where|provided|long as|event|then|also|otherwise|case|this|these|that|those|
    such|so|too|it|they|must|only|except|but|however"""
)
BECAUSE = signs(r"because(?: of)?|due to(?: the fact that)?|as a result of|owing to")
THEREFORE = re.compile(
    r"(?:[,.;]|\band) (?:so(?! that)|therefore|as a result(?! of))\b", re.IGNORECASE
)
LEAST_WORDS = 2


def scope_changes(old: Wording, new: Wording) -> Iterator[str]:
    yield from _freed(old, new)
    before, after = _cause_and_effect(old), _cause_and_effect(new)
    if before and after:
        (cause, effect), (new_cause, new_effect) = before, after
        if cause & new_effect and effect & new_cause and not cause & new_cause - effect:
            yield "The cause and its effect have changed places."


def _freed(old: Wording, new: Wording) -> Iterator[str]:
    """A new sentence, made of words that stood inside a condition or after an opening one."""
    sentences = split_sentences(new.text)
    if len(sentences) < 2 or len(split_sentences(old.text)) > 1:
        return
    if not (found := CONDITION.search(old.text)):
        return
    rest = old.text[found.end() :]
    governed = re.split(r";|, (?:but|which)" if found.start() == 0 else r"[,;(]", rest)[0]
    inside, outside = set(content(governed)), set(content(old.text.replace(governed, " ")))
    for sentence in sentences[1:]:
        words = set(content(sentence))
        moved = len(words & inside - outside) >= max(LEAST_WORDS, len(words) / 2)
        if moved and not CARRIES_ON.search(sentence) and CONDITION.search(sentences[0]):
            condition = found[0] + re.split(r",| and | or ", rest)[0]
            yield f"{quoted(sentence)} no longer falls under {quoted(condition)}."
            return


def _cause_and_effect(wording: Wording) -> tuple[set[str], set[str]] | None:
    text = wording.text
    if found := BECAUSE.search(text):
        cause, effect = text[found.end() :], text[: found.start()]
        if not effect:
            cause, _, effect = cause.partition(",")
    elif found := THEREFORE.search(text):
        cause, effect = text[: found.start()], text[found.end() :]
    else:
        return None
    return set(content(cause)), set(content(effect))
