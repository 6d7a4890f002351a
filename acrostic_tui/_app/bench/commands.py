"""Everything the main screen can do. This one table feeds its keys, footer, palette and help."""

from functools import partial
from typing import NamedTuple

from textual.binding import Binding

from acrostic_tui._app.bench import clue_actions as clues
from acrostic_tui._app.bench import fill_actions as fill
from acrostic_tui._app.bench import library_actions as library
from acrostic_tui._app.bench import puzzle_actions as puzzle
from acrostic_tui._app.bench import quote_actions as quote
from acrostic_tui._app.bench import snapshot_actions as snapshot
from acrostic_tui._app.bench import subject_actions as subject
from acrostic_tui._app.bench import word_actions as words
from acrostic_tui._app.bench.acting import Action


class Command(NamedTuple):
    """One with a `footer` label is shown there, in this order, as far as the width allows."""

    title: str
    run: Action | str  # a string is an action of the screen or the app
    keys: str = ""
    footer: str = ""

    @property
    def key_names(self) -> str:
        return " or ".join(
            key.replace("ctrl+", "Ctrl+").replace("f1", "F1") for key in self.keys.split()
        )


COMMANDS = (
    Command("Pin or unpin the highlighted word", fill.pin, "p", "pin"),
    Command("Reject the highlighted word", fill.reject, "x", "reject"),
    Command("Filter the candidates", "filter", "/", "filter"),
    Command("Type your own answer", "type", "t", "type"),
    Command("Another fill", fill.another_fill, "r", "another"),
    Command("Undo", partial(fill.travel, back=True), "u ctrl+z", "undo"),
    Command("Export", puzzle.export, "e", "export"),
    Command("Help", "app.help", "? f1", "help"),
    Command("Quit", "app.quit", "q", "quit"),
    Command("Improve the fill, or search for longer", fill.improve, "i", "improve"),
    Command("Ways to finish, ways out, or the repair", fill.ways, "w", "ways"),
    Command("Ideas: the entries closest to the subject", "ideas", "d"),
    Command("Subject: what the answers should be about", subject.set_subject, "a"),
    Command("Pin all theme and on-subject answers", subject.pin_apt, "P"),
    Command("Make the highlighted word a theme entry, or not", subject.toggle_theme, "*"),
    Command("No more…: reject by word or pattern", fill.exclude, "N"),
    Command("Write the clues", puzzle.write_clues, "c"),
    Command("Draft the missing clues", clues.draft_blanks, "D"),
    Command("See the grid, and test solve", puzzle.show_grid, "g"),
    Command("Play it in the browser", puzzle.play_in_browser, "o"),
    Command("Redo", partial(fill.travel, back=False), "U ctrl+y"),
    Command("Sort the candidates another way", "sort", "s"),
    Command("Mend with the fewest changes, or keep the quality", fill.switch_completions, "b"),
    Command("Move the answer to the next slot with its initial", fill.move_answer, "m"),
    Command("Rejected words: restore one", fill.rejections, "X"),
    Command("Final check: what an editor would send back", puzzle.check, "F"),
    Command("Notes on the quote and the fill", puzzle.notes, "n"),
    Command("Rescore the highlighted word for good, or ban it", words.rescore, "="),
    Command("Edit the quote and credit", quote.edit_passage, "E"),
    Command("Trim the quote: strike or restore words", quote.trim, "T"),
    Command("Word lists", words.choose_lists, "L"),
    Command("Score floor and lengths", words.set_limits, "l"),
    Command("Take a snapshot", snapshot.take_snapshot, "S"),
    Command("Save the puzzle somewhere else", puzzle.save_as, "ctrl+s"),
    Command("Snapshots: go back to one", snapshot.snapshots),
    Command("Snapshots: see what has changed since one", snapshot.show_changes),
    Command("Another fill, clued answers too", partial(fill.another_fill, spare_clues=False)),
    Command("Improve the fill, clued answers too", partial(fill.improve, spare_clues=False)),
    Command("Pin all", fill.pin_all),
    Command("Unpin all", fill.unpin_all),
    Command("Ban the highlighted word for good", words.ban),
    Command("Add a word to your personal list", words.add_word),
    Command("Correct the answer's spelling", words.respell, "y"),
    Command("Audience, level of clues, and hints", clues.set_audience),
    Command("Accept all the drafted clues", clues.accept_drafts),
    Command("Drop all the drafted clues", clues.drop_drafts),
    Command("Name a model of your own, for clues", clues.name_endpoint),
    Command("Theme entries", subject.set_theme),
    Command("Get the sentence model", subject.get_model),
    Command("Mark as published: add it to your library", library.mark_published),
    Command("Take this puzzle out of your library", library.withdraw),
    Command("Make a booklet from your library", library.make_booklet),
    Command("Avoid answers used before, or ignore the library", library.toggle_ignoring),
    Command("Retype the quote", quote.retype),
    Command("Anagrams", words.find_anagrams),
    Command("Title, byline, copyright and source", puzzle.edit_details),
    Command("Read in clues, as from an edited manuscript", puzzle.read_in_clues),
    Command("Reload the puzzle from its file", puzzle.reload),
    Command("New puzzle, or open another", "app.close_puzzle"),
)

HELP = """\
The solver suggests an answer for every slot. Pin the ones you like and reject the rest, and it
mends the fill around them. Everything is saved as you go.

- **↑ ↓** move; **← →** or **Tab** change lists; **Enter** pins a candidate; **Esc** goes back.
- Answers: **■** pinned, **\\*** just changed, **≈** a dupe, **◆** on subject, **★** theme,
  **↺** used in an earlier puzzle, **?** has lost its spaces, **†** unscreened.
- Candidates: **✓** works, **✗** dead, **…** not known yet. *weak* is the weakest score in the best
  completion found, which is previewed, and which you get by pinning it.
- Filter by `text`, a pattern `s?a*`, a length `8` `7-9` `10+`, letters to use `+hw` or avoid `-e`.
- Letters marked **!** are hard to use up. **Ctrl+P** finds any command by name.
"""

_KEY_NAMES = {"/": "slash", "?": "question_mark", "=": "equals_sign", "*": "asterisk"}


def key_bindings() -> list[Binding]:
    return [
        Binding(
            ",".join(_KEY_NAMES.get(key, key) for key in command.keys.split()),
            f"command({index})",
            command.footer or command.title,
            show=bool(command.footer),
            tooltip=command.title,
        )
        for index, command in enumerate(COMMANDS)
        if command.keys
    ]
