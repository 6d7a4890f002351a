"""Finding installed fonts, and asking what they hold without the cost of loading them."""

import os
import struct
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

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
_UNICODE_MAPS = {(0, 3), (0, 4), (3, 1), (3, 10)}


def installed_fonts() -> dict[bool, list[Path]]:
    """The fonts worth trying, best first, for bold text (True) and for the rest (False)."""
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


def character_ranges(path: Path) -> list[range]:
    """The code points in a TrueType font's character map; none if it cannot be read."""
    try:
        with path.open("rb") as file:
            return list(_mapped_ranges(file))
    except (OSError, struct.error):
        return []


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


def _mapped_ranges(file: BinaryIO) -> Iterator[range]:
    def read(offset: int, layout: str) -> tuple[int, ...]:
        file.seek(offset)
        return struct.unpack(f">{layout}", file.read(struct.calcsize(f">{layout}")))

    font = read(12, "I")[0] if file.read(4) == b"ttcf" else 0
    tables = [read(font + 12 + 16 * i, "4I") for i in range(read(font + 4, "H")[0])]
    for cmap in (offset for tag, _, offset, _ in tables if tag.to_bytes(4) == b"cmap"):
        for index in range(read(cmap + 2, "H")[0]):
            platform, encoding, offset = read(cmap + 4 + 8 * index, "HHI")
            if (platform, encoding) not in _UNICODE_MAPS:
                continue
            table = cmap + offset
            (layout,) = read(table, "H")
            firsts: tuple[int, ...] = ()
            lasts: tuple[int, ...] = ()
            if layout == 4:
                count = read(table + 6, "H")[0] // 2
                lasts = read(table + 14, f"{count}H")
                firsts = read(table + 16 + 2 * count, f"{count}H")
            elif layout == 12:
                (count,) = read(table + 12, "I")
                groups = read(table + 16, f"{3 * min(count, 0xFFFF)}I")
                firsts, lasts = groups[0::3], groups[1::3]
            yield from (range(first, last + 1) for first, last in zip(firsts, lasts, strict=True))
