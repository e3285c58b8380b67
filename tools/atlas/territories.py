"""Bakes the countries and states: their outlines in territories.bin, and where to write their names in map-names.bin.

Each is one zlib stream, in the encodings of shapes.py, with positions in thousandths of a degree.

territories.bin: a number of territories, and for each

    texts    country code, country name, state code, state name
    shapes   its rings and holes as shapes.encoded() writes them, with longitude as x

map-names.bin: a number of names, the more important first, and for each

    text     the name
    number   1 for a state, 0 for a country
    signed   longitude, latitude
    numbers  the least and the greatest width of the world, in pixels, at which to show it
"""

import zlib
from pathlib import Path

from .shapes import Points, Record, cultural, encoded, features, numbers, records, signed, simplified, steps, text

UNITS_PER_DEGREE = 1000
TOLERANCE = 3
COUNTRIES = "10m_admin_0_countries"
STATES = "10m_admin_1_states_provinces_lakes"
WITH_STATES = {"AUS", "BRA", "CAN", "CHN", "DEU", "IND", "JPN", "MEX", "USA"}
# Areas with no code of their own, under the one that ISO 3166 counts them in. The rest go to the nearest country.
COUNTED_IN = {"SOL": "SO", "CYN": "CY", "CNM": "CY", "USG": "CU"}


def full_name(country: Record) -> str:
    name: str = country["NAME"]
    return str(country["NAME_LONG"]) if "." in name or country["ADM0_A3"] == "USA" else name


def country_names(sources: Path) -> dict[str, str]:
    """By code. Where dependencies share a code, the most populous gives the name."""
    countries = sorted(records(cultural(sources, COUNTRIES)), key=lambda country: country["POP_EST"])
    return {country["ISO_A2_EH"]: full_name(country) for country in countries if country["ISO_A2_EH"] != "-99"}


def territory(texts: list[str], rings: list[Points]) -> bytes:
    shapes = []
    for ring in rings:
        moves = steps(simplified(ring * UNITS_PER_DEGREE, TOLERANCE))
        shapes.append(moves if len(moves) > 4 else steps(ring * UNITS_PER_DEGREE))
    return text(*texts) + encoded(shapes)


def territories(sources: Path) -> list[bytes]:
    names = country_names(sources)
    entries = []
    for country, rings in features(cultural(sources, COUNTRIES)):
        code = COUNTED_IN.get(country["ADM0_A3"], country["ISO_A2_EH"])
        if code in names and country["ADM0_A3"] not in WITH_STATES:
            entries.append(territory([code, names[code], "", ""], rings))
    for state, rings in features(cultural(sources, STATES)):
        if state["adm0_a3"] in WITH_STATES:
            own = ["", ""] if "~" in state["iso_3166_2"] else [state["iso_3166_2"], state["name"]]
            entries.append(territory([state["iso_a2"], names[state["iso_a2"]], *own], rings))
    return entries


def map_name(name: str, is_state: bool, lon: float, lat: float, first_zoom: float, last_zoom: float) -> bytes:
    position = signed([round(lon * UNITS_PER_DEGREE), round(lat * UNITS_PER_DEGREE)])
    scales = numbers(round(256 * 2 ** zoom) for zoom in (first_zoom, last_zoom))
    return text(name) + numbers([is_state]) + position + scales


def map_names(sources: Path) -> list[bytes]:
    entries = []
    for country in sorted(records(cultural(sources, COUNTRIES)), key=lambda c: (c["MIN_LABEL"], -c["POP_EST"])):
        if country["ISO_A2_EH"] != "-99":
            name = full_name(country) if len(full_name(country)) <= 16 else country["NAME"]
            zoom = max(country["MIN_LABEL"] + (0.8 if country["POP_EST"] > 500_000 else 1.8), 3.3)
            entries.append(map_name(name, False, country["LABEL_X"], country["LABEL_Y"], zoom, max(zoom + 2, 6.5)))
    for state in records(cultural(sources, STATES)):
        if state["adm0_a3"] in WITH_STATES and state["min_label"] <= 7 and "~" not in state["iso_3166_2"]:
            zoom = max(state["min_label"], 4.6)
            entries.append(map_name(state["name"], True, state["longitude"], state["latitude"], zoom, 8))
    return entries


def bake(sources: Path, out: Path) -> None:
    for name, entries in (("territories.bin", territories(sources)), ("map-names.bin", map_names(sources))):
        (out / name).write_bytes(zlib.compress(numbers([len(entries)]) + b"".join(entries), 9))
