"""Word processors' files, as they read with every tracked change accepted."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from acrostic_tui._puzzle.emphasis import Run
from acrostic_tui._readers.documents.document import Block, Document, Role
from acrostic_tui._system.archives import Archive, parse_xml
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_BOOK_BYTES
from acrostic_tui._system.text import one_line, printable

BODY = "word/document.xml"

_PROPERTIES = "docProps/core.xml"
_GONE = ("del", "moveFrom", "drawing", "pict", "AlternateContent", "pPr")
_CHARACTERS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_OFF = ("0", "false", "off")


def read_docx(data: bytes) -> Document:
    archive, blocks = Archive(data, MAX_BOOK_BYTES), []
    for paragraph in paragraphs_in(parse_xml(archive.read(BODY))):
        style = "".join(style.get("val", "") for style in paragraph.iterfind("pPr/pStyle")).lower()
        text = "".join(run.text for run in runs_in(paragraph)).strip()
        if text and not style.startswith(("toc", "caption", "footnote")):
            is_heading = style.startswith(("heading", "title", "subtitle"))
            blocks.append(
                Block(
                    printable(text),
                    Role.HEADING if is_heading else Role.INSET if "quote" in style else Role.PROSE,
                )
            )
    if _PROPERTIES not in archive.names:
        return Document(blocks)
    properties = parse_xml(archive.read(_PROPERTIES))
    title, author = (one_line(properties.findtext(tag) or "") for tag in ("title", "creator"))
    return Document(blocks, title, author)


def paragraphs_in(element: Element) -> Iterator[Element]:
    for child in element:
        if child.tag == "p":
            yield child
        elif child.tag not in _GONE:
            yield from paragraphs_in(child)


def runs_in(element: Element) -> Iterator[Run]:
    for child in element:
        if child.tag == "r" and not _is_on(child, "vanish"):
            text = "".join(
                p.text or "" if p.tag == "t" else _CHARACTERS.get(p.tag, "") for p in child
            )
            is_raised = child.find("rPr/vertAlign[@val='superscript']") is not None
            is_italic = _is_on(child, "i") or child.find("rPr/rStyle[@val='Emphasis']") is not None
            yield Run("" if is_raised and text.isdigit() else text, is_italic)
        elif child.tag not in _GONE:
            yield from runs_in(child)


def text_of_rtf(data: bytes) -> str:
    from striprtf.striprtf import rtf_to_text

    try:
        # A backslash at the end of a line is how TextEdit ends a paragraph.
        source = data.decode("cp1252", "replace").replace("\\\r\n", "\\\n")
        text: str = rtf_to_text(source, errors="replace")
    except (ValueError, LookupError, TypeError, OverflowError) as error:
        raise InputError("its rich text is damaged.") from error
    return printable(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _is_on(run: Element, name: str) -> bool:
    setting = run.find(f"rPr/{name}")
    return setting is not None and setting.get("val") not in _OFF
