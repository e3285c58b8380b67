"""What each command writes, and what it refuses."""

import base64
import csv
import json
import resource
import signal
import sqlite3
import subprocess
import tempfile
import unittest
from contextlib import closing
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

from tests.cli.program import ENVIRONMENT, PROGRAM, ROOT, launch

FIGURES = set(
    """gpus racks compute_design_kw it_design_kw facility_peak_kw compute_mwh it_mwh facility_mwh water_m3 co2_t pue
    wue_l_per_kwh capex tco annual_cost cost_per_gpu_hour break_even_utilization capex_by annual_cost_by""".split()
)

PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="


class Page(HTMLParser):
    """The tags of a web page, the addresses that it names, and its text."""

    def __init__(self, source: str) -> None:
        super().__init__()
        self.tags: set[str] = set()
        self.ids: set[str | None] = set()
        self.addresses: list[str] = []
        self.text = ""
        self.feed(source)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.add(tag)
        self.ids.add(dict(attrs).get("id"))
        self.addresses += [value or "" for name, value in attrs if name.endswith(("src", "href"))]

    def handle_data(self, data: str) -> None:
        self.text += data


def site(name: str = "A", **members: object) -> dict[str, object]:
    hall = {"name": "H", "fill": [{"rack_type": "gb300-nvl72", "count": 10}]}
    return {"name": name, "lat": 39.04, "lon": -77.49, "halls": [hall], **members}


class CommandLineTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write_plan(self, *sites: dict[str, object], **members: object) -> None:
        (self.folder / "plan.json").write_text(json.dumps({"version": 1, "sites": sites, **members}), encoding="utf-8")

    def files(self) -> dict[Path, bytes]:
        return {file: file.read_bytes() for file in self.folder.iterdir()}

    def output(self, *arguments: str, status: int = 0) -> str:
        done = launch(self.folder, *arguments)
        self.assertEqual((done.returncode, done.stderr), (status, ""))
        return done.stdout

    def results(self, *arguments: str) -> Any:
        return json.loads(self.output("eval", *arguments, "--json"), parse_constant=self.fail)

    def assert_refused(self, command: str, message: str) -> None:
        """Exit code 2, one line on standard error, nothing on standard output, and no file changed."""
        with self.subTest(command):
            before = self.files()
            done = launch(self.folder, *command.split())
            self.assertEqual((done.returncode, done.stdout, done.stderr.count("\n")), (2, "", 1))
            self.assertIn(message, done.stderr)
            self.assertEqual(self.files(), before)

    def test_place_writes_a_scenario_that_costs_what_it_said(self) -> None:
        prices = {"Dear": 0.2, "Cheap": 0.04}
        self.write_plan(
            *(site(name, halls=[], candidate=True, electricity_per_kwh=price) for name, price in prices.items()),
            demand=[{"name": "D", "lat": 40.71, "lon": -74.0, "gpus": 700}],
        )
        answer = json.loads(self.output("place", "plan.json", "--json", "--frontier", "-o", "out.rackatlas"))
        self.assertEqual([row["added_gpus"] for row in answer["sites"]], [0, 720])
        self.assertEqual((answer["unserved_gpus"], answer["runner_up"]), (0, "Dear"))
        self.assertLess(answer["gap"], 0.001)
        self.assertEqual([answer["frontier"][index]["sites_assumed"] for index in (0, -1)], [0, 1])
        built = self.results("out.rackatlas", "--scenario", "Placement")
        self.assertAlmostEqual(built["totals"]["annual_cost"] / answer["annual_cost"], 1, delta=0.03)
        self.assertEqual(built["demand"][0]["served_by"], {"Cheap": 700})
        self.assertIn("Dear (runner-up): Taking over 720 GPUs", self.output("place", "plan.json"))
        self.assert_refused("place plan.json --seconds -1", "--seconds: it must be a number from 0 to 86,400")

    def test_airflow_fails_a_unit_and_writes_the_field(self) -> None:
        self.write_plan(site())
        answer = json.loads(self.output("airflow", "plan.json", "--hall", "A/H", "--json", "-o", "air.vti"))
        self.assertAlmostEqual(answer["heat_out_kw"] / answer["heat_in_kw"], 1, delta=0.001)
        self.assertEqual(answer["max_inlet_c"], max(rack["inlet_c"] for rack in answer["racks"]))
        self.assertIn(b'Name="temperature_c"', (self.folder / "air.vti").read_bytes())
        failing = [word for unit in answer["air_handlers"] for word in ("--fail", unit["name"])]
        self.assertIn("[air-no-handlers]", self.output("airflow", "plan.json", "--hall", "A/H", *failing))
        self.assert_refused("airflow plan.json --hall A/H --fail AHU1", 'the nearest is "AHU 1"')
        self.assert_refused("airflow plan.json --hall A/H --cell-size 0", "--cell-size: it must be a number from")
        self.assert_refused("airflow plan.json --hall A/H -o air.csv", "air.csv: the field is written as .vti")

    def test_a_report_without_a_display_has_floor_plans_for_3d(self) -> None:
        self.write_plan(site())
        self.output("report", "plan.json", "--sections", "3d,air", "-o", "air.html")
        page = Page((self.folder / "air.html").read_text())
        self.assertIn("The warmest inlet is", page.text)
        self.assertNotIn("Cable tray", page.text)
        self.assertIn("Air handler", page.text)

    def test_results_have_the_keys_that_scripts_rely_on(self) -> None:
        link = {"name": "L", "from": "Z", "to": "A"}
        self.write_plan(site("Z", grid_mw=1), site("A", lon=-80, halls=[]), links=[link])
        results = self.results("plan.json")
        full, empty = results["sites"]
        self.assertLessEqual(FIGURES, set(results["totals"]))
        self.assertLessEqual(FIGURES | {"lat", "lon", "country", "peak_pue"}, set(full))
        self.assertLessEqual({"hours", "mean_c", "max_c", "monthly_mean_c"}, set(full["weather"]))
        self.assertLessEqual({"switches_by_tier", "links_by_tier", "bisection_tbps"}, set(full["fabric"]))
        self.assertLessEqual({"max_rack_kw", "kw_per_m2", "air_kw", "liquid_kw", "feed_kw"}, set(full["halls"][0]))
        self.assertLessEqual({"name", "distance_km", "route_km", "rtt_ms"}, set(results["links"][0]))
        self.assertEqual((results["version"], results["demand"], results["jobs"]), (1, [], []))
        self.assertEqual((full["name"], full["gpus"], full["compute_design_kw"]), ("Z", 720, 1420))
        self.assertEqual((empty["gpus"], empty["pue"], empty["cost_per_gpu_hour"]), (0, None, None))
        finding = results["findings"][0]
        self.assertEqual([finding[key] for key in ("code", "severity", "subject")],
                         ["grid-capacity", "error", "sites/Z"])

    def test_only_check_fails_for_an_error_or_an_unknown(self) -> None:
        old_hall = {"name": "H", "existing": True, "undrawn_gpus": 8}
        for content, status, start in [
            (site(), 0, "No findings."),
            (site(lon=-40), 0, "warning: sites/A: "),
            (site(halls=[old_hall]), 1, "unknown: sites/A/halls/H: "),
            (site(grid_mw=1), 1, "error: sites/A: "),
        ]:
            self.write_plan(content)
            findings = self.output("check", "plan.json", status=status)
            self.assertTrue(findings.startswith(start), findings)
            self.assertIn(findings, self.output("eval", "plan.json"))

    def test_explain_follows_a_path_in_a_scenario(self) -> None:
        scenario = {"name": "Cheap", "set": {"sites/N~1S/electricity_per_kwh": 0.0123}}
        self.write_plan(site("N/S", electricity_per_kwh=0.0731), scenarios=[scenario])
        self.assertIn("$0.0731/kWh", self.output("explain", "plan.json", "sites/N~1S/cost_per_gpu_hour"))
        self.assertIn("$0.0123/kWh", self.output("explain", "plan.json", "tco", "--scenario", "Cheap"))

    def test_convert_loses_nothing(self) -> None:
        self.write_plan(site("Zürich 東京 'A'"), scenarios=[{"name": "S", "set": {"finance/discount_rate": 0}}])
        for source, target in [("plan.json", "a.json"), ("a.json", "b.rackatlas"), ("b.rackatlas", "c.json")]:
            self.assertEqual(self.output("convert", source, target), "")
        self.assertEqual((self.folder / "a.json").read_bytes(), (self.folder / "c.json").read_bytes())
        self.assertEqual(self.results("plan.json", "--scenario", "S"), self.results("b.rackatlas", "--scenario", "S"))

    def test_the_documented_query_counts_racks(self) -> None:
        self.write_plan(site())
        self.output("convert", "plan.json", "p.rackatlas")
        query = (ROOT / "docs/command-line.md").read_text(encoding="utf-8").split("```sql")[1].split("```")[0]
        with closing(sqlite3.connect(self.folder / "p.rackatlas")) as database:
            self.assertEqual(database.execute(query).fetchall(), [("A", "gb300-nvl72", 10)])

    def test_the_documented_plan_is_valid(self) -> None:
        plan = (ROOT / "docs/command-line.md").read_text(encoding="utf-8").split("```json")[1].split("```")[0]
        (self.folder / "plan.json").write_text(plan, encoding="utf-8")
        self.assertEqual(self.output("check", "plan.json"), "No findings.\n")

    def test_reading_changes_no_file(self) -> None:
        self.output("convert", "example:european-fleet", "p.rackatlas")
        before = self.files()
        for command in (["eval"], ["check"], ["explain", "pue"]):
            self.output(command[0], "p.rackatlas", *command[1:])
        self.assertEqual(self.files(), before)

    def test_bad_input_names_file_place_and_cause(self) -> None:
        self.output("convert", "example:campus-100k", "old.rackatlas")
        (self.folder / "text.rackatlas").write_text("not a database")
        (self.folder / "cut.rackatlas").write_bytes((self.folder / "old.rackatlas").read_bytes()[:5000])
        self.write_plan(site(lat=123))
        self.assert_refused("convert plan.json old.rackatlas", "plan.json: sites/A/lat: 123° is outside the limits")
        self.write_plan(site(utilisaton=0.5))
        self.assert_refused("check plan.json", 'plan.json: sites/A: unknown key "utilisaton"; the nearest is "utiliz')
        self.assert_refused("eval text.rackatlas", "text.rackatlas: it is not a RackAtlas project")
        self.assert_refused("eval cut.rackatlas", "cut.rackatlas: the project file is damaged")
        self.assert_refused("eval absent.json", "absent.json: cannot read it")
        self.assert_refused("eval example:campus", 'the nearest is "campus-100k"')
        self.assert_refused("convert old.rackatlas out.txt", "out.txt: a project is saved as .rackatlas or .json")

    def test_bad_usage_names_what_is_known(self) -> None:
        self.write_plan(site(), scenarios=[{"name": "Cheap power"}])
        self.assert_refused("evla plan.json", 'unknown command "evla"; the nearest is "eval"')
        self.assert_refused("export plan.json", 'unknown command "export"; the known ones are')
        self.assert_refused("eval plan.json --jsno", 'the nearest is "--json"')
        self.assert_refused("eval plan.json --scenario cheep", 'plan.json: unknown scenario "cheep"; the nearest is')
        self.assert_refused("explain plan.json sites/A/peu", 'the nearest is "pue"')
        self.assert_refused("eval plan.json other.json", "one argument too many")
        self.assert_refused("eval", "PROJECT is required")

    def test_fit_answers_and_writes_the_works(self) -> None:
        ask = ("fit", "example:retrofit", "--hall", "Slough/Old hall", "--rack-type")
        answer = json.loads(self.output(*ask, "gb300-nvl72", "--racks", "8", "--json", "-o", "after.json", status=1))
        self.assertEqual((answer["verdict"], answer["racks"], answer["verdict_after_works"]), ("no", 0, "yes"))
        self.assertEqual(answer["works_cost"], sum(line["fix"]["cost"] for line in answer["limits"] if "fix" in line))
        self.assertEqual(self.output("check", "after.json"), "No findings.\n")
        before, after = (self.results(name)["totals"] for name in ("example:retrofit", "after.json"))
        self.assertAlmostEqual(after["capex_by"]["works"] - before["capex_by"]["works"], answer["works_cost"], 3)
        self.assertIn("Fits: yes", self.output(*ask, "legacy"))
        self.assert_refused("fit example:retrofit --hall Slough --rack-type legacy", "SITE/HALL")
        self.assert_refused("fit example:retrofit --hall Slough/Old --rack-type legacy", 'the nearest is "Old hall"')

    def test_route_gives_flow_delay_and_what_a_cut_leaves(self) -> None:
        ask = ("route", "example:two-campuses", "New Albany", "Lebanon")
        whole = json.loads(self.output(*ask, "--json"))
        self.assertEqual((whole["max_flow_gbps"], whole["worst_cut_gbps"]), (16000, 3200))
        self.assertEqual((whole["path"], whole["worst_cut"]), (["Southern route"], ["Southern route"]))
        left = json.loads(self.output(*ask, "--cut", "Southern route", "--json"))
        self.assertEqual((left["max_flow_gbps"], len(left["path"])), (3200, 2))
        self.assertGreater(left["rtt_ms"], whole["rtt_ms"])
        self.assertIn("no route", self.output(*ask, "--cut", "Southern route", "--cut", left["path"][0], status=1))
        self.assert_refused("route example:two-campuses Lebanon Lebanon", "two different ends")
        self.assert_refused("route example:two-campuses Lebanon Lebannon", 'the nearest is "Lebanon"')

    def test_a_job_that_cannot_run_has_null_figures_and_a_finding(self) -> None:
        self.write_plan(site("A"), site("B"), jobs=[{"name": "One"}, {"name": "Both", "sites": ["A", "B"]}])
        results = self.results("plan.json")
        keys = "step_s mfu cross_site_efficiency interruptions_per_day checkpoint_interval_s goodput days cost".split()
        one, both = results["jobs"]
        self.assertTrue(all(one[key] > 0 and both[key] is None for key in keys))
        self.assertAlmostEqual(sum(one["days_by"].values()), one["days"])
        self.assertAlmostEqual(sum(one["step_s_by"].values()), one["step_s"])
        self.assertIn(one["layout"]["recompute"], ("none", "selective", "full"))
        self.assertEqual([(item["code"], item["subject"]) for item in results["findings"]], [("no-route", "jobs/Both")])

    def test_a_month_gives_the_state_then(self) -> None:
        self.write_plan(site(), site("B", power_ready="2028-03"))
        counts = [self.results("plan.json", "--month", month)["totals"]["gpus"] for month in ("2028-02", "2028-03")]
        self.assertEqual(counts, [720, 1440])
        self.assertIn("Share paid so far", self.output("explain", "plan.json", "sites/B/capex", "--month", "2027-06"))
        self.output("convert", "plan.json", "then.json", "--month", "2028-02")
        self.assertEqual(self.results("then.json")["totals"]["gpus"], 720)
        self.assert_refused("eval plan.json --month 2028-13", '--month: "2028-13" is not a year and a month')

    def test_costs_compare_options_and_give_the_cash_flow_behind_the_npv(self) -> None:
        self.write_plan(site(offers=[{"name": "O"}]), finance={"revenue_per_gpu_hour": 6, "tax_rate": 0.2})
        costs = json.loads(self.output("costs", "plan.json", "--json"), parse_constant=self.fail)
        self.assertEqual([item["option"] for item in costs["options"] if item["planned"]], ["build"])
        self.assertEqual(costs["offers"][0]["tco"], costs["options"][1]["tco"])
        present = sum(day["net"] / 1.1 ** (day["month"] / 12) for day in costs["cash_flow"])
        self.assertAlmostEqual(present / self.results("plan.json")["totals"]["npv"], 1, places=9)
        self.assert_refused("costs plan.json --site AA", 'the nearest is "A"')

    def test_costs_and_risk_name_the_findings_that_bear_on_them(self) -> None:
        self.write_plan(site(grid_mw=0), finance={"currency": "JPY"})
        for command in ("costs", "risk"):
            findings = json.loads(self.output(command, "plan.json", "--json"))["findings"]
            self.assertEqual([finding["code"] for finding in findings], ["grid-capacity", "exchange-rate"])
            self.assertIn("[exchange-rate]", self.output(command, "plan.json"))

    def test_risk_repeats_with_its_seed(self) -> None:
        self.write_plan(site())
        first, again, other = (
            json.loads(self.output("risk", "plan.json", "--samples", "500", "--seed", seed, "--json")) for seed in "112"
        )
        self.assertEqual((first, first["samples"]), (again, 500))
        self.assertNotEqual(first["cost_per_gpu_hour"], other["cost_per_gpu_hour"])
        self.assertLessEqual({"input", "low", "high"}, set(first["tornado"][0]))
        self.assert_refused("risk plan.json --samples 0", "--samples: 0 is outside the limits, 1 to 1,000,000")
        self.assert_refused("risk plan.json --seed=-1", "--seed: -1 is outside the limits")

    def test_text_has_the_sign_of_the_currency(self) -> None:
        pounds = {"currency": "GBP", "exchange_rate": 0.8}
        self.write_plan(site(delivery="2027-01", power_ready="2027-06"), finance=pounds)
        for command in ("eval", "check", "costs", "risk"):
            self.assertRegex(self.output(command, "plan.json"), "^[^$]*£[^$]*$")

    def table(self, *arguments: str) -> list[dict[str, str]]:
        self.output("report", *arguments, "-o", "table.csv")
        with (self.folder / "table.csv").open(encoding="utf-8-sig", newline="") as file:
            header, *rows = csv.reader(file)
        self.assertEqual(len(set(header)), len(header))
        return [dict(zip(header, row, strict=True)) for row in rows]

    def test_the_table_of_sites_has_the_figures_of_eval(self) -> None:
        cheap = {"name": "Cheap", "set": {"sites/A/electricity_per_kwh": 0.01}}
        self.write_plan(site(), site("=1+2"), scenarios=[cheap], finance={"currency": "EUR"})
        state = ("plan.json", "--scenario", "Cheap", "--month", "2030-01")
        rows, results = self.table(*state), self.results(*state)
        self.assertEqual([row["name"] for row in rows], ["A", "'=1+2", "plan"])
        for row, figures in zip(rows, [*results["sites"], results["totals"]], strict=True):
            self.assertEqual((row["scenario"], row["month"]), ("Cheap", "2030-01"))
            self.assertIn(row["version"], self.output("--version"))
            for column in ("it_design_kw (kW)", "pue", "tco (EUR)", "cost_per_gpu_hour (EUR/h)"):
                self.assertAlmostEqual(float(row[column]) / figures[column.split()[0]], 1, places=10)

    def test_the_other_tables(self) -> None:
        cheap = {"name": "Cheap", "set": {"sites/A/electricity_per_kwh": 0.01}}
        link = {"name": "L", "from": "B", "to": "A", "gbps": 800}
        self.write_plan(site(delivery="2027-02"), site("B", lon=-80), links=[link], scenarios=[cheap])

        def column(table: str, name: str) -> list[str]:
            return [row[name] for row in self.table("plan.json", "--table", table)]

        self.assertEqual(column("halls", "gpus"), ["720", "720"])
        self.assertEqual(column("links", "from"), ["B"])
        self.assertEqual(column("jobs", "name"), [])
        self.assertEqual(column("scenarios", "winner"), ["0", "1"])
        self.assertEqual(column("cash-flow", "year")[-1], "5")
        self.assertLessEqual({"2027-02", "800", "142"}, set(column("assumptions", "value")))
        self.write_plan(site(grid_mw=1))
        self.assertEqual(column("findings", "code"), ["grid-capacity"])

    def test_the_web_page_stands_alone_and_names_stay_text(self) -> None:
        name = '<script src="x">&amp;</svg>'
        scenario = {"name": name, "notes": name, "set": {"finance/discount_rate": 0.2}}
        self.write_plan(site(name), site(), name=name, scenarios=[scenario], cover={"prepared_by": name})
        (self.folder / "logo.png").write_bytes(base64.b64decode(PIXEL))
        self.output("report", "plan.json", "-o", "r.html", "--logo", "logo.png", "--scenario", name)
        page = Page((self.folder / "r.html").read_text("utf-8"))
        self.assertLessEqual({"svg", "table", "nav", "img"}, page.tags)
        self.assertNotIn("script", page.tags)
        self.assertIn(f"Prepared by{name}", page.text)
        for address in page.addresses:
            self.assertTrue(address.startswith("data:") or (address[0] == "#" and address[1:] in page.ids), address)

    def test_the_deck_has_a_page_for_each_view(self) -> None:
        views = [{"title": "Welcome", "page": "title"}, {"title": "<b>Spending", "page": "costs", "scenario": "S"}]
        self.write_plan(site(), scenarios=[{"name": "S"}], views=views)
        self.output("report", "plan.json", "-o", "d.pdf", "--deck")
        done = subprocess.run(["pdftotext", "d.pdf", "-"], cwd=self.folder, capture_output=True, check=True)
        first, second, _ = done.stdout.decode().split("\f")
        self.assertIn("Welcome", first)
        self.assertIn("<b>Spending", second)
        self.assertIn("Scenario: S", second)

    def test_compare_agrees_with_eval_and_never_crowns_a_plan_with_errors(self) -> None:
        cheap = {"name": "Cheap", "set": {"sites/A/electricity_per_kwh": 0.02}}
        broken = {"name": "Broken", "set": {"sites/A/electricity_per_kwh": 0, "sites/A/grid_mw": 0.1}}
        self.write_plan(site(electricity_per_kwh=0.2), scenarios=[broken, cheap])
        answer = json.loads(self.output("compare", "plan.json", "--json"))
        base, _, winner = answer["scenarios"]
        self.assertEqual((answer["winner"], [plan["errors"] for plan in answer["scenarios"]]), ("Cheap", [0, 1, 0]))
        for plan in answer["scenarios"]:
            alone = json.loads(self.output("eval", "plan.json", "--json", "--scenario", plan["name"]))
            self.assertEqual(plan["totals"], alone["totals"])
        self.assertEqual([change["path"] for change in winner["differences"]], ["sites/A/electricity_per_kwh"])
        saved = winner["totals"]["tco"] - base["totals"]["tco"]
        self.assertAlmostEqual(winner["tco_change_by"]["energy"] / saved, 1)
        self.assertNotIn("Broken", self.output("compare", "plan.json", "--scenario", "Cheap"))

    def test_a_report_refuses_wrong_options(self) -> None:
        self.write_plan(site())
        for options, message in {
            "r.doc": "written as .pdf, .html, .csv or .xlsx",
            "r.pdf --paper leter": '"letter"',
            "r.pdf --sections summary,cost": '"costs"',
            "r.pdf --sections comparison": "nothing to show in comparison",
            "r.csv --table cashflow": '"cash-flow"',
            "r.html --deck": "--deck does not apply to a .html file",
            "r.pdf --deck --month 2028-01": "each slide has its own scenario and month",
            "r.pdf --table sites": "--table does not apply to a .pdf file",
            "r.html --paper a4": "--paper does not apply to a .html file",
            "r.xlsx --sections map": "--sections does not apply to a .xlsx file",
            "r.csv --logo plan.json": "--logo does not apply to a .csv file",
            "r.pdf --logo plan.json": "--logo: plan.json: it is not a PNG or a JPEG picture",
            "r.pdf --logo plan.json --sections map": "which --sections leaves out",
            "missing/r.pdf --sections method": "cannot write it",
        }.items():
            self.assert_refused(f"report plan.json -o {options}", message)

    def test_a_full_disk_leaves_the_earlier_report(self) -> None:
        def fill_disk() -> None:
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        self.write_plan(site())
        for name in ("r.pdf", "r.html", "r.csv"):
            (self.folder / name).write_bytes(b"earlier")
            before = self.files()
            command = [str(PROGRAM), "report", "plan.json", "-o", name]
            done = subprocess.run(command, cwd=self.folder, env=ENVIRONMENT, capture_output=True, preexec_fn=fill_disk)
            self.assertEqual((done.returncode, self.files()), (2, before))
            self.assertIn(f"{name}: cannot write it", done.stderr.decode())

    def test_help_and_version_are_results(self) -> None:
        self.assertIn("explain", self.output("--help"))
        self.assertRegex(self.output("--version"), r"^RackAtlas \d+\.\d+")


if __name__ == "__main__":
    unittest.main()
