"""The program as it is installed, in its languages and units."""

import gzip
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from tests.cli.program import ENVIRONMENT, PROGRAM


def run(*command: str | Path, **environment: str) -> str:
    done = subprocess.run(command, check=True, capture_output=True, encoding="utf-8", env=ENVIRONMENT | environment)
    return done.stdout


class ShippingTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def report(self, *options: str) -> str:
        sections = ("--sections", "summary,sites,findings")
        run(PROGRAM, "report", "example:retrofit", "-o", self.folder / "r.html", *sections, *options)
        return re.sub(r"<style.*?</style>|<[^>]*>", " ", (self.folder / "r.html").read_text(), flags=re.S)

    def test_a_report_is_written_in_german_with_its_numbers(self) -> None:
        text = self.report("--language", "de")
        self.assertIn("Befunde", text)
        self.assertRegex(text, r"PUE\s+1,\d\d")
        self.assertNotRegex(text, r"\b(the|and|with)\b")

    def test_a_report_is_written_in_chinese(self) -> None:
        text = self.report("--language", "zh_CN")
        self.assertIn("机柜", text)
        self.assertNotRegex(text, r"\b(the|and|with)\b")

    def test_a_report_is_written_in_us_units(self) -> None:
        text = self.report("--units", "us")
        self.assertIn(" ft", text)
        self.assertNotRegex(text, r"\d (m|m²|kg|°C)\b")

    def test_json_keeps_to_no_locale(self) -> None:
        command = (PROGRAM, "eval", "example:retrofit", "--json")
        self.assertEqual(run(*command, LC_ALL="de_DE.UTF-8", LANGUAGE="de"), run(*command, LC_ALL="C"))

    def test_what_is_installed_runs_and_is_described(self) -> None:
        run("cmake", "--install", PROGRAM.parent.parent, "--prefix", self.folder)
        self.assertIn("PUE", run(self.folder / "bin/rackatlas", "eval", "example:retrofit"))
        page = gzip.decompress((self.folder / "share/man/man1/rackatlas.1.gz").read_bytes()).decode()
        self.assertIn("\\-\\-cell\\-size M", page)
        script = """_init_completion() { words=(rackatlas fit --ra); cword=2 cur=--ra prev=fit; }
                    __ltrim_colon_completions() { :; }
                    source "$0"; _rackatlas; echo "${COMPREPLY[@]}" """
        offered = run("bash", "-c", script, self.folder / "share/bash-completion/completions/rackatlas")
        self.assertEqual(offered.split(), ["--rack-type", "--racks"])


if __name__ == "__main__":
    unittest.main()
