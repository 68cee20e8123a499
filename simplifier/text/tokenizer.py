"""Cut text into sentences and words by rule, as the English Web Treebank does. Needs no model."""

import re
from collections.abc import Iterator, Sequence

from simplifier.text.addresses import ADDRESS
from simplifier.text.edits import Span
from simplifier.text.function_words import FUNCTION_WORDS, LETTERED
from simplifier.text.segments import MAX_SENTENCE_TOKENS, PlainText, paragraphs

LEADING = """mr mrs ms mx dr prof rev hon cllr sgt capt lt messrs mt e.g i.e eg ie cf viz vs v
    approx incl excl esp"""
"""Abbreviations that lead into something, and so end no sentence."""
TRAILING = """etc al inc ltd co corp plc bros jr sr esq st ave rd blvd dept govt univ assn ibid seq
    ph.d jan feb apr jun jul aug sept oct nov dec cir supp stat pub fed cong"""
"""Abbreviations that may also end a sentence."""
NUMBERED = """no nos vol vols ch chap chs para paras par sched sch art arts reg regs fig figs sec
    secs sect subsec s ss p pp pt cl r c ed eq ex ext tel ref app rm apt div mar sep ca max min"""
"""Abbreviations before a number or a letter. Elsewhere they are words."""
OPENING_WORDS = FUNCTION_WORDS | frozenset(
    """also finally first here how however instead many more most not now only otherwise please see
    so still such then therefore thus today when where why""".split()
)
PREFIXES = "e|non|pre|anti|re|mid|post|co|pro|multi|ex|sub|semi|neo|un|de|inter|intra|micro|bi"
SHORT_LINE = 45
"""A line up to this long was ended by its writer, not by wrapping."""


def _any_of(words: str) -> str:
    return "|".join(map(re.escape, words.split()))


_LETTER = r"[\w\u0300-\u036f]"
_CLITIC = rf"(?i:n't|'(?:s|re|ve|ll|d|m))(?!{_LETTER})"
_LABEL = r"""\s?(?: [\d§] | (?i:no\.) | \(\w{1,4}\) | (?:[IVX]{2,6}|[B-HJ-Z]\d*)\b
    | [AI](?:[\d.,;)]|\s(?:of|and|to|for)\b) )"""
TOKEN = re.compile(
    rf"""{ADDRESS.pattern}
    | (?=\w{{1,6}}\.) (?:
        (?i:{_any_of(LEADING)}|{_any_of(TRAILING)})\.(?![\w.])
        | (?i:{_any_of(NUMBERED)})\.(?={_LABEL})
        | (?:[A-Za-z]\.){{2,}}(?![a-z]) | [A-Z]\.(?![\w.])
    )
    | \d+[A-Z]?(?:[.,:/]\d+)*(?:(?:\(\w{{1,4}}\))+|{_LETTER}*)
    | (?<=\w){_CLITIC} | (?i:can(?=not\b)) | [^\W\d]{{1,6}}?(?=(?i:n't)\b)
    | [A-Z]{{1,3}}&[A-Z]{{1,3}}\b
    | (?:(?i:{PREFIXES})-)?{_LETTER}+(?:(?!{_CLITIC})'{_LETTER}+|\.[a-z]{_LETTER}*)*
    | [.!?]+ | -+ | \*+ | =+ | `+ | \S""",
    re.VERBOSE,
)
CLOSERS = frozenset([*"\"')]*_", "**"])
STOP = re.compile(r"[.!?…]+")
ITEM_NUMBER = re.compile(r"[\d.]{1,8}|[A-Za-z]|[ivx]{1,5}|[IVX]{1,5}")
_LEADING = frozenset(LEADING.split())
_NUMBERED = frozenset(NUMBERED.split())


def segment(text: str) -> list[list[Span]]:
    """Return each sentence as the spans of its words. A paragraph is cut by itself alone."""
    plain = PlainText(text)
    return [
        plain.in_source(sentence)
        for paragraph in paragraphs(plain.text)
        for sentence in _sentences(plain.text, paragraph)
    ]


def sentence_spans(text: str) -> list[Span]:
    """Where the default pipeline's sentences start and end."""
    return [Span(words[0].start, words[-1].end) for words in segment(text)]


def _sentences(text: str, paragraph: Span) -> Iterator[list[Span]]:
    found = list(TOKEN.finditer(text, paragraph.start, paragraph.end))
    spans, words = [Span(*match.span()) for match in found], [match[0] for match in found]
    first = 0
    for at in range(1, len(words) + 1):
        if at == len(words) or _starts_sentence(text, spans, words, first, at):
            sentence = spans[first:at]
            if len(words[at - 1]) == 2 and words[at - 1][0].isupper() and words[at - 1][1] == ".":
                letter = sentence.pop()  # It was not an initial.
                sentence += [Span(letter.start, letter.end - 1), Span(letter.end - 1, letter.end)]
            yield sentence
            first = at


def _starts_sentence(
    text: str, spans: Sequence[Span], words: Sequence[str], first: int, at: int
) -> bool:
    if at - first >= MAX_SENTENCE_TOKENS:
        return True
    if spans[at - 1].end == spans[at].start or not _can_open(words[at]):
        return False
    last = _before_closers(words, first, at)
    if STOP.fullmatch(words[last]):
        return not _numbers_item(words, first, last)
    if words[last].endswith("."):
        return last > first and _abbreviation_ends(words[last - 1], words[last], words[at])
    return "\n" in text[spans[at - 1].end : spans[at].start] and _line_ends(text, spans, words, at)


def _can_open(word: str) -> bool:
    if word[0].isalpha():
        return not word.islower() or bool(ADDRESS.fullmatch(word))
    return word[0] not in ",;:.!?)]}…%"


def _before_closers(words: Sequence[str], first: int, at: int) -> int:
    """The last token before ``at`` that is no closing mark or footnote number."""
    last = at - 1
    while last > first and words[last] in CLOSERS:
        footnote = last - 2 > first and words[last - 2] == "[" and words[last - 1].isdecimal()
        last -= 3 if footnote else 1
    return last


def _numbers_item(words: Sequence[str], first: int, stop: int) -> bool:
    """Whether a full stop belongs to a number such as "2." that opens a sentence or an item."""
    opens = stop - 1 == first or (
        stop - 1 > first and words[stop - 2] in ":;" and words[stop - 1] == "1"
    )
    return opens and words[stop] == "." and bool(ITEM_NUMBER.fullmatch(words[stop - 1]))


def _abbreviation_ends(before: str, abbreviation: str, following: str) -> bool:
    stem = abbreviation[:-1]
    if len(stem) == 1 and stem.isupper():
        if before.lower() in LETTERED:
            return True
    elif stem.lower() in _LEADING or stem.lower() in _NUMBERED:
        return False
    return following[0].isupper() and (stem == "etc" or following.lower() in OPENING_WORDS)


def _line_ends(text: str, spans: Sequence[Span], words: Sequence[str], at: int) -> bool:
    """Whether a line with no full stop stands alone, as a heading or a line of an address does."""
    end = spans[at - 1].end
    short = end <= SHORT_LINE or "\n" in text[end - SHORT_LINE - 1 : end]
    unfinished = words[at - 1] in FUNCTION_WORDS or words[at - 1] in ",;-–—(/&"
    return words[at][0].isupper() and not unfinished and (short or words[at - 1] == ":")
