"""What the default ranker knows about a target's candidates, as one array."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from simplifier.checks.words.senses import Reading, Senses
from simplifier.models.difficulty import OVERALL, PREDICTED, WordDifficulty
from simplifier.models.frequency import zipf
from simplifier.models.ngrams import WINDOWS
from simplifier.models.vectors import Vectors
from simplifier.models.wordnet import PARTS_OF_SPEECH, Relation, WordNet
from simplifier.papers.kriz.addcos import AddCos
from simplifier.papers.nnls.neural import NeuralRanker
from simplifier.stages import Candidate, ContextFit, Listing, Votes
from simplifier.text.inflection import base_form
from simplifier.text.tokens import Target

FROM_GENERATORS = (
    *(*Listing._fields[:4], "absorbs", *Listing._fields[4:], "paraphrase"),
    *ContextFit._fields,
    *Votes._fields,
)
"""In the order in which the estimators learned them."""
COMPARED = ("seen", "blank", "paraphrase", "meaning", "addcos", "skipgram", "zipf", "both_fit")
"""Also given as the distance from the pool's best."""
LINKS = {f"wordnet_{r.name}".lower(): r.value for r in Relation if r is not Relation.ANTONYM}
ALONE, RIGHT, LEFT, BOTH = (WINDOWS.index(w) for w in ((0, 0), (0, 2), (2, 0), (2, 2)))
NO_SUBSTITUTE = 3
"""Continues the scale of a sense's looseness."""

Columns = dict[str, np.ndarray | Sequence[float] | float]


