"""What an editor types beside a clue, and which must not be printed with it."""

import re

from acrostic_tui._puzzle.emphasis import unmarked
from acrostic_tui._puzzle.grid import MISSING_CLUE
from acrostic_tui._puzzle.tags import split_tag

# Brackets inside quotation marks are the quoter's, so those are passed over.
_BRACKETED = re.compile(r'“[^“”]*”|"[^"]*"|(\*?(?:\[+[^\[\]]*\]+|\{[^{}]*\}|\([^()]*\))\*?)')
_SIGNED = re.compile(
    r"(?:[.?!:;–—-]\s*(?:Ed|ED|ed)\.?|[\s.?!](?:—|--?|–) ?[A-Z]{2,3})[\])}*]+$"
    r"|^[\[({*]+(?i:ed|editor|au|author|note|query|comment|q)(?:\.? ?:| note)"
)


def split_remarks(clue: str, own: str, is_edited: bool) -> tuple[str, list[str]]:
    """Return the clue without its remarks, and the remarks.

    A remark is in brackets, and is not in the constructor's `own` clue. In a file that `is_edited`
    it need not be signed, though "[Sigh]" is a clue if it stands alone.
    """
    remarks = []

    def kept(found: re.Match[str]) -> str:
        piece = unmarked(found[1] or "")
        if not piece or piece in (MISSING_CLUE, "[sic]") or piece in unmarked(own):
            return found[0]
        is_beside = split_tag(clue)[0].strip() != found[0] and any(split_tag(piece)[:1])
        if _SIGNED.search(piece) or (is_edited and is_beside and piece[0] != "("):
            remarks.append(piece)
            return ""
        return found[0]

    return " ".join(_BRACKETED.sub(kept, clue).split()), remarks
