"""Find the words that a text's simpler version replaced.

They are Paetzold and Specia's candidates (section 2.1), and Kriz et al.'s test set (section 4.1).
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from simplifier.datasets.articles import Article, find_newsela, find_onestop, read_paragraphs
from simplifier.datasets.substitution_sets import read_lines
from simplifier.models.manifest import ModelFiles, record_part
from simplifier.models.parallel_pairs import PARALLEL_FILE, Replacements, save_replacements
from simplifier.models.parser.stanza import Parser, load_parser
from simplifier.models.rule_formats import Row
from simplifier.models.rules import Rules, RuleStore
from simplifier.models.wordnet import WordNet, load_wordnet
from simplifier.papers.shared.alignment import align_sentences, align_words
from simplifier.text.inflection import inflect
from simplifier.text.stems import same_stem
from simplifier.text.tokens import Target, Token


@dataclass(frozen=True)
class Replacement:
    target: Target
    substitute: Token

    @property
    def gold(self) -> set[str]:
        """The substitute as it was written, and as it would stand in the harder sentence."""
        return {self.substitute.text.lower(), inflect(self.substitute.lemma, self.target.head.tag)}


@dataclass(frozen=True)
class Extractor:
    parser: Parser
    wordnet: WordNet
    paraphrases: Rules

    def replacements(self, article: Article) -> Iterator[Replacement]:
        """Compare every version with each simpler one, and keep pairs of content words."""
        versions = [self.parser.parse(read_paragraphs(path)) for path in article.versions]
        for harder, simpler in combinations(versions, 2):
            for hard, easy in align_sentences(harder, simpler):
                for one, other in align_words(hard, easy, self._linked):
                    if self._is_word(hard.tokens[one]) and self._is_word(easy.tokens[other]):
                        yield Replacement(Target(hard, one, one + 1), easy.tokens[other])

    def _linked(self, one: str, other: str) -> bool:
        return any(rule.output == other for rule in self.paraphrases.rules(one))

    def _is_word(self, token: Token) -> bool:
        """Names are opaque. WordNet rules out damaged words, such as "dont" and "theyre"."""
        return (
            token.is_content and len(token.text) > 1 and self.wordnet.sense_count(token.lemma) > 0
        )


def count_replacements(found: Iterable[Replacement]) -> Replacements:
    """Apply the two filters that remain: one part of speech, and different stems."""
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for replacement in found:
        hard, easy = replacement.target.head, replacement.substitute
        if hard.pos == easy.pos and not same_stem(hard.lemma, easy.lemma):
            counts[hard.lemma, hard.pos][easy.lemma] += 1
    return counts


def read_paraphrase_pairs(data: Path) -> RuleStore:
    """PPDB 1.0's pairs of words as rules both ways, with no category and no scores."""
    lines = read_lines(data / "ppdb" / "ppdb-1.0-lexical-pairs.tsv")
    pairs = (line.strip().lower().partition("\t")[::2] for line in lines)
    return RuleStore.in_memory(
        Row(source, output, "X", None, None)
        for pair in pairs
        for source, output in (pair, pair[::-1])
    )


def load_extractor(data: Path, files: ModelFiles) -> Extractor:
    return Extractor(load_parser(files), load_wordnet(files), read_paraphrase_pairs(data))


def read_replacements(data: Path, extractor: Extractor, held_out: bool) -> list[Replacement]:
    """Each distinct replacement in Newsela if ``data`` has it, or else in OneStopEnglish."""
    articles = find_newsela(data / "newsela") if (data / "newsela").exists() else find_onestop(data)
    distinct = {
        (each.target.sentence.text, each.target.first, each.substitute.lemma): each
        for article in articles
        if article.held_out == held_out
        for each in extractor.replacements(article)
    }
    return list(distinct.values())


def train_parallel_pairs(data: Path, model: Path) -> dict[str, int]:
    extractor = load_extractor(data, ModelFiles(model))
    articles = [article for article in find_onestop(data) if not article.held_out]
    counts = count_replacements(
        each for article in articles for each in extractor.replacements(article)
    )
    save_replacements(counts, model / PARALLEL_FILE)
    scores = {"articles": len(articles), "pairs": sum(map(len, counts.values()))}
    record_part(model, "parallel-pairs", [PARALLEL_FILE], ["onestop", "ppdb"], scores)
    return scores
