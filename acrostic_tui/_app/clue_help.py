"""Beside the clue being written: what its answer means, and how it has been clued before."""

from rich.cells import cell_len
from textual.content import Content
from textual.widget import Widget

from acrostic_tui._app.rows import fit
from acrostic_tui._dictionary.meanings import meaning_of
from acrostic_tui._system.text import one_line
from acrostic_tui._work.clue_help import ClueHelp


class ClueHelpPanel(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._answer, self._help = "", ClueHelp()

    def show(self, answer: str, help: ClueHelp) -> None:
        if answer != self._answer or help is not self._help:
            self._answer, self._help = answer, help
            self.refresh()

    def render(self) -> Content:
        if not self._answer:
            return Content()
        width, (own, others) = self.size.width, (self._help.own, self._help.others)
        meanings = Content.styled(meaning_of(self._answer), "$text-muted")
        sections = [
            [line for part in meanings.split() for line in part.wrap(max(width, 1))]
            if meanings
            else [],
            _section("Yours", [(clue.clue, str(clue.date)) for clue in own], width, "$text-accent"),
            _section("Others", [(clue.clue, clue.credit) for clue in others[:50]], width, "dim"),
        ]
        # Each has a line in turn until the room runs out, so that none crowds out another.
        places = sorted(
            (row, part) for part, lines in enumerate(sections) for row in range(len(lines))
        )
        shown = sorted(places[: self.size.height], key=lambda place: place[::-1])
        return Content("\n").join(sections[part][row] for row, part in shown)


def _section(title: str, clues: list[tuple[str, str]], width: int, look: str) -> list[Content]:
    return [
        Content.assemble(
            (fit("" if row else title, 7), f"bold {look}"),
            fit(one_line(clue), width - 8 - cell_len(note)),
            (f" {one_line(note)}", "$text-muted"),
        )
        for row, (clue, note) in enumerate(clues)
    ]
