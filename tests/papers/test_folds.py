from collections import Counter

import numpy as np

from simplifier.papers.kriz.tables.identification import tuned
from simplifier.papers.nnls.parallel import ParallelPairs
from simplifier.papers.shared.identifiers import AllComplex, LongWords
from simplifier.papers.shared.rankers import ByFrequency
from simplifier.papers.shared.traces import trace_in_folds
from simplifier.stages import Stages
from tests.handmade import target


def test_each_target_is_traced_by_the_stages_that_were_made_without_its_lemma():
    def without(lemmas):
        table = {(lemma, "ADV"): Counter([f"not {lemma}"]) for lemma in lemmas}
        return Stages(AllComplex(), ParallelPairs(table), None, ByFrequency())

    lemmas = ["soon", "here", "soon", "often", "again"]
    traces = trace_in_folds(without, [target(f"[{lemma}/RB]") for lemma in lemmas], 3)
    assert [each.shown for each in traces] == [[f"not {lemma}"] for lemma in lemmas]


def test_a_baselines_threshold_is_chosen_on_the_other_folds():
    targets = [target(f"[{'a' * length}]") for length in (3, 5, 5, 7)]
    labels, one, other = np.array([False, True, False, True]), np.array([0, 1]), np.array([2, 3])
    flagged = tuned(LongWords, np.array([4, 6]), targets, labels, [(one, other), (other, one)])
    assert flagged.tolist() == [False, False, True, True]
