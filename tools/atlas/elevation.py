"""Bakes elevation.bin from pvlib's altitude map.

The file is a raster (see raster.py) of 5′ cells with one layer: metres above sea level in steps of 28, and 0 at sea.
"""

from itertools import product
from pathlib import Path

import h5py
import numpy as np
from numpy.typing import NDArray

from .raster import write_raster

STEP_M = 28
SEA_LEVEL = 16  # the source's code for -2 m
NO_LAND = 255
LAST_MAPPED_ROW = 175 * 12 - 1  # the source ends at 85° S

Mask = NDArray[np.bool_]


def flooded(sea: Mask, low: Mask) -> Mask:
    """The sea, and the low cells joined to it: on a coast, the source averages the sea bed in."""
    wet = sea.copy()
    rows, columns = np.nonzero(low)
    while True:
        reached = np.zeros(len(rows), dtype=bool)
        for south, east in product((-1, 0, 1), repeat=2):
            reached |= wet[np.clip(rows + south, 0, wet.shape[0] - 1), (columns + east) % wet.shape[1]]
        if not reached.any():
            return wet
        wet[rows[reached], columns[reached]] = True
        rows, columns = rows[~reached], columns[~reached]


def bake(sources: Path, out: Path) -> None:
    with h5py.File(min((sources / "pvlib").rglob("Altitude.h5"))) as file:
        codes = file["Altitude"][:]
    codes[LAST_MAPPED_ROW:] = codes[LAST_MAPPED_ROW]
    codes[:, [0, -1]] = codes[:, [1, -2]]  # the source is blank along the antimeridian
    codes[flooded(codes == NO_LAND, codes <= SEA_LEVEL)] = SEA_LEVEL
    metres = (codes.astype(np.float64) - SEA_LEVEL) * STEP_M
    write_raster(out / "elevation.bin", metres[np.newaxis], STEP_M, side=72)
