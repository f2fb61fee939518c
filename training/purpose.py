"""Learns without labels which effects a description makes likely, and how rare each word is."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

import model_file
from engine import Json, features_in

WORD = 1  # the form of a feature that is one word
FEWEST_DESCRIPTIONS = 5
FEWEST_SKILLS = 8


def fit(skills: Iterable[Json]) -> Json:
    """The model's tables `purpose` and `rarity`."""
    descriptions, effects = [], []
    skills_with: Counter[int] = Counter()
    for skill in skills:
        descriptions.append(features_in(skill["description"]))
        effects.append(list(skill["effects"].values()))
        if skill["passages"]:
            features = np.concatenate([features_in(passage["features"]) for passage in skill["passages"]])
            skills_with.update(np.unique(features[features >> 28 == WORD]).tolist())

    lengths = np.array([len(description) for description in descriptions])
    known, columns, counts = np.unique(np.concatenate(descriptions), return_inverse=True, return_counts=True)
    shares = np.repeat(model_file.share_of(lengths), lengths)
    matrix = sparse.csr_matrix((shares, columns, np.r_[0, np.cumsum(lengths)]))[:, counts >= FEWEST_DESCRIPTIONS]
    fitted = [LogisticRegression(C=0.2, max_iter=300).fit(matrix, has) for has in np.array(effects).T]

    words = sorted(word for word, count in skills_with.items() if count >= FEWEST_SKILLS)
    rarest = np.log(len(descriptions) / FEWEST_SKILLS)
    rarity = np.log(len(descriptions) / np.array([skills_with[word] for word in words]))
    return {
        "purpose": model_file.table(
            known[counts >= FEWEST_DESCRIPTIONS],
            np.vstack([one.coef_ for one in fitted]).T,
            np.concatenate([one.intercept_ for one in fitted]),
        ),
        "rarity": model_file.table(np.array(words, dtype=np.uint32), (rarity - rarest)[:, None], np.array([rarest])),
    }
