"""The `make` command."""

import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import click

from acrostic_tui._books.shape import Shape
from acrostic_tui._cli import options
from acrostic_tui._cli.choices import PassageCommand
from acrostic_tui._cli.reporting import exit_code, remarks, survey_report, with_advice
from acrostic_tui._cli.running import Exit, begin_compiling, progress_bar, warm_up, warn
from acrostic_tui._clues.endpoint import Endpoint, check_url
from acrostic_tui._dictionary.audience import Level
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.advice import credit_variants, require_fit
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.final_check import Kind, final_check
from acrostic_tui._puzzle.passage import Passage
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._readers.book import Book
from acrostic_tui._store.exporting import SERIES_TITLE
from acrostic_tui._store.made_files import Destination, Files
from acrostic_tui._store.puzzle_file import Start
from acrostic_tui._system.config import load_config
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.messages import counted, name_some
from acrostic_tui._system.paths import user_path
from acrostic_tui._system.text import file_name, one_line
from acrostic_tui._work import filling
from acrostic_tui._work.asking import with_blanks_asked_for
from acrostic_tui._work.filling import Aim
from acrostic_tui._work.finishing import Finished, finish, only_clued
from acrostic_tui._work.make import Offer, Order, make_puzzles
from acrostic_tui._work.material import Material, read_material
from acrostic_tui._work.vocabulary import with_library, with_subject
from solver import Budget, slot_label

# Less than `fill` has, since weak answers are then mended. More finds hardly any more apt ones.
_BUDGET, _SERIES_BUDGET = Budget(improve=0.35), Budget(give_up=2, improve=0.08)


@click.command()
@options.files_argument("files", metavar="FILE...", required=True)
@click.option(
    "-o",
    "--output",
    metavar="OUT",
    help="The file to write, in the format of its extension. By default it is a playable page.",
)
@click.option(
    "--level",
    type=click.Choice([*map(str, Level)], case_sensitive=False),
    help="How hard the clues are. By default they are mixed, or easy for children.",
)
@click.option(
    "--count",
    type=click.IntRange(1, 1000),
    metavar="N",
    help="Make N puzzles: a booklet if OUT is a PDF, and otherwise a folder with an index page.",
)
@click.option("--about", default="", metavar="WORDS", help="Choose a book's passages about this.")
@click.option("--title", help="The title of the puzzle, or of the series.")
@click.option("--byline", help="The byline, in place of your usual one.")
@click.option("--source", metavar="'AUTHOR, TITLE'", help="The work in full, for the solution.")
@click.option("--year", help="The year of the work, for the solution.")
@click.option("--paper", metavar="SIZE", help="letter or a4; for a booklet, also a size like 6x9.")
@options.hints_option
@click.option("--endpoint", metavar="URL", help="Ask this server for clues that the bank lacks.")
@click.option("--endpoint-model", metavar="NAME", default="", help="The model to ask for there.")
@options.grader_options
@options.shape_options
@options.search_options
@options.pin_option
@options.first_option
@options.force_option
@options.json_option
def make(files: tuple[str, ...], **given: Any) -> None:
    """Make a finished, clued puzzle from a quote, a book or a saved puzzle.

    The puzzle is also saved beside OUT, to be revised in the app. A saved puzzle keeps its answers
    and clues, and only its blanks are drafted. The clues are model-written. With --count, each FILE
    is a book or a survey file.
    """
    Making.of(given).run(files)


