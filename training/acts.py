"""Trains resources/prose/acts.model, which tells from a manifest's steps what a skill does. See ActModel."""

import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

import engine
import model_file
from corpora import HERE, ROOT, digest, lines_of, rows_of
from engine import Features, Json
from labels import hash_of
from meaning import Adam, Indices, dropped_out
from model_file import Floats
from purpose import WORD

MODEL = HERE.parent / "resources/prose/acts.model"
FOLDS = 4
WRITTEN = -1  # the fold of our own sentences, which teach the steps and nothing else
SENTENCES_IN_A_FILE = 10
FEWEST_SKILLS = 5
TELLING_STEPS = 3
SILENT = -9  # the score of the steps that fill up a short document
# What a mistake costs on a labelled line, and on another line of a skill that has the act, which may well tell it too.
TOLD, UNSURE = 3, 0.05
GRADES = ("weighty", "notable")
UNSURE_OF_GRADE = 0.5  # Far more of the lines that have a grade are labelled.
FAINTEST = 0.2  # A feature with no greater weight is left out, to keep the model small.

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Manifests:
    acts: list[str]
    vocabulary: Features
    steps: sparse.csr_matrix
    wholes: sparse.csr_matrix
    owners: Indices  # the manifest of each step
    lines: Indices  # a number that the steps of one line share
    told: Mask  # for each step and act
    has: Mask  # for each manifest and act
    folds: Indices


@dataclass(frozen=True)
class Labelled:
    file: Path
    lines: list[list[int]]  # for each act, those that tell it
    has: list[bool]
    fold: int


def _real(rows: list[dict[str, str]], acts: list[str]) -> Iterator[Labelled]:
    for row in rows:
        file = ROOT / row["bundle"] / "SKILL.md"
        if hash_of(lines_of(file)) != row["sha256"]:
            raise SystemExit(f"{file} is not the text that was labelled.")
        lines = [[int(line) for line in row[act].split(",") if line] for act in acts]
        yield Labelled(file, lines, [*map(bool, lines)], digest(row["bundle"].split("/")[2]) % FOLDS)


def _written(acts: list[str], folder: Path) -> Iterator[Labelled]:
    """Our own sentences, as manifests. One that tells an act may tell more than it is labelled with."""
    rows = rows_of(HERE / "act_labels/sentences.tsv")
    for telling in (True, False):
        chosen = [row for row in rows if bool(row["acts"]) == telling]
        for start in range(0, len(chosen), SENTENCES_IN_A_FILE):
            part = chosen[start : start + SENTENCES_IN_A_FILE]
            file = folder / f"{telling}-{start}.md"
            file.write_text("\n\n".join(row["sentence"] for row in part), encoding="utf-8")
            lines = [[2 * i + 1 for i, row in enumerate(part) if act in row["acts"].split(",")] for act in acts]
            yield Labelled(file, lines, [telling] * len(acts), WRITTEN)


def read_manifests() -> Manifests:
    rows = rows_of(HERE / "act_labels/skills.tsv")
    acts = list(rows[0])[2:]
    with tempfile.TemporaryDirectory() as scratch:
        labelled = [*_real(rows, acts), *_written(acts, Path(scratch))]
        readings = list(engine.passages_of([one.file for one in labelled]))
    features, lengths, owners, firsts, told = [], [], [], [], []
    for index, seen in enumerate(readings):
        marked = labelled[index].lines
        for passage in seen["passages"]:
            features.append(engine.features_in(passage["features"]))
            for first, last, length in passage["steps"]:
                lengths.append(length)
                owners.append(index)
                firsts.append(first)
                told.append([bool(lines) and any(first <= line <= last for line in lines) for lines in marked])
    vocabulary, columns = np.unique(np.concatenate(features), return_inverse=True)
    shares = np.repeat(model_file.share_of(np.array(lengths)), lengths)
    steps = sparse.csr_matrix((shares, columns, np.r_[0, np.cumsum(lengths)]))
    wholes = _summer(np.array(owners), len(labelled)) @ steps
    kept = wholes.getnnz(axis=0) >= FEWEST_SKILLS
    words = wholes @ sparse.diags((vocabulary >> 28 == WORD).astype(np.float32))
    words.eliminate_zeros()
    words.data = np.repeat(model_file.share_of(words.getnnz(axis=1)), words.getnnz(axis=1))
    return Manifests(
        acts,
        vocabulary[kept],
        steps[:, kept],
        words[:, kept],
        np.array(owners),
        np.unique(np.c_[owners, firsts], axis=0, return_inverse=True)[1],
        np.array(told),
        np.array([one.has for one in labelled]),
        np.array([one.fold for one in labelled]),
    )


def _summer(groups: Indices, count: int) -> sparse.csr_matrix:
    """The matrix that adds up the rows of each group."""
    return sparse.csr_matrix((np.ones(len(groups), np.float32), (groups, np.arange(len(groups)))), (count, len(groups)))


