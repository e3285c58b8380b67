"""Bakes the base map at three levels of detail: map-world.bin, map-region.bin and map-local.bin.

Each cuts the Mercator square into tiles of 8192 x 8192 units, with y downwards. In the encodings of shapes.py:

    number   tiles along a side
    numbers  the size of each tile's stream, row by row from the north-west; 0 for open sea
    streams  zlib, each holding six layers as shapes.encoded() writes them:
             land, lakes, urban areas (rings); roads, state borders, country borders (lines)

A ring repeats its first point and runs clockwise, or anticlockwise round a hole. Where it was cut, it follows the
tile's edge.
"""

import math
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .shapes import (Points, Record, cartopy, cultural, encoded, features, magics, numbers, outlines, projected,
                     simplified, steps)

TILE_UNITS = 8192
POLAR_Y = 0.29  # 71.5 degrees, as a distance from the equator on the map
POLAR_COARSENING = 5


@dataclass
class Layer:
    """Tolerance is in tile units, and least size in tile units at the equator."""

    parts: Iterable[Points]
    closed: bool
    tolerance: float
    least_size: float = 0


def clipped_ring(ring: Points, axis: int, limit: float, side: int) -> list[Points]:
    """The part of a ring on one side of a line, by Sutherland and Hodgman's method."""
    depth = (ring[:, axis] - limit) * side
    inside = depth > 0
    if not inside.any():
        return []
    crosses = np.flatnonzero(inside[:-1] != inside[1:])
    share = (depth[crosses] / (depth[crosses] - depth[crosses + 1]))[:, None]
    cuts = ring[crosses] + share * (ring[crosses + 1] - ring[crosses])
    kept = np.insert(ring, crosses + 1, cuts, axis=0)[np.insert(inside, crosses + 1, True)]
    return [np.vstack([kept, kept[:1]])]


def clipped_line(line: Points, axis: int, limit: float, side: int) -> list[Points]:
    depth = (line[:, axis] - limit) * side
    inside = depth >= 0
    crosses = np.flatnonzero(inside[:-1] != inside[1:])
    share = (depth[crosses] / (depth[crosses] - depth[crosses + 1]))[:, None]
    cuts = line[crosses] + share * (line[crosses + 1] - line[crosses])
    doubled = np.insert(line, np.repeat(crosses + 1, 2), np.repeat(cuts, 2, axis=0), axis=0)
    runs = np.split(doubled, crosses + 2 * np.arange(len(crosses)) + 2)
    return runs[0 if inside[0] else 1::2]


def tiled(points: Points, closed: bool) -> Iterator[tuple[int, int, Points]]:
    """The column, row and points of each piece, by halving until a piece fits one tile."""
    first = ((points.min(axis=0) + 0.01) // TILE_UNITS).astype(int).tolist()
    last = ((points.max(axis=0) - 0.01) // TILE_UNITS).astype(int).tolist()
    axis = int(last[1] - first[1] > last[0] - first[0])
    if last[axis] <= first[axis]:
        yield first[0], first[1], points - np.array(first) * TILE_UNITS
        return
    limit = (first[axis] + last[axis] + 1) // 2 * TILE_UNITS
    for side in (-1, 1):
        for piece in (clipped_ring if closed else clipped_line)(points, axis, limit, side):
            yield from tiled(piece, closed)


def cut(layer: Layer, tiles: int) -> dict[tuple[int, int], list[NDArray[np.int64]]]:
    pieces = defaultdict(list)
    for part in layer.parts:
        points = projected(part)
        coarsening = POLAR_COARSENING if tiles > 8 and np.abs(points[:, 1] - 0.5).mean() > POLAR_Y else 1
        points *= tiles * TILE_UNITS
        size = np.ptp(points, axis=0).max() * math.cos(math.radians(part[:, 1].mean()))
        if size < layer.least_size * math.sqrt(coarsening):
            continue
        for column, row, piece in tiled(simplified(points, layer.tolerance * coarsening), layer.closed):
            moves = steps(piece)
            if len(moves) >= (4 if layer.closed else 2):
                pieces[column, row].append(moves)
    return pieces


def level(tiles: int, layers: list[Layer]) -> bytes:
    pieces = [cut(layer, tiles) for layer in layers]
    streams = []
    for row in range(tiles):
        for column in range(tiles):
            shapes = [layer.get((column, row), []) for layer in pieces]
            streams.append(zlib.compress(b"".join(map(encoded, shapes)), 9) if any(shapes) else b"")
    return numbers([tiles, *map(len, streams)]) + b"".join(streams)


def parts(path: Path) -> list[Points]:
    return [part for outline in outlines(path) for part in outline]


def chosen(path: Path, wanted: Callable[[Record], bool]) -> list[Points]:
    return [part for record, outline in features(path) if wanted(record) for part in outline]


def joined(lines: list[Points]) -> list[Points]:
    """Chains lines that meet end to start, which then simplify and encode better."""
    chains: list[list[Points]] = []
    open_ends: dict[bytes, list[Points]] = {}
    for line in lines:
        chain = open_ends.pop(line[0].tobytes(), None)
        if chain is None:
            chain = []
            chains.append(chain)
        chain.append(line)
        open_ends[line[-1].tobytes()] = chain
    return [np.vstack(chain) for chain in chains]


def bake(sources: Path, out: Path) -> None:
    def physical(name: str) -> list[Points]:
        return parts(cartopy(sources, f"natural_earth/physical/ne_{name}"))

    def shores(kind: int) -> list[Points]:
        return parts(cartopy(sources, f"gshhs/h/GSHHS_h_L{kind}"))

    def states(zoom: float) -> list[Points]:
        path = magics(sources, "admin_1_states_provinces_lines")
        return joined(chosen(path, lambda line: (line["min_zoom"] or 99) <= zoom))

    def countries(scale: str) -> list[Points]:
        return parts(cultural(sources, f"{scale}_admin_0_boundary_lines_land"))

    def countries_on_land() -> list[Points]:
        """Close up, the lines through straits miss the water of the finer shoreline."""
        path = cultural(sources, "10m_admin_0_boundary_lines_land")
        return chosen(path, lambda line: line["TYPE"] != "Water Indicator")

    def roads(rank: int) -> list[Points]:
        path = cultural(sources, "10m_roads")
        return joined(chosen(path, lambda road: road["scalerank"] <= rank and "Ferry" not in road["type"]))

    urban = parts(cultural(sources, "10m_urban_areas"))
    islands_in_lakes = [ring[::-1] for ring in shores(3)]
    (out / "map-world.bin").write_bytes(level(8, [
        Layer(physical("50m_land"), True, 1),
        Layer(physical("50m_lakes"), True, 1),
        Layer([], True, 0),
        Layer([], False, 0),
        Layer(states(3), False, 2),
        Layer(countries("50m"), False, 1),
    ]))
    (out / "map-region.bin").write_bytes(level(16, [
        Layer(physical("10m_land"), True, 1, 4),
        Layer(physical("10m_lakes"), True, 1, 5),
        Layer(urban, True, 3, 26),
        Layer(roads(4), False, 2),
        Layer(states(7), False, 1.5),
        Layer(countries("10m"), False, 0.8),
    ]))
    (out / "map-local.bin").write_bytes(level(64, [
        Layer(shores(1) + shores(5), True, 2.5, 13),
        Layer(shores(2) + islands_in_lakes, True, 4, 48),
        Layer(urban, True, 9, 30),
        Layer(roads(9), False, 5.5),
        Layer(states(7), False, 3.5),
        Layer(countries_on_land(), False, 1.5),
    ]))