@dataclass(frozen=True)
class Making(PassageCommand):
    output: str | None
    level: str | None
    count: int | None
    about: str
    title: str | None
    byline: str | None
    source: str | None
    year: str | None
    credit: str | None
    paper: str | None
    hints: bool | None
    endpoint: str | None
    endpoint_model: str
    grader: str | None
    grader_model: str
    force: bool
    as_json: bool

    def run(self, names: Sequence[str]) -> None:
        self.choices.check_stdin(*names)
        if len(names) > 1 and not self.count:
            raise click.UsageError("With several files, say how many puzzles to make: --count N.")
        if self.output == "-":
            raise InputError("`make` writes files. Give -o a name, or use `acrostic export`.")
        for url in filter(None, [self.endpoint, self.grader]):
            check_url(url)
        begin_compiling()
        materials = [read_material(name, self.credit) for name in names]
        start = materials[0] if isinstance(materials[0], Start) and not self.count else None
        source = start.file if start else None
        out = None if self.output is None else user_path(self.output)
        place = Destination(out, self.paper or load_config().paper, self.force)
        place.check(bool(self.count), source)
        made = [self._from_start(start)] if start else self._from_passages(materials)
        puzzles = [done.made.puzzle for _, done in made]
        if self.count:
            whole, files = place.write_series(puzzles, one_line(self.title or SERIES_TITLE))
            lines = [
                f"{counted(len(puzzles), 'puzzle')}: {file_name(whole)}",
                f"To revise them: {file_name(files[0].saved.parent)}",
            ]
        else:
            files = [place.write_one(puzzles[0], source)]
            lines = [f"The puzzle: {file_name(files[0].export)}"] if files[0].export else []
            lines.append(f"To revise it: {file_name(files[0].saved)}")
        for (offer, done), each in zip(made, files, strict=True):
            self._report(offer, done, each)
        if not self.as_json:
            click.echo("\n".join(lines))

    def _from_start(self, start: Start) -> tuple[Offer, Finished]:
        saved, file, note = start
        warn(*[f"Note: {note}"] * bool(note))
        passage, audience = Passage(saved.quote, saved.credit), self.choices.audience_for(saved)
        require_fit(passage, note, audience)
        puzzle, words = self._prepare(saved, start)
        words = with_subject(words, puzzle)
        if words.series and not file and (used := words.series.notice(puzzle.quote)):
            warn(f"Warning: {used}")
        aim = filling.aim_after(saved, puzzle)
        if filling.needs_search(puzzle, words.lexicon, aim):
            warm_up("filling")
        old, new = saved.settings, puzzle.settings
        if (old.level, old.audience, old.seed) != (new.level, new.audience, new.seed):
            puzzle = replace(puzzle, drafts={})
        budget = self.choices.budget(_BUDGET)
        keeps_answers = puzzle.is_filled and aim is Aim.KEEP
        done = finish(puzzle, words, budget, aim, keeps_answers=keeps_answers)
        if not done.made.appraisal:
            failed = with_advice(done.made, words, budget)
            others = [f'"{each}" may do better.' for each in credit_variants(passage, audience)[:1]]
            warn(" ".join([*remarks(failed), "Only answers that have clues were tried.", *others]))
            if self.as_json:
                click.echo(json.dumps(survey_report(failed, None, None)))
            sys.exit(exit_code(failed))
        return Offer(puzzle), self._completed(done, words)

    def _from_passages(self, materials: Sequence[Material]) -> list[tuple[Offer, Finished]]:
        if self.choices.pins:
            raise InputError("--pin needs one quote or puzzle. For a book, use --theme.")
        if any(isinstance(each, Start) and each.file for each in materials):
            raise InputError("--count is for books and quotes. `acrostic booklet` takes puzzles.")
        model, words = self._prepare(Puzzle("a", "a"))
        order = Order(
            replace(model, title="" if self.count else model.title),
            words,
            self.choices.budget(_SERIES_BUDGET if self.count else _BUDGET),
            Shape.given(**self.sizes),
            self.about,
            self.count,
            lambda note: warn(f"Note: {note}"),
            Endpoint(self.grader, self.grader_model) if self.grader else None,
        )
        warm_up()
        made, wanted = [], self.count or 1
        with progress_bar("Making") as on_progress:
            on_progress(0)
            for offer, done in islice(make_puzzles(materials, order), wanted):
                made.append((offer, self._completed(done, words)))
                on_progress(len(made) / wanted)
        if not made:
            kind = ("good passage" if self.count else "passage") + " about that" * bool(self.about)
            warn(f"Gave up: no {kind} was found that suits, fills, and has not been used.")
        elif len(made) < wanted:
            warn(f"Note: only {len(made)} of the {wanted} are made, for want of good passages.")
        if self.count and len(made) < wanted and any(isinstance(m, Book) for m in materials):
            warn(
                "Give more books, or --min-letters 120. Without --count, `make` takes the best "
                "passage that there is, and `acrostic find` lists the rest for you to choose from."
            )
        if not made:
            sys.exit(Exit.GAVE_UP)
        return made

    def _prepare(self, puzzle: Puzzle, start: Start | None = None) -> tuple[Puzzle, Vocabulary]:
        file = start.file if start else None
        puzzle, words = self.choices.prepare(puzzle, file.path.parent if file else None)
        words = with_library(words, puzzle, file.id if file else "")
        warn(*(f"Warning: {warning}" for warning in words.warnings))
        chosen = {"level": self.level and Level(self.level), "hints": self.hints}
        puzzle = edits.with_settings(puzzle, **{k: v for k, v in chosen.items() if v is not None})
        title, byline = one_line(self.title or puzzle.title), one_line(self.byline or puzzle.byline)
        return replace(puzzle, title=title, byline=byline), only_clued(words, puzzle.settings.seed)

    def _completed(self, done: Finished, words: Vocabulary) -> Finished:
        """With the source that was given, and the endpoint's clues for any blanks."""
        puzzle, origin = done.made.puzzle, done.made.puzzle.origin
        book, year = one_line(self.source or origin.book), one_line(self.year or origin.year)
        puzzle = replace(puzzle, origin=replace(origin, book=book, year=year))
        if not self.endpoint:
            return done._replace(made=replace(done.made, puzzle=puzzle))
        puzzle, troubles = with_blanks_asked_for(
            puzzle, Endpoint(self.endpoint, self.endpoint_model)
        )
        warn(*(f"Warning: {trouble}" for trouble in troubles))
        return Finished(replace(done.made, puzzle=puzzle), tuple(final_check(puzzle, words)))

    def _report(self, offer: Offer, done: Finished, files: Files) -> None:
        """A blank is named by its label, since its answer would be a spoiler."""
        puzzle, name = done.made.puzzle, file_name(files.saved)
        if blanks := [*map(slot_label, puzzle.blank_slots)]:
            warn(f"Warning: there is no clue for {name_some(blanks)}. Open {name} to write one.")
        if kinds := dict.fromkeys(f.kind for f in done.findings if f.kind is not Kind.MISSING_CLUE):
            found = ", ".join(f'"{kind}"' for kind in kinds)
            warn(f"Warning: the final check lists {found}. See `acrostic review {name}`.")
        warn(*(f"Note: {note}" for note in files.notes))
        if self.as_json:
            report = survey_report(done.made, offer.id, offer.line) | {
                "title": puzzle.title,
                "file": str(files.saved),
                "export": files.export and str(files.export),
            }
            click.echo(json.dumps(report))
