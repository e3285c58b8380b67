"""Imports files with the built program, as a script would."""

import json
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path
from typing import Any

from tests.cli.program import launch

SITES = "Our sites,,,,\n,,,,\nName,Lat,Lon,Power (MW),Ready\nZürich,47.38,8.54,1.125,2027-06-15\n"


class ImportTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name: str, content: str) -> None:
        (self.folder / name).write_text(content, encoding="utf-8")

    def run_program(self, *arguments: str, status: int = 0) -> str:
        done = launch(self.folder, *arguments)
        self.assertEqual((done.returncode, done.stdout), (status, ""), done.stderr)
        return done.stderr

    def plan(self, name: str = "p.rackatlas") -> Any:
        self.run_program("convert", name, "p.json")
        return json.loads((self.folder / "p.json").read_text(encoding="utf-8"))

    def test_workbooks_that_libreoffice_saved(self) -> None:
        self.write("s.csv", SITES)
        self.write("bad.csv", SITES + "\nB,50,888,1,\n")
        profile = f"-env:UserInstallation={(self.folder / 'profile').as_uri()}"
        for suffix in ("xlsx", "ods"):
            command = ["soffice", profile, "--headless", "--infilter=CSV:44,34,76", "--convert-to", suffix]
            subprocess.run([*command, "s.csv", "bad.csv"], cwd=self.folder, check=True, capture_output=True)
            self.run_program("import", f"{suffix}.rackatlas", f"s.{suffix}")
            (site,) = self.plan(f"{suffix}.rackatlas")["sites"]
            got = [site[key] for key in ("name", "lat", "lon", "grid_mw", "power_ready")]
            self.assertEqual(got, ["Zürich", 47.38, 8.54, 1.125, "2027-06"])
            self.assertIn("row 6", self.run_program("import", "p.rackatlas", f"bad.{suffix}", status=2))

        # The same serial number is 1,462 days later in a workbook that counts from 1904.
        with zipfile.ZipFile(self.folder / "s.xlsx") as usual, zipfile.ZipFile(self.folder / "mac.xlsx", "w") as mac:
            for name in usual.namelist():
                mac.writestr(name, usual.read(name).replace(b'date1904="false"', b'date1904="true"'))
        self.run_program("import", "mac.rackatlas", "mac.xlsx")
        self.assertEqual(self.plan("mac.rackatlas")["sites"][0]["power_ready"], "2031-06")

    def test_all_files_go_in_or_none(self) -> None:
        self.write("s.csv", SITES + "Bern,46.95,7.45,,\n")
        self.write("l.csv", "from,to,gbps\nZürich,Basel,400\n")
        self.assertIn("l.csv: line 2", self.run_program("import", "p.rackatlas", "s.csv", "l.csv", status=2))
        self.assertFalse((self.folder / "p.rackatlas").exists())
        self.write("l.csv", "from,to,gbps\nZürich,Bern,400\n")
        self.assertIn("Links: 1 added", self.run_program("import", "p.rackatlas", "s.csv", "l.csv"))

    def test_columns_and_marks_can_be_chosen(self) -> None:
        self.write("s.csv", 'name,up,across,size\nA,50,8,"1,200"\n')
        columns = [word for wish in ("up=lat", "across=lon", "size=grid_mw") for word in ("--column", wish)]
        self.run_program("import", "p.rackatlas", "s.csv", "--as", "candidates", "--decimal", "comma", *columns)
        (site,) = self.plan()["sites"]
        self.assertEqual((site["grid_mw"], site["candidate"]), (1.2, True))

    def test_the_map_goes_out_and_comes_back_zipped(self) -> None:
        self.run_program("convert", "example:european-fleet", "map.kml")
        with zipfile.ZipFile(self.folder / "map.kmz", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(self.folder / "map.kml", "doc.kml")
        self.assertIn('"links" is not imported', self.run_program("import", "p.rackatlas", "map.kmz"))
        back, original = (self.plan(name)["sites"] for name in ("p.rackatlas", "example:european-fleet"))
        self.assertEqual([site["name"] for site in back], [site["name"] for site in original])


if __name__ == "__main__":
    unittest.main()
