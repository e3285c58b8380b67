"""Keeps the Qt Linguist files under translations/ in step with the sources.

    python3 tools/translations.py update    adds new texts to them, and drops those that have gone
    python3 tools/translations.py check     fails if one is stale, unfinished, or would garble its arguments
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("core", "widgets", "app")

# Context, English text, and the comment that tells it from a namesake.
Key = tuple[str, str, str]


def lupdate() -> str:
    found = shutil.which("lupdate", path="/usr/lib/qt6/bin") or shutil.which("lupdate")
    if not found:
        sys.exit("Qt's lupdate is missing; on Debian it is in qt6-l10n-tools.")
    return found


def stage(root: Path, folder: Path) -> None:
    """Copies the sources, with the engine's TR() spelt as lupdate knows it. The engine has no Qt to do so itself."""
    for name in FOLDERS:
        for path in (root / name).rglob("*"):
            if path.suffix in (".cpp", ".h"):
                copy = folder / path.relative_to(root)
                copy.parent.mkdir(parents=True, exist_ok=True)
                source = path.read_text(encoding="utf-8")
                copy.write_text(re.sub(r'\bTR\((?=\s*")', 'QT_TRANSLATE_NOOP("Engine", ', source), encoding="utf-8")


def update(root: Path, catalogues: list[Path], locations: str = "none") -> None:
    with tempfile.TemporaryDirectory() as folder:
        stage(root, Path(folder))
        subprocess.run([lupdate(), "-silent", "-no-obsolete", "-locations", locations, "-extensions", "cpp,h",
                        "-disable-heuristic", "number", "-disable-heuristic", "similartext", "-I", ".", *FOLDERS,
                        "-ts", *map(str, catalogues)], cwd=folder, check=True)


def messages(catalogue: Path) -> Iterator[tuple[Key, list[str]]]:
    """Each text with its translation, or with one for each plural form. An unfinished one has none."""
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            key = (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", ""))
            translation = message.find("translation")
            if translation is None or translation.get("type"):
                yield key, []
            else:
                yield key, [form.text or "" for form in translation.findall("numerusform") or [translation]]


def fault_of(english: str, translation: str) -> str:
    """Why a translation cannot stand for the text; empty if it can."""
    for what, pattern in (("arguments", r"%L?[1-9n]"), ("tags", r"</?[a-z][^<>]*>"), ("file patterns", r"\*\.\w+"),
                          ("options", r"--[a-z][a-z-]+"), ("title marks", r"\[\*\]")):
        if set(re.findall(pattern, english)) != set(re.findall(pattern, translation)):
            return f"its {what} differ"
    return "" if translation else "it is empty"


def faults(root: Path, catalogue: Path) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(shutil.copy(catalogue, folder))
        update(root, [fresh])
        wanted = {key for key, _ in messages(fresh)}
    held = dict(messages(catalogue))
    found = [(key, "it is missing") for key in wanted - held.keys()]
    found += [(key, "the sources no longer have it") for key in held.keys() - wanted]
    for key in wanted & held.keys():
        causes = [fault_of(key[1], form) for form in held[key]] or ["it is unfinished"]
        found += [(key, cause) for cause in causes if cause]
    return [f"{catalogue.name}: {key[0]}: {key[1]!r}: {cause}" for key, cause in sorted(found)]


def main(arguments: list[str]) -> int:
    catalogues = sorted((ROOT / "translations").glob("*.ts"))
    if arguments == ["update"]:
        update(ROOT, catalogues)
    elif arguments != ["check"]:
        print(__doc__, file=sys.stderr)
        return 2
    found = [fault for catalogue in catalogues for fault in faults(ROOT, catalogue)]
    if found:
        print(*found, f"{len(found)} faults. Run ./dev translate, and finish the texts in Qt Linguist.", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
