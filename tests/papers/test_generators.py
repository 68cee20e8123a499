from collections import Counter

import numpy as np
import pytest

from simplifier.models.manifest import ModelFiles
from simplifier.models.rule_formats import Row
from simplifier.models.rules import RuleStore
from simplifier.models.wordnet import load_wordnet
from simplifier.papers.kriz.paraphrases import Paraphrases
from simplifier.papers.nnls.neighbours import Neighbours
from simplifier.papers.nnls.parallel import ParallelPairs
from simplifier.papers.nnls.tagged_vectors import TaggedVectors
from simplifier.papers.shared.sources import AllOf, FirstOf
from simplifier.papers.shared.synonyms import Synonyms
from tests.handmade import target, words

PURCHASED = target("They [purchased/VBD] it")


def rules(*triples):
    return Paraphrases(RuleStore.in_memory(Row(*triple, 0.9, 4.0) for triple in triples))


@pytest.mark.parametrize(
    ("marked", "rule", "expected"),
    [
        ("They [purchased/VBD] it", ("purchase", "buy", "VB"), ["bought"]),
        ("They [purchased/VBD] it", ("purchased", "took", "VBD"), ["took"]),
        ("They [purchased/VBD] it", ("purchased", "taken", "VBN"), ["took"]),
        ("They [purchased/VBD] it", ("purchased", "picked up", "VP/NP"), ["picked up"]),
        ("They [purchased/VBD] it", ("purchase", "sale", "NN"), []),
        ("They [purchased/VBD] it", ("purchase", "purchase", "VB"), []),
        ("They [purchased/VBD] it", ("purchased", "bought ,", "X"), []),
        ("They [found/VBD] it", ("found", "start", "VB"), []),
        ("go [prior to] noon", ("prior to", "before", "IN"), ["before"]),
    ],
)
def test_a_rule_applies_to_its_own_part_of_speech_and_is_inflected(marked, rule, expected):
    assert words(rules(rule).pool(target(marked))) == expected


def test_a_rule_takes_the_pair_features_that_ppdb_has_for_it():
    ppdb = RuleStore.in_memory([Row("purchase", "buy", "VB", None, 3.0, 7.5, None, 0.6, 0.1)])
    (bought,) = Paraphrases(rules(("purchase", "buy", "VB")).store, ppdb).pool(PURCHASED)
    assert bought.rule.known() == {
        "simplification_score": 0.9,
        "paraphrase_score": 4.0,
        "ppdb1_score": 7.5,
        "agiga_similarity": 0.6,
        "independence": 0.1,
    }


def test_wordnet_gives_inflected_synonyms():
    assert "bought" in words(Synonyms(load_wordnet(ModelFiles())).pool(PURCHASED))


def test_the_three_nearest_have_the_same_part_of_speech_and_another_stem():
    keys = ["purchase|VERB", "sale|NOUN", "purchasing|VERB", "buy|VERB", "get|VERB", "take|VERB"]
    rows = np.array([[9, step] for step in range(7)])
    vectors = TaggedVectors([*keys, "eat|VERB"], rows, np.full(7, 1000))
    pools = Neighbours(vectors).generate([PURCHASED, target("They [zzz/VB]")])
    assert list(map(words, pools)) == [["bought", "got", "took"], []]


def test_sources_are_joined_without_repeats_or_tried_in_turn():
    parallel = ParallelPairs({("purchase", "VERB"): Counter(get=1, buy=2)})
    others = rules(("purchase", "buy", "VB"), ("purchase", "take", "VB"))
    assert words(AllOf([parallel, others]).pool(PURCHASED)) == ["bought", "got", "took"]
    assert words(FirstOf([rules(), parallel, others]).pool(PURCHASED)) == ["bought", "got"]