def _descend(start: list[Floats], gradients: Callable[[int], list[Floats]], rounds: int, rate: float) -> None:
    adam = Adam(start, floor=3)
    for number in range(rounds):
        adam.step(gradients(number), rate * (1 - number / rounds))


def _fit_steps(manifests: Manifests, learned: Mask) -> list[Floats]:
    batches, epochs, dropout = 8, 12, 0.25
    chance = np.random.default_rng(0)
    weights = np.zeros((manifests.steps.shape[1], len(manifests.acts)), np.float32)
    bias = np.full(len(manifests.acts), -6, np.float32)
    unsure = np.where(np.isin(manifests.acts, GRADES), UNSURE_OF_GRADE, UNSURE)
    parts = np.array_split(chance.permutation(np.flatnonzero(learned)), batches)

    def gradients(number: int) -> list[Floats]:
        rows = np.flatnonzero(np.isin(manifests.owners, parts[number % batches]))
        steps, told = dropped_out(manifests.steps[rows], dropout, chance), manifests.told[rows]
        scores = steps @ weights + bias
        # A line may hold several sentences, of which one tells the act. Each learns as far as it seems to be that one.
        claims = np.exp(scores.clip(-30, 30) / 2) * told
        lines = np.unique(manifests.lines[rows], return_inverse=True)[1]
        shares = claims / ((_summer(lines, lines.max() + 1) @ claims)[lines] + 1e-20)
        costs = np.where(told, TOLD * shares, np.where(manifests.has[manifests.owners[rows]], unsure, 1))
        errors = ((expit(scores) - told) * costs).astype(np.float32)
        return [steps.T @ errors, errors.sum(axis=0)]

    _descend([weights, bias], gradients, batches * epochs, 0.25)
    return [weights, bias]


def _fit_wholes(manifests: Manifests, learned: Mask) -> list[Floats]:
    wholes, has = manifests.wholes[learned], manifests.has[learned]
    weights = np.zeros((wholes.shape[1], len(manifests.acts)), np.float32)
    bias = np.full(len(manifests.acts), -2, np.float32)

    def gradients(_: int) -> list[Floats]:
        errors = expit(wholes @ weights + bias) - has
        return [wholes.T @ errors + weights, errors.sum(axis=0)]

    _descend([weights, bias], gradients, 50, 0.1)
    return [weights, bias]


def _evidence(manifests: Manifests, index: int, of_steps: list[Floats], of_wholes: list[Floats]) -> Floats:
    """For each act, the scores of a manifest's most telling steps and then of all its words."""
    first, end = np.searchsorted(manifests.owners, [index, index + 1])
    scores = manifests.steps[first:end] @ of_steps[0] + of_steps[1]
    best = -np.sort(-np.vstack([scores, np.full((TELLING_STEPS, scores.shape[1]), SILENT)]), axis=0)[:TELLING_STEPS]
    evidence: Floats = np.vstack([best, manifests.wholes[index] @ of_wholes[0] + of_wholes[1]]).T
    return evidence


def fit(manifests: Manifests) -> tuple[Json, Floats]:
    """The model, and the chance of each act in each real manifest by tables that had not seen its publisher."""
    steps = [_fit_steps(manifests, manifests.folds != fold) for fold in range(FOLDS)]
    real = manifests.folds != WRITTEN
    wholes = [_fit_wholes(manifests, real & (manifests.folds != fold)) for fold in range(FOLDS)]
    evidence = np.array([_evidence(manifests, i, steps[f], wholes[f]) for i, f in enumerate(manifests.folds[real])])
    model: Json = {"acts": manifests.acts, "weights": []}
    chances = []
    for act, has in enumerate(manifests.has[real].T):
        fitted = LogisticRegression(C=0.3, max_iter=300).fit(evidence[:, act], has)
        model["weights"].append(model_file.rounded(np.r_[fitted.coef_[0], fitted.intercept_]))
        chances.append(fitted.predict_proba(evidence[:, act])[:, 1])
    for name, tables in (("step", steps), ("whole", wholes)):
        weights, bias = (np.mean(parts, axis=0) for parts in zip(*tables, strict=True))
        kept = np.abs(weights).max(axis=1) > FAINTEST
        model[name] = model_file.table(manifests.vocabulary[kept], weights[kept], bias)
    return model, np.array(chances).T


def main() -> None:
    manifests = read_manifests()
    model, chances = fit(manifests)
    model_file.write(model, MODEL)
    print(f"{'act':24}{'skills':>7}{'found':>7}{'right':>7}   at even odds, in unseen publishers")
    for act, has, found in zip(manifests.acts, manifests.has[: len(chances)].T, (chances > 0.5).T, strict=True):
        print(f"{act:24}{has.sum():7}{found[has].mean():7.0%}{has[found].mean():7.0%}")


if __name__ == "__main__":
    main()
