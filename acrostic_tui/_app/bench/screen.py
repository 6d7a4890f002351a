"""The main screen: it draws the session, and leaves what each key does to `commands`."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import ClassVar, TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.reactive import Reactive
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input, Static

from acrostic_tui._app.background import Background
from acrostic_tui._app.bench import fill_actions, puzzle_actions, subject_actions
from acrostic_tui._app.bench.acting import Action, Selection, next_open_slot
from acrostic_tui._app.bench.answers import AnswersList, use_of
from acrostic_tui._app.bench.candidates import CandidatesPanel
from acrostic_tui._app.bench.commands import COMMANDS, HELP, key_bindings
from acrostic_tui._app.bench.letters import LettersPanel
from acrostic_tui._app.bench.quote import QuotePanel
from acrostic_tui._app.bench.status import StatusLine, trouble
from acrostic_tui._app.bench.typing_bar import TypingBar
from acrostic_tui._app.footer import SteadyFooter
from acrostic_tui._app.rows import RowList
from acrostic_tui._app.save_warning import SaveWarning
from acrostic_tui._app.sparing import SparingScreen
from acrostic_tui._dictionary.meanings import meaning_of
from acrostic_tui._lists.filtering import Order
from acrostic_tui._puzzle.advice import clue_cost
from acrostic_tui._puzzle.appraisal import barred_theme_notice
from acrostic_tui._subject.model import is_to_be_offered
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import printable
from acrostic_tui._work.filling import lost_clues_notice
from acrostic_tui._work.session import Phase, Session
from solver import Candidate, Verdict, letters_of

_Result = TypeVar("_Result")


class Bench(SparingScreen[None]):
    HELP = HELP
    AUTO_FOCUS = "AnswersList"
    CSS_PATH = "bench.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-tiny"), (56, "-narrow"), (110, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-flat"), (16, "-low"), (23, "-usual"), (32, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        *key_bindings(),
        Binding("escape", "back", show=False),
        Binding("left", "focus_answers", show=False, priority=True),
        Binding("right", "focus_candidates", show=False, priority=True),
        Binding("tab,shift+tab", "switch", show=False),
    ]

    # Textual would redraw the whole screen too. The panels that gain and lose it are enough.
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.answers, self.candidates = AnswersList(session), CandidatesPanel(session)
        self.typing_bar = TypingBar(session)
        self._status, self._warning = StatusLine(), SaveWarning()
        self._quote, self._letters, self._info = QuotePanel(), LettersPanel(), Static(id="info")
        self._warned: set[str] = set()
        self._news_of: object = None
        self._info_about: object = None
        self._greeting: Sequence[str] = ()
        saved = session.saver.file.saved
        self._resumed = saved and (saved.puzzle.quote, saved.puzzle.credit)
        self._may_offer_model = True
        self._settled = 0  # the last revision whose fill was looked over

    def compose(self) -> ComposeResult:
        yield from (self._status, self._warning, self._quote)
        self.answers.border_subtitle = "c clues · o play"
        yield Horizontal(self.answers, self.candidates, self._letters, id="panels")
        yield from (self.typing_bar, self._info)
        yield SteadyFooter(compact=True)

    def on_mount(self) -> None:
        self.show()
        self.call_after_refresh(self.session.start)  # importing Numba would delay the first frame

    @property
    def slot(self) -> int:
        return min(self.answers.cursor, len(self.session.puzzle.initials) - 1)

    @property
    def candidate(self) -> Candidate | None:
        """The highlighted candidate, if the constructor is among them."""
        return self.candidates.list.highlighted if self.candidates.in_use else None

    @property
    def selection(self) -> Selection:
        candidate = self.candidate
        text = "" if self.candidates.in_use else self.answers.text(self.slot)
        text = self.session.puzzle.spell(candidate.text if candidate else text)
        listed = self.candidates.list
        return Selection(listed.slot_at(listed.cursor) if candidate else self.slot, text, candidate)

    def show(self) -> None:
        """Bring every panel up to date. Each redraws only if it has to."""
        session, puzzle = self.session, self.session.puzzle
        if self._is_covered:  # Textual would redraw all of the screen that covers it
            self.candidates.list.look_away()
            self._give_news()
            return
        self._status.show(session)
        self._warning.show(session)
        self._quote.show(puzzle, session.vocabulary)
        self.candidates.show(self.slot)
        candidate = self.candidate
        self.answers.show(candidate.fill if candidate else None)
        left, slots = puzzle.pool, set(puzzle.open_slots)
        if typing := self.typing_bar.display:
            self.typing_bar.show()
            if letters_of(self.typing_bar.line.value):
                left, slots = self.typing_bar.letters_left(), slots - {self.typing_bar.slot}
        self._letters.show(left, len(slots), session.hard_letters)
        self._info.display = not typing
        findings = session.findings
        about = (puzzle, session.vocabulary, findings.phase, findings.reason, findings.escapes)
        info_about = about, self.slot, self.candidates.shows_ideas, candidate, self.size
        if self._info_about != info_about:
            self._info_about = info_about
            self._show_info(candidate)
        self._give_news()

    @property
    def _is_covered(self) -> bool:
        above = takewhile(lambda screen: screen is not self, reversed(self.app.screen_stack))
        return any(not screen.is_modal for screen in above)

    def _give_news(self) -> None:
        """Give each warning once, as it arises."""
        session = self.session
        if session.vocabulary and self._news_of != (
            about := (session.vocabulary, session.puzzle.settings, session.puzzle.quote)
        ):
            self._news_of = about
            barred = barred_theme_notice(session.puzzle, session.words)
            news = (*self._greeting, *session.words.warnings, barred, self._past_use())
            if new := [warning for warning in news if warning and warning not in self._warned]:
                self._warned.update(new)
                self.tell("\n".join(new), warning=True)
        if session.findings.phase is Phase.FILLED and self._settled != session.revision:
            self._settled = session.revision
            if lost := session.lost_clues:
                self.tell(f"{lost_clues_notice(lost)} u undoes that.", warning=True)
        if (
            self._may_offer_model
            and self.is_active  # or it would cover a dialog's buttons
            and session.is_idle
            and session.vocabulary
            and session.words.subject
        ):
            self._may_offer_model = False
            if is_to_be_offered():
                self.notify(subject_actions.OFFER, timeout=10, markup=False)

    def greet(self, notes: Sequence[str]) -> None:
        """Say these with the first warnings, which would otherwise sweep them away."""
        self._greeting = notes

    def _past_use(self) -> str | None:
        """Say if the quote was used before, but not on every return to the same puzzle."""
        puzzle, series = self.session.puzzle, self.session.words.series
        if series is None or (puzzle.quote, puzzle.credit) == self._resumed:
            return None
        return series.notice(puzzle.quote, puzzle.credit, puzzle.origin.book)

    def tell(self, news: str, warning: bool = False) -> None:
        severity, seconds = ("warning", 8) if warning else ("information", 3)
        self.app.clear_notifications()  # or a held key would bury the screen in them
        self.notify(printable(news), severity=severity, timeout=seconds, markup=False)  # type: ignore[arg-type]

    def attempt(self, action: Callable[[], object]) -> None:
        """Do something that may be refused, and show the result or the reason."""
        try:
            action()
        except InputError as error:
            self.tell(str(error), warning=True)
        self.show()

    def ask(self, dialog: Screen[_Result | None], then: Callable[[_Result], object] = bool) -> None:
        def go_on(result: _Result | None) -> None:
            if result is not None:
                self.attempt(lambda: then(result))

        self.session.hold()
        self.app.push_screen(dialog, go_on)

    def go_to_answer(self, slot: int | None = None) -> None:
        if slot is not None:
            self.answers.move_to(slot)
        self.action_focus_answers()

    def in_background(
        self, job: Callable[[], _Result], then: Callable[[_Result], object] = bool
    ) -> None:
        def go_on(result: _Result) -> None:
            self.attempt(lambda: then(result))

        Background(self, lambda cause: self.tell(cause, warning=True)).run(job, go_on)

    def begin_typing(self, text: str = "") -> None:
        self.typing_bar.open(self.slot, text)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """A text box that has the focus keeps the arrows, and the keys that edit the puzzle."""
        if not isinstance(self.focused, Input):
            return True
        if action == "command":
            return COMMANDS[cast(int, parameters[0])].title == "Help"
        return bool(parameters) or not action.startswith("focus_")

    def action_command(self, index: int) -> None:
        self.app.clear_notifications()  # old news would cover the result, or a dialog
        if isinstance(run := COMMANDS[index].run, str):
            self.app.call_next(self.app.run_action, run, self)
        else:
            self._act(run)

    def action_play(self) -> None:
        self._act(puzzle_actions.play_in_browser)

    def action_ideas(self) -> None:
        if self.candidates.shows_ideas:
            self.action_back()
        else:
            self.candidates.shows_ideas, self.candidates.filter.value = True, ""
            self.set_focus(self.candidates.list)
            self.show()

    def action_type(self) -> None:
        self.begin_typing()

    def action_filter(self) -> None:
        self.set_focus(self.candidates.filter)

    def action_sort(self) -> None:
        orders, listed = list(Order), self.candidates.list
        listed.order = orders[(orders.index(listed.order) + 1) % len(orders)]
        self.show()

    def action_focus_answers(self) -> None:
        self.set_focus(self.answers)

    def action_focus_candidates(self, step: int = 0) -> None:
        self.set_focus(self.candidates.list)
        self.candidates.list.action_move(step)

    def action_switch(self) -> None:
        on_list = self.focused is self.candidates.list or self.typing_bar.display
        self.set_focus(self.answers if on_list else self.candidates.list)

    def action_back(self) -> None:
        if not self.typing_bar.display:
            self.candidates.filter.value = ""
        self.app.clear_notifications()
        self.action_focus_answers()

    def on_screen_resume(self) -> None:
        self.show()

    def on_resize(self) -> None:
        self.call_after_refresh(self.show)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if self.focused is not self.typing_bar.line:
            self.typing_bar.close()
        self.candidates.shows_ideas &= self.focused is not self.answers
        self.show()

    def on_row_list_moved(self) -> None:
        self.show()

    def on_input_changed(self) -> None:
        self.show()

    def on_row_list_chosen(self, event: RowList.Chosen) -> None:
        if event.rows is self.answers:
            self.action_focus_candidates()
        else:
            self._act(fill_actions.pin)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.input is self.typing_bar.line:
            self._pin_typed()
        else:
            self._act(fill_actions.pin)

    def _act(self, action: Action) -> None:
        at, among_ideas = self.selection, self.candidates.shows_ideas
        self.attempt(lambda: action(self.session, at, self))
        if at.candidate and action is fill_actions.pin and at.slot in self.session.puzzle.pins:
            self.candidates.filter.value = ""  # it has found its word
            if among_ideas:  # where one pin leads to the next
                self.candidates.shows_ideas = True
                self.action_focus_candidates()

    def _pin_typed(self) -> None:
        bar = self.typing_bar
        if text := bar.line.value.strip():
            try:
                puzzle = bar.mended()
            except InputError:
                self.app.bell()  # the bar is already showing why
                return
            slot = bar.slot
            self.session.edit(puzzle, f"pinning {text}")
            self.answers.move_to(next_open_slot(puzzle, slot))
        self.action_focus_answers()

    def _show_info(self, candidate: Candidate | None) -> None:
        problem = trouble(self.session)
        text = candidate.text if candidate else self.answers.text(self.slot)
        if problem and not (candidate and candidate.fill):
            info = problem
        elif text and self.session.vocabulary:
            meaning = Content.styled(meaning_of(text), "$text-muted")
            info = Content("\n").join([self._facts(text, candidate), meaning])
        else:
            info = Content()
        if not (isinstance(self._info.content, Content) and info.is_same(self._info.content)):
            self._info.update(info, layout=bool(problem) or self._info.has_class("trouble"))
            self._info.set_class(bool(problem), "trouble")

    def _facts(self, text: str, candidate: Candidate | None) -> Content:
        puzzle = self.session.puzzle
        facts = Content.assemble(
            (puzzle.spell(text), "bold"), f" · {len(letters_of(text))} letters"
        )
        if not candidate and (entry := self.session.lexicon.find(text)):
            facts += f" · score {entry.score}"
        if candidate:
            repeated = self.candidates.list.repeated_by(text)
        else:
            repeated = self.answers.repeated_by(self.slot)
        dupe = Content.styled(f" · repeats {repeated}" if repeated else "", "$text-warning")
        if used := use_of(self.session, text):
            facts += Content.styled(f" · {used}", "$text-warning")
        if candidate and candidate.fill:
            changes = sum(
                puzzle.slot_of(other) is None for other in candidate.fill if other != text
            )
            facts += f" · works: weakest {candidate.weakest}, changing {changes} more"
            if cost := clue_cost(puzzle, candidate.fill):
                facts += Content.styled(f" · {cost}", "bold")
        elif candidate:
            dead = candidate.verdict is Verdict.DEAD
            facts += " · dead: no fill can have it" if dead else " · not known yet"
        if not candidate and (spaced := self.answers.spaced_form(self.slot)):
            facts += Content.styled(f' · is it "{spaced}"? y to say', "$text-warning")
        if self.answers.is_unseen(text):
            facts += Content.styled(" · unscreened, from a merged list", "$text-warning")
        facts += dupe
        if not candidate and (clue := puzzle.clue_or_draft(self.slot)):
            facts += f" · {clue}"
        return facts.truncate(max(self.size.width - 2, 1), ellipsis=True)
