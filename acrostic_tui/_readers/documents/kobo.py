"""A Kobo's highlights: in one book's `.annot` file, or in the device's `KoboReader.sqlite`."""

import sqlite3
from contextlib import closing

from acrostic_tui._readers.documents.document import Document
from acrostic_tui._system.archives import parse_xml
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import one_line

ANNOTATIONS_SIGN = r"\s*(?:<\?xml[^>]*>\s*)?<annotationSet\b"
DATABASE_SIGN = rb"SQLite format 3\0.*?CREATE TABLE [\"`]?Bookmark\b"

_HIGHLIGHTS = """
    SELECT Bookmark.Text, content.Attribution, content.Title
    FROM Bookmark LEFT JOIN content ON content.ContentID = Bookmark.VolumeID
    WHERE Bookmark.Text != '' ORDER BY Bookmark.VolumeID, Bookmark.rowid
"""


def read_annotations(data: bytes) -> Document:
    """The words that were marked are the `target`. The reader's own note is the `content`."""
    root, document = parse_xml(data), Document()
    author, title = (one_line(root.findtext(f"publication/{t}", "")) for t in ("creator", "title"))
    for marked in root.iterfind("annotation/target/fragment/text"):
        if text := one_line(marked.text or ""):
            document.highlight(text, author, title, "", None)
    return document


def read_database(data: bytes) -> Document:
    document = Document()
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            # These two bytes ask for a write-ahead log, which a database in memory cannot have.
            database.deserialize(data[:18] + b"\1\1" + data[20:])
            for row in database.execute(_HIGHLIGHTS):
                text, author, title = (one_line(str(value or "")) for value in row)
                document.highlight(text, author, title, "", None)
    except sqlite3.Error as error:
        raise InputError("it is a database, but is damaged or is not a Kobo's.") from error
    return document
