"""Writing XML whose text stays text in solving apps."""

import html
import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

_TAG_START = re.compile(r"<(?=[A-Za-z/!?])")
_ENTITY = re.compile(r"&(#?\w+;?)")


def add(parent: Element, tag: str, text: str = "", **attributes: object) -> Element:
    """A new child of `parent`. An underscore in an attribute's name stands for a hyphen."""
    named = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
    child = SubElement(parent, tag, named)
    child.text = _inert(text)
    return child


def document(root: Element) -> str:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _inert(text: str) -> str:
    """Part "<b" and "&copy" with a space, since some apps read the text again as HTML.

    Escaping twice would cure those apps and show as gibberish in the others.
    """
    text = _ENTITY.sub(lambda m: m[0] if html.unescape(m[0]) == m[0] else f"& {m[1]}", text)
    return _TAG_START.sub("< ", text)
