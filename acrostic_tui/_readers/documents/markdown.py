"""Markdown, less its footnotes and code."""

import re

from acrostic_tui._readers.documents.document import Document
from acrostic_tui._readers.documents.web import html_document
from acrostic_tui._system.text import decode

_FRONT_MATTER = re.compile(r"(?s)(?:---\n(.{0,5000}?\n)(?:---|\.\.\.)\n)?(.*)")
_LABEL = re.compile(r"(?im)^(title|author): *[\"']?(.*?)[\"']? *$")
_FOOTNOTE = re.compile(r"(?m)^\[\^[^\]\s]{1,40}\]:.*(?:\n {2,}\S.*)*|\[\^[^\]\s]{1,40}\]")


def read_markdown(data: bytes) -> Document:
    from markdown_it import MarkdownIt  # It is slow to import.

    front, body = _FRONT_MATTER.findall(decode(data))[0]
    parser = MarkdownIt("commonmark", {"breaks": True}).enable("table")
    parser.add_render_rule("fence", lambda *_: "")
    named = {label.lower(): value for label, value in _LABEL.findall(front)}
    blocks = html_document(parser.render(_FOOTNOTE.sub("", body))).blocks
    return Document(blocks, named.get("title", ""), named.get("author", ""))
