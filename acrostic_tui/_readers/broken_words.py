"""Words that a typesetter broke at the end of a line."""

import re
from collections.abc import Container

from acrostic_tui._dictionary.roots import is_word
from acrostic_tui._lists.layers import load_layer
from acrostic_tui._lists.names import BUILTIN

_BROKEN_WORD = re.compile(r"(?<![^\W\d])([^\W\d]{1,30})[-‐]( *\n *| )([^\W\d]{1,30})")


def with_words_joined(text: str, dropped: list[str], seen: Container[str] = ()) -> str:
    """Of the words broken at a line's end, a real compound keeps its hyphen.

    The words `seen` elsewhere in the book, in lower case, count for more than the built-in list.
    """
    if not _BROKEN_WORD.search(text):
        return text
    lexicon = load_layer(BUILTIN).lexicon

    def mend(broken: re.Match[str]) -> str:
        head, gap, tail = broken.groups()
        has_parts = is_word(head) and is_word(tail) and min(len(head), len(tail)) > 1
        listed = lexicon.find(head + tail)
        is_one = listed.text.isalpha() if listed else is_word(head + tail)
        is_in_chain = "-" in (
            text[broken.start() - 1 : broken.start()],
            text[broken.end() : broken.end() + 1],
        )
        if f"{head}-{tail}".lower() in seen or (head + tail).lower() in seen:
            joins = gap != " " and f"{head}-{tail}".lower() not in seen
        elif gap == " ":  # the line's end has been lost, or this is "pre- and post-"
            joins = is_one and not has_parts
        else:
            joins = is_one or not (
                listed or is_in_chain or is_word(tail) or tail in seen or len(head) == 1
            )
        if not joins or (tail[0].isupper() and not head.isupper()):
            return broken[0]
        dropped.append(f'the hyphen in "{head}-{tail}"')
        return head + tail

    return _BROKEN_WORD.sub(mend, text)
