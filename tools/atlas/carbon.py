"""Grid carbon intensity by country, state and grid zone, from the tables in @tgwf/co2."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

# The package gives no year for Ember's figures. They are each country's latest, which for most is this one.
EMBER_YEAR = 2024
ZONE_YEAR = 2025

# The grid zone that serves most of each state's load.
STATES_OF_ZONE = {
    "US-AK": "AK",
    "US-CAL-CISO": "CA",
    "US-CAR-DUK": "NC SC",
    "US-CENT-SWPP": "KS NE ND OK SD",
    "US-FLA-FPL": "FL",
    "US-HI": "HI",
    "US-MIDA-PJM": "DC DE IL MD NJ OH PA VA WV",
    "US-MIDW-LGEE": "KY",
    "US-MIDW-MISO": "AR IA IN LA MI MN MO MS WI",
    "US-NE-ISNE": "CT MA ME NH RI VT",
    "US-NW-BPAT": "WA",
    "US-NW-IPCO": "ID",
    "US-NW-NEVP": "NV",
    "US-NW-NWMT": "MT",
    "US-NW-PACE": "UT WY",
    "US-NW-PACW": "OR",
    "US-NW-PSCO": "CO",
    "US-NY-NYIS": "NY",
    "US-SE-SOCO": "AL GA",
    "US-SW-AZPS": "AZ",
    "US-SW-PNM": "NM",
    "US-TEN-TVA": "TN",
    "US-TEX-ERCO": "TX",
    "AU-NSW": "ACT NSW",
    "AU-NT": "NT",
    "AU-QLD": "QLD",
    "AU-SA": "SA",
    "AU-TAS": "TAS",
    "AU-VIC": "VIC",
    "AU-WA": "WA",
} | {f"CA-{code}": code for code in "AB BC MB NB NL NS NT NU ON PE QC SK YT".split()}

# Places that draw on another zone than the rest of their state or country: region, area, zone. The first match counts.
AREAS = [
    ("US-CA", "circle 38.58 -121.49 30", "US-CAL-BANC"),
    ("US-IL", "box 36.9 -91.6 41 -87", "US-MIDW-MISO"),
    ("US-OR", "circle 45.52 -122.8 50", "US-NW-PGE"),
    ("US-OR", "box 45.4 -121.4 46.1 -118.9", "US-NW-BPAT"),
    ("US-TX", "circle 31.76 -106.49 80", "US-SW-EPE"),
    ("US-WA", "circle 47.23 -119.85 25", "US-NW-GCPD"),
    ("US-WY", "circle 41.14 -104.82 80", "US-NW-WACM"),
    ("FR", "box 41.3 8.4 43.1 9.7", "FR-COR"),
    ("FR", "box 2 -55 6 -51", "GF"),
    ("FR", "box 15.7 -62 16.7 -60.9", "GP"),
    ("FR", "box 14.3 -61.4 15 -60.7", "MQ"),
    ("FR", "box -21.5 55.1 -20.7 56", "RE"),
    ("FR", "box -13.1 44.9 -12.5 45.4", "YT"),
    ("ES", "box 27.5 -18.3 29.5 -13.3", "ES-CN-TE"),
]

HEADER = f"""\
# Yearly mean carbon intensity of grid electricity over its life cycle, in g CO2e/kWh. Baked by tools/atlas/carbon.py.
# Rows from Ember are under CC BY-SA 4.0, and are each country's latest year up to {EMBER_YEAR}.
# Rows from Electricity Maps are under the ODbL 1.0.
region\tarea\tg_per_kwh\tsource
"""


class Row(NamedTuple):
    region: str
    area: str
    grams: float
    source: str


def table_in(script: Path) -> dict[str, Any]:
    """The object that a JavaScript module calls `data`."""
    literal = script.read_text(encoding="utf-8").splitlines()[0].removeprefix("const data = ").removesuffix(";")
    table: dict[str, Any] = json.loads(re.sub(r"\\x([0-9A-Fa-f]{2})", r"\\u00\1", literal))
    return table


def zone_row(region: str, area: str, zone: dict[str, Any]) -> Row:
    name = zone["zone"].get("displayName", zone["zone"]["zoneName"])
    return Row(region, area, zone["carbonIntensity"]["value"], f"Electricity Maps {ZONE_YEAR}, {name}")


def country_rows(countries: list[dict[str, str]], ember: dict[str, Any], zones: dict[str, Any]) -> Iterator[Row]:
    kosovo = {"alpha_2": "XK", "alpha_3": "XKX", "name": "Kosovo"}  # in common use, but not in ISO 3166
    for country in [*countries, kosovo]:
        code = country["alpha_2"]
        name = zones[code]["zone"]["zoneName"] if code in zones else country.get("common_name", country["name"])
        if grams := ember.get(country["alpha_3"]):
            yield Row(code, "", grams, f"Ember {EMBER_YEAR}, {name}")
        elif code in zones:
            yield zone_row(code, "", zones[code])


def bake(sources: Path, out: Path) -> None:
    data = sources / "@tgwf/co2/dist/esm/data"
    ember = table_in(data / "average-intensities.min.js")
    zones = table_in(data / f"electricity-maps/yearly_{ZONE_YEAR}.js")
    codes = sources / "iso-codes/usr/share/iso-codes/json/iso_3166-1.json"

    regions = list(country_rows(json.loads(codes.read_text(encoding="utf-8"))["3166-1"], ember, zones))
    for zone, states in STATES_OF_ZONE.items():
        regions += [zone_row(f"{zone[:2]}-{state}", "", zones[zone]) for state in states.split()]
    rows = [
        Row("world", "", ember["WORLD"], f"Estimate: world mean, Ember {EMBER_YEAR}"),
        *sorted(regions),
        *(zone_row(region, area, zones[zone]) for region, area, zone in AREAS),
    ]
    lines = (f"{row.region}\t{row.area}\t{row.grams:.0f}\t{row.source}\n" for row in rows)
    (out / "carbon.tsv").write_text(HEADER + "".join(lines), encoding="utf-8")
