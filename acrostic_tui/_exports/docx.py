"""The manuscript as a Word document."""

import io
import zipfile
from collections.abc import Sequence
from datetime import datetime

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Inches, Pt, RGBColor
from docx.table import Table, _Cell
from docx.text.paragraph import Paragraph

from acrostic_tui._exports.manuscript import COLUMNS, MARK, facts_of, rows_of
from acrostic_tui._puzzle.emphasis import runs_of, unmarked
from acrostic_tui._puzzle.grid import NumberedPuzzle, short_label

_ROOM = 7.0  # inches between the margins, which suits A4 too
_COLUMN_WIDTHS = (0.7, 1.6, 2.8, 1.9)
_LARGEST_SQUARE = 0.4
_NO_DATE = datetime(2000, 1, 1)


def as_docx(puzzle: NumberedPuzzle) -> bytes:
    document = _blank_document(puzzle)
    _write(document.add_heading(level=0), puzzle.heading)
    document.add_paragraph(" · ".join(filter(None, (puzzle.byline, MARK))))
    for heading, text in facts_of(puzzle):
        paragraph = document.add_paragraph()
        paragraph.add_run(f"{heading}: ").bold = True
        _write(paragraph, text)
    document.add_heading("Answers and clues", 2)
    _add_answers(document, puzzle)
    document.add_heading("The grid", 2)
    _add_grid(document, puzzle)
    document.add_paragraph()
    return _saved(document)


def _blank_document(puzzle: NumberedPuzzle) -> Document:
    document = docx.Document()
    section, about = document.sections[0], document.core_properties
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = (
        Inches(0.75)
    )
    about.title, about.author = unmarked(puzzle.heading)[:255], puzzle.byline[:255]
    about.comments, about.created, about.modified = "", _NO_DATE, _NO_DATE
    for name in ("Title", "Heading 2"):
        document.styles[name].font.color.rgb = RGBColor(0, 0, 0)
    document.styles["Normal"].font.name = "Times New Roman"
    document.styles["Normal"].paragraph_format.space_after = Pt(6)
    return document


def _add_answers(document: Document, puzzle: NumberedPuzzle) -> None:
    table = _table(document, _COLUMN_WIDTHS)
    for place, texts in enumerate([COLUMNS, *rows_of(puzzle)]):
        row = table.add_row()
        for flag in ("w:cantSplit", "w:tblHeader")[: 1 if place else 2]:
            row._tr.get_or_add_trPr().append(OxmlElement(flag))
        for column, cell, text in zip(COLUMNS, row.cells, texts, strict=True):
            paragraph = cell.paragraphs[0]
            paragraph.paragraph_format.space_after = Pt(1)
            if place and column == "Clue":
                _write(paragraph, text)
                if puzzle.answers[place - 1].is_draft:
                    _shade(cell, "E7E7E7")
            else:
                run = paragraph.add_run(text)
                run.bold = not place
                run.font.size = Pt(9) if place and column == "Squares" else None


def _add_grid(document: Document, puzzle: NumberedPuzzle) -> None:
    side = min(_ROOM / puzzle.width, _LARGEST_SQUARE)
    table = _table(document, [side] * puzzle.width)
    margins = OxmlElement("w:tblCellMar")
    margins.extend(
        OxmlElement(edge, {qn("w:w"): "0", qn("w:type"): "dxa"}) for edge in ("w:left", "w:right")
    )
    table._tbl.tblPr.insert_element_before(margins, "w:tblLook")
    mark, letter = (
        _square_style(document, name, side * size)
        for name, size in (("Square Number", 19), ("Square", 36))
    )
    for squares in puzzle.rows:
        for cell, square in zip(table.add_row().cells, squares, strict=True):
            cell.paragraphs[0]._p.style = mark
            cell.paragraphs[0].text = (
                f"{square.number} {short_label(square.label)}" * square.is_letter
            )
            cell.add_paragraph(square.text.strip())._p.style = letter
            if square.is_black:
                _shade(cell, "000000")


def _shade(cell: _Cell, colour: str) -> None:
    shading = {qn("w:val"): "clear", qn("w:fill"): colour}
    cell._tc.get_or_add_tcPr().append(OxmlElement("w:shd", shading))


def _square_style(document: Document, name: str, points: float) -> str:
    """Add a style and return its id, since a look-up by name for each square is slow."""
    style = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    style.font.name, style.font.size = "Arial", Pt(round(2 * points) / 2)
    layout = style.paragraph_format
    layout.alignment, layout.space_after, layout.line_spacing = WD_ALIGN_PARAGRAPH.CENTER, Pt(0), 1
    layout.keep_with_next = True
    return str(style.style_id)


def _table(document: Document, widths: Sequence[float]) -> Table:
    table: Table = document.add_table(0, len(widths), "Table Grid")
    table.autofit = False
    for column, width in zip(table.columns, widths, strict=True):
        column.width = Inches(width)
    return table


def _write(paragraph: Paragraph, typed: str) -> None:
    for text, italic in runs_of(typed):
        paragraph.add_run(text).italic = italic or None


def _saved(document: Document) -> bytes:
    """Return the file with no dates in it, so that a puzzle always gives the same bytes."""
    dated, undated = io.BytesIO(), io.BytesIO()
    document.save(dated)
    with zipfile.ZipFile(dated) as source, zipfile.ZipFile(undated, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return undated.getvalue()
