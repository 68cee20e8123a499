"""Turn RoBERTa's weights into two int8 ONNX graphs: all layers but the last, and the word head.

The graphs are written out here, not traced, for three reasons:

* Activations are quantized a token at a time. The usual scale for a whole tensor would make a
  sentence's result depend on the other sentences in its batch.
* *Probes*, extra tokens, read a sentence but are not read by it, so they can run after it.
* The last layer and the head run only at the places that are asked for.
"""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

RUNTIME = "com.microsoft"
WEIGHT_RANGE = 63  # Seven bits: processors without VNNI overflow on eight.
WORD_EMBEDDINGS = "roberta.embeddings.word_embeddings.weight"
FLOAT, INT64, UINT8 = TensorProto.FLOAT, TensorProto.INT64, TensorProto.UINT8

Weights = Mapping[str, np.ndarray]
Form = tuple[int, list[str | int] | None]
"""A type and a shape. The runtime fuses operators only where it knows the inputs' shapes."""
Quantized = tuple[str, str]
"""Bytes, and the scale of each token."""


def build_layers(weights: Weights, config: Mapping[str, Any]) -> onnx.ModelProto:
    """Return a model that gives the layers' quantized inputs, stacked, and each layer's output.

    Tokens attend to ``bytes`` and ``scales`` from an earlier run, and to the first ``length`` of
    themselves: a sentence to itself alone, and probes to the earlier run alone. ``bias`` is added
    to the attention scores.
    """
    graph = Graph(weights, config)
    states = graph.embed()
    inputs, outputs = [], []
    for layer in range(config["num_hidden_layers"] - 1):
        own = graph.quantize(states)
        attended = graph.recall("bytes", layer, own[0]), graph.recall("scales", layer, own[1])
        states = graph.layer(layer, states, own, attended)
        inputs.append(own)
        outputs.append(states)
    stacked = [graph.stack(part) for part in zip(*inputs, strict=True)]
    width = config["hidden_size"]
    earlier: list[str | int] = [len(outputs), "batch", "earlier"]
    return graph.model(
        {
            "embeddings": (FLOAT, ["batch", "tokens", width]),
            "positions": (INT64, ["batch", "tokens"]),
            "length": (INT64, [1]),
            "bias": (FLOAT, ["batch", "tokens", "attended"]),
            "bytes": (UINT8, [*earlier, width]),
            "scales": (FLOAT, [*earlier, 1]),
        },
        {stacked[0]: (UINT8, None)} | dict.fromkeys([stacked[1], *outputs], (FLOAT, None)),
    )


def build_head(
    weights: Weights, config: Mapping[str, Any], vocabulary: Sequence[int]
) -> onnx.ModelProto:
    """Return a model that gives each place log-probabilities over ``vocabulary``, and its state.

    ``sentence`` and ``places`` are outputs of the other layers. ``wanted`` indexes those places
    that are not padding.
    """
    graph = Graph(weights, config)
    last = config["num_hidden_layers"] - 1
    states = graph.layer(last, "places", graph.quantize("places"), graph.quantize("sentence"))
    states = graph.node("GatherND", states, "wanted")
    return graph.model(
        {
            "sentence": (FLOAT, ["batch", "tokens", config["hidden_size"]]),
            "places": (FLOAT, ["batch", "places", config["hidden_size"]]),
            "bias": (FLOAT, ["batch", "places", "tokens"]),
            "wanted": (INT64, ["rows", 2]),
        },
        dict.fromkeys([graph.head(states, vocabulary), states], (FLOAT, None)),
    )


