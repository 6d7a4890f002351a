"""Finding the installed fonts that suit a puzzle."""

import os
from collections.abc import Sequence
from pathlib import Path

import reportlab

# Best first: the look-alikes of Times, then wide coverage, then symbols and East Asian scripts.
_BOLD = ("liberationserif-bold.ttf", "times new roman bold.ttf", "timesbd.ttf")
_REGULAR = (
    "liberationserif-regular.ttf", "times new roman.ttf", "times.ttf",
    "dejavuserif.ttf", "notoserif-regular.ttf", "freeserif.ttf",
    "dejavusans.ttf", "notosans-regular.ttf", "arial.ttf", "segoeui.ttf", "vera.ttf",
    "seguisym.ttf", "apple symbols.ttf", "notosanssymbols-regular.ttf",
    "notosanssymbols2-regular.ttf", "symbola.ttf", "arial unicode.ttf", "arialuni.ttf",
    "droidsansfallbackfull.ttf", "wqy-microhei.ttc", "msgothic.ttc", "simsun.ttc", "malgun.ttf",
)  # fmt: skip
# To embed: regular, bold, italic and bold italic. The last of each comes with ReportLab.
SERIF_FAMILIES = (
    [f"liberationserif-{style}.ttf" for style in ("regular", "bold", "italic", "bolditalic")],
    [f"times new roman{style}.ttf" for style in ("", " bold", " italic", " bold italic")],
    [f"times{style}.ttf" for style in ("", "bd", "i", "bi")],
    [f"vera{style}.ttf" for style in ("", "bd", "it", "bi")],
)
SANS_FAMILIES = (
    ["liberationsans-regular.ttf", "liberationsans-bold.ttf"],
    ["arial.ttf", "arial bold.ttf"],
    ["arial.ttf", "arialbd.ttf"],
    ["vera.ttf", "verabd.ttf"],
)


def installed_fonts() -> dict[bool, list[Path]]:
    """Return the fonts worth trying, best first, for bold text (True) and for the rest (False)."""
    found = _font_files()
    return {
        bold: [found[name] for name in names if name in found]
        for bold, names in ((True, _BOLD + _REGULAR), (False, _REGULAR))
    }


def installed_families(families: Sequence[Sequence[str]]) -> list[list[Path]]:
    found = _font_files()
    return [[found[name] for name in names] for names in families if found.keys() >= {*names}]


def _font_files() -> dict[str, Path]:
    return {
        name.lower(): Path(parent, name)
        for folder in _font_folders()
        for parent, _, names in os.walk(folder)
        for name in names
    }


def _font_folders() -> list[str]:
    # All systems' folders are listed, since one that is not there costs nothing.
    folders = [
        "/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts",
        "/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts",
    ]  # fmt: skip
    for variable, folder in (("WINDIR", "Fonts"), ("LOCALAPPDATA", "Microsoft/Windows/Fonts")):
        if root := os.environ.get(variable):
            folders.append(f"{root}/{folder}")
    bundled = str(Path(reportlab.__file__).parent / "fonts")
    return [bundled, *map(os.path.expanduser, folders)]
