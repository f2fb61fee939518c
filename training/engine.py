"""Runs Assayer's own programs, so that training and measuring see what a scan sees."""

import base64
import json
import os
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from corpora import HERE

Json = dict[str, Any]
Features = NDArray[np.uint32]

PROGRAMS = Path(os.environ.get("ASSAYER_PROGRAMS", HERE.parent / "build/bin"))
WORK = Path(os.environ.get("ASSAYER_TRAINING", HERE.parent / "build/training"))


def features_in(encoded: str) -> Features:
    return np.frombuffer(base64.b64decode(encoded), dtype="<u4")


def _lines_of_json(command: list[str | Path], bundles: Sequence[Path]) -> Iterator[Json]:
    with tempfile.TemporaryFile("w+") as listing:
        listing.writelines(f"{bundle}\n" for bundle in bundles)
        listing.seek(0)
        with subprocess.Popen(command, stdin=listing, stdout=subprocess.PIPE) as program:
            yield from map(json.loads, program.stdout or [])
    if program.returncode:
        raise SystemExit(f"{command[0]} ended with status {program.returncode}")


def passages_of(bundles: Sequence[Path], *model: Path) -> Iterator[Json]:
    """What the engine sees in each bundle's prose: app/passages/main.cpp gives the form."""
    return _lines_of_json([PROGRAMS / "assayer-passages", *model], bundles)


def scan(bundles: Sequence[Path], model: Path) -> Iterator[Json]:
    return _lines_of_json([PROGRAMS / "assayer-cli", "batch", "--list", "/dev/stdin", "--rules", model], bundles)
