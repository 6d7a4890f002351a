"""Measuring, wrapping and drawing the constructor's text, in whatever fonts it needs."""

import re
import struct
import unicodedata
from functools import cache, cached_property
from itertools import cycle, groupby
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from acrostic_tui._exports.pdf.font_files import (
    SANS_FAMILIES,
    SERIF_FAMILIES,
    installed_families,
    installed_fonts,
)
from acrostic_tui._exports.typography import typeset
from acrostic_tui._puzzle.emphasis import runs_of
from acrostic_tui._puzzle.tags import unbroken_words
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.messages import name_some

# The fonts that every reader has. Where fonts are embedded, others stand in for them.
ROMAN, BOLD, ITALIC = "Times-Roman", "Times-Bold", "Times-Italic"
BOLD_ITALIC, SANS, SANS_BOLD = "Times-BoldItalic", "Helvetica", "Helvetica-Bold"

_SLANT = "\x01"  # on either side of a word that is in italics, or is out of them
_SLANTED = {ROMAN: ITALIC, ITALIC: ROMAN, BOLD: BOLD_ITALIC}
_LOOK_ALIKES = {"‐": "-", "‑": "-", "‒": "–", "―": "—", "ʼ": "’", "′": "'", "″": '"'}
_EMBEDDED = (
    ((ROMAN, BOLD, ITALIC, BOLD_ITALIC), SERIF_FAMILIES),
    ((SANS, SANS_BOLD), SANS_FAMILIES),
)


class Typesetter:
    """Sets text in Times, taking what Times lacks from installed fonts."""

    def __init__(self, embeds: bool = False) -> None:
        self._embedded: dict[str, TTFont] = {}
        for names, families in _EMBEDDED if embeds else ():
            loaded = ([*map(_load, paths)] for paths in installed_families(families))
            fonts = next(family for family in loaded if all(family))
            self._embedded.update(zip(names, filter(None, fonts), strict=True))
        self._glyphs: dict[tuple[str, str], tuple[str, str]] = {}
        self._widths: dict[tuple[str, str], float] = {}
        self._undrawable: dict[str, None] = {}

    def require_drawn(self) -> None:
        """Refuse text that would be printed wrongly."""
        if self._undrawable:
            names = name_some([f"{c} (U+{ord(c):04X})" for c in self._undrawable])
            raise InputError(
                f"A PDF cannot show {names}, for want of a font or because the script runs from "
                "right to left. Change that text, or export a page or a manuscript."
            )

    def face(self, font: str) -> str:
        return self._embedded[font].fontName if self._embedded else font

    def width(self, text: str, font: str, size: float) -> float:
        if (text, font) not in self._widths:
            runs = self._runs(text, font)
            self._widths[text, font] = sum(stringWidth(run, face, 1) for face, run in runs)
        return self._widths[text, font] * size

    def wrap(self, text: str, font: str, size: float, room: float) -> list[str]:
        """Return lines no wider than `room`. A word is broken only if it is too long for a line."""
        lines: list[str] = []
        used, space = room, self.width(" ", font, size)
        for word in unbroken_words(text):
            width = self.width(word, font, size)
            pieces = [word] if width <= room else _characters(word)
            for index, piece in enumerate(pieces):
                width, gap = self.width(piece, font, size), 0 if index else space
                if not lines or used + gap + width > room:
                    lines.append(piece)
                    used = width
                else:
                    lines[-1] += f" {piece}" if gap else piece
                    used += gap + width
        return lines

    def draw(self, canvas: Canvas, x: float, y: float, text: str, font: str, size: float) -> None:
        line = canvas.beginText(x, y)
        for face, run in self._runs(text, font):
            line.setFont(face, size)
            line.textOut(run)
        canvas.drawText(line)

    def _runs(self, text: str, font: str) -> list[tuple[str, str]]:
        if _SLANT in text:
            parts = zip(text.split(_SLANT), cycle([font, _SLANTED[font]]), strict=False)
            return [run for part, its_font in parts if part for run in self._runs(part, its_font)]
        if text.isascii():
            return [(self.face(font), text)]
        for character in text:
            if (character, font) not in self._glyphs:
                self._glyphs[character, font] = self._glyph(character, font)
        glyphs = groupby((self._glyphs[c, font] for c in text), key=lambda glyph: glyph[0])
        return [(face, "".join(drawn for _, drawn in run)) for face, run in glyphs]

    def _glyph(self, character: str, font: str) -> tuple[str, str]:
        """Return the font to draw a character in, and what to draw."""
        drawn = _LOOK_ALIKES.get(character, character)
        embedded = self._embedded.get(font)
        if (
            embedded.face.charToGlyph.get(ord(drawn))
            if embedded
            else drawn.encode("cp1252", "ignore")
        ):
            return self.face(font), drawn
        if character in "\u200c\u200d\ufe0e\ufe0f":  # these only steer their neighbours' shapes
            return self.face(font), ""
        is_right_to_left = unicodedata.bidirectional(character) in ("R", "AL")
        if not is_right_to_left and (face := self._fallback(ord(character), font == BOLD)):
            return face, character
        self._undrawable[character] = None
        return self.face(font), ""

    def _fallback(self, code: int, bold: bool) -> str | None:
        if code > 0xFFFF:
            return None  # ReportLab writes a malformed character map for these, such as emoji
        for path in self._installed[bold]:
            if (font := _load(path)) and font.face.charToGlyph.get(code):
                return font.fontName
        return None

    @cached_property
    def _installed(self) -> dict[bool, list[Path]]:
        return installed_fonts()


def for_print(typed: str) -> str:
    """Give text a printer's quotation marks and dashes, and mark its italics for setting."""
    return "".join(
        re.sub(r"\S+", rf"{_SLANT}\g<0>{_SLANT}", text) if italic else text
        for text, italic in runs_of(typeset(typed))
    )


def _characters(word: str) -> list[str]:
    parts = enumerate(word.split(_SLANT))
    return [f"{_SLANT}{c}{_SLANT}" if place % 2 else c for place, part in parts for c in part]


@cache
def _load(path: Path) -> TTFont | None:
    try:
        font = TTFont(f"Embedded-{path.stem.replace(' ', '')}", str(path))
    except (TTFError, OSError, ValueError, LookupError, struct.error):
        return None  # damaged, or its licence forbids embedding
    registerFont(font)
    return font
