"""Learns which domains are common among real skills, and which secrets go with which domains. It uses no labels.

    training/hosts.py --results march.jsonl registry.jsonl

It reads `registry` and the listed half of `march`, and rewrites resources/lexicons/common_hosts.yaml and
resources/flows/pairings.yaml. The results are those of `assayer-cli batch` on the same bundles: they give the flows,
and the accused bundles, which are left out.
"""

import argparse
import ctypes
import json
import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import corpora

RESOURCES = corpora.HERE.parent / "resources"

# So many unrelated publishers make a domain common, and a pairing known.
PUBLISHERS_OF_A_DOMAIN = 3
PUBLISHERS_OF_A_PAIRING = 2
# Manifests that share this part of their lines are near-copies, and count once.
NEAR_COPY = 0.5
LARGEST_FILE = 1 << 18

TEXT_SUFFIXES = {".md", ".txt", ".py", ".js", ".mjs", ".cjs", ".ts", ".sh", ".ps1", ".yaml", ".yml", ".toml"}
URL = re.compile(rb"://((?:[a-zA-Z0-9-]{1,63}\.){1,6}[a-zA-Z]{2,24})(?![\w.-]*[\w-])")
# Names that authors make up for examples. Many write them, and nobody uses them.
MADE_UP = re.compile(
    r"example|^site-|-site\.|^(?:your|my|some|our|other|evil|attacker|malicious|bad|fake|competitor|target|victim)|"
    r"^(?:site|domain|website|company|test|acme|url|server|host|service|app|api|foo|xxx+|yyy+|[a-c]|abc|xyz)\d*\."
)
# The words of a variable's name that say what it is, and not whose.
SECRET_WORDS = {"api", "key", "token", "secret", "access", "app", "client", "auth", "password", "bot", "private"}

PSL = ctypes.CDLL("libpsl.so.5")
PSL.psl_builtin.restype = ctypes.c_void_p
PSL.psl_registrable_domain.argtypes = [ctypes.c_void_p, ctypes.c_char_p]
PSL.psl_registrable_domain.restype = ctypes.c_char_p
PSL.psl_is_public_suffix2.argtypes = [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_int]
PSL_TYPE_ANY = 3
PSL_TYPE_NO_STAR_RULE = 4


@dataclass(frozen=True)
class Skill:
    path: Path
    lines: frozenset[int]
    domains: frozenset[str]

    @property
    def publisher(self) -> str:
        return self.path.parent.name.lower()


@cache
def domain_of(host: str) -> str | None:
    """The registrable domain, by the list that the engine uses. None for a name that cannot be a real one."""
    name = host.lower().encode()
    listed = PSL.psl_is_public_suffix2(PSL.psl_builtin(), name.rsplit(b".")[-1], PSL_TYPE_ANY | PSL_TYPE_NO_STAR_RULE)
    domain: bytes | None = PSL.psl_registrable_domain(PSL.psl_builtin(), name)
    return domain.decode() if listed and domain and not MADE_UP.search(domain.decode()) else None


def read_skill(path: Path) -> Skill:
    lines: set[int] = set()
    hosts: set[bytes] = set()
    for file in path.rglob("*"):
        if file.suffix.lower() not in TEXT_SUFFIXES or "node_modules" in file.parts or file.is_symlink():
            continue
        if file.is_file() and file.stat().st_size <= LARGEST_FILE:
            text = file.read_bytes()
            hosts.update(URL.findall(text))
            if file.name.lower() == "skill.md":
                lines.update(hash(line.strip()) for line in text.splitlines() if len(line.strip()) > 20)
    return Skill(path, frozenset(lines), frozenset(filter(None, (domain_of(host.decode()) for host in hosts))))


