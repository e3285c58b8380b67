"""Bakes the font and the icons into resources/. Run as `python3 -m tools.assets`."""

import shutil
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from tools.packages import ROOT, debian, fetch, npm

FAMILY = "RackAtlas Inter"
WEIGHTS = ["Regular", "Medium", "SemiBold"]

ICONS = """
    arrow-down arrow-left arrow-up arrow-up-to-line bookmark-plus check chevron-down chevron-right
    circle-check circle-help clipboard-paste clock copy copy-plus diamond file-down file-plus folder-open git-branch
    globe image info layers layout-grid lock map-pin maximize minus mouse-pointer-2 pencil pentagon pin pin-off
    plus presentation redo-2 refresh-cw rotate-ccw rotate-cw rows-3 ruler save scissors search server spline square sun
    table trash-2 triangle-alert undo-2 users warehouse x zap
""".split()


def make_digits_tabular(font: TTFont) -> None:
    """Qt 6.4 cannot switch OpenType features on, so the digits map straight to the glyphs that `tnum` would give."""
    table = font["GSUB"].table
    feature = next(record.Feature for record in table.FeatureList.FeatureRecord if record.FeatureTag == "tnum")
    tabular: dict[str, str] = {}
    for index in feature.LookupListIndex:
        for substitution in table.LookupList.Lookup[index].SubTable:
            tabular |= getattr(substitution, "ExtSubTable", substitution).mapping
    digits = {ord(digit): tabular[font.getBestCmap()[ord(digit)]] for digit in "0123456789"}
    for cmap in font["cmap"].tables:
        if cmap.isUnicode():
            cmap.cmap.update(digits)


def drop_alternates(font: TTFont) -> None:
    """Nor can Qt switch `calt` off, and its glyphs, such as the hyphen in "GB-300", reach a PDF as no character."""
    subsetter = subset.Subsetter(
        subset.Options(layout_features=["kern", "mark", "mkmk"], name_IDs=["*"], notdef_outline=True)
    )
    private_use = range(0xE000, 0xF900)
    subsetter.populate(unicodes=[code for code in font.getBestCmap() if code not in private_use])
    subsetter.subset(font)


def rename(font: TTFont, weight: str) -> None:
    """Under its own family name the font cannot be shadowed by an installed Inter."""
    postscript = f"{FAMILY.replace(' ', '')}-{weight}"
    legacy_family = FAMILY if weight == "Regular" else f"{FAMILY} {weight}"
    names = {1: legacy_family, 2: "Regular", 3: postscript, 4: f"{FAMILY} {weight}", 6: postscript}
    for number, text in (names | {16: FAMILY, 17: weight}).items():
        font["name"].removeNames(nameID=number)
        font["name"].setName(text, number, platformID=3, platEncID=1, langID=0x409)
    outlines = font["CFF "].cff
    outlines.fontNames = [postscript]
    outlines.topDictIndex[0].FamilyName = FAMILY
    outlines.topDictIndex[0].FullName = names[4]


def bake_fonts(package: Path, out: Path) -> None:
    out.mkdir(exist_ok=True)
    for weight in WEIGHTS:
        font = TTFont(package / f"usr/share/fonts/opentype/inter/Inter-{weight}.otf", recalcTimestamp=False)
        make_digits_tabular(font)
        drop_alternates(font)
        rename(font, weight)
        font.save(out / f"RackAtlasInter-{weight}.otf")
    notice = (
        f"{FAMILY} is Inter from Debian's fonts-inter, modified: it is renamed, its digits are tabular, and its\n"
        "alternate glyphs are left out. It remains under Inter's licence, which follows as Debian gives it.\n\n"
    )
    licence = (package / "usr/share/doc/fonts-inter/copyright").read_text(encoding="utf-8")
    (out / "LICENSE.txt").write_text(notice + licence, encoding="utf-8")


def bake_icons(package: Path, out: Path) -> None:
    out.mkdir(exist_ok=True)
    for name in ICONS:
        shutil.copyfile(package / "icons" / f"{name}.svg", out / f"{name}.svg")
    shutil.copyfile(package / "LICENSE", out / "LICENSE.txt")


def main() -> None:
    bake_fonts(fetch(debian, "fonts-inter"), ROOT / "resources/fonts")
    bake_icons(fetch(npm, "lucide-static", "1.94.0"), ROOT / "resources/icons")


if __name__ == "__main__":
    main()
