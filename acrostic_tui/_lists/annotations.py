"""What clings to an entry in a list that was made for something else: a bullet, flags, a note."""

import html
import re

_BULLET = r"[-*+>•·‣▪◦●–—] ?(?=[ \t])|[•·‣▪◦●]|\[[ xX]?\]|[#(\[]?\d{1,7}[.):\]](?!\d)|[a-z]\) "
_TABLE = (
    (rf"^(?:(?:{_BULLET})\s*){{1,3}}", ""),
    (r"</?[a-z][a-z\d]*(?: [^<>]{0,500})?/?>", ""),  # an HTML tag
    (r"\[([^\[\]]{1,200})\]\([^()]{0,500}\)", r"\1"),  # a Markdown link
    (r"^([*_`]{1,3})([^*_`]+)\1(?!\w)", r"\2"),  # Markdown's emphasis
    (r"(?<=[a-z])/[A-Z\d!][A-Za-z\d!,]*(?<![A-Z][a-z]{2})(?<![a-z]{3})(?:\s.*)?$", ""),  # flags
    (r"(?<=[^\s(]) ?\([^()]*\)\s*(?:[:–—-] .*)?$|(?<=\S) ?[\[<{].*", ""),  # a note in brackets
    (r"(?: [-–—=]+>? |: | ?[—=] ?|\t)[a-z]\S* \S.*", ""),  # a definition, but not a subtitle
    (r",? (?:n|v|vt|vi|adj|adv|prep|conj|pl)\.(?: .*)?$| //.*", ""),  # a part of speech
    (r"(?<=[a-zA-Z]{2})[*%+#$^&~=:†/\\]+$", ""),  # a mark such as 12dicts has
    (r"^['“‘]([^\"“”]+)['”’]$", r"\1"),
)
_ANNOTATIONS = [(re.compile(pattern), kept) for pattern, kept in _TABLE]
_STRAY = re.compile(r"[\[\]{}<>\\=^~`\t]|://")
# Only the common ones, since the semicolon of AT&T;50 is the list's.
_ENTITY = re.compile(
    r"&(?:nbsp|amp|quot|apos|[lr][sd]quo|[mn]dash|[A-Za-z](?:acute|grave|uml|circ|tilde|cedil)|"
    r"#\d{2,5}|#x[\da-fA-F]{2,4});"
)


def without_entities(line: str) -> str:
    return _ENTITY.sub(lambda found: html.unescape(found[0]), line) if "&" in line else line


def without_annotations(text: str) -> str:
    """Return the entry alone. What may be part of its spelling stays, as in M*A*S*H."""
    for pattern, kept in () if text.isalpha() else _ANNOTATIONS:
        text = pattern.sub(kept, text).strip()
    return text.replace("_", " ")


def has_stray_marks(text: str) -> bool:
    return (
        bool(_STRAY.search(text)) or text.count("(") != text.count(")") or text.count('"') % 2 > 0
    )
