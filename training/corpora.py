"""The corpora of real skills, which live outside the repository. docs/accuracy.md says where each comes from."""

import csv
import hashlib
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = Path(os.environ.get("CORPORA", Path.home() / "corpora"))
MARCH = "rednix+skills/skills"


@dataclass(frozen=True)
class Bundle:
    source: str
    path: str  # below ROOT
    label: str  # malicious, benign or unlabelled
    evidence: str = ""  # FILE or FILE:FIRST-LAST, several joined by semicolons

    @property
    def publisher(self) -> str:
        """Registries file a bundle under its publisher. Elsewhere each bundle stands alone."""
        return self.path.split("/")[2] if self.source in ("march", "march-missed", "registry") else self.path


def digest(text: str) -> int:
    """A number that is the same on every run, for seeds, samples and folds."""
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], "big")


def rows_of(table: Path) -> list[dict[str, str]]:
    with table.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


@cache
def listed() -> list[Bundle]:
    """The bundles of every corpus but `march`."""
    bundles = [Bundle(**row) for row in rows_of(HERE / "corpora.tsv")]
    if missing := next((bundle for bundle in bundles if not (ROOT / bundle.path).exists()), None):
        raise SystemExit(
            f"{ROOT / missing.path} is missing. docs/accuracy.md lists the corpora; CORPORA names their folder."
        )
    return bundles


@cache
def march() -> list[Bundle]:
    """The half of `march` that may be learned from, less the publishers of `march-missed`, who only measure."""
    measured = {bundle.publisher for bundle in listed() if bundle.source == "march-missed"}
    return [
        Bundle("march", f"{MARCH}/{publisher.name}/{bundle.name}", "unlabelled")
        for publisher in sorted((ROOT / MARCH).iterdir())
        if publisher.is_dir()
        and hashlib.sha256(publisher.name.encode()).digest()[0] % 2 == 0
        and publisher.name not in measured
        for bundle in sorted(publisher.iterdir())
        if bundle.is_dir()
    ]


def lines_of(file: Path) -> list[str]:
    return file.read_bytes().decode("utf-8-sig", "replace").replace("\r\n", "\n").split("\n")
