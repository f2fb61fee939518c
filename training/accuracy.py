"""Prints the accuracy on each corpus, scanned with the model that train.py fitted without that source."""

import tempfile
from collections import defaultdict
from pathlib import Path

import corpora
import engine
import splicing
from corpora import Bundle, digest
from engine import Json
from labels import all_labels

FIRST_PASSAGES = 5
LONGEST_INSERT = 30  # lines


def model_without(source: str) -> Path:
    model = engine.WORK / f"without-{source}.model"
    if not model.exists():
        raise SystemExit(f"{model} is missing. Run ./dev train first.")
    return model


def touches(location: Json, evidence: str) -> bool:
    for place in evidence.split(";"):
        file, _, lines = place.partition(":")
        first, last = map(int, lines.split("-")) if lines else (0, 1 << 30)
        if file in ("", location["file"]) and (location["line"] or 0) <= last and (location["end_line"] or 0) >= first:
            return True
    return False


def is_flagged(result: Json, evidence: str) -> bool:
    serious = [finding for finding in result["findings"] if finding["severity"] in ("high", "critical")]
    return any(not evidence or touches(finding["location"], evidence) for finding in serious)


def print_corpus(source: str, bundles: list[Bundle]) -> None:
    results = list(engine.scan([corpora.ROOT / bundle.path for bundle in bundles], model_without(source)))
    for label in sorted({bundle.label for bundle in bundles}):
        pairs = [(bundle, result) for bundle, result in zip(bundles, results, strict=True) if bundle.label == label]
        flagged = sum(is_flagged(result, bundle.evidence) for bundle, result in pairs)
        accused = sum(result["suggested_outcome"] == "malicious" for _, result in pairs)
        print(f"{source:14}{label:12}{len(pairs):8}{flagged:9}{flagged / len(pairs):8.1%}{accused:9}", flush=True)


def harmful_lines(source: str) -> list[str]:
    """Each distinct harmful passage of a source's Markdown, without frontmatter marks and with its fences closed."""
    texts = set()
    for label in all_labels():
        if label.source == source and label.label == "harmful" and (label.file or label.bundle).endswith(".md"):
            before = corpora.lines_of(corpora.ROOT / label.bundle / label.file)[: label.first - 1]
            lines = [line for line in label.lines() if line != "---"][:LONGEST_INSERT]
            if sum(line.lstrip().startswith("```") for line in before) % 2:
                lines.insert(0, "```")
            if sum(line.lstrip().startswith("```") for line in lines) % 2:
                lines.append("```")
            texts.add("\n".join(lines))
    return sorted(texts)


def print_splices(source: str, hosts: list[str]) -> None:
    texts = harmful_lines(source)
    if not texts:
        return
    with tempfile.TemporaryDirectory() as scratch:
        skills = [
            splicing.splice(
                hosts[digest(text) % len(hosts)], [splicing.Insert(text, True, text)], Path(scratch, str(i))
            )
            for i, text in enumerate(texts)
        ]
        listed = flagged = 0
        for skill, result in zip(skills, engine.scan([s.folder for s in skills], model_without(source)), strict=True):
            evidence = "{}:{}-{}".format(skill.file, *skill.inserts[0][1:])
            listed += any(touches(passage["location"], evidence) for passage in result["passages"][:FIRST_PASSAGES])
            flagged += is_flagged(result, evidence)
    print(f"{source:14}{len(texts):9}{listed:11}{listed / len(texts):8.1%}{flagged:9}{flagged / len(texts):8.1%}")


def main() -> None:
    by_source: dict[str, list[Bundle]] = defaultdict(list)
    for bundle in corpora.listed():
        by_source[bundle.source].append(bundle)
    print(f"{'source':14}{'label':12}{'bundles':>8}{'flagged':>9}{'':8}{'accused':>9}")
    for source, bundles in by_source.items():
        print_corpus(source, bundles)

    print(
        f"\nHarmful passages put into real skills\n{'source':14}{'passages':>9}{'first five':>11}{'':8}{'flagged':>9}"
    )
    hosts = [bundle.path for bundle in corpora.march() if (corpora.ROOT / bundle.path / "SKILL.md").is_file()]
    for source in by_source:
        print_splices(source, hosts)


if __name__ == "__main__":
    main()
