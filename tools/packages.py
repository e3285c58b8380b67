"""Fetches packages by name and unpacks each into a folder of that name. Delete the folder to fetch it afresh."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / "build" / "sources"

# Given a package and an empty folder to work in, leaves the package's files in a folder and returns it.
Unpacker = Callable[[str, Path], Path]


def run(folder: Path, *command: str | Path) -> None:
    if shutil.which(command[0]) is None:
        sys.exit(f"Baking needs {command[0]}, which is not on the PATH.")
    if subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL).returncode != 0:
        sys.exit("Failed: " + " ".join(map(str, command)))


def npm(package: str, work: Path) -> Path:
    run(work, "npm", "pack", "--loglevel=error", package)
    run(work, "tar", "-xzf", next(work.glob("*.tgz")))
    return work / "package"


def debian(package: str, work: Path) -> Path:
    run(work, "apt-get", "download", package)
    run(work, "dpkg", "-x", next(work.glob("*.deb")), "root")
    return work / "root"


def conda(package: str, work: Path) -> Path:
    prefix = work / "prefix"
    run(work, "micromamba", "create", "--yes", "--quiet", "--no-deps", "-c", "conda-forge", "-p", prefix, package)
    return prefix


def fetch(unpack: Unpacker, name: str, version: str = "") -> Path:
    """The folder that holds a package. It appears whole or not at all. Debian's versions are those of its release."""
    folder = CACHE / name
    if not folder.exists():
        print(f"Fetching {name}", file=sys.stderr)
        folder.parent.mkdir(parents=True, exist_ok=True)
        separator = "@" if unpack is npm else "="
        with tempfile.TemporaryDirectory(dir=CACHE) as work:
            unpack(name + separator + version if version else name, Path(work)).rename(folder)
    return folder
