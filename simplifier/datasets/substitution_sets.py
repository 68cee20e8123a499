"""Readers of the benchmarks that rank substitutes for a word in a sentence."""

import html
import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from simplifier.errors import DataError

T = TypeVar("T")
SEMEVAL_FILES = {
    "trial": ("trial/train.xml", "trial/train.gold_ranking"),
    "test": ("test/contexts.xml", "test/substitutions.gold-rankings"),
}
# The contexts are not well-formed XML: entities were split by the tokenizer.
_SEMEVAL_CONTEXT = re.compile(r"<context>(.*?)<head>(.*?)</head>(.*?)</context>", re.DOTALL)
_BRACKETS = {"-lrb-": "(", "-rrb-": ")", "-lsb-": "[", "-rsb-": "]"}


@dataclass(frozen=True)
class Instance:
    """``ranks`` maps each gold substitute, in lower case, to its rank: 1 is the simplest."""

    text: str
    start: int
    end: int
    ranks: Mapping[str, int]

    @property
    def word(self) -> str:
        return self.text[self.start : self.end].lower()

    @property
    def request(self) -> tuple[str, int, int]:
        """What ``Parser.targets`` takes."""
        return self.text, self.start, self.end

    @property
    def gold(self) -> frozenset[str]:
        """The substitutes, without the target itself."""
        return frozenset(self.ranks) - {self.word}

    @property
    def fingerprint(self) -> str:
        """The same for one sentence in any data set, however it was tokenized."""
        return re.sub("[^a-z]", "", self.text.lower())


def read_benchls(data: Path) -> list[Instance]:
    return read_records(data / "benchls" / "BenchLS.txt", _ranked)


def read_nnseval(data: Path) -> list[Instance]:
    return read_records(data / "nnseval" / "NNSeval.txt", _ranked)


def read_lexmturk(data: Path) -> list[Instance]:
    return read_records(data / "lexmturk" / "lex.mturk.txt", _voted, "latin-1", header=True)


def read_semeval(data: Path, split: str) -> list[Instance]:
    """SemEval-2012's ``trial`` or ``test`` set. Its substitutes include the target's lemma."""
    contexts, rankings = (data / "semeval2012" / name for name in SEMEVAL_FILES[split])
    sentences = _SEMEVAL_CONTEXT.findall("\n".join(read_lines(contexts)))
    lines = read_lines(rankings)
    if len(sentences) != len(lines):
        raise DataError(f"{contexts} has {len(sentences)} contexts for {len(lines)} rankings.")
    instances = []
    for parts, line in zip(sentences, lines, strict=True):
        before, word, after = (html.unescape(re.sub(r"(&#?\w+) ;", r"\1;", p)) for p in parts)
        ranks = {
            substitute.strip().lower(): rank
            for rank, tied in enumerate(re.findall(r"\{(.*?)\}", line), 1)
            for substitute in tied.split(", ")
        }
        instances.append(Instance(before + word + after, len(before), len(before + word), ranks))
    return instances


def read_lines(path: Path) -> list[str]:
    """The lines of a benchmark's file that are not empty."""
    return [line for line in _read(path, "utf-8-sig").split("\n") if line.strip()]


def read_records(
    path: Path, parse: Callable[[list[str]], T], encoding: str = "utf-8-sig", header: bool = False
) -> list[T]:
    """Parse each line's tab-separated fields. ``parse`` raises ``ValueError`` for a bad line."""
    records = []
    for number, line in enumerate(_read(path, encoding).split("\n"), 1):
        try:
            if line.strip() and not (header and number == 1):
                records.append(parse(line.strip().split("\t")))
        except ValueError as error:
            raise DataError(f"Line {number} of {path} cannot be read: {error}.") from error
    if not records:
        raise DataError(f"{path} is empty.")
    return records


def locate(sentence: str, word: str, index: int, ranks: Mapping[str, int]) -> Instance:
    """Take the occurrence of a word that is nearest to a token's index, since a few are wrong."""
    tokens = [_BRACKETS.get(token.lower(), token) for token in sentence.split(" ")]
    text, expected = " ".join(tokens), sum(len(token) + 1 for token in tokens[:index])
    for edge in (r"\S", r"\w"):
        pattern = rf"(?<!{edge}){re.escape(word.strip())}(?!{edge})"
        if spans := [match.span() for match in re.finditer(pattern, text, re.IGNORECASE)]:
            return Instance(text, *min(spans, key=lambda span: abs(span[0] - expected)), ranks)
    raise ValueError(f"{word!r} is not in its sentence")


def _ranked(fields: list[str]) -> Instance:
    sentence, word, index, *cells = fields
    ranks: dict[str, int] = {}
    for rank, substitute in (cell.split(":", 1) for cell in cells):
        ranks.setdefault(substitute.strip().lower(), int(rank))
    return locate(sentence, word, int(index), ranks)


def _voted(fields: list[str]) -> Instance:
    """The more annotators gave a substitute, the better its rank."""
    sentence, word, *answers = fields
    if sentence.startswith('"') and sentence.endswith('"'):
        sentence = sentence[1:-1].replace('""', '"')
    votes = Counter(filter(None, (answer.strip().lower() for answer in answers)))
    levels = sorted(set(votes.values()), reverse=True)
    return locate(sentence, word, 0, {answer: levels.index(n) + 1 for answer, n in votes.items()})


def _read(path: Path, encoding: str) -> str:
    try:
        return path.read_text(encoding)
    except FileNotFoundError as error:
        raise DataError(f"{path} is missing. Check --data, or add --download.") from error
    except (OSError, UnicodeError) as error:
        raise DataError(f"{path} cannot be read: {error}.") from error
