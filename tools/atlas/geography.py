"""Bakes the map, the territories and the cities. Each of the three modules describes its own format."""

from pathlib import Path

from . import cities, map_layers, territories


def bake(sources: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    map_layers.bake(sources, out)
    territories.bake(sources, out)
    cities.bake(sources, out)
