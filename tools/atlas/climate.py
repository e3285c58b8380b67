"""Bakes climate.bin, the inputs of the climate estimate, from a simulated year and from ships' observations.

The file is a raster (see raster.py) of 1° cells with 37 layers in steps of 0.1:

    0-11   the simulation's air temperature in each month, brought to sea level, °C
    12-23  marine air temperature in each month, from the four nearest observed cells, °C
    24-35  marine dew point likewise, °C
    36     the distance to the nearest observed cell, in units of 100 km

normals.tsv is not baked: it is a table of published figures, edited as text.
"""

from pathlib import Path

import netCDF4
import numpy as np

from .raster import Array, write_raster

LAPSE_K_PER_M = 0.0065
EARTH_RADIUS_KM = 6371
LATITUDES = np.arange(89.5, -90, -1)
LONGITUDES = np.arange(-179.5, 180, 1)


def variables(file: Path, *names: str) -> list[Array]:
    """Missing values come back as NaN."""
    with netCDF4.Dataset(file) as dataset:
        return [dataset[name][:].astype(np.float64).filled(np.nan) for name in names]


def simulated_layers(folder: Path) -> Array:
    kelvin, lat, lon = variables(folder / "tas_rectilinear_grid_2D.nc", "tas", "lat", "lon")
    height, = variables(folder / "orog_mod1_rectilinear_grid_2D.nc", "orog")
    at_sea_level = kelvin - 273.15 + LAPSE_K_PER_M * height
    along_rows = np.apply_along_axis(lambda row: np.interp(LONGITUDES, lon, row, period=360), 2, at_sea_level)
    return np.apply_along_axis(lambda column: np.interp(LATITUDES, lat, column), 1, along_rows)


def directions(lat: Array, lon: Array) -> Array:
    """Unit vectors from the Earth's centre to each crossing of a latitude and a longitude."""
    north, east = np.meshgrid(np.radians(lat), np.radians(lon), indexing="ij")
    return np.stack([np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)], axis=-1)


def dew_point(grams_per_kilogram: Array) -> Array:
    """From specific humidity at sea level, by the Magnus formula."""
    vapour_hpa = 1013.25 * grams_per_kilogram / (622 + 0.378 * grams_per_kilogram)
    exponent: Array = np.log(vapour_hpa / 6.112)
    return 243.5 * exponent / (17.67 - exponent)


def marine_layers(file: Path) -> Array:
    air, humidity, lat, lon = variables(file, "AIRT", "SPEH", "COADSY", "COADSX")
    fields = np.concatenate([air, dew_point(humidity)])
    observed = np.isfinite(fields).all(axis=0)
    values, cells = fields[:, observed], directions(lat, lon)[observed]
    rows = []
    for points in directions(LATITUDES, LONGITUDES):
        # Rounding makes equal distances tie, so that the same cells are chosen on every machine.
        closeness = np.round(points @ cells.T, 9) - 1e-14 * np.arange(len(cells))
        nearest = np.sort(np.argpartition(-closeness, 4, axis=1)[:, :4], axis=1)
        km = EARTH_RADIUS_KM * np.arccos(np.take_along_axis(closeness, nearest, axis=1))
        weights = 1 / km / (1 / km).sum(axis=1, keepdims=True)
        rows.append(np.vstack([(values[:, nearest] * weights).sum(axis=2), km.min(axis=1) / 100]))
    return np.stack(rows, axis=1)


def bake(sources: Path, out: Path) -> None:
    simulated = simulated_layers(sources / "libncarg-data/usr/share/ncarg/data/nug")
    marine = marine_layers(sources / "ferret-datasets/usr/share/ferret-vis/data/coads_climatology.cdf")
    write_raster(out / "climate.bin", np.concatenate([simulated, marine]), 0.1, side=12)