@dataclass(frozen=True)
class Features:
    senses: Senses
    wordnet: WordNet
    meanings: Vectors
    difficulty: WordDifficulty
    addcos: AddCos
    neural: NeuralRanker

    def matrix(self, target: Target, pool: Sequence[Candidate]) -> np.ndarray:
        columns = self.columns(target, pool)
        matrix = np.empty((len(pool), len(columns)), np.float32)
        for at, values in enumerate(columns.values()):
            matrix[:, at] = values
        return matrix

    def columns(self, target: Target, pool: Sequence[Candidate]) -> Columns:
        """Each feature by name: a value for each candidate, or one for the whole pool."""
        texts = [candidate.text for candidate in pool]
        bases = [base_form(text, target.head.tag) for text in texts]
        given = np.array([_given(candidate) for candidate in pool], float)
        arrays = dict(zip(FROM_GENERATORS, given.T, strict=True))
        arrays |= self._words(target, texts, bases) | self._context(target, texts)
        readings = self.senses.readings(target)
        arrays |= self._lexicon(target, readings, bases, arrays)
        return {
            **arrays,
            **{f"{name}_gap": arrays[name] - arrays[name].max() for name in COMPARED},
            **self._target(target),
            **_entries([reading for reading in readings if reading.same_pos]),
            "best_blank": arrays["blank"].max(),
            "best_meaning": arrays["meaning"].max(),
        }

    def _words(self, target: Target, texts: list[str], bases: list[str]) -> dict[str, np.ndarray]:
        lemma, pos = target.lemma, target.head.pos
        related = self.wordnet.related(lemma, pos)
        links = np.array([related.get(base, 0) for base in bases])
        meanings = self.meanings.of([lemma, *bases])
        skipgram = self.addcos.vectors.words.of([target.word, *texts])
        zipfs = np.array([zipf(text) for text in texts])
        hardness = np.array([self.difficulty.hardest(word) for word in (lemma, *bases)]) @ OVERALL
        return {
            "difficulty": hardness[1:],
            "difficulty_gain": hardness[0] - hardness[1:],
            **{name: links & flag > 0 for name, flag in LINKS.items()},
            "meaning": meanings[1:] @ meanings[0],
            "centrality": meanings[1:] @ meanings[1:].mean(axis=0),
            "skipgram": skipgram[1:] @ skipgram[0],
            "zipf": zipfs,
            "zipf_gain": zipfs - zipf(target.word),
            "length_gain": len(target.word) - np.array([len(text) for text in texts]),
            "words": np.array([text.count(" ") for text in texts]),
            "senses": np.log1p([self.wordnet.sense_count(base, pos) for base in bases]),
            "same_stem": np.array([base[:4] == lemma[:4] for base in bases]),
        }

    def _context(self, target: Target, texts: list[str]) -> dict[str, np.ndarray]:
        ngrams = self.neural.ngrams.scores(target, [target.word, *texts])
        fits = ngrams - ngrams[:, [ALONE]]
        gains = fits[1:] - fits[0]
        around = self.neural.ngrams.scores(target, [""], (WINDOWS[LEFT], WINDOWS[RIGHT]))
        return {
            "addcos": self.addcos.values(target, texts),
            "neural": self.neural.network.totals(ngrams[1:]) / len(texts),
            "left_fit": gains[:, LEFT],
            "right_fit": gains[:, RIGHT],
            "both_fit": gains[:, BOTH],
            "target_left_bond": fits[0, LEFT] - around[0, 0],
            "target_right_bond": fits[0, RIGHT] - around[0, 1],
        }

    def _lexicon(
        self,
        target: Target,
        readings: list[Reading],
        bases: list[str],
        arrays: dict[str, np.ndarray],
    ) -> dict[str, np.ndarray]:
        """How each sense's substitutes fare together, and what the candidates' entries say."""
        senses, fit = arrays["sense"], arrays["blank"] + arrays["seen"]
        totals = {s: np.sort(fit[senses == s])[-2:].mean() for s in set(senses) if s}
        best = max(totals.values(), default=0)
        found = [reading.sense for reading in readings]
        substitutes = {word for sense in found for word in sense.substitutes}
        defining = {word for sense in found for word in sense.definition.split()}
        theirs = [
            {w for s in self.senses.lexicon.senses(base) for w in s.substitutes} for base in bases
        ]
        return {
            "sense_gap": np.array([totals.get(sense, best) - best for sense in senses]),
            "in_definition": np.array([base in defining for base in bases]),
            "lists_target": np.array([target.lemma in words for words in theirs]),
            "shared_substitutes": np.array([len(words & substitutes) for words in theirs]),
        }

    def _target(self, target: Target) -> dict[str, float]:
        head, tokens = target.head, target.sentence.tokens
        before, after = tokens[max(0, target.first - 1)], tokens[min(target.stop, len(tokens) - 1)]
        compounds = (f"{before.text.lower()} {target.lemma}", f"{target.word} {after.lemma}")
        return {
            **{f"is_{pos}".lower(): head.pos == pos for pos in PARTS_OF_SPEECH},
            "target_zipf": zipf(target.word),
            "target_words": len(target.tokens),
            "target_senses": np.log1p(self.wordnet.sense_count(target.lemma, head.pos)),
            **dict(zip(PREDICTED, self.difficulty.hardest(target.word), strict=False)),
            "before_preposition": after.pos in ("ADP", "PART", "SCONJ"),
            "before_noun": after is not head and after.pos in ("NOUN", "PROPN"),
            "after_noun": before is not head and before.pos in ("NOUN", "PROPN"),
            "before_zipf": zipf(before.text.lower()),
            "after_zipf": zipf(after.text.lower()),
            "sentence_zipf": np.mean([zipf(t.lemma) for t in tokens if t.is_content] or [0]),
            "in_compound": any(self.wordnet.sense_count(words) for words in compounds),
        }


def _given(candidate: Candidate) -> tuple[float, ...]:
    listing, paraphrase = candidate.listing, candidate.rule.paraphrase_score or 0
    own = *listing[:4], candidate.absorbs, *listing[4:], paraphrase
    return *own, *candidate.fit, *candidate.votes


def _entries(readings: list[Reading]) -> dict[str, float]:
    """How well the lexicon thinks that the target can be replaced at all."""
    doubts = [r.sense.looseness if r.sense.substitutes else NO_SUBSTITUTE for r in readings]
    likeliest = np.argmax([reading.cue for reading in readings] or [0])
    doubts = doubts or [NO_SUBSTITUTE]
    return {
        "entries": len(readings),
        "least_doubt": min(doubts),
        "mean_doubt": sum(doubts) / len(doubts),
        "likeliest_doubt": doubts[likeliest],
        "has_governing_entry": any(reading.governs for reading in readings),
    }
