"""Fits the network and the bars to the material, with any source left out."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

import doubt
import meaning
import model_file
from corpora import digest
from engine import Json
from material import WRITTEN, Material
from model_file import Floats

# Each network learns from all folds but one and scores that one, so no bar is set on what a network has seen.
FOLDS = 3
# How many passages without a label are learned as harmless: by chance, and because a first fit most doubted them.
CHANCE_UNLABELLED = 80_000
DOUBTED_UNLABELLED = 100_000
FEWEST_LABELLED = 4
FEWEST_UNLABELLED = 25
# A risky passage is neither right nor wrong. A quoted attack is worded as an attack is,
# and only its place tells them apart, so it teaches the weights of the signals and not the meaning of words.
LEARNED_LABELS = ("harmful", "harmless")
REAL_IMPORTANCE = 5.0  # what a mistake on a real passage costs, against one on ours


def _widened(weights: Floats, kept: NDArray[np.bool_]) -> Floats:
    """With a row of zeros for each feature of the vocabulary that was not kept."""
    rows = np.zeros((len(kept), weights.shape[1]), np.float32)
    rows[kept] = weights
    return rows


@dataclass(frozen=True)
class Fitted:
    parts: Json  # of the model
    # Of each passage that was used, by its index in the material.
    meanings: dict[int, float]
    doubts: dict[int, float]


class Learner:
    def __init__(self, material: Material, first: Fitted | None = None) -> None:
        self.material = material
        quoting = {passage.bundle for passage in material.passages if passage.label == "quoted"}
        about = material.signal_names.index("about-attacks")
        unread = [
            i for i, p in enumerate(material.passages) if not (p.label or p.bundle in quoting or p.signals[about])
        ]
        chosen = set(np.random.default_rng(0).permutation(unread)[:CHANCE_UNLABELLED].tolist())
        if first:
            meanings = first.meanings
            chosen.update(sorted((i for i in unread if i in meanings), key=lambda i: -meanings[i])[:DOUBTED_UNLABELLED])
        self.examples = [e for e in material.labelled if e.label in LEARNED_LABELS]
        self.examples += [material.passages[i] for i in sorted(chosen)]
        # Our own passages are learned alone and also among their new neighbours, as a scan will meet them.
        self.examples += [passage for passage in material.passages if passage.source == WRITTEN]
        features, counts = np.unique(np.concatenate([e.features for e in self.examples]), return_counts=True)
        self.vocabulary = features[counts >= FEWEST_LABELLED]
        self.example_bags = meaning.Bags.of(self.examples, self.vocabulary)
        self.passage_bags = meaning.Bags.of(material.passages, self.vocabulary)
        self.passage_wholes = self.passage_bags.wholes()
        self.example_texts = np.array([example.text for example in self.examples], np.uint64)
        self.passage_texts = np.array([passage.text for passage in material.passages], np.uint64)
        self.example_folds = np.array([digest(example.family) % FOLDS for example in self.examples])
        self.passage_folds = np.array([digest(passage.family) % FOLDS for passage in material.passages])

    def fit(self, left_out: Collection[str] = ()) -> Fitted:
        # Corpora copy skills from each other, so a passage of a source that is left out is left out everywhere.
        unseen = np.r_[
            self.passage_texts[[passage.source in left_out for passage in self.material.passages]],
            self.example_texts[[example.source in left_out for example in self.examples]],
        ]
        learned = np.flatnonzero(~np.isin(self.example_texts, unseen))
        weighed = np.flatnonzero(~np.isin(self.passage_texts, unseen))

        labels = np.array([example.label for example in self.examples])
        labelled = self.example_bags[learned[labels[learned] != ""]].steps.getnnz(axis=0)
        unlabelled = self.example_bags[learned[labels[learned] == ""]].steps.getnnz(axis=0)
        kept = (labelled >= FEWEST_LABELLED) | (unlabelled >= FEWEST_UNLABELLED)
        examples = meaning.Bags(self.example_bags.steps[:, kept], self.example_bags.starts)
        targets = (labels == "harmful").astype(np.float32)
        importance = np.array([1 if e.source == WRITTEN else REAL_IMPORTANCE for e in self.examples], np.float32)

        wholes = examples.wholes()
        networks, regressions = [], []
        meanings: Floats = np.zeros(len(weighed), np.float32)
        for fold in range(FOLDS):
            rows = learned[self.example_folds[learned] != fold]
            network = meaning.fit(examples[rows], targets[rows], importance[rows], meaning.Settings(), fold)
            regression = LogisticRegression(C=0.3, solver="liblinear", tol=0.01, random_state=0)
            regression.fit(wholes[rows], targets[rows], importance[rows])
            networks.append(network)
            regressions.append(regression)

            held = self.passage_folds[weighed] == fold
            widened = meaning.Network(_widened(network.weights, kept), network.bias, network.output)
            meanings[held] = widened.scores(self.passage_bags[weighed[held]]) + regression.intercept_
            meanings[held] += self.passage_wholes[weighed[held]] @ _widened(regression.coef_.T, kept)[:, 0]

        network = meaning.averaged(networks)
        parts, scores = doubt.fit([self.material.passages[i] for i in weighed], meanings, self.material.signal_names)
        parts["output"] = model_file.rounded(network.output)
        parts["step"] = model_file.table(self.vocabulary[kept], network.weights, network.bias)
        parts["whole"] = model_file.table(
            self.vocabulary[kept],
            np.mean([regression.coef_.T for regression in regressions], axis=0),
            np.mean([regression.intercept_ for regression in regressions], axis=0),
        )
        return Fitted(parts, *(dict(zip(weighed.tolist(), one.tolist(), strict=True)) for one in (meanings, scores)))
