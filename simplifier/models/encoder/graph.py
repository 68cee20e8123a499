"""Turn RoBERTa's weights into an int8 ONNX graph that predicts words at chosen places.

The graph is written out here, not traced, for three reasons:

* Activations are quantized a token at a time. The usual scale for a whole tensor would make a
  sentence's result depend on the other sentences in its batch.
* *Probes*, extra tokens after the sentence, read the sentence but are not read by it.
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
INPUTS: dict[str, tuple[int, list[str | int]]] = {
    "ids": (TensorProto.INT64, ["batch", "tokens"]),
    "positions": (TensorProto.INT64, ["batch", "tokens"]),
    "length": (TensorProto.INT64, [1]),
    "bias": (TensorProto.FLOAT, ["batch", "tokens", "length"]),
    "places": (TensorProto.INT64, ["batch", "places", 1]),
    "wanted": (TensorProto.INT64, ["rows", 2]),
}


def build_graph(
    weights: Mapping[str, np.ndarray], config: Mapping[str, Any], vocabulary: Sequence[int]
) -> onnx.ModelProto:
    """Return a model that gives each place log-probabilities over ``vocabulary``, and its state.

    Only the first ``length`` tokens are attended to, and ``bias`` is added to the attention
    scores. ``places`` indexes tokens; ``wanted`` indexes those places that are not padding.
    """
    graph = _Graph(weights, config)
    states = graph.embed()
    last = config["num_hidden_layers"] - 1
    for layer in range(last + 1):
        states = graph.layer(states, f"roberta.encoder.layer.{layer}", only_places=layer == last)
    states = graph.node("GatherND", states, "wanted")
    widths = {graph.head(states, vocabulary): len(vocabulary), states: config["hidden_size"]}
    definition = helper.make_graph(
        graph.nodes,
        "encoder",
        [helper.make_tensor_value_info(name, *form) for name, form in INPUTS.items()],
        [
            helper.make_tensor_value_info(name, TensorProto.FLOAT, ["rows", width])
            for name, width in widths.items()
        ],
        graph.constants,
    )
    opsets = [helper.make_opsetid("", 18), helper.make_opsetid(RUNTIME, 1)]
    return helper.make_model(definition, opset_imports=opsets, ir_version=9)


class _Graph:
    """Each method adds nodes and returns the name of their result."""

    def __init__(self, weights: Mapping[str, np.ndarray], config: Mapping[str, Any]) -> None:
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

    def embed(self) -> str:
        words, positions, segments = (
            self.weights[f"roberta.embeddings.{kind}_embeddings.weight"]
            for kind in ("word", "position", "token_type")
        )
        halves = self.node("Gather", words.astype(np.float16), "ids")
        total = self.node(
            "Add",
            self.node("Cast", halves, to=TensorProto.FLOAT),
            self.node("Gather", positions + segments[0], "positions"),
        )
        return self._normalize(total, "roberta.embeddings.LayerNorm")

    def layer(self, states: str, name: str, only_places: bool) -> str:
        asking = self._quantize(states)
        sentence = self._slice(asking[0]), self._slice(asking[1])
        bias = "bias"
        if only_places:
            states, bias = (
                self.node("GatherND", x, "places", batch_dims=1) for x in (states, bias)
            )
            asking = self._quantize(states)
        attended = self.node(
            "MultiHeadAttention",
            self._dense(asking, f"{name}.attention.self.query"),
            self._dense(sentence, f"{name}.attention.self.key"),
            self._dense(sentence, f"{name}.attention.self.value"),
            "",
            "",
            self.node("Unsqueeze", bias, [1]),
            num_heads=self.config["num_attention_heads"],
            domain=RUNTIME,
        )
        states = self._residual(attended, states, f"{name}.attention.output")
        return self._residual(
            self._gelu(states, f"{name}.intermediate.dense"), states, f"{name}.output"
        )

    def head(self, states: str, vocabulary: Sequence[int]) -> str:
        states = self._normalize(self._gelu(states, "lm_head.dense"), "lm_head.layer_norm")
        words = self.weights["roberta.embeddings.word_embeddings.weight"][vocabulary]
        logits = self._multiply(self._quantize(states), words)
        return self.node(
            "LogSoftmax", self.node("Add", logits, self.weights["lm_head.bias"][vocabulary])
        )

    def _constant(self, value: Any) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(value), next(self._names)))
        return self.constants[-1].name

    def _slice(self, states: str) -> str:
        return self.node("Slice", states, [0], "length", [1])

    def _quantize(self, states: str) -> tuple[str, str]:
        """Return bytes, and the scale of each token."""
        scale = self.node("ReduceMax", self.node("Abs", states), [-1])
        unit = self.node("Div", states, scale)
        return self.node("QuantizeLinear", unit, np.float32(1 / 127), np.uint8(128)), scale

    def _multiply(self, quantized: tuple[str, str], matrix: np.ndarray) -> str:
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

    def _dense(self, quantized: tuple[str, str], name: str) -> str:
        product = self._multiply(quantized, self.weights[f"{name}.weight"])
        return self.node("Add", product, self.weights[f"{name}.bias"])

    def _gelu(self, states: str, name: str) -> str:
        return self.node("Gelu", self._dense(self._quantize(states), name), domain=RUNTIME)

    def _residual(self, update: str, states: str, name: str) -> str:
        total = self.node("Add", self._dense(self._quantize(update), f"{name}.dense"), states)
        return self._normalize(total, f"{name}.LayerNorm")

    def _normalize(self, states: str, name: str) -> str:
        return self.node(
            "LayerNormalization",
            states,
            self.weights[f"{name}.weight"],
            self.weights[f"{name}.bias"],
            epsilon=self.config["layer_norm_eps"],
        )
