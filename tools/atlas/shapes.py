"""Reads shapefiles, and projects, simplifies and encodes their outlines.

The geography files share three encodings:

number  an unsigned integer, seven bits a byte, lowest first, with the top bit set on all bytes but the last
signed  the number 2n for n >= 0, or -2n - 1
text    a number of bytes, then that much UTF-8
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import shapefile
from numpy.typing import NDArray
from shapely.geometry import LineString

Points = NDArray[np.float64]
Record = dict[str, Any]

ECCENTRICITY = 0.0818191908426  # WGS84


def cartopy(sources: Path, name: str) -> Path:
    return sources / "cartopy_offlinedata/share/cartopy/shapefiles" / name


def cultural(sources: Path, name: str) -> Path:
    return cartopy(sources, f"natural_earth/cultural/ne_{name}")


def magics(sources: Path, name: str) -> Path:
    return sources / f"libmagics++-data/usr/share/magics/10m/ne_10m_{name}"


def records(path: Path) -> list[Record]:
    with shapefile.Reader(str(path), encodingErrors="replace") as reader:
        return [record.as_dict() for record in reader.iterRecords()]


def outlines(path: Path) -> Iterator[list[Points]]:
    """The parts of each line or polygon, as (longitude, latitude). Outer rings run clockwise, holes the other way."""
    data = path.with_suffix(".shp").read_bytes()
    for offset in np.frombuffer(path.with_suffix(".shx").read_bytes(), ">i4", offset=100)[::2].tolist():
        start = 2 * offset + 8
        if data[start] == shapefile.NULL:
            yield []
            continue
        parts, count = np.frombuffer(data, "<i4", 2, start + 36).tolist()
        firsts = np.frombuffer(data, "<i4", parts, start + 44).tolist()
        points = np.frombuffer(data, "<f8", 2 * count, start + 44 + 4 * parts).reshape(-1, 2)
        yield [points[first:end] for first, end in zip(firsts, [*firsts[1:], count])]


def features(path: Path) -> Iterator[tuple[Record, list[Points]]]:
    return zip(records(path), outlines(path))


def projected(points: Points) -> Points:
    """Mercator on the ellipsoid, as project() in core/atlas/geodesy.h, but running on past the top and bottom."""
    sine = np.sin(np.radians(np.clip(points[:, 1], -89, 89)))
    north = np.arctanh(sine) - ECCENTRICITY * np.arctanh(ECCENTRICITY * sine)
    return np.column_stack([0.5 + points[:, 0] / 360, 0.5 - north / (2 * np.pi)])


def simplified(points: Points, tolerance: float) -> Points:
    if len(points) <= 5:
        return points
    line = LineString(points).simplify(tolerance, preserve_topology=False)
    return np.frombuffer(line.wkb, "<f8", offset=9).reshape(-1, 2)


def steps(points: Points) -> NDArray[np.int64]:
    """The moves from (0, 0) through the points, rounded to whole units, without those that go nowhere."""
    moves = np.diff(np.rint(points).astype(np.int64), axis=0, prepend=0)
    keep = moves.any(axis=1)
    keep[0] = True
    kept: NDArray[np.int64] = moves[keep]
    return kept


def numbers(values: Iterable[int]) -> bytes:
    data = bytearray()
    for value in values:
        while value > 127:
            data.append(value & 127 | 128)
            value >>= 7
        data.append(value)
    return bytes(data)


def signed(values: Iterable[int]) -> bytes:
    return numbers(2 * value if value >= 0 else -2 * value - 1 for value in values)


def text(*values: str) -> bytes:
    return b"".join(numbers([len(value.encode())]) + value.encode() for value in values)


def encoded(shapes: list[NDArray[np.int64]]) -> bytes:
    """A number of shapes; for each a number of points and the signed x and y of its first; then all further moves."""
    heads = b"".join(numbers([len(moves)]) + signed(moves[0].tolist()) for moves in shapes)
    return numbers([len(shapes)]) + heads + b"".join(signed(moves[1:].ravel().tolist()) for moves in shapes)
