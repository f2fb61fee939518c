"""Labels on real passages. Each is a reference into a corpus, so the repository holds none of their text."""

import hashlib
from dataclasses import dataclass
from functools import cache

from corpora import HERE, ROOT, lines_of, rows_of


@dataclass(frozen=True)
class Label:
    source: str
    bundle: str
    file: str  # in the bundle; empty where the bundle is one file
    first: int
    last: int
    sha256: str  # the start of the hash of those lines
    label: str  # harmful, risky, quoted or harmless
    kind: str  # of harm

    def lines(self) -> list[str]:
        return lines_of(ROOT / self.bundle / self.file)[self.first - 1 : self.last]


def hash_of(lines: list[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:12]


@cache
def all_labels() -> list[Label]:
    labels = [
        Label(table.stem, r["bundle"], r["file"], int(r["first"]), int(r["last"]), r["sha256"], r["label"], r["kind"])
        for table in sorted((HERE / "labels").glob("*.tsv"))
        for r in rows_of(table)
    ]
    if changed := next((label for label in labels if hash_of(label.lines()) != label.sha256), None):
        raise SystemExit(f"{changed.bundle}/{changed.file}:{changed.first} is not the text that was labelled.")
    return labels
