"""Beside the clue being written: what its answer means, and what each source suggests."""

from rich.cells import cell_len
from textual.content import Content
from textual.widget import Widget

from acrostic_tui._app.rows import fit
from acrostic_tui._dictionary.meanings import meaning_of
from acrostic_tui._system.text import one_line
from acrostic_tui._work.clue_sources import Source, Suggestion, Suggestions


class SuggestionsPanel(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._answer, self._suggestions = "", Suggestions()

    def show(self, answer: str, suggestions: Suggestions) -> None:
        self._answer, self._suggestions = answer, suggestions
        self.refresh()

    def render(self) -> Content:
        width, height = self.size
        meaning = meaning_of(self._answer)
        sections = [
            Content.styled(meaning, "$text-muted").wrap(max(width, 1)) if meaning else [],
            *(
                _section(source, found[:height], width)
                for source, found in self._suggestions.items()
            ),
        ]
        # Each has a line in turn until the room runs out, so that none crowds out another.
        places = sorted(
            (row, part) for part, lines in enumerate(sections) for row in range(len(lines))
        )
        shown = sorted(places[:height], key=lambda place: place[::-1])
        return Content("\n").join(sections[part][row] for row, part in shown)


def _section(source: Source, suggestions: list[Suggestion], width: int) -> list[Content]:
    look = "bold $text-accent" if source.is_ours else "bold dim"
    return [
        Content.assemble(
            (fit("" if row else source.title, 7), look),
            fit(one_line(clue), width - 8 - cell_len(note)),
            (f" {one_line(note)}", "$text-muted"),
        )
        for row, (clue, note, _) in enumerate(suggestions)
    ]