class Graph:
    """Each method adds nodes and returns the name of their result."""

    def __init__(self, weights: Weights, config: Mapping[str, Any]) -> None:
        self.weights, self.config = weights, config
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self._names = (f"v{number}" for number in count())

    def node(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """Add one node. An input that is not a name becomes a constant."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        output = next(self._names)
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def model(self, inputs: Mapping[str, Form], outputs: Mapping[str, Form]) -> onnx.ModelProto:
        ends = (
            [helper.make_tensor_value_info(name, *form) for name, form in end.items()]
            for end in (inputs, outputs)
        )
        definition = helper.make_graph(
            self.nodes, "encoder", next(ends), next(ends), self.constants
        )
        opsets = [helper.make_opsetid("", 18), helper.make_opsetid(RUNTIME, 1)]
        return helper.make_model(definition, opset_imports=opsets, ir_version=9)

    def embed(self) -> str:
        positions, segments = (
            self.weights[f"roberta.embeddings.{kind}_embeddings.weight"]
            for kind in ("position", "token_type")
        )
        placed = self.node("Gather", positions + segments[0], "positions")
        total = self.node("Add", "embeddings", placed)
        return self._normalize(total, "roberta.embeddings.LayerNorm")

    def recall(self, earlier: str, layer: int, own: str) -> str:
        sentence = self.node("Slice", own, [0], "length", [1])
        return self.node("Concat", self.node("Gather", earlier, layer), sentence, axis=1)

    def stack(self, parts: Sequence[str]) -> str:
        return self.node("Concat", *(self.node("Unsqueeze", part, [0]) for part in parts), axis=0)

    def layer(self, number: int, states: str, asking: Quantized, sentence: Quantized) -> str:
        name = f"roberta.encoder.layer.{number}"
        attended = self.node(
            "MultiHeadAttention",
            self._dense(asking, f"{name}.attention.self.query"),
            self._dense(sentence, f"{name}.attention.self.key"),
            self._dense(sentence, f"{name}.attention.self.value"),
            "",
            "",
            self.node("Unsqueeze", "bias", [1]),
            num_heads=self.config["num_attention_heads"],
            domain=RUNTIME,
        )
        states = self._residual(attended, states, f"{name}.attention.output")
        return self._residual(
            self._gelu(states, f"{name}.intermediate.dense"), states, f"{name}.output"
        )

    def head(self, states: str, vocabulary: Sequence[int]) -> str:
        states = self._normalize(self._gelu(states, "lm_head.dense"), "lm_head.layer_norm")
        words = self.weights[WORD_EMBEDDINGS][vocabulary]
        logits = self._multiply(self.quantize(states), words)
        return self.node(
            "LogSoftmax", self.node("Add", logits, self.weights["lm_head.bias"][vocabulary])
        )

    def _constant(self, value: Any) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(value), next(self._names)))
        return self.constants[-1].name

    def quantize(self, states: str) -> Quantized:
        scale = self.node("ReduceMax", self.node("Abs", states), [-1])
        unit = self.node("Div", states, scale)
        return self.node("QuantizeLinear", unit, np.float32(1 / 127), np.uint8(128)), scale

    def _multiply(self, quantized: Quantized, matrix: np.ndarray) -> str:
        scales = np.abs(matrix).max(axis=1).clip(min=1e-9) / np.float32(WEIGHT_RANGE)
        product = self.node(
            "MatMulIntegerToFloat",
            quantized[0],
            np.round(matrix.T / scales).astype(np.int8),
            np.float32(1 / 127),
            scales,
            np.uint8(128),
            domain=RUNTIME,
        )
        return self.node("Mul", product, quantized[1])

    def _dense(self, quantized: Quantized, name: str) -> str:
        product = self._multiply(quantized, self.weights[f"{name}.weight"])
        return self.node("Add", product, self.weights[f"{name}.bias"])

    def _gelu(self, states: str, name: str) -> str:
        return self.node("Gelu", self._dense(self.quantize(states), name), domain=RUNTIME)

    def _residual(self, update: str, states: str, name: str) -> str:
        total = self.node("Add", self._dense(self.quantize(update), f"{name}.dense"), states)
        return self._normalize(total, f"{name}.LayerNorm")

    def _normalize(self, states: str, name: str) -> str:
        return self.node(
            "LayerNormalization",
            states,
            self.weights[f"{name}.weight"],
            self.weights[f"{name}.bias"],
            epsilon=self.config["layer_norm_eps"],
        )
