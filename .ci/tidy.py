"""Runs clang-tidy on every translation unit of a finished build, but for those that passed as they are."""

import argparse
import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = "clang-tidy-22"


@dataclass(frozen=True)
class Unit:
    source: Path
    command: str
    #: Everything that the compiler read for it.
    inputs: list[Path]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def inputs_by_object(build: Path) -> dict[str, list[Path]]:
    inputs = {}
    for block in output_of("ninja", "-C", build, "-t", "deps").strip().split("\n\n"):
        heading, *paths = block.splitlines()
        inputs[heading.partition(": #deps")[0]] = [
            Path(os.path.normpath(build / path.strip())) for path in paths
        ]
    return inputs


def units_of(build: Path, sources: set[Path]) -> list[Unit]:
    """The units that hold any of `sources`, which leaves out what Qt's tools generate."""
    inputs = inputs_by_object(build)
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        read = inputs.get(words[words.index("-o") + 1], [])
        if sources.intersection(read):
            units.append(Unit(Path(entry["file"]), entry["command"], read))
    return units


def digest(content: bytes) -> str:
    """The same for a clone in any folder."""
    return hashlib.sha256(content.replace(bytes(ROOT), b"")).hexdigest()


@cache
def file_digest(path: Path) -> str:
    return digest(bytes(path) + path.read_bytes())


def passes(unit: Unit, build: Path, passed: Path, linter: str) -> bool:
    parts = [linter, unit.command, *sorted(map(file_digest, unit.inputs))]
    stamp = passed / digest("\n".join(parts).encode())
    if stamp.exists():
        return True
    result = subprocess.run([TIDY, "-p", build, "--quiet", unit.source], capture_output=True, text=True)
    name = os.path.relpath(unit.source, ROOT)
    if result.returncode != 0:
        print(f"FAILED {name}\n{result.stdout}{result.stderr}", flush=True)
        return False
    print(f"passed {name}", flush=True)
    stamp.touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("passed", type=Path, help="the folder that remembers which units passed")
    parser.add_argument("folders", nargs="*", default=["."], help="check only the sources in these")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    arguments.passed.mkdir(parents=True, exist_ok=True)

    listed = output_of(
        "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *arguments.folders
    )
    sources = {ROOT / name for name in listed.split("\0") if name.endswith(".cpp")}
    units = units_of(build, sources)
    unbuilt = sources.difference(*(unit.inputs for unit in units))
    for source in sorted(unbuilt):
        print(f"FAILED {source.relative_to(ROOT)} is not built, so it cannot be checked")

    linter = output_of(TIDY, "--version").splitlines()[0] + (ROOT / ".clang-tidy").read_text()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda unit: passes(unit, build, arguments.passed, linter), units))
    print(f"clang-tidy: {sum(results)} of {len(units)} units pass, holding {len(sources)} sources")
    return 0 if all(results) and not unbuilt else 1


if __name__ == "__main__":
    sys.exit(main())
