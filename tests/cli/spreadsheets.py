"""Reads and edits an XLSX file as it is stored, and has LibreOffice recalculate it."""

import re
import subprocess
import zipfile
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape

MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
ALWAYS_RECALCULATE = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load">
<prop oor:name="OOXMLRecalcMode" oor:op="fuse"><value>0</value></prop></item></oor:items>"""

Value = float | str
Cells = dict[str, Value]


class Workbook:
    def __init__(self, path: Path) -> None:
        with zipfile.ZipFile(path) as archive:
            self.parts = {name: archive.read(name).decode() for name in archive.namelist() if name.endswith("ml")}
            self.others = {name: archive.read(name) for name in archive.namelist() if name not in self.parts}
        index = ElementTree.fromstring(self.parts["xl/workbook.xml"])
        self.sheets = {
            sheet.attrib["name"]: f"xl/worksheets/sheet{number}.xml"
            for number, sheet in enumerate(index.iter(MAIN + "sheet"), start=1)
        }
        self.names = {name.attrib["name"]: name.text or "" for name in index.iter(MAIN + "definedName")}

    def cells(self, sheet: str) -> Cells:
        """The stored values by address. An error reads as "error" and its code."""
        strings = ["".join(item.itertext()) for item in ElementTree.fromstring(self.parts["xl/sharedStrings.xml"])]
        cells: Cells = {}
        for cell in ElementTree.fromstring(self.parts[self.sheets[sheet]]).iter(MAIN + "c"):
            if stored := cell.findtext(MAIN + "v"):
                address, kind = cell.attrib["r"], cell.get("t", "n")
                if kind in ("n", "b"):
                    cells[address] = float(stored)
                else:
                    cells[address] = strings[int(stored)] if kind == "s" else ("error " if kind == "e" else "") + stored
        return cells

    def rows(self, sheet: str) -> list[list[Value]]:
        """Without the empty cells and rows."""
        rows: dict[str, list[Value]] = {}
        for address, value in self.cells(sheet).items():
            rows.setdefault(re.sub(r"\D", "", address), []).append(value)
        return list(rows.values())

    def rewrite(self, sheet: str, pattern: str, replacement: str) -> None:
        part = self.sheets[sheet]
        self.parts[part], count = re.subn(pattern, replacement, self.parts[part], count=1)
        if count != 1:
            raise LookupError(f"{sheet} has no {pattern}")

    def type_into(self, name: str, value: Value) -> None:
        """All other cells keep their stored values."""
        sheet, address = self.names[name].replace("$", "").replace("'", "").split("!")
        content = f' t="inlineStr"><is><t>{escape(value)}</t></is>' if isinstance(value, str) else f"><v>{value}</v>"
        self.rewrite(sheet, rf'(<c r="{address}" s="\d+")(/>|[^/>]*>.*?</c>)', rf"\1{content}</c>")

    def save(self, path: Path) -> None:
        with zipfile.ZipFile(path, "w") as archive:
            for name, content in (self.parts | self.others).items():
                archive.writestr(name, content)


def recalculate(files: list[Path], folder: Path) -> None:
    """Writes each file anew into the folder, under its own name."""
    settings = folder / "profile/user/registrymodifications.xcu"
    settings.parent.mkdir(parents=True)
    settings.write_text(ALWAYS_RECALCULATE, encoding="utf-8")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", str(folder), *map(str, files)]
    subprocess.run(command, check=True, capture_output=True, timeout=600)
