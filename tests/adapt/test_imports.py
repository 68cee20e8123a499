import gzip
import random

import numpy as np
import pytest
from gensim.models import KeyedVectors

from simplifier import Simplifier
from simplifier.adapt.imports import import_resource
from simplifier.errors import InputError
from simplifier.models.manifest import ModelFiles
from simplifier.models.ngrams import load_ngrams
from simplifier.models.parallel_pairs import load_replacements
from simplifier.models.vectors import load_skipgram
from simplifier.papers.kriz.addcos import AddCos
from tests.handmade import ARPA, target

RULE = b"4\t0.9\t[VB]\tpurchase\tgrab\n"
PPDB = b"[NN] ||| vehicle ||| wagon ||| PPDB2.0Score=4 ||| 0-0 ||| Equivalence\n"


@pytest.fixture
def bring(tmp_path):
    """``bring(kind, *sources)`` imports paths, or files with that content, as a new model."""

    def bring(kind, *sources, active=None):
        paths = [tmp_path / f"source{at}" for at in range(len(sources))]
        for at, source in enumerate(sources):
            if isinstance(source, bytes):
                paths[at].write_bytes(source)
            else:
                paths[at] = source
        import_resource(kind, paths, tmp_path / "models" / kind, active, lambda *_: None)
        return tmp_path / "models" / kind

    return bring


def test_kriz_uses_imported_rules_and_a_later_import_keeps_them(bring):
    model = bring("ppdb", gzip.compress(PPDB), active=bring("simple-ppdb", RULE))
    engine, text = Simplifier.load("kriz", model), "They purchased the vehicle."
    assert [each.text for each in engine.suggest(text, 5, 14)] == ["grabbed"]
    assert [each.text for each in engine.suggest(text, 19, 26)] == ["wagon"]


def test_importing_again_replaces_the_rules_in_the_new_model_only(bring, tmp_path):
    old = bring("simple-ppdb", RULE).rename(tmp_path / "old")
    new = bring("simple-ppdb", RULE.replace(b"grab", b"take"), active=old)
    engines = [Simplifier.load("kriz", model) for model in (old, new)]
    assert [each.suggest("They purchased it.", 5, 14)[0].text for each in engines] == [
        "grabbed",
        "took",
    ]


def test_a_long_import_reports_how_far_it_is(tmp_path):
    (tmp_path / "rules").write_bytes(RULE * 40_000)
    shares = []
    import_resource(
        "simple-ppdb", [tmp_path / "rules"], tmp_path / "out", None, lambda s, _: shares.append(s)
    )
    assert shares == pytest.approx([0.5, 1, 1], abs=0.02)


def test_newsela_adds_the_replacements_that_pass_the_filters(bring, tmp_path):
    folder = tmp_path / "newsela" / "articles"
    folder.mkdir(parents=True)
    text = "## Town news\n\nLast week {} also {} a very old boat in the harbour, and {} painted it."
    (folder / "boat.en.0.txt").write_text(text.format("Maria", "purchased", "she"))
    (folder / "boat.en.3.txt").write_text(text.format("Sarah", "grabbed", "they"), "utf-16")
    (folder / "boat.es.0.txt").write_text("Hola.")
    shipped = load_replacements(ModelFiles())
    found = load_replacements(ModelFiles(bring("newsela", folder.parent)))
    assert [key for key in found if found[key] != shipped.get(key)] == [("purchase", "VERB")]
    assert found["purchase", "VERB"]["grab"] == 1


def test_addcos_uses_imported_vectors_in_text_or_binary_form(bring, tmp_path):
    contexts = KeyedVectors(2)
    contexts.add_vectors(["big", "large", "dog"], np.array([[1, 0], [1, 0], [0, 1]]))
    contexts.save_word2vec_format(str(tmp_path / "contexts.bin"), binary=True)
    model = bring("vectors", b"3 2\nBig 3 4\nlarge 1 0\ndog 1 1\n", tmp_path / "contexts.bin")
    values = AddCos(load_skipgram(ModelFiles(model))).values(target("[large/JJ] dog"), ["big"])
    assert values == pytest.approx([(0.6 + 0.8) / 2], abs=0.005)


def test_vectors_are_trained_on_a_users_corpus(bring):
    chance, known = random.Random(0), ["ward", "nurse", "dose", "chart", "scan"]
    corpus = "\n".join(" ".join(chance.choices(known, k=8)).title() for _ in range(50))
    vectors = load_skipgram(ModelFiles(bring("corpus", corpus.encode())))
    assert set(vectors.words.index) == set(known)
    assert not np.allclose(vectors.words.of(known), vectors.contexts.of(known))


@pytest.mark.parametrize(
    "content",
    [ARPA.encode(), gzip.compress(f"Made by us\n{ARPA}".replace("\n", "\r\n").encode("utf-8-sig"))],
    ids=["plain", "packed"],
)
def test_an_imported_language_model_replaces_the_shipped_one(bring, content):
    ngrams = load_ngrams(ModelFiles(bring("ngrams", content)))
    assert ngrams.scores(target("[get/VB]"), ["buy"], [(0, 0)]).tolist() == [[-3]]


@pytest.mark.parametrize(
    ("kind", "sources", "message"),
    [
        ("simple-ppdb", [RULE * 3 + b"4\t0.9\n"], "Line 4 of source0"),
        ("simple-ppdb", [RULE.replace(b"4", b"1")], "score of 2 or more"),
        ("simple-ppdb", [PPDB], "Line 1 .* SimplePPDB has five"),
        ("ppdb", [PPDB.replace(b"2.0", b"1.0")], "Line 1 .* no PPDB2.0Score"),
        ("newsela", [b"text"], "no Newsela article"),
        ("vectors", [b"a 1 2\n"], "takes two word2vec files"),
        ("vectors", [b"a 1 2\nb 1\n", b"a 1 2\n"], "Line 2 of source0 .* 2 numbers"),
        ("vectors", [b"a 1 2\n", b"a 1 2 3\n"], "one model"),
        ("vectors", [b"a 1 2\n", b"b 1 2\n"], "no word in common"),
        ("corpus", [b"Too short."], "too small"),
        ("ngrams", [b"Prose.\n"], "neither a KenLM binary nor an ARPA file"),
        ("ngrams", [ARPA.replace("-3\tbuy", "x\tbuy").encode()], "source0 near line 12"),
        ("ngrams", [b"mmap lm http://kheafield.com/code incomplete\n" * 9], "did not finish"),
    ],
)
def test_a_failed_import_names_the_cause_and_leaves_nothing(
    bring, tmp_path, kind, sources, message
):
    with pytest.raises(InputError, match=message):
        bring(kind, *sources)
    assert list(tmp_path.glob("models/*")) == []


def test_an_existing_model_is_never_overwritten(bring):
    bring("simple-ppdb", RULE)
    with pytest.raises(InputError, match="already exists"):
        bring("simple-ppdb", RULE)