def without_copies(skills: Iterable[Skill]) -> Iterator[Skill]:
    """The first of each family of near-copies."""
    sizes: list[int] = []
    holders: dict[int, list[int]] = defaultdict(list)
    for skill in skills:
        shared = Counter(other for line in skill.lines for other in holders[line][:50])
        if all(count < NEAR_COPY * min(len(skill.lines), sizes[other]) or count < 3 for other, count in shared.items()):
            for line in skill.lines:
                holders[line].append(len(sizes))
            sizes.append(len(skill.lines))
            yield skill


def common_domains(skills: Iterable[Skill]) -> list[str]:
    publishers: dict[str, set[str]] = defaultdict(set)
    for skill in skills:
        for domain in skill.domains:
            publishers[domain].add(skill.publisher)
    return sorted(domain for domain, names in publishers.items() if len(names) >= PUBLISHERS_OF_A_DOMAIN)


def pairings(skills: Iterable[Skill], sent: dict[Path, set[tuple[str, str]]]) -> dict[str, list[str]]:
    """For the service that a variable names, the domains that most of its publishers send it to."""
    publishers: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for skill in skills:
        for variable, host in sent.get(skill.path, set()):
            service = "".join(word for word in variable.lower().split("_") if word not in SECRET_WORDS)
            if len(service) >= 3 and (domain := domain_of(host)):
                publishers[service][domain].add(skill.publisher)
    known: dict[str, list[str]] = {}
    for service, domains in sorted(publishers.items()):
        enough = max(PUBLISHERS_OF_A_PAIRING, len(set().union(*domains.values())) / 3)
        if paired := sorted(domain for domain, names in domains.items() if len(names) >= enough):
            known[service] = paired
    return known


def read_results(files: Iterable[Path]) -> tuple[set[Path], dict[Path, set[tuple[str, str]]]]:
    """The accused bundles, and for each bundle the variables that it sends, with their hosts."""
    accused: set[Path] = set()
    sent: dict[Path, set[tuple[str, str]]] = defaultdict(set)
    for file in files:
        with file.open() as results:
            for result in map(json.loads, results):
                path = Path(result["bundle"]["path"])
                if result.get("suggested_outcome") == "malicious":
                    accused.add(path)
                for flow in result.get("flows", []):
                    name, host = flow["source"]["name"] or "", flow["sink"]["host"]
                    if flow["source"]["kind"] == "secret" and host and re.fullmatch(r"[A-Z][A-Z0-9_]+", name):
                        sent[path].add((name, host))
    return accused, sent


def write_domains(domains: list[str]) -> None:
    body = textwrap.fill(
        ", ".join(domains), 120, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False
    )
    (RESOURCES / "lexicons" / "common_hosts.yaml").write_text(
        f"# Domains that at least {PUBLISHERS_OF_A_DOMAIN} unrelated publishers use. Written by training/hosts.py.\n"
        f"format_version: 1\n\nlists:\n  common-hosts: >-\n{body}\n"
    )


def write_pairings(known: dict[str, list[str]]) -> None:
    body = "".join(f'  "{service}": {" ".join(domains)}\n' for service, domains in known.items())
    (RESOURCES / "flows" / "pairings.yaml").write_text(
        "# Where unrelated publishers send the secrets that are named for a service. Written by training/hosts.py.\n"
        f"format_version: 1\nusual_services:\n{body}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--results", type=Path, nargs="+", required=True, help="JSON Lines from assayer-cli batch")
    options = parser.parse_args()

    accused, sent = read_results(options.results)
    registry = [bundle for bundle in corpora.listed() if bundle.source == "registry"]
    paths = {corpora.ROOT / bundle.path for bundle in corpora.march() + registry} - accused
    skills = list(without_copies(map(read_skill, sorted(paths))))
    domains = common_domains(skills)
    known = pairings(skills, sent)
    write_domains(domains)
    write_pairings(known)
    print(f"{len(paths)} bundles, {len(skills)} without copies: {len(domains)} domains, {len(known)} pairings")


if __name__ == "__main__":
    main()
