"""The index page of a folder of puzzles."""

import html
from collections.abc import Sequence
from urllib.parse import quote

from acrostic_tui._interchange.markup import as_html
from acrostic_tui._puzzle.emphasis import unmarked

_STYLE = """
:root { color-scheme: light dark; }
body { font: 1.15rem/1.5 Georgia, serif; max-width: 34rem; margin: 3rem auto; padding: 0 1.25rem; }
h1 { font-weight: normal; margin-bottom: 0; }
li { border-bottom: 1px solid #8884; }
a { display: block; padding: 0.6rem 0.25rem; color: inherit; text-decoration: none; }
a:hover, a:focus { text-decoration: underline; }
"""


def as_contents(title: str, byline: str, pages: Sequence[tuple[str, str]]) -> str:
    """`pages` has each puzzle's title and the name of its file."""
    items = (f'<li><a href="{quote(file)}">{as_html(name)}</a></li>\n' for name, file in pages)
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{html.escape(unmarked(title))}</title>\n<style>{_STYLE}</style>\n"
        f"<h1>{as_html(title)}</h1>\n<p>{html.escape(byline)}</p>\n<ol>\n{''.join(items)}</ol>\n"
    )
