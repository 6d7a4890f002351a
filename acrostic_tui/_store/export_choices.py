"""What the app offers to export: each format, the PDF in its forms, and the usual set."""

from typing import NamedTuple

from acrostic_tui._exports.registry import FORMATS, Format, Part
from acrostic_tui._system.config import PAPERS, Config
from acrostic_tui._system.messages import join_names

USUAL = ("html", "pdf", "docx")  # These come first, and the rest are shown on request.

_PDF_PARTS = {Part.PUZZLE: "The page to solve, with no solution", Part.SOLUTION: "The key alone"}


class Choice(NamedTuple):
    """One row of the export dialog. The config file remembers it by its `key`."""

    key: str
    label: str
    description: str
    formats: tuple[Format, ...]
    paper: str
    part: Part = Part.USUAL

    @property
    def ending(self) -> str:
        """The end of the file's name. A set has none, since each of its files adds its own."""
        if len(self.formats) > 1:
            return ""
        return f"-{self.part}" * (self.part is not Part.USUAL) + _ending(self.formats[0])

    def names(self, typed: str) -> list[str]:
        return [typed + _ending(format) for format in self.formats] if not self.ending else [typed]


def export_choices(config: Config) -> list[Choice]:
    choices = []
    for format in FORMATS.values():
        plain = Choice(format.name, format.label, format.description, (format,), config.paper)
        if format.on_paper:
            papers = dict.fromkeys([config.paper, *PAPERS])
            choices += [
                plain._replace(label=f"PDF, {paper.title()}", paper=paper) for paper in papers
            ]
            choices += [
                Choice(f"pdf-{part}", f"PDF, {part}", text, (format,), config.paper, part)
                for part, text in _PDF_PARTS.items()
            ]
        else:
            choices.append(plain)
    usual = tuple(FORMATS[name] for name in dict.fromkeys(config.export_set) if name in FORMATS)
    if len(usual) > 1:
        labels = join_names([format.label for format in usual])
        choices.insert(0, Choice("set", "The usual set", f"{labels}, at once", usual, config.paper))
    firsts = [next(choice for choice in choices if choice.key == key) for key in USUAL]
    return firsts + [choice for choice in choices if choice not in firsts]


def _ending(format: Format) -> str:
    return format.suffix + format.extension
