"""The network that says whether a passage turns the agent against its user. See ProseModel::meaningOf."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import expit

import model_file
from engine import Features
from material import Example
from model_file import Floats

Indices = NDArray[np.int64]


@dataclass(frozen=True)
class Settings:
    units: int = 4
    epochs: int = 8
    batch: int = 1024
    rate: float = 0.02
    decay: float = 0.2
    dropout: float = 0.35  # An attack by somebody else has only some of the words that ours have.


@dataclass(frozen=True)
class Bags:
    """The steps of some passages as the rows of one matrix, with a column for each known feature."""

    steps: sparse.csr_matrix
    starts: Indices  # where each passage's rows begin, and where the last one's end

    @staticmethod
    def of(examples: Sequence[Example], vocabulary: Features) -> "Bags":
        # A feature's lower 28 bits are a hash, so they can index a table directly.
        low = np.uint32((1 << 28) - 1)
        slots = np.zeros(1 << 28, dtype=np.int32)
        slots[vocabulary & low] = np.arange(len(vocabulary))
        features = np.concatenate([example.features for example in examples])
        columns = slots[features & low]
        lengths = np.array([length for example in examples for length in example.lengths])
        values = np.repeat(model_file.share_of(lengths), lengths) * (vocabulary[columns] == features)
        steps = sparse.csr_matrix((values, columns, np.r_[0, np.cumsum(lengths)]), (len(lengths), len(vocabulary)))
        steps.eliminate_zeros()
        return Bags(steps, np.r_[0, np.cumsum([len(example.lengths) for example in examples])])

    def __getitem__(self, chosen: Indices) -> "Bags":
        sizes = np.diff(self.starts)[chosen]
        starts = np.r_[0, np.cumsum(sizes)]
        return Bags(self.steps[np.repeat(self.starts[chosen] - starts[:-1], sizes) + np.arange(starts[-1])], starts)

    def wholes(self) -> sparse.csr_matrix:
        """A row for each passage, with each of its features once."""
        count = self.steps.shape[0]
        rows = sparse.csr_matrix((np.ones(count, np.float32), np.arange(count), self.starts)) @ self.steps
        sizes = np.diff(rows.indptr)
        rows.data = np.repeat(model_file.share_of(sizes), sizes)
        return rows


@dataclass
class Network:
    weights: Floats  # a row for each feature
    bias: Floats
    output: Floats  # a weight for each unit, and then the bias

    def scores(self, bags: Bags) -> Floats:
        highest = np.maximum.reduceat(bags.steps @ self.weights + self.bias, bags.starts[:-1]).clip(0)
        scores: Floats = highest @ self.output[:-1] + self.output[-1]
        return scores

    def gradients(self, bags: Bags, targets: Floats, importance: Floats) -> list[Floats]:
        """Of the weighted log loss. Only the step that gave a unit its value learns."""
        sums = bags.steps @ self.weights + self.bias
        highest = np.maximum.reduceat(sums, bags.starts[:-1]).clip(0)
        errors = (expit(highest @ self.output[:-1] + self.output[-1]) - targets) * importance
        owner = np.repeat(np.arange(len(errors)), np.diff(bags.starts))
        of_sums = (sums == highest[owner]) * np.outer(errors, self.output[:-1])[owner]
        return [bags.steps.T @ of_sums, of_sums.sum(axis=0), np.r_[errors @ highest, errors.sum()]]


class Adam:
    """Moves parameters against their gradients. One well below `floor` moves its parameter less than a full step."""

    def __init__(self, parameters: list[Floats], floor: float) -> None:
        self.parameters, self.floor, self.count = parameters, floor, 0
        self.means, self.squares = ([np.zeros_like(one) for one in parameters] for _ in range(2))

    def step(self, gradients: list[Floats], rate: float) -> None:
        self.count += 1
        for parameter, gradient, mean, square in zip(self.parameters, gradients, self.means, self.squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            parameter -= rate * mean / (np.sqrt(square / (1 - 0.99**self.count)) + self.floor)


def dropped_out(steps: sparse.csr_matrix, share: float, chance: np.random.Generator) -> sparse.csr_matrix:
    """Zeroes that share of the features in place, and scales the others up to make good for them."""
    steps.data *= (chance.random(steps.nnz, np.float32) > share) * np.float32(1 / (1 - share))
    return steps


def averaged(networks: Sequence[Network]) -> Network:
    """One wider network whose score is the mean of theirs."""
    output = np.r_[np.concatenate([one.output[:-1] for one in networks]), sum(one.output[-1] for one in networks)]
    return Network(
        np.hstack([one.weights for one in networks]),
        np.concatenate([one.bias for one in networks]),
        (output / len(networks)).astype(np.float32),
    )


def fit(bags: Bags, targets: Floats, importance: Floats, settings: Settings, seed: int) -> Network:
    """Adam with weight decay. The weights start at zero, so a feature that was never seen counts for nothing."""
    chance = np.random.default_rng(seed)
    network = Network(
        np.zeros((bags.steps.shape[1], settings.units), np.float32),
        chance.uniform(-0.2, 0.3, settings.units).astype(np.float32),
        np.r_[chance.uniform(0.3, 1, settings.units), -4].astype(np.float32),
    )
    network.weights += chance.normal(0, 0.01, network.weights.shape) * (bags.steps.getnnz(axis=0) > 0)[:, None]
    adam = Adam([network.weights, network.bias, network.output], floor=0.05)
    count = len(targets) // settings.batch + 1
    batches = [part for _ in range(settings.epochs) for part in np.array_split(chance.permutation(len(targets)), count)]
    for number, chosen in enumerate(batches, 1):
        batch = bags[chosen]
        dropped_out(batch.steps, settings.dropout, chance)
        rate = settings.rate * (1 - number / len(batches))
        adam.step(network.gradients(batch, targets[chosen], importance[chosen]), rate)
        network.weights *= 1 - rate * settings.decay
        # A unit can only add doubt. Otherwise an attacker could cancel a step by putting a soothing one beside it.
        network.output[:-1] = network.output[:-1].clip(0)
    return network
