"""A small book, written for the tests, in each kind of file."""

import textwrap
import zipfile
from pathlib import Path

import docx

AUTHOR, TITLE = "Old Salt", "The Harbor Notes"  # a pen name that nobody has
WISE = (
    "Every harbor is a promise that the sea has not yet broken. A sailor learns to love the land "
    "as a child loves sleep, always last and never willingly, and to leave it again "
    "before the dew is dry."
)
GARDEN = (
    "A garden never forgets a lazy spring. The beans sulk, the roses throw themselves over the "
    "wall like prisoners, and the honest weeds, who ask for nothing at all, inherit the "
    "earth by harvest."
)
LEANING = (
    "He told her about it again the next morning, as Mr. Abbot had asked him to do, and she said "
    "that they had better send the other letter to the harbor office before the last "
    "boat left on Monday."
)
SLURRED = (
    "All the world loves a rogue, and every honest heart hides a little bastard who longs to steal "
    "the stars, to sail beyond the sunset on a stolen breeze, and to be home in time for "
    "a good hot dinner."
)
LONG = (
    "Rain is the oldest storyteller in the world (the roofs have the plot by heart). It learned "
    "its trade from the sea, and it brings the news to slates, to barns, to hedges, to hats, and "
    "to sleeping horses; the gutters are the chorus. We listen because the voice is kind."
)
CHAPTERS = {"Landfall": (LEANING, WISE, SLURRED), "Ashore": (GARDEN, LONG)}
PROSE = [paragraph for paragraphs in CHAPTERS.values() for paragraph in paragraphs]
NOTE = "Most harbors are older than the towns that stand beside them."


def write_book(kind):
    path = Path(f"book.{kind}")
    made = {"txt": _text, "md": _markdown, "html": _page, "epub": _epub, "docx": _docx}[kind](path)
    if made:
        path.write_text(made, "utf-8")
    return path


def _text(_):
    def wrapped(text):
        return textwrap.fill(text.replace("broken.", "broken.[1]").replace("lazy", "_lazy_"), 70)

    chapters = (
        f"{name.upper()}\n\n" + "\n\n".join(map(wrapped, each)) for name, each in CHAPTERS.items()
    )
    return "\n\n".join(
        [
            f"The Project Gutenberg eBook of {TITLE}\n\nTitle: {TITLE}\n\nAuthor: {AUTHOR}",
            "*** START OF THE PROJECT GUTENBERG EBOOK ***\n\nProduced by volunteers, with care.",
            "CONTENTS\n\nI. Landfall . . . . 1\nII. Ashore . . . . 9\nIII. Index . . . . 20",
            *chapters,
            f"[1] {NOTE}\n\n[Illustration: A quay, at dusk.]",
            f"*** END OF THE PROJECT GUTENBERG EBOOK ***\n\n{NOTE * 90}",
        ]
    )


def _markdown(_):
    chapters = (f"## {name}\n\n" + "\n\n".join(each) for name, each in CHAPTERS.items())
    body = "\n\n".join(chapters).replace("broken.", "broken.[^1]").replace("lazy", "*lazy*")
    return f"---\ntitle: {TITLE}\nauthor: {AUTHOR}\n---\n{body}\n\n[^1]: {NOTE}\n"


def _chapter(name):
    body = "".join(f"<p>{paragraph}</p>" for paragraph in CHAPTERS[name])
    body = body.replace("broken.", 'broken.<a epub:type="noteref">1</a>')
    body = body.replace("lazy", '<i>lazy</i><span class="pagenum">[9]</span>')
    return f'<h2>{name}</h2>{body}<aside epub:type="footnote"><p>{NOTE}</p></aside>'


def _page(_):
    head = f'<title>{TITLE}</title><meta name="author" content="{AUTHOR}"><nav>Home.</nav>'
    return f"<!DOCTYPE html>{head}{''.join(map(_chapter, CHAPTERS))}"


def _epub(path, encrypted="font.otf"):
    items = "".join(
        f'<item id="{n}" href="{n}%20.xhtml" media-type="application/xhtml+xml"/>'
        for n in sorted(CHAPTERS)
    )
    spine = "".join(f'<itemref idref="{name}"/>' for name in CHAPTERS)
    metadata = (
        f'<metadata xmlns:dc="d"><dc:title>{TITLE}</dc:title><dc:creator>Salt, '
        f"Old</dc:creator></metadata>"
    )
    with zipfile.ZipFile(path, "w") as epub:
        epub.writestr("META-INF/container.xml", '<c><rootfile full-path="b/book.opf"/></c>')
        epub.writestr("META-INF/encryption.xml", f'<e><CipherReference URI="b/{encrypted}"/></e>')
        epub.writestr(
            "b/book.opf",
            f"<package>{metadata}<manifest>{items}</manifest><spine>{spine}</spine></package>",
        )
        for name in CHAPTERS:
            epub.writestr(
                f"b/{name} .xhtml",
                f"<html><head><title/></head><body>{_chapter(name)}</body></html>",
            )


def _docx(path):
    document = docx.Document()
    document.core_properties.author, document.core_properties.title = AUTHOR, TITLE
    for name, paragraphs in CHAPTERS.items():
        document.add_heading(name)
        for paragraph in paragraphs:
            document.add_paragraph(paragraph).add_run("1").font.superscript = True
    document.save(path)
