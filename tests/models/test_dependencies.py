import subprocess
import sys
from itertools import product

import numpy as np
import pytest

from simplifier.models.manifest import ModelFiles
from simplifier.models.parser.loading import load_parser
from simplifier.models.parser.trees import best_tree, is_tree
from simplifier.text.tokens import ROOT

PASSIVE = "The long-term plan, which we wrote, was approved by the council."


@pytest.fixture(scope="module")
def parse():
    parser = load_parser(ModelFiles())
    return lambda *texts: [sentence for text in parser.parse(texts) for sentence in text]


@pytest.mark.parametrize(
    ("heads", "expected"),
    [
        ([1, ROOT, 1], True),
        ([ROOT, ROOT], False),
        ([ROOT, 2, 1], False),
        ([ROOT, 3, 0, 0], False),
        ([2, ROOT, 1], False),
    ],
)
def test_a_tree_has_one_root_no_cycle_and_no_crossing(heads, expected):
    assert is_tree(np.array(heads)) is expected


@pytest.mark.parametrize(("size", "possible"), [(1, 1), (2, 2), (3, 7), (5, 143)])
def test_the_decoder_finds_the_best_of_all_trees(size, possible):
    trees = [list(h) for h in product(range(ROOT, size), repeat=size) if is_tree(np.array(h))]
    assert len(trees) == possible
    for scores in np.random.default_rng(0).normal(size=(20, size, size)):
        totals = [sum(scores[at, at if h == ROOT else h] for at, h in enumerate(t)) for t in trees]
        assert best_tree(scores) == trees[np.argmax(totals)]


def test_a_parse_counts_a_compound_as_one_token(parse):
    (sentence,) = parse(PASSIVE)
    words, root = sentence.words, sentence.root
    (subject,) = sentence.children(root, "nsubj:pass")
    (agent,) = sentence.children(root, "obl:agent")
    assert words[root] == "approved"
    assert [words[at] for at in sentence.children(subject, "amod", "compound")] == ["long-term"]
    assert [words[at] for at in sentence.children(subject, "acl:relcl")] == ["wrote"]
    assert [words[at] for at in sentence.subtree(agent)] == ["by", "the", "council"]
    assert sentence.subtree(root) == range(len(words))
    assert sentence.states.shape == (len(words), 1168)
    assert sentence.arcs.sum(axis=1) == pytest.approx(1, abs=1e-4)
    assert min(sentence.arcs[root, root], sentence.arcs[agent, root]) > 0.9


@pytest.mark.parametrize(
    "text", ["Fees", "?", "one-to-one", "a-b-c of-the , x-ray the-of and", "qzxjkvwqzxjkvw " * 140]
)
def test_any_text_gets_a_tree(parse, text):
    (sentence,) = parse(text)
    assert is_tree(np.array([token.head for token in sentence.tokens]))
    assert [token.relation for token in sentence.tokens].count("root") == 1


def test_a_parse_does_not_depend_on_its_batch(parse):
    (alone,) = parse(PASSIVE)
    together = parse("Go.", PASSIVE.replace("plan", "rule"), PASSIVE)[-1]
    assert alone == together
    assert np.array_equal(alone.arcs, together.arcs)


@pytest.mark.parametrize(
    ("title", "plain"),
    [
        ("Terminating Benefits", "Terminating benefits"),
        ("2. How To Submit A Long-Term Request", "2. How to submit a long-term request"),
        ("The Cost of Obtaining NHS Care in Leeds", "The cost of obtaining NHS care in Leeds"),
        ("Can I Amend Part A?", "Can I amend part A?"),
    ],
)
def test_a_heading_is_read_as_in_sentence_case(parse, title, plain):
    found, expected = (
        [(t.lemma, t.tag, t.opaque, t.head, t.relation) for t in sentence.tokens]
        for sentence in parse(title, plain)
    )
    assert found == expected


@pytest.mark.parametrize("text", ["Write to Coastal Assistance soon", "Okafor Assistance"])
def test_a_name_without_a_full_stop_is_no_heading(parse, text):
    assert "Assistance" in [token.text for token in parse(text)[0].tokens if token.opaque]


def test_the_default_parser_needs_no_training_library():
    program = """
import sys
from simplifier.models.manifest import ModelFiles
from simplifier.models.parser.loading import load_parser
load_parser(ModelFiles()).parse(["Sign the form."])
print(*{"torch", "stanza", "gensim", "sklearn", "transformers"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == []
