"""The lines that say how things stand."""

from textual.content import Content
from textual.widget import Widget

from acrostic_tui._app.rows import fit
from acrostic_tui._puzzle.final_check import why_barred
from acrostic_tui._system.text import file_name, one_line
from acrostic_tui._work.filling import Aim, advice_for
from acrostic_tui._work.session import Phase, Session
from solver import slot_label


class StatusLine(Widget):
    DEFAULT_CSS = "StatusLine { height: 1; padding: 0 1; background: $panel; }"

    _state = Content()
    _file = ("", "")

    def show(self, session: Session) -> None:
        saver = session.saver
        saved = "NOT SAVED" if saver.error else "saved" if saver.is_saved else "saving"
        shown = _state(session), (file_name(saver.file.path.name), f" · {saved}")
        if shown != (self._state, self._file):
            self._state, self._file = shown
            self.refresh()

    def render(self) -> Content:
        name, saved = self._file
        room = self.size.width - self._state.cell_length
        if room < len(saved):
            return self._state.truncate(self.size.width, ellipsis=True)
        name = fit(name, room - len(saved) - 2).rstrip() if room >= len(saved) + 8 else ""
        file = Content(name + saved if name else saved.lstrip(" ·")).stylize("$text-muted")
        return self._state + file.pad_left(room - file.cell_length)


def trouble(session: Session) -> Content | None:
    """Return why there is no fill, or none that obeys the rules, and what to do about it."""
    findings, answers = session.findings, session.puzzle.answers
    if (
        findings.phase is Phase.FILLED
        and session.appraisal
        and (barred := session.appraisal.barred)
    ):
        first = f"{answers[barred[0]].upper()} ({slot_label(barred[0])})"
        fault = f"{first} is {why_barred(answers[barred[0]], session.lexicon)}"
        fault += f", and {len(barred) - 1} more marked ! break a rule." if len(barred) > 1 else "."
        advice = (
            " Nothing has been changed. Press w to repair the fill, or pin the answer to keep it."
        )
        return Content.assemble((fault, "$text-warning"), advice)
    if findings.phase is Phase.FAULT:
        advice = "The puzzle is safe. Press i to try again, or L to choose word lists."
    elif findings.phase not in (Phase.IMPOSSIBLE, Phase.GAVE_UP):
        return None
    elif findings.escapes is None:
        advice = "Looking for a way out…"
    else:
        way, misses = findings.escapes.way, findings.escapes.near_misses
        advice = advice_for(way) + (" Press w to do that." if way and not misses else "")
        if misses:
            nearest = ", ".join(
                f"{m.entry.text} (needs {m.needs}, leaves {m.leaves})" for m in misses[:2]
            )
            advice += f" Near misses: {nearest}. Press w to choose."
    if findings.phase is Phase.GAVE_UP:
        advice += " Press i to search for longer."
    return Content.assemble((one_line(findings.reason), "$text-error"), " ", advice)


def _state(session: Session) -> Content:
    phase, puzzle, appraisal = session.findings.phase, session.puzzle, session.appraisal
    pinned = f"{len(puzzle.pins)} of {len(puzzle.initials)} pinned"
    if appraisal:
        parts = [f"mean {appraisal.mean:.0f}", f"weakest {appraisal.weakest}", pinned]
        if marked := sum(appraisal.on_subject):  # Many apt answers go unmarked, so 0 would mislead.
            parts.append(f"{marked} on subject")
        if puzzle.settings.theme:
            parts.append(f"{sum(appraisal.themed)} of theme")
        if phase is Phase.IMPROVING:
            goal = "another fill" if session.findings.aim is Aim.ANOTHER else "a better fill"
            wait = ["first start: compiling"] * session.compiling
            return _line(f"Searching for {goal}", "$text-warning", *parts[:2], *wait)
        if appraisal.barred:
            return _line(
                "Filled", "$text-warning", f"{len(appraisal.barred)} to repair (w)", *parts
            )
        if appraisal.notes:
            parts.append(f"{len(appraisal.notes)} note{'s' * (len(appraisal.notes) > 1)} (n)")
        return _line("Filled", "$text-success", *parts)
    if phase is Phase.IMPOSSIBLE:
        return _line("Impossible", "$text-error", pinned)
    if phase in (Phase.GAVE_UP, Phase.FAULT):
        cause = "out of time" if phase is Phase.GAVE_UP else "a fault"
        return _line("Searching stopped", "$text-error", cause, pinned)
    if session.compiling:
        return _line("Searching", "$text-warning", "first start: compiling the solver, 5 to 15 s")
    return _line("Searching", "$text-warning", pinned if session.vocabulary else "loading words")


def _line(word: str, colour: str, *parts: str) -> Content:
    return Content.assemble((word, f"bold {colour}"), "".join(f" · {part}" for part in parts))
