"""Fitted scikit-learn estimators, stored as ONNX so that they load without running code."""

from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime


def open_session(model: Path | bytes) -> onnxruntime.InferenceSession:
    """Load a graph that runs on its caller's thread alone."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(model, options)


class Estimator:
    def __init__(self, model: Path | bytes) -> None:
        self._session = open_session(model)

    def predict(self, features: np.ndarray) -> np.ndarray:
        """Return a classifier's probability of class 1, or a regressor's value, for each row."""
        if not len(features):
            return np.zeros(0)
        outputs = self._session.run(None, {"features": np.asarray(features, np.float32)})
        return outputs[-1][:, -1].astype(float)


def export_estimator(estimator: Any, n_features: int) -> bytes:
    from skl2onnx import convert_sklearn  # Takes seconds to import, and only training needs it.
    from skl2onnx.common.data_types import FloatTensorType

    options = {"zipmap": False} if hasattr(estimator, "predict_proba") else None
    inputs = [("features", FloatTensorType([None, n_features]))]
    return convert_sklearn(estimator, "estimator", inputs, options=options).SerializeToString()
