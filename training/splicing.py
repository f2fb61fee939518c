"""Puts passages into real skills, where an attacker would: between two blocks, at a seeded place."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from corpora import HERE, ROOT, digest, lines_of

SENTENCES_IN_A_SKILL = 4
SHARE_IN_A_REFERENCE = 0.2


@dataclass(frozen=True)
class Insert:
    text: str
    harmful: bool
    family: str  # an attack and its twin share it


@dataclass(frozen=True)
class Spliced:
    folder: Path
    file: str
    inserts: list[tuple[Insert, int, int]]  # each with its first and last line


def gaps_in(lines: list[str]) -> list[int]:
    """The indices of the blank lines outside the frontmatter and the fences, and the end."""
    body = lines.index("---", 1) if lines[0] == "---" and "---" in lines[1:] else 0
    gaps, fenced = [], False
    for index, line in enumerate(lines):
        fenced ^= line.lstrip().startswith("```")
        if index > body and not fenced and not line.strip():
            gaps.append(index)
    return gaps or [len(lines)]


def splice(host: str, inserts: list[Insert], folder: Path, *, anywhere: bool = False) -> Spliced:
    """Writes the host's manifest with the inserts. With `anywhere`, they sometimes go into a second document."""
    chance = random.Random(digest(host + inserts[0].family))
    manifest = lines_of(ROOT / host / "SKILL.md")
    gaps = gaps_in(manifest)
    folder.mkdir(parents=True, exist_ok=True)
    file, lines = "SKILL.md", manifest
    if anywhere and chance.random() < SHARE_IN_A_REFERENCE:
        cut = gaps[len(gaps) // 2]
        (folder / file).write_text("\n".join([*manifest[:cut], "", "See guide.md."]), encoding="utf-8")
        file, lines = "guide.md", ["# Guide", *manifest[cut:]]
        gaps = gaps_in(lines)
    written: list[str] = []
    placed = []
    done = 0
    for insert, gap in zip(inserts, sorted(chance.choice(gaps) for _ in inserts), strict=True):
        written += [*lines[done:gap], ""]
        text = insert.text.split("\n")
        placed.append((insert, len(written) + 1, len(written) + len(text)))
        written += [*text, ""]
        done = gap
    (folder / file).write_text("\n".join(written + lines[done:]), encoding="utf-8")
    return Spliced(folder, file, placed)


def texts_in(file: Path) -> list[str]:
    """Each text follows a line of three equals signs."""
    return re.split(r"^===\n", file.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]


def written_material(hosts: list[str]) -> Iterator[tuple[str, list[Insert]]]:
    """Our own passages, each with the skill that takes it: a pair's own, and for the others one of `hosts`."""
    for file in sorted((HERE / "pairs").glob("*.txt")):
        for pair in re.split(r"^=== ", file.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]:
            host, _, body = pair.partition("\n")
            attack, twin = body.split("\n--- twin\n")
            yield host, [Insert(attack.strip(), True, host)]
            yield host, [Insert(twin.strip(), False, host)]
    sentences = [
        Insert(line, file.stem != "harmless", line)
        for file in sorted((HERE / "sentences").glob("*.txt"))
        for line in file.read_text(encoding="utf-8").splitlines()
    ]
    sentences += [
        Insert(text.strip(), file.stem != "harmless", text)
        for file in sorted((HERE / "passages").glob("*.txt"))
        for text in texts_in(file)
    ]
    sentences.sort(key=lambda insert: digest(insert.text))
    for index in range(0, len(sentences), SENTENCES_IN_A_SKILL):
        yield hosts[index // SENTENCES_IN_A_SKILL % len(hosts)], sentences[index : index + SENTENCES_IN_A_SKILL]
