"""What every reader of prose gives."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple


class Role(Enum):
    PROSE = auto()
    HEADING = auto()
    INSET = auto()  # set off from the rest, as someone else's words usually are


class Block(NamedTuple):
    """A paragraph, with any line breaks that its writer meant."""

    text: str
    role: Role = Role.PROSE
    line: int | None = None


@dataclass
class Document:
    blocks: list[Block]
    title: str = ""
    author: str = ""

    @property
    def text(self) -> str:
        """As a quote file. An opening heading is marked as Markdown would."""
        texts = [block.text for block in self.blocks]
        is_headed = len(texts) > 2 and self.blocks[0].role is Role.HEADING
        return "# " * is_headed + "\n\n".join(texts)
