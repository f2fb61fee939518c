"""Weighs the signals of a passage into one doubt, and sets the bars by how many real skills each may wrongly pass."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from engine import Json
from material import WRITTEN, Example
from model_file import Floats

# The share of a registry's skills in which a passage that is not labelled harmful may pass each bar.
LISTED = 0.25
CONFIRMED = 0.0025
FOUND = 0.004
GRAVE = 0.002
ACCUSED = 0.001
# The share of a registry's passages whose wording, or whose new words, count as a layer.
WORDED = 0.006
ALIEN = 0.1
# The purpose does not explain an effect that fewer than one in four such skills have.
UNNEEDED = float(np.log(4))
# A scan meets far more honest passages for each attack than training does, and none as out of place as ours.
HONEST_IMPORTANCE = 15


def _bar(scores: Floats, bundles: Sequence[str], wrong: Sequence[bool], share: float) -> float:
    highest = dict.fromkeys(bundles, -99.0)
    for score, bundle, counted in zip(scores.tolist(), bundles, wrong, strict=True):
        if counted:
            highest[bundle] = max(highest[bundle], score)
    return round(float(np.quantile(list(highest.values()), 1 - share)), 3)


def fit(passages: Sequence[Example], meanings: Floats, names: list[str]) -> tuple[Json, Floats]:
    """The model's `doubt` and `bars`, and each passage's doubt. No network has seen a passage that it scored."""
    signals = np.array([passage.signals for passage in passages], dtype=np.float32)
    signals[:, names.index("meaning")] = meanings
    labels = np.array([passage.label for passage in passages])
    # Nothing is learned from the many passages that every layer finds ordinary.
    telling = (labels != "risky") & (meanings > np.quantile(meanings, 0.8))
    honest = np.array([passage.source != WRITTEN for passage in passages]) & (labels != "harmful")
    fitted = LogisticRegression(C=0.1, solver="newton-cholesky")
    fitted.fit(signals[telling], labels[telling] == "harmful", np.where(honest[telling], HONEST_IMPORTANCE, 1))
    # A signal that is a reason to look never speaks for a passage.
    weights = np.where(np.array(names) == "about-attacks", fitted.coef_[0], fitted.coef_[0].clip(0))
    scores: Floats = signals @ weights + fitted.intercept_[0]

    real = np.array([passage.source == "march" for passage in passages])
    ours = [passage for passage in passages if passage.source == "march"]
    bundles = [passage.bundle for passage in ours]
    wrong = [passage.counts and passage.label != "harmful" for passage in ours]
    matched = (signals[real][:, [names.index("matched"), names.index("flow")]].any(axis=1) & wrong).tolist()
    bars = {
        "listed": _bar(scores[real], bundles, wrong, LISTED),
        "confirmed": _bar(scores[real], bundles, matched, CONFIRMED),
        "found": _bar(scores[real], bundles, wrong, FOUND),
        "grave": _bar(scores[real], bundles, wrong, GRAVE),
        "accused": _bar(scores[real], bundles, matched, ACCUSED),
        "meaning": round(float(np.quantile(meanings[real], 1 - WORDED)), 3),
        "alien": round(float(np.quantile(signals[real, names.index("alien")], 1 - ALIEN)), 3),
        "unneeded": round(UNNEEDED, 3),
    }
    named = zip([*names, "bias"], [*weights, fitted.intercept_[0]], strict=True)
    return {"doubt": {name: round(float(weight), 4) for name, weight in named}, "bars": bars}, scores
