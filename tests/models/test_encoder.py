import numpy as np
import pytest
import torch
from huggingface_hub import constants
from onnxruntime import InferenceSession
from transformers import RobertaConfig, RobertaForMaskedLM

from simplifier.errors import ModelError
from simplifier.models.encoder.files import SOURCE_FILES, prepare_encoder
from simplifier.models.encoder.graph import build_graph
from simplifier.models.encoder.runtime import Encoder, load_encoder


def test_the_graph_agrees_with_the_reference_implementation():
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "intermediate_size": 128, "num_attention_heads": 4}
    config = RobertaConfig(vocab_size=50, num_hidden_layers=2, initializer_range=0.1, **sizes)
    reference, ids = RobertaForMaskedLM(config).eval(), np.array([[0, 9, 17, 33, 2]])
    weights = {name: value.numpy() for name, value in reference.state_dict().items()}
    graph = build_graph(weights, config.to_dict(), list(range(50)))
    inputs = {
        "ids": ids,
        "positions": np.arange(2, 7)[None],
        "length": np.array([5]),
        "bias": np.zeros((1, 5, 5), np.float32),
        "places": np.array([[[1], [3]]]),
        "wanted": np.array([[0, 0], [0, 1]]),
    }
    found, states = InferenceSession(graph.SerializeToString()).run(None, inputs)
    expected = reference(torch.from_numpy(ids)).logits[0, [1, 3]].log_softmax(-1).detach().numpy()
    hidden = reference.roberta(torch.from_numpy(ids)).last_hidden_state[0, [1, 3]].detach().numpy()
    assert states == pytest.approx(hidden, abs=0.1)
    assert expected.std() > 0.5
    assert found == pytest.approx(expected, abs=0.1)


def test_a_prediction_does_not_depend_on_its_batch(engine):
    text = "The physician will obtain a sample. The surgeon will discard a glove."
    targets = engine.parser.targets([(text, 4, 13), (text, 19, 25), (text, 40, 47)])
    encoder = load_encoder()
    together, alone = dict(encoder.predict(targets))[0], dict(encoder.predict(targets[:1]))[0]
    assert np.array_equal(together.blank, alone.blank)
    assert "doctor" in [encoder.words[at] for at in np.argsort(-alone.seen)[:5]]


def test_a_sentence_longer_than_the_encoder_reads_is_cut(engine):
    text = "qzxjkvwqzxjkvw " * 100 + "obtain"
    targets = engine.parser.targets([(text, len(text) - 6, len(text))])
    ((_, prediction),) = load_encoder().predict(targets)
    assert np.isfinite(prediction.blank).all()


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("SIMPLIFIER_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("SIMPLIFIER_ENCODER", raising=False)
    return tmp_path / "cache"


def test_a_failed_download_says_what_to_do_and_leaves_nothing(monkeypatch, tmp_path, empty_cache):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    with pytest.raises(ModelError, match="SIMPLIFIER_ENCODER"):
        prepare_encoder()
    assert not empty_cache.exists()


def test_damaged_source_files_leave_nothing(monkeypatch, tmp_path, empty_cache):
    for name in SOURCE_FILES:
        (tmp_path / name).write_text("cut short")
    monkeypatch.setenv("SIMPLIFIER_ENCODER", str(tmp_path))
    with pytest.raises(ModelError, match="damaged"):
        prepare_encoder()
    assert list(empty_cache.iterdir()) == []


def test_a_damaged_converted_encoder_is_an_error(tmp_path):
    with pytest.raises(ModelError, match="Delete that folder"):
        Encoder(tmp_path)


def test_a_thread_count_that_is_no_number_names_the_setting(monkeypatch):
    monkeypatch.setenv("SIMPLIFIER_THREADS", "auto")
    with pytest.raises(ModelError, match="SIMPLIFIER_THREADS is 'auto'"):
        load_encoder.__wrapped__()
