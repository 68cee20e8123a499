"""Turn DeBERTa's weights into an ONNX graph that says whether one text follows from another."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import onnx

from simplifier.models.encoder.graph import FLOAT, INT64, Graph

READ_LAYERS = (7, 11)


def build_graph(weights: Mapping[str, np.ndarray], config: Mapping[str, Any]) -> onnx.ModelProto:
    """Return a model from one pair of texts to each label's probability, and some states.

    The table of embeddings is most of the weights, so the caller looks its rows up on disk.
    """
    graph = _Deberta(weights, config)
    states, read = graph.embed(), []
    for layer in range(config["num_hidden_layers"]):
        states = graph.block(states, f"deberta.encoder.layer.{layer}")
        if layer in READ_LAYERS:
            read.append(states)
    return graph.model(
        {
            "embeddings": (FLOAT, ["tokens", config["hidden_size"]]),
            "distances": (INT64, [config["num_attention_heads"], "tokens", "tokens"]),
        },
        dict.fromkeys([graph.classify(states), *read], (FLOAT, None)),
    )


def distances(length: int, config: Mapping[str, Any]) -> np.ndarray:
    """For each two tokens, the row of their distance. Far ones share rows, on a log scale."""
    buckets, longest = config["position_buckets"], config["max_position_embeddings"]
    near = buckets // 2
    gap = np.subtract.outer(np.arange(length), np.arange(length))
    far = np.log(np.abs(gap).clip(min=near) / near) / np.log((longest - 1) / near)
    rows = np.where(np.abs(gap) <= near, gap, np.sign(gap) * (np.ceil(far * (near - 1)) + near))
    rows = (rows + buckets).clip(0, 2 * buckets - 1).astype(np.int64)
    return np.tile(rows, (config["num_attention_heads"], 1, 1))


class _Deberta(Graph):
    def embed(self) -> str:
        return self._normalize("embeddings", "deberta.embeddings.LayerNorm")

    def block(self, states: str, name: str) -> str:
        """Disentangled attention (He et al. 2021, section 3.1), then the feed-forward layers."""
        heads = self.config["num_attention_heads"]
        size = self.config["hidden_size"] // heads
        quantized = self.quantize(states)

        def project(kind: str, order: list[int]) -> tuple[str, np.ndarray]:
            layer = f"{name}.attention.self.{kind}_proj"
            words = self.node("Reshape", self._dense(quantized, layer), [-1, heads, size])
            places = self._places() @ self.weights[f"{layer}.weight"].T
            places = (places + self.weights[f"{layer}.bias"]).reshape(-1, heads, size)
            return self.node("Transpose", words, perm=order), places.transpose(order).copy()

        query, place_query = project("query", [1, 0, 2])
        key, place_key = project("key", [1, 2, 0])
        value, _ = project("value", [1, 0, 2])
        scores = self.node(
            "Sum",
            self.node("MatMul", query, key),
            self.node("GatherElements", self.node("MatMul", query, place_key), "distances", axis=2),
            self.node("GatherElements", self.node("MatMul", place_query, key), "distances", axis=1),
        )
        shares = self.node("Softmax", self.node("Mul", scores, np.float32((3 * size) ** -0.5)))
        mixed = self.node("Transpose", self.node("MatMul", shares, value), perm=[1, 0, 2])
        states = self._residual(
            self.node("Reshape", mixed, [-1, heads * size]), states, f"{name}.attention.output"
        )
        return self._residual(
            self._gelu(states, f"{name}.intermediate.dense"), states, f"{name}.output"
        )

    def classify(self, states: str) -> str:
        pooled = self._gelu(self.node("Gather", states, [0]), "pooler.dense")
        return self.node("Softmax", self._dense(self.quantize(pooled), "classifier"))

    def _places(self) -> np.ndarray:
        rows = self.weights["deberta.encoder.rel_embeddings.weight"]
        rows = rows - rows.mean(axis=1, keepdims=True)
        rows /= np.sqrt(rows.var(axis=1, keepdims=True) + self.config["layer_norm_eps"])
        name = "deberta.encoder.LayerNorm"
        return rows * self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]
