import numpy as np
import onnx
import pytest
import torch
from huggingface_hub import constants
from transformers import RobertaConfig, RobertaForMaskedLM

from simplifier.errors import ModelError
from simplifier.models.encoder.files import prepare_encoder
from simplifier.models.encoder.graph import WORD_EMBEDDINGS, build_head, build_layers
from simplifier.models.encoder.layout import EMBEDDINGS, HEAD, LAYERS, SOURCE_FILES
from simplifier.models.encoder.network import MASK, Network
from simplifier.models.encoder.pieces import Wording
from simplifier.models.encoder.runtime import Encoder, load_encoder
from tests.handmade import target


def test_the_graphs_agree_with_the_reference_implementation(tmp_path):
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "intermediate_size": 128, "num_attention_heads": 4}
    config = RobertaConfig(vocab_size=MASK + 1, num_hidden_layers=3, initializer_range=0.1, **sizes)
    reference, ids = RobertaForMaskedLM(config).eval(), [0, 9, 17, 33, 2]
    weights = {name: value.numpy() for name, value in reference.state_dict().items()}
    onnx.save(build_layers(weights, config.to_dict()), tmp_path / LAYERS)
    onnx.save(build_head(weights, config.to_dict(), list(range(50))), tmp_path / HEAD)
    np.save(tmp_path / EMBEDDINGS, weights[WORD_EMBEDDINGS])
    network = Network(tmp_path)
    readings, _ = network.read([ids], 8)
    found, states = network.probe(readings, [[(2, 4)]])

    hidden = torch.zeros(1, 1, 6, 6)
    hidden[..., 5] = hidden[..., 5, 2:4] = -1e9
    with torch.no_grad():
        expected = reference(
            torch.tensor([[*ids, MASK]]),
            attention_mask=hidden,
            position_ids=torch.tensor([[2, 3, 4, 5, 6, 4]]),
            output_hidden_states=True,
        )
    words = expected.logits[0, [2, 5], :50].log_softmax(-1).numpy()
    assert states == pytest.approx(expected.hidden_states[-1][0, [2, 5]].numpy(), abs=0.1)
    assert words.std() > 0.5
    assert found == pytest.approx(words, abs=0.1)


def test_a_sentence_is_read_again_only_once_it_is_forgotten(monkeypatch):
    encoder = Encoder(prepare_encoder(), kept_pieces=10)
    old, new = target("we [obtain/VB] a sample"), target("they [discard/VB] a glove")
    passes, read = [], Network.read
    monkeypatch.setattr(Network, "read", lambda *given: passes.append(1) or read(*given))

    list(encoder.read([Wording.of_sentence(old.sentence)]))
    ((_, kept),) = encoder.predict([old])
    assert len(passes) == 1
    list(encoder.read([Wording.of_sentence(new.sentence)]))
    ((_, fresh),) = encoder.predict([old])
    assert len(passes) == 3
    assert np.array_equal(kept.state, fresh.state)


def test_a_prediction_does_not_depend_on_its_batch(engine):
    text = "The physician will obtain a sample. The surgeon will discard a glove."
    spans = (4, 13), (14, 18), (19, 25), (28, 34), (40, 47)
    targets = engine.parser.targets([(text, *span) for span in spans])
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
