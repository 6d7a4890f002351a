"""A book, as far as a constructor needs it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from acrostic_tui._puzzle.credits import author_and_title


class Work(NamedTuple):
    author: str = ""
    title: str = ""

    @property
    def credit(self) -> str:
        return ", ".join(filter(None, self))


class Paragraph(NamedTuple):
    text: str
    work: Work  # a file of highlights has many
    heading: str = ""
    line: int | None = None
    is_inset: bool = False
    is_highlight: bool = False


@dataclass(frozen=True, eq=False)
class Book:
    paragraphs: tuple[Paragraph, ...]
    year: str = ""  # of its first publication, if its opening pages say

    @cached_property
    def works(self) -> tuple[Work, ...]:
        return tuple(dict.fromkeys(paragraph.work for paragraph in self.paragraphs))

    def credited_to(self, credit: str) -> "Book":
        work = Work(*author_and_title(credit))
        return Book(
            tuple(paragraph._replace(work=work) for paragraph in self.paragraphs), self.year
        )

    def place_of(self, number: int) -> str:
        """Return where a paragraph is, in words."""
        paragraph, share = self.paragraphs[number], f"{100 * number // len(self.paragraphs)}%"
        return ", ".join(filter(None, [paragraph.heading, share * (not paragraph.is_highlight)]))
