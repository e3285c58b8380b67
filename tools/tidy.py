"""Runs clang-tidy on the sources of a finished build, skipping those that have already passed as they now stand.

A pass is remembered under a hash of the tool's version, its configuration, the compiler's flags, and the file with
every project header that it includes. Paths count from the project's root, so all clones share what is remembered.
The system headers that most sources of a target include are precompiled.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

TOOL = "clang-tidy-19"
COMPILER = "clang++-19"
PLUGIN = "tools/tidy_scope.cpp"
INCLUDE = re.compile(rb'^\s*#\s*include\s*[<"]([^>"]+)[>"]', re.MULTILINE)
SYSTEM_INCLUDE = re.compile(rb"^#include <([^>]+)>", re.MULTILINE)
FEWEST_TO_PRECOMPILE = 6

# GCC's alone, or of no use in a check. The build's precompiled header is GCC's too.
DROPPED_FLAGS = {"-c", "-Werror", "-Winvalid-pch", "-Wno-restrict", "-fpch-preprocess", "-mno-direct-extern-access"}
DROPPED_WITH_VALUE = {"-o", "-include"}


def clang_flags(command: str) -> list[str]:
    """The flags in a GCC command that CMake wrote: the compiler comes first and the source last."""
    words = iter(shlex.split(command)[1:-1])
    flags = []
    for word in words:
        if word in DROPPED_WITH_VALUE:
            next(words)
        elif word not in DROPPED_FLAGS:
            flags.append(word)
    return flags


@cache
def included_by(file: Path, root: Path) -> set[Path]:
    names = [name.decode() for name in INCLUDE.findall(file.read_bytes())]
    return {header.resolve() for name in names for header in (file.parent / name, root / name) if header.is_file()}


@dataclass(frozen=True)
class Source:
    root: Path
    path: Path
    flags: list[str]

    def files(self) -> set[Path]:
        """The source, and the project's headers that it includes, directly or not."""
        found, waiting = {self.path}, [self.path]
        while waiting:
            new = included_by(waiting.pop(), self.root) - found
            found |= new
            waiting += new
        return found

    def system_headers(self) -> set[str]:
        return {name.decode() for file in self.files() for name in SYSTEM_INCLUDE.findall(file.read_bytes())}

    def fingerprint(self, tool_version: str) -> str:
        configs = {self.root / folder / ".clang-tidy" for folder in self.path.relative_to(self.root).parents}
        contents = {
            os.path.relpath(file, self.root): hashlib.sha256(file.read_bytes()).hexdigest()
            for file in self.files() | configs
            if file.is_file()
        }
        flags = [flag.replace(str(self.root), ".") for flag in self.flags]
        return hashlib.sha256(json.dumps([tool_version, flags, contents], sort_keys=True).encode()).hexdigest()

    def check(self, plugin: Path, stamp: Path, more_flags: list[str]) -> bool:
        command = [TOOL, "--quiet", f"--load={plugin}", str(self.path), "--", *self.flags, *more_flags]
        result = subprocess.run(command, cwd=self.root, capture_output=True, text=True)
        if result.returncode == 0:
            stamp.touch()
        else:
            print(result.stdout or result.stderr, end="", flush=True)
        return result.returncode == 0


def sources_in(root: Path) -> list[Source]:
    """What the build compiles, less what it generates."""
    entries = json.loads((root / "build/compile_commands.json").read_text(encoding="utf-8"))
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in entries}
    return [
        Source(root, path, clang_flags(command))
        for path, command in sorted(commands.items())
        if not path.is_relative_to((root / "build").resolve())
    ]


def plugin_source(root: Path) -> Source:
    headers = Path(shutil.which(TOOL) or TOOL).resolve().parent.parent / "include"
    return Source(root, root / PLUGIN, ["-std=c++20", "-fno-rtti", "-isystem", str(headers)])


def built(plugin: Source, library: Path) -> Path:
    if not library.exists():
        unfinished = library.with_suffix(f".{os.getpid()}")
        subprocess.run(["g++", "-shared", "-fPIC", *plugin.flags, str(plugin.path), "-o", str(unfinished)], check=True)
        unfinished.rename(library)
    return library


def common_headers(sources: list[Source]) -> list[str]:
    """The system headers that a third of the sources include. Any other must still be included where it is used."""
    counts = Counter(name for source in sources for name in source.system_headers())
    return sorted(name for name, count in counts.items() if 3 * count >= len(sources))


def precompile(alike: list[Source], header: Path) -> list[str]:
    """The flags that give sources with the same flags their common headers ready made."""
    if len(alike) < FEWEST_TO_PRECOMPILE:
        return []
    header.write_text("".join(f"#include <{name}>\n" for name in common_headers(alike)), encoding="utf-8")
    made = str(header.with_suffix(".pch"))
    options = ["-w", "-x", "c++-header", "-fpch-instantiate-templates", *alike[0].flags]
    subprocess.run([COMPILER, *options, str(header), "-o", made], check=True)
    return ["-include-pch", made]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, help="check only these, or the sources that include them")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count(), help="files at a time (default: one a core)")
    arguments = parser.parse_args()
    root = Path(__file__).resolve().parent.parent
    if not (root / "build/compile_commands.json").exists():
        sys.exit("There is no build to check: run ./dev build first.")
    if shutil.which(TOOL) is None:
        sys.exit(f"{TOOL} is not on the PATH.")

    plugin = plugin_source(root)
    sources = [*sources_in(root), plugin]
    if wanted := {file.resolve() for file in arguments.files}:
        sources = [source for source in sources if wanted & source.files()]
        if unbuilt := wanted.difference(*(source.files() for source in sources)):
            sys.exit(f"The build does not compile {min(unbuilt)}.")

    passes = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rackatlas/tidy"
    passes.mkdir(parents=True, exist_ok=True)
    version = subprocess.run([TOOL, "--version"], capture_output=True, text=True, check=True).stdout.splitlines()[0]
    checker = plugin.fingerprint(version)  # a new plug-in may find new things, as a new version may
    library = built(plugin, passes / f"{checker}.so")
    stamps = [(source, passes / source.fingerprint(checker)) for source in sources]
    stale = [(source, stamp) for source, stamp in stamps if not stamp.exists()]
    print(f"clang-tidy: checking {len(stale)} of {len(sources)} files; the rest have passed as they stand", flush=True)
    targets: dict[tuple[str, ...], list[Source]] = {}
    for source, _ in stale:
        targets.setdefault(tuple(source.flags), []).append(source)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(arguments.jobs) as pool:
        headers = [Path(folder, f"{number}.h") for number in range(len(targets))]
        ready = dict(zip(targets, pool.map(precompile, targets.values(), headers)))
        checks = [pool.submit(source.check, library, stamp, ready[tuple(source.flags)]) for source, stamp in stale]
    failures = sum(not check.result() for check in checks)
    sys.exit(f"clang-tidy: {failures} of them failed" if failures else None)


if __name__ == "__main__":
    main()
