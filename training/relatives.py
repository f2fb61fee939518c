"""usage: python3 training/relatives.py INDEX LIST_OF_SKILLS SEED

Puts two to six lines, taken from other skills, at one or two random places in the SKILL.md of 100 random skills of the
index. Counts how often `relatives` names the original, and exactly those lines. Each copy has no _meta.json.
"""

import json
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

CLI = Path(__file__).resolve().parent.parent / "build/bin/assayer-cli"


def lines_of(skill: Path) -> list[bytes]:
    return (skill / "SKILL.md").read_bytes().split(b"\n")


def doctor(skill: Path, others: list[Path], chance: random.Random) -> tuple[list[bytes], set[int]]:
    """The lines of the doctored SKILL.md, and the numbers of those that were put in."""
    own = lines_of(skill)
    lines = [(line, False) for line in own]
    for _ in range(chance.randint(1, 2)):
        foreign: list[bytes] = []
        while len(foreign) < 3:
            foreign = [line for line in lines_of(chance.choice(others)) if len(line.strip()) > 20 and line not in own]
        at = chance.randint(min(4, len(lines)), len(lines))
        lines[at:at] = [(line.replace(b"\r", b""), True) for line in chance.sample(foreign, chance.randint(2, 3))]
    return [line for line, _ in lines], {number for number, (_, new) in enumerate(lines, 1) if new}


def main(index: str, listed: str, seed: str) -> None:
    chance = random.Random(seed)
    skills = [Path(line) for line in Path(listed).read_text().splitlines() if Path(line, "SKILL.md").is_file()]
    named = first = 0
    times = []
    for skill in chance.sample(skills, 100):
        with tempfile.TemporaryDirectory() as scratch:
            copy = Path(scratch, "copy")
            shutil.copytree(skill, copy, symlinks=True)
            (copy / "_meta.json").unlink(missing_ok=True)
            lines, inserted = doctor(skill, skills, chance)
            (copy / "SKILL.md").unlink()
            (copy / "SKILL.md").write_bytes(b"\n".join(lines))
            start = time.perf_counter()
            output = subprocess.run([CLI, "relatives", index, copy], capture_output=True, check=True).stdout
            times.append(1000 * (time.perf_counter() - start))
        relatives = json.loads(output)["relatives"]
        original: dict[str, Any] = next((one for one in relatives if one["path"] == str(skill)), {})
        places = original.get("added") or []
        added = {n for place in places for n in range(place["line"] or 0, (place["end_line"] or 0) + 1)}
        if {n for n in added if lines[n - 1].strip()} == inserted and {p["file"] for p in places} == {"SKILL.md"}:
            named += 1
            first += relatives[0] is original
        else:
            print("Missed:", skill, "(not named)" if not original else "(other lines)")
    print(f"The original and the lines: {named} of 100, as the nearest: {first}")
    print(f"Milliseconds: median {statistics.median(times):.0f}, 95th {sorted(times)[94]:.0f}, most {max(times):.0f}")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
