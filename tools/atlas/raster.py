"""Writes a raster: one or more layers of numbers over the whole Earth, read by core/atlas/raster.cpp.

Cells are square in degrees and run east from 180° W and south from 90° N; a value belongs to its cell's centre. The
raster is cut into square tiles, in the same order. Each tile also holds the next row (repeated at the South Pole) and
the next column (wrapped at 180°), so that any point is interpolated from one tile.

The file starts with little-endian uint32: the number of rows (there are twice as many columns), the cells along a
tile's side, the number of layers, the step in thousandths of the layers' unit, then the file offset of each tile and
of the end. A tile is a zlib stream of int16 counts of steps, by layer, row and column. Each is stored as its
difference from the one before, all the low bytes first and then all the high bytes.
"""

import struct
import zlib
from itertools import accumulate
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def write_raster(file: Path, layers: Array, step: float, side: int) -> None:
    """`layers` is indexed by layer, row and column."""
    count, rows, columns = layers.shape
    if columns != 2 * rows or rows % side or not np.isfinite(layers).all():
        raise ValueError(f"{file.name} does not cover the Earth in whole tiles")
    steps = np.rint(layers / step).astype(np.int16)
    steps = np.concatenate([steps, steps[:, -1:, :]], axis=1)
    steps = np.concatenate([steps, steps[:, :, :1]], axis=2)
    tiles = []
    for row in range(0, rows, side):
        for column in range(0, columns, side):
            values = steps[:, row:row + side + 1, column:column + side + 1].ravel()
            differences = np.diff(values, prepend=0).astype("<i2")
            tiles.append(zlib.compress(differences.view(np.uint8).reshape(-1, 2).T.tobytes(), 9))
    words = [rows, side, count, round(step * 1000)]
    words += accumulate(map(len, tiles), initial=4 * (len(words) + len(tiles) + 1))
    file.write_bytes(struct.pack(f"<{len(words)}I", *words) + b"".join(tiles))
