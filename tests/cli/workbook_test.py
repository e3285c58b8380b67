"""LibreOffice recalculates exported workbooks, which must then say what the engine says."""

import json
import math
import tempfile
import unittest
from pathlib import Path
from typing import Any

from tests.cli.program import ROOT, launch
from tests.cli.spreadsheets import Value, Workbook, recalculate
from tests.cli.workbook_cases import CHANGES, CHOICES, COLOCATED, PLANS, SMALL, Plan, plan, site

FIGURES = {
    "CapEx": "capex",
    "Annual cost": "annual_cost",
    "Cost per used GPU-hour": "cost_per_gpu_hour",
    "TCO": "tco",
    "Levelised cost per GPU-hour": "levelized_cost_per_gpu_hour",
    "NPV": "npv",
    "IRR": "irr",
    "Equity IRR": "equity_irr",
    "Payback, months": "payback_months",
    "Peak cash": "peak_cash",
    "Break-even utilisation": "break_even_utilization",
}
CASH_LINES = """revenue running_costs capex refreshes resale remaining_value tax net borrowed repaid interest_tax_saving
    equity""".split()


def put(whole: Plan, path: str, value: Value) -> None:
    *steps, key = path.split("/")
    place: Any = whole
    for step in steps:
        is_list = isinstance(place, list)
        place = next(item for item in place if item["name"] == step) if is_list else place.setdefault(step, {})
    place[key] = value


