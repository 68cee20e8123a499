"""A biaffine dependency head (Dozat and Manning 2017) over the frozen encoder, which also tags."""

import random
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, dropout, leaky_relu, pad
from torch.nn.utils.rnn import pad_sequence

from simplifier.models.parser.inputs import SHAPES
from simplifier.training.parser_examples import Example

PROJECTION, HIDDEN, ARC, RELATION = 320, 200, 256, 64
INPUT_DROPOUT, DROPOUT, TOKEN_DROPOUT = 0.15, 0.25, 0.03
EPOCHS, BATCH_TOKENS, LEARNING_RATE, WEIGHT_DECAY = 12, 800, 2.5e-3, 0.05
PADDING = -100


class Head(nn.Module):
    """Row 0 of a sentence is its start, which stands for the root."""

    def __init__(self, sample: np.ndarray, tags: int, relations: int) -> None:
        super().__init__()
        self.mean = nn.Buffer(torch.from_numpy(sample.mean(axis=0)))
        self.scale = nn.Buffer(torch.from_numpy(1 / sample.std(axis=0)))
        self.project = nn.Linear(sample.shape[1], PROJECTION)
        self.shapes = nn.Embedding(SHAPES, PROJECTION)
        self.lstms = nn.ModuleList(
            nn.LSTM(size, HIDDEN, batch_first=True, bidirectional=True)
            for size in (PROJECTION, 2 * HIDDEN)
        )
        self.tags = nn.Linear(2 * HIDDEN + PROJECTION, tags)
        self.roles = nn.Linear(2 * HIDDEN, 2 * ARC + 2 * RELATION)
        self.arcs = nn.Linear(ARC, ARC)
        self.relations = nn.Linear(RELATION, relations * (RELATION + 1))
        nn.init.normal_(self.shapes.weight, std=0.3)
        nn.init.zeros_(self.arcs.weight)

    def forward(self, states: Tensor, shapes: Tensor) -> tuple[Tensor, ...]:
        """For one sentence: tags, arcs' log-probabilities, each arc's relation, and states."""
        tags, arcs, dependants, heads, hidden = (x[0] for x in self._read(states, shapes))
        relations = (dependants[1:] @ heads.T).argmax(dim=1)
        return tags[1:].argmax(dim=1), arcs[1:].log_softmax(dim=1), relations, hidden[1:]

    def loss(self, states: Tensor, shapes: Tensor, gold: Tensor) -> Tensor:
        """``gold`` holds a tag, a head and a relation for each row."""
        tags, arcs, dependants, heads, _ = self._read(states, shapes)
        absent = pad(gold[:, 1:, 1] == PADDING, (1, 0))
        arcs = arcs.masked_fill(absent[:, None], -1e9)
        heads = heads[torch.arange(len(gold))[:, None], gold[..., 1].clamp(min=0)]
        relations = (dependants * heads[:, :, None]).sum(dim=3)
        losses = [
            cross_entropy(scores.flatten(0, 1), gold[..., at].flatten(), reduction="sum")
            for at, scores in enumerate((tags, arcs, relations))
        ]
        return torch.stack(losses).sum() / BATCH_TOKENS

    def _read(self, states: Tensor, shapes: Tensor) -> tuple[Tensor, ...]:
        words = self.project(self._drop((states - self.mean) * self.scale, INPUT_DROPOUT))
        if self.training:
            words = words * (torch.rand(*shapes.shape, 1) > TOKEN_DROPOUT)
        hidden = words = self._drop(leaky_relu(words + self.shapes(shapes), 0.1), INPUT_DROPOUT)
        for lstm in self.lstms:
            hidden = self._drop(lstm(hidden)[0], DROPOUT)
        roles = self._drop(leaky_relu(self.roles(hidden), 0.1), DROPOUT)
        below, above, dependants, heads = roles.split([ARC, ARC, RELATION, RELATION], dim=2)
        return (
            self.tags(torch.cat([hidden, words], dim=2)),
            self.arcs(below) @ above.transpose(1, 2),
            self.relations(dependants).reshape(*shapes.shape, -1, RELATION + 1),
            torch.cat([heads, torch.ones_like(heads[..., :1])], dim=2),
            hidden,
        )

    def _drop(self, values: Tensor, share: float) -> Tensor:
        """Drop the same features all along a sentence."""
        return values * dropout(torch.ones_like(values[:, :1]), share) if self.training else values


def fit(
    examples: Sequence[Example], tags: Sequence[tuple[str, str]], relations: Sequence[str]
) -> Head:
    torch.manual_seed(0)
    chance = random.Random(0)
    sample = np.concatenate([example.states for example in examples[::10]]).astype(np.float32)
    head = Head(sample, len(tags), len(relations))
    rows = [_tensors(example, tags, relations) for example in examples]
    epochs = [list(_batches(examples, chance)) for _ in range(EPOCHS)]
    optimizer = torch.optim.AdamW(
        head.parameters(), betas=(0.9, 0.95), weight_decay=WEIGHT_DECAY, fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer,
        LEARNING_RATE,
        total_steps=sum(map(len, epochs)),
        pct_start=0.05,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    for number, batches in enumerate(epochs, 1):
        total = 0.0
        for batch in chance.sample(batches, len(batches)):
            states, shapes, gold = (
                pad_sequence([rows[at][part] for at in batch], True, filler)
                for part, filler in enumerate((0, 0, PADDING))
            )
            loss = head.loss(states.float(), shapes, gold)
            optimizer.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(head.parameters(), 2.0)
            optimizer.step()
            schedule.step()
            total += loss.item()
        print(f"Epoch {number} of {EPOCHS}: loss {total / len(batches):.3f}", flush=True)
    return head.eval()


def export(head: Head, file: Path) -> None:
    """Write an int8 graph that reads one sentence a run."""
    example = torch.zeros(1, 3, len(head.mean)), torch.zeros(1, 3, dtype=torch.int64)
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch) / "head.onnx"
        torch.onnx.export(
            head,
            example,
            draft,
            input_names=["states", "shapes"],
            dynamic_axes={"states": {1: "rows"}, "shapes": {1: "rows"}},
            opset_version=18,
            dynamo=False,
        )
        quantize_dynamic(
            draft,
            file,
            op_types_to_quantize=["MatMul", "LSTM"],
            per_channel=True,
            reduce_range=True,  # Processors without VNNI overflow on eight bits.
            weight_type=QuantType.QInt8,
        )


def _tensors(
    example: Example, tags: Sequence[tuple[str, str]], relations: Sequence[str]
) -> tuple[Tensor, Tensor, Tensor]:
    tree = example.tree
    gold = zip(
        map(tags.index, tree.tags), tree.heads, map(relations.index, tree.relations), strict=True
    )
    return (
        torch.from_numpy(example.states),
        torch.from_numpy(example.shapes),
        torch.tensor([(PADDING,) * 3, *gold]),
    )


def _batches(examples: Sequence[Example], chance: random.Random) -> Iterator[list[int]]:
    """Group sentences of nearly one length, so that there is little padding."""
    lengths = [len(example.shapes) for example in examples]
    batch: list[int] = []
    for at in sorted(range(len(lengths)), key=lambda at: lengths[at] + 2 * chance.random()):
        if len(batch) * lengths[at] > BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(at)
    yield batch
