"""What clings to an entry in a list that was made for something else: a bullet, flags, a note."""

import html
import re

_IN_FRONT = re.compile(
    r"(?:[-*+>•·‣▪◦●–—] ?(?=[ \t])|[•·‣▪◦●]|\[[ xX]?\]|[#(\[]?\d{1,7}[.):\]](?!\d)|[a-z]\) )\s*"
)
_MARKUP = (
    (re.compile(r"</?[a-z][a-z\d]*(?: [^<>]{0,500})?/?>"), ""),
    (re.compile(r"\[([^\[\]]{1,200})\]\([^()]{0,500}\)"), r"\1"),
    (re.compile(r"\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]]{1,200})\]\]"), r"\1"),
    (re.compile(r"^([*_`]{1,3})([^*_`]+)\1(?!\w)"), r"\2"),
)
_BEHIND = re.compile(
    r"(?<=[a-z])/[A-Z\d!][A-Za-z\d!,]*(?<![A-Z][a-z]{2})(?<![a-z]{3})(?:\s.*)?$"  # not AC/DC
    r"|(?<=[^\s(]) ?\([^()]*\)(?:\s*(?:[:–—-] .*)?)$|(?<=\S) ?[\[<{].*"  # a note in brackets
    r"|(?: [-–—=]+>? |: | ?[—=] ?|\t)[a-z]\S* \S.*"  # a definition; a subtitle has a capital
    r"|,? (?:n|v|vt|vi|adj|adv|prep|conj|pl)\.(?: .*)?$| //.*"
    r"|(?<=[a-zA-Z]{2})[*%+#$^&~=:†/\\]+$"
)
_STRAY = re.compile(r"[\[\]{}<>\\=^~`\t]|://")
# Only the common ones, since the semicolon of AT&T;50 is the list's.
ENTITY = re.compile(
    r"&(?:nbsp|amp|quot|apos|[lr][sd]quo|[mn]dash|[A-Za-z](?:acute|grave|uml|circ|tilde|cedil)|"
    r"#\d{2,5}|#x[\da-fA-F]{2,4});"
)


def without_entities(line: str) -> str:
    return ENTITY.sub(lambda found: html.unescape(found[0]), line)


def without_debris(text: str) -> str:
    """The entry alone. Whatever may be part of its spelling stays: M*A*S*H, Rogue One: A Story."""
    text = html.unescape(text).strip() if "&" in text and ";" in text else text.strip()
    for _ in range(3):
        text = text[found.end() :] if (found := _IN_FRONT.match(text)) else text
    for pattern, kept in _MARKUP:
        text = pattern.sub(kept, text).strip()
    text = text[: found.start()] if (found := _BEHIND.search(text)) else text
    text = re.sub(r"^(['\"“‘])([^\"“”]+)['\"”’],?$", r"\2", text) if _is_wrapped(text) else text
    return text.replace("_", " ")


def has_stray_marks(text: str) -> bool:
    return (
        bool(_STRAY.search(text)) or text.count("(") != text.count(")") or text.count('"') % 2 > 0
    )


def _is_wrapped(text: str) -> bool:
    return text[:1] + text.rstrip(",")[-1:] in ("''", "“”", "‘’")
