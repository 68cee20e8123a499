"""Kriz et al.'s Tables 3 and 4: how often a writer's own replacement is among the first."""

from collections.abc import Sequence
from pathlib import Path

from simplifier.checks.words import recipe as default
from simplifier.datasets.report import Table
from simplifier.datasets.substitution_metrics import top_scores
from simplifier.models.manifest import ModelFiles
from simplifier.models.rules import load_ppdb, load_rules
from simplifier.models.vectors import load_skipgram
from simplifier.papers.kriz.addcos import AddCos
from simplifier.papers.kriz.pair_model import load_pair_model
from simplifier.papers.kriz.paraphrases import Paraphrases
from simplifier.papers.shared.parallel_corpus import Replacement, load_extractor, read_replacements
from simplifier.papers.shared.published import beside
from simplifier.papers.shared.rankers import ByFrequency, BySimplificationScore
from simplifier.papers.shared.synonyms import Synonyms
from simplifier.papers.shared.traces import texts, trace

COVERED_WORDS = {
    "WordNet frequency": (0.911, 0.141, 0.267, 0.291),
    "SimplePPDB Score": (0.935, 0.180, 0.403, 0.669),
    "AddCos-PPDB": (0.975, 0.196, 0.444, 0.962),
    "AddCos-SimplePPDB": (0.819, 0.353, 0.601, 0.643),
}
ALL_WORDS = {
    "WordNet frequency": (0.129, 0.244, 0.265),
    "SimplePPDB Score": (0.168, 0.377, 0.626),
    "AddCos-PPDB": (0.191, 0.433, 0.938),
    "AddCos-SimplePPDB": (0.289, 0.492, 0.527),
}
WINDOWS_TOP_1 = (0.180, 0.353, 0.352, 0.334, 0.312, 0.291, 0.269, 0.264, 0.252, 0.247, 0.242)
WINDOWS_TOP_5 = (0.403, 0.601, 0.596, 0.590, 0.585, 0.581, 0.578, 0.577, 0.576, 0.574, 0.572)


def evaluate_kriz_substitution(data: Path, model: Path | None) -> list[Table]:
    files = ModelFiles(model)
    extractor = load_extractor(data, files)
    pairs = read_replacements(data, extractor, held_out=True)
    targets, gold = [pair.target for pair in pairs], [pair.gold for pair in pairs]
    addcos, ppdb = AddCos(load_skipgram(files)), load_ppdb(files)
    synonyms = Synonyms(extractor.wordnet).generate(targets)
    paraphrases = Paraphrases(ppdb or extractor.paraphrases).generate(targets)
    rules = Paraphrases(load_rules(files), ppdb).generate(targets)
    systems = {
        "WordNet frequency": texts(ByFrequency().rank(targets, synonyms)),
        "SimplePPDB Score": texts(BySimplificationScore().rank(targets, rules)),
        "AddCos-PPDB": texts(addcos.rank(targets, paraphrases)),
        "AddCos-SimplePPDB": texts(addcos.rank(targets, rules)),
        "Logistic-SimplePPDB": texts(load_pair_model(files, addcos).rank(targets, rules)),
        "default": [each.ranked for each in trace(default.build(files), targets)],
    }
    covered, everything = (
        {name: top_scores(pools, gold, covered_only) for name, pools in systems.items()}
        for covered_only in (True, False)
    )
    windows, published = {}, {}
    for window, figures in enumerate(zip(WINDOWS_TOP_1, WINDOWS_TOP_5, strict=True)):
        scores = top_scores(texts(AddCos(addcos.vectors, window).rank(targets, rules)), gold, True)
        windows[f"Window {window}"], published[f"Window {window}"] = scores, figures
    windows["default"] = covered["default"]
    firsts = {name: {k: row[k] for k in ("Top 1", "Top 5")} for name, row in windows.items()}
    return [
        Table("Kriz Table 3: words with a candidate", beside(covered, COVERED_WORDS), _note(pairs)),
        Table("Kriz Table 3: all words", beside(everything, ALL_WORDS)),
        Table("Kriz Table 4: AddCos-SimplePPDB by context window", beside(firsts, published)),
    ]


def _note(pairs: Sequence[Replacement]) -> str:
    return (
        f"{len(pairs):,} replacements from held-out articles. Unless the model has imported ones, "
        "SimplePPDB is our own rule table and PPDB is a list of its unscored word pairs."
    )
