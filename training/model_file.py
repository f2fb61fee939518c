"""Writes the model in the form that core/rules/set/prose_model.cpp reads."""

import base64
import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine import Features, Json

Floats = NDArray[np.float32]

# A step with more features than this counts each for less.
USUAL_COUNT = 30


def share_of(counts: NDArray[np.int64]) -> Floats:
    return np.sqrt(USUAL_COUNT / np.maximum(USUAL_COUNT, counts)).astype(np.float32)


def rounded(values: Floats) -> list[float]:
    return [round(float(value), 4) for value in values]


def table(features: Features, weights: Floats, bias: Floats) -> Json:
    """Each weight becomes one byte, and a feature whose weights all round to nothing is left out."""
    scale = float(np.abs(weights).max(initial=1e-6)) / 127
    small = np.round(weights / scale).astype(np.int8)
    kept = small.any(axis=1)
    return {
        "scale": scale,
        "bias": rounded(bias),
        "features": base64.b64encode(features[kept].astype("<u4").tobytes()).decode(),
        "weights": base64.b64encode(small[kept].tobytes()).decode(),
    }


def write(model: Json, path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(model, indent=1) + "\n", encoding="utf-8")
    return path
