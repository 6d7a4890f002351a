"""The final check, as a list."""

from collections.abc import Sequence

from acrostic_tui._app.rows import Cell, RowList, fit
from acrostic_tui._puzzle.final_check import Finding
from acrostic_tui._puzzle.grid import short_label
from solver import slot_label


class FindingList(RowList):
    def __init__(self) -> None:
        super().__init__()
        self.findings: Sequence[Finding] = ()

    def show(self, findings: Sequence[Finding]) -> None:
        self.findings = findings
        self.set_count(len(findings))

    def cells(self, index: int, width: int) -> list[Cell]:
        text, note = describe_finding(self.findings[index])
        return [(fit(text, width - len(note) - 2), ""), (f" {note} ", "muted")]


def describe_finding(finding: Finding) -> tuple[str, str]:
    label = "" if finding.slot is None else short_label(slot_label(finding.slot))
    return f"{label:<2} {finding.message}", finding.kind
