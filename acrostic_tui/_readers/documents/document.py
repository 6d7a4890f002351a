"""What every reader of prose gives."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from acrostic_tui._puzzle.credits import bare_title, natural_name
from acrostic_tui._readers.book import Paragraph, Work
from acrostic_tui._system.text import one_line


class Role(Enum):
    PROSE = auto()
    HEADING = auto()
    INSET = auto()  # It is set off from the rest, as someone else's words usually are.


class Block(NamedTuple):
    """A paragraph, with any line breaks that its writer meant."""

    text: str
    role: Role = Role.PROSE
    line: int | None = None


@dataclass
class Document:
    """The blocks of one work, or else a reader's highlights from any number of works."""

    blocks: list[Block] = field(default_factory=list)
    title: str = ""
    author: str = ""
    highlights: list[Paragraph] = field(default_factory=list)

    @property
    def text(self) -> str:
        """The blocks as a quote file. An opening heading is marked as Markdown would mark it."""
        texts = [block.text for block in self.blocks]
        is_headed = len(texts) > 2 and self.blocks[0].role is Role.HEADING
        return "# " * is_headed + "\n\n".join(texts)

    def highlight(self, text: str, author: str, title: str, place: str, line: int | None) -> None:
        """Add a highlight. One that was extended takes the place of its shorter self."""
        if self.highlights and self.highlights[-1].text in text:
            self.highlights.pop()
        work = Work(natural_name(one_line(author)), bare_title(one_line(title)))
        self.highlights.append(Paragraph(text, work, one_line(place), line, is_highlight=True))
