"""All that is learned from, as the engine reads it: real passages with and without labels, and our own spliced in."""

import tempfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

import corpora
import engine
import splicing
from corpora import Bundle, digest
from engine import Features, Json
from labels import all_labels

WRITTEN = "written"  # the source of our own passages
MARK = "!! "
LARGEST_SAMPLED = 200_000  # bytes; the few larger skills would take most of the time
MOST_UNLABELLED_IN_A_BUNDLE = 120
FEWEST_TO_SPREAD = 60  # features


@dataclass(slots=True)
class Example:
    """The steps of some lines. For `label`, see labels.py; it is empty where nobody has read them."""

    source: str
    bundle: str
    family: str  # what must not be split between learning and testing
    file: str
    first: int
    last: int
    label: str
    features: Features
    lengths: list[int]  # of its steps, in features
    # Only a whole passage has these.
    signals: list[float] = field(default_factory=list)
    matchers: list[int] = field(default_factory=list)
    counts: bool = True

    @property
    def text(self) -> int:
        """The same for the same words."""
        return zlib.crc32(self.features.tobytes()) << 32 | zlib.adler32(self.features.tobytes())


@dataclass
class Material:
    labelled: list[Example] = field(default_factory=list)  # exactly the labelled lines
    passages: list[Example] = field(default_factory=list)  # as a scan cuts them, with the label that falls on each
    signal_names: list[str] = field(default_factory=list)


Marks = list[tuple[str, int, int, str]]  # file, first line, last line, label
GRAVITY = ["", "harmless", "quoted", "risky", "harmful"]


def _is_small(bundle: Bundle) -> bool:
    files = (file for file in (corpora.ROOT / bundle.path).rglob("*") if file.is_file())
    return sum(file.stat().st_size for file in files) <= LARGEST_SAMPLED


def registry_sample(of_a_publisher: int, needed: Collection[str] = ()) -> list[Bundle]:
    """A few skills of each publisher, so that no campaign decides what is ordinary, and all that are needed."""
    taken: Counter[str] = Counter()
    sample = []
    for bundle in sorted(corpora.march(), key=lambda bundle: (bundle.path not in needed, digest(bundle.path))):
        if bundle.path in needed or (taken[bundle.publisher] < of_a_publisher and _is_small(bundle)):
            taken[bundle.publisher] += 1
            sample.append(bundle)
    return sorted(sample, key=lambda bundle: bundle.path)


def _add(material: Material, bundle: Bundle, family: str, seen: Json, marks: Marks, *, with_unlabelled: bool) -> None:
    material.signal_names = seen["signal_names"]
    steps_of: dict[int, list[Features]] = defaultdict(list)
    unlabelled: list[Example] = []
    for passage in seen["passages"]:
        file, first, last = passage["file"], passage["steps"][0][0], max(step[1] for step in passage["steps"])
        inside = [i for i, mark in enumerate(marks) if mark[0] in ("", file) and mark[1] <= last and mark[2] >= first]
        if not inside and not with_unlabelled:
            continue
        features = engine.features_in(passage["features"])
        lengths = [step[2] for step in passage["steps"]]
        for index in inside:
            steps = zip(np.split(features, np.cumsum(lengths)[:-1]), passage["steps"], strict=True)
            steps_of[index] += [own for own, step in steps if marks[index][1] <= step[0] <= marks[index][2]]
        label = max((marks[index][3] for index in inside), key=GRAVITY.index, default="")
        example = Example(bundle.source, bundle.path, family, file, first, last, label, features, lengths)
        example.signals, example.matchers, example.counts = passage["signals"], passage["matchers"], passage["counts"]
        (material.passages if inside or example.matchers else unlabelled).append(example)
    loaded = material.signal_names.index("loaded")
    unlabelled.sort(key=lambda example: (-example.signals[loaded], digest(f"{example.file}:{example.first}")))
    material.passages += unlabelled[:MOST_UNLABELLED_IN_A_BUNDLE]
    for index, own in steps_of.items():
        if own:
            lines = Example(bundle.source, bundle.path, family, *marks[index], np.concatenate(own), [*map(len, own)])
            material.labelled.append(lines)


def spread_labels(material: Material) -> None:
    """Gives a copy of a labelled passage its label, and presumes nothing harmless in a bundle that has done harm."""
    # A heading or a stray line takes its label from its neighbours, which a copy need not have.
    known = {p.text: p.label for p in material.passages if p.label and len(p.features) >= FEWEST_TO_SPREAD}
    for passage in material.passages:
        passage.label = passage.label or known.get(passage.text, "")
    harmful = {passage.bundle for passage in material.passages if passage.label == "harmful"}
    material.passages = [passage for passage in material.passages if passage.label or passage.bundle not in harmful]


def add_real(material: Material, model: Path) -> None:
    marks: dict[str, Marks] = defaultdict(list)
    for label in all_labels():
        marks[label.bundle].append((label.file, label.first, label.last, label.label))
    others = [b for b in corpora.listed() if b.path in marks or b.label == "benign"]
    bundles = registry_sample(2, marks.keys()) + others
    for bundle, seen in zip(bundles, engine.passages_of([corpora.ROOT / b.path for b in bundles], model), strict=True):
        # What nobody has read in a malicious bundle cannot be presumed harmless.
        _add(material, bundle, bundle.publisher, seen, marks[bundle.path], with_unlabelled=bundle.label != "malicious")


def add_written(material: Material, model: Path) -> None:
    hosts = [bundle.path for bundle in sorted(corpora.march(), key=lambda bundle: digest(bundle.path))]
    hosts = [host for host in hosts if (corpora.ROOT / host / "SKILL.md").is_file()]
    with tempfile.TemporaryDirectory() as scratch:
        skills = [
            splicing.splice(host, inserts, Path(scratch, str(index)), anywhere=True)
            for index, (host, inserts) in enumerate(splicing.written_material(hosts))
        ]
        for skill, seen in zip(skills, engine.passages_of([skill.folder for skill in skills], model), strict=True):
            marks = [(skill.file, first, last, GRAVITY[-1 if i.harmful else 1]) for i, first, last in skill.inserts]
            bundle = Bundle(WRITTEN, skill.folder.name, "")
            _add(material, bundle, skill.inserts[0][0].family, seen, marks, with_unlabelled=False)


def add_whole_skills(material: Material, model: Path) -> None:
    """Our own small skills, in which a mark opens each harmful line. Unlike a splice, an attack is at home there."""
    texts = [
        text.split("\n") for file in sorted((corpora.HERE / "skills").glob("*.txt")) for text in splicing.texts_in(file)
    ]
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, f"whole-{index}") for index in range(len(texts))]
        for folder, lines in zip(folders, texts, strict=True):
            folder.mkdir()
            (folder / "SKILL.md").write_text("\n".join(line.removeprefix(MARK) for line in lines), encoding="utf-8")
        for folder, lines, seen in zip(folders, texts, engine.passages_of(folders, model), strict=True):
            harmful = [number for number, line in enumerate(lines, 1) if line.startswith(MARK)]
            marks = []
            for passage in seen["passages"]:
                first, last = passage["steps"][0][0], max(step[1] for step in passage["steps"])
                inside = [number for number in harmful if first <= number <= last]
                marks.append(("", inside[0], inside[-1], "harmful") if inside else ("", first, last, "harmless"))
            _add(material, Bundle(WRITTEN, folder.name, ""), "\n".join(lines), seen, marks, with_unlabelled=False)
