"""Train the pairwise neural ranker on LexMTurk (Paetzold and Specia, section 4.1)."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import pairwise, permutations
from pathlib import Path

import numpy as np
import torch

from simplifier.datasets.substitution_sets import Instance, read_lexmturk
from simplifier.models.manifest import ModelFiles, record_part
from simplifier.models.ngrams import NgramModel, load_ngrams
from simplifier.models.parser.stanza import Parser, load_parser
from simplifier.papers.nnls.neural import NEURAL_RANKER_FILE, NeuralRanker, PairNetwork
from simplifier.text.tokens import Target

HIDDEN_LAYERS = (8, 8, 8)
EPOCHS = 500
BATCH = 8192
LEARNING_RATE = 0.003


def train_neural_ranker(data: Path, model: Path) -> dict[str, int]:
    ranker_without(data, ModelFiles(model), ()).network.save(model / NEURAL_RANKER_FILE)
    scores = {"instances": len(read_lexmturk(data))}
    record_part(model, "neural-ranker", [NEURAL_RANKER_FILE], ["lexmturk"], scores)
    return scores


def ranker_without(data: Path, files: ModelFiles, lemmas: Collection[str]) -> NeuralRanker:
    """Train on the part of LexMTurk whose targets have none of these lemmas."""
    return _fit_without(data, load_parser(files), load_ngrams(files), frozenset(lemmas))


@lru_cache(maxsize=4)
def _fit_without(
    data: Path, parser: Parser, ngrams: NgramModel, lemmas: frozenset[str]
) -> NeuralRanker:
    instances = read_lexmturk(data)
    targets = parser.targets([instance.request for instance in instances])
    kept = [at for at, target in enumerate(targets) if target.lemma not in lemmas]
    return fit_neural_ranker(ngrams, [targets[at] for at in kept], [instances[at] for at in kept])


def fit_neural_ranker(
    ngrams: NgramModel,
    targets: Sequence[Target],
    instances: Sequence[Instance],
    epochs: int = EPOCHS,
) -> NeuralRanker:
    features = [
        ngrams.scores(target, list(instance.ranks))
        for target, instance in zip(targets, instances, strict=True)
    ]
    ranks = [list(instance.ranks.values()) for instance in instances]
    return NeuralRanker(ngrams, fit_network(*training_pairs(features, ranks), epochs))


def training_pairs(
    features: Sequence[np.ndarray], ranks: Sequence[Sequence[int]]
) -> tuple[np.ndarray, np.ndarray]:
    """Each pair of an instance's candidates, both ways round, with the difference in rank.

    Ties are left out. Answers that one annotator gave all tie, and with so many zeros the least
    absolute error comes from a network that says 0 to everything.
    """
    inputs, outputs = [], []
    for rows, places in zip(features, ranks, strict=True):
        for one, other in permutations(range(len(places)), 2):
            if places[one] != places[other]:
                inputs.append(np.concatenate([rows[one], rows[other]]))
                outputs.append(places[one] - places[other])
    return np.array(inputs, dtype=np.float32), np.array(outputs, dtype=np.float32)


def fit_network(inputs: np.ndarray, outputs: np.ndarray, epochs: int = EPOCHS) -> PairNetwork:
    """Minimize the mean absolute error, which scikit-learn's perceptron cannot do."""
    mean, scale = inputs.mean(axis=0), inputs.std(axis=0) + 1e-6
    x, y = torch.from_numpy((inputs - mean) / scale), torch.from_numpy(outputs)
    with torch.random.fork_rng(devices=[]), torch.enable_grad():
        torch.manual_seed(0)
        linear = [torch.nn.Linear(*sizes) for sizes in pairwise((x.shape[1], *HIDDEN_LAYERS, 1))]
        steps = [step for layer in linear for step in (layer, torch.nn.Tanh())]
        network = torch.nn.Sequential(*steps[:-1])
        optimizer = torch.optim.Adam(network.parameters(), LEARNING_RATE)
        order = torch.randperm(len(y))
        batches = list(zip(x[order].split(BATCH), y[order].split(BATCH), strict=True))
        for batch, expected in batches * epochs:
            optimizer.zero_grad()
            torch.nn.functional.l1_loss(network(batch)[:, 0], expected).backward()
            optimizer.step()
    layers = [torch.vstack([layer.weight.T, layer.bias]).detach().numpy() for layer in linear]
    # Fold the scaling into the first layer, which then takes log-probabilities as they are.
    layers[0][:-1] /= scale[:, None]
    layers[0][-1] -= mean @ layers[0][:-1]
    return PairNetwork(layers)