class WorkbookTest(unittest.TestCase):
    folder: Path

    @classmethod
    def output(cls, *arguments: str) -> str:
        done = launch(cls.folder, *arguments)
        if done.returncode or done.stderr:
            raise AssertionError(f"{arguments}: {done.returncode}: {done.stderr}")
        return done.stdout

    @classmethod
    def write(cls, name: str, content: Plan) -> str:
        (cls.folder / f"{name}.json").write_text(json.dumps(content), encoding="utf-8")
        return f"{name}.json"

    @classmethod
    def export(cls, name: str, content: Plan) -> None:
        cls.output("report", cls.write(name, content), "-o", f"{name}.xlsx")

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        for name, content in PLANS.items():
            cls.export(name, content)
        many = [SMALL | {"name": f"S{number}", "utilization": number / 20} for number in range(1, 14)]
        cls.export("pooled", plan(*many, horizon_years=40, revenue_per_gpu_hour=8, tax_rate=0.2, debt_share=0.5))

        for name, (original, changes) in CHANGES.items():
            book = cls.exported(original)
            cls.output("convert", f"{original}.json", f"{name}.json")
            changed = json.loads((cls.folder / f"{name}.json").read_text(encoding="utf-8"))
            for cell, path, value in changes:
                book.type_into(cell, CHOICES[value] if isinstance(value, str) else value)
                put(changed, path, value)
            book.save(cls.folder / f"{name}.xlsx")
            cls.write(name, changed)

        spoilt = cls.exported("plain")
        spoilt.rewrite("Summary", r'(<c r="B11"[^>]*><f>[^<]*</f><v>)[^<]*', r"\g<1>12345")
        spoilt.save(cls.folder / "spoilt.xlsx")
        recalculate(sorted(cls.folder.glob("*.xlsx")), cls.folder / "recalculated")

    @classmethod
    def exported(cls, name: str) -> Workbook:
        return Workbook(cls.folder / f"{name}.xlsx")

    def recalculated(self, name: str) -> Workbook:
        return Workbook(self.folder / "recalculated" / f"{name}.xlsx")

    def summary(self, book: Workbook) -> dict[Value, list[Value]]:
        """Of two rows with one label, the first."""
        return {row[0]: row[1:] for row in reversed(book.rows("Summary"))}

    def assert_figure(self, cell: Value, expected: float | None, what: str) -> None:
        """A figure that the engine lacks reads as words. The promise is 0.01%, but only rounding should differ."""
        if expected is None:
            self.assertRegex(str(cell), r"^[A-Z][a-zA-Z ]+$", what)
        elif isinstance(cell, str) or not math.isclose(cell, expected, rel_tol=1e-6, abs_tol=1e-4 * (expected == 0)):
            self.fail(f"{what} is {cell}, and the engine gives {expected}")

    def assert_matches_engine(self, name: str) -> None:
        book = self.recalculated(name)
        results = json.loads(self.output("eval", f"{name}.json", "--json"))
        summary = self.summary(book)
        for label, key in FIGURES.items():
            self.assert_figure(summary[label][0], results["totals"][key], label)
        for figures in results["sites"]:
            row = next(row for row in book.rows("Sites") if row[0] == figures["name"])
            for cell, key in zip(row[1:], FIGURES.values(), strict=True):
                if cell != "Pooled":
                    self.assert_figure(cell, figures[key], f"{key} of {figures['name']}")

    def test_libreoffice_does_not_trust_a_stored_value(self) -> None:
        self.assertEqual(self.summary(self.exported("spoilt"))["CapEx"][0], 12345)
        capex = self.summary(self.recalculated("spoilt"))["CapEx"]
        self.assert_figure(capex[0], float(capex[1]), "CapEx")

    def test_an_untouched_workbook_gives_the_figures_of_the_engine(self) -> None:
        for name in [*PLANS, "pooled"]:
            with self.subTest(name):
                self.assert_matches_engine(name)
                summary = self.summary(self.recalculated(name))
                self.assertEqual({summary[label][2] for label in FIGURES}, {"Agrees"})
                self.assertEqual(summary["Assumptions"], ["As exported"])

    def test_every_stored_value_is_the_result_of_its_formula(self) -> None:
        for name in PLANS:
            stored, fresh = self.exported(name), self.recalculated(name)
            for sheet in stored.sheets:
                with self.subTest(name, sheet=sheet):
                    cells = fresh.cells(sheet)
                    for address, value in stored.cells(sheet).items():
                        other = cells.get(address)
                        if isinstance(value, str) or not isinstance(other, float):
                            self.assertEqual(value, other, address)
                        else:
                            self.assertAlmostEqual(value, other, delta=1e-5 + 1e-7 * abs(value), msg=address)

    def test_a_changed_assumption_gives_what_the_engine_gives_for_it(self) -> None:
        for name in CHANGES:
            with self.subTest(name):
                self.assert_matches_engine(name)
                book = self.recalculated(name)
                summary = self.summary(book)
                self.assertIn("Changed", str(summary["Assumptions"][0]))
                self.assertEqual(summary["TCO"][2], "Differs")
                for sheet in book.sheets:
                    self.assertEqual([at for at, cell in book.cells(sheet).items() if "error" in str(cell)], [], sheet)

    def test_the_years_add_up_to_the_cash_flow_of_the_engine(self) -> None:
        for name in ("mixed", "built_before_the_start"):
            months = json.loads(self.output("costs", f"{name}.json", "--json"))["cash_flow"]
            rows = self.recalculated(name).rows("Summary")
            first = [row[0] for row in rows].index("Revenue")
            for (_, total, *years), key in zip(rows[first:], CASH_LINES):
                for cell in (total, sum(map(float, years))):
                    self.assert_figure(cell, sum(month[key] for month in months), f"{key} of {name}")

    def test_a_quote_stands_beside_what_it_replaces(self) -> None:
        rows = self.recalculated("mixed").rows("Bill of materials")
        self.assertIn(["Compute", "GB200 NVL72", 8, 0.9 * 3.2e6, 8 * 0.9 * 3.2e6], rows)
        self.assertIn(["Compute as listed, which the quote replaces", 8 * 0.9 * 3.2e6], rows)
        self.assertIn(["Compute, as quoted", COLOCATED["quotes"]["compute"]], rows)

    def test_the_examples_agree_with_the_engine(self) -> None:
        for example in (ROOT / "resources/examples").glob("*.json"):
            with self.subTest(example.stem):
                self.output("report", f"example:{example.stem}", "-o", "example.xlsx")
                summary = self.summary(self.exported("example"))
                self.assertEqual({summary[label][2] for label in FIGURES}, {"Agrees"})

    def test_a_name_stays_text(self) -> None:
        self.assertIn("=1+2 <b>", self.recalculated("mixed").cells("Sites").values())

    def test_a_large_plan_is_pooled(self) -> None:
        self.assertIn("Pooling", self.exported("pooled").sheets)
        self.assertNotIn("Pooling", self.exported("mixed").sheets)

    def test_a_month_does_not_shorten_the_horizon(self) -> None:
        self.output("report", "mixed.json", "--month", "2027-08", "-o", "month.xlsx")
        self.assertEqual(self.exported("month").cells("Cash flow"), self.exported("mixed").cells("Cash flow"))

    def test_a_plan_that_is_too_large_leaves_the_earlier_file(self) -> None:
        unlike = [site(f"S{number}", undrawn_gpus=72, delivery=f"{2030 + number}-01") for number in range(60)]
        earlier = self.folder / "earlier.xlsx"
        earlier.write_bytes(b"earlier")
        done = launch(self.folder, "report", self.write("huge", plan(*unlike, horizon_years=50)), "-o", earlier.name)
        self.assertEqual((done.returncode, earlier.read_bytes()), (2, b"earlier"))
        self.assertIn("too large for a workbook", done.stderr)


if __name__ == "__main__":
    unittest.main()
