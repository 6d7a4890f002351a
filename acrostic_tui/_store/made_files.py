"""Where `make` puts its puzzles. It replaces only what it wrote itself and nobody has changed."""

from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import chain, count
from os.path import exists
from pathlib import Path
from typing import NamedTuple

from acrostic_tui._exports.page.contents import as_contents
from acrostic_tui._exports.registry import format_for
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.history import Timeline
from acrostic_tui._store.exporting import booklet, export, usual_stem
from acrostic_tui._store.lock import PuzzleLock
from acrostic_tui._store.output import Output
from acrostic_tui._store.overwriting import check_export_path, is_users, note_written, write_export
from acrostic_tui._store.puzzle_file import SUFFIX, PuzzleFile, numbered_paths
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.paths import is_same_file
from acrostic_tui._system.text import file_name


class Files(NamedTuple):
    saved: Path
    export: Path | None = None
    notes: tuple[str, ...] = ()


class Destination(NamedTuple):
    """`out` is None for names of our own choosing, in the current folder."""

    out: Path | None
    paper: str
    force: bool = False

    def check(self, is_series: bool, source: PuzzleFile | None = None) -> None:
        """Refuse now what would be refused after all the work."""
        if (out := self.out) is None:
            return
        if out.suffix.lower() == ".pdf":
            from acrostic_tui._exports.pdf.paper import page_size  # It is slow to import.

            page_size(self.paper)
        if is_series and out.suffix.lower() != ".pdf":
            if exists(folder := _folder_for(out)) and not folder.is_dir():
                raise InputError(f"{file_name(folder)} is a file, and a series needs a folder.")
            out = folder / "index.html"
        elif not out.parent.is_dir():
            raise InputError(f"There is no folder {file_name(out.parent)}.")
        if out.suffix.lower() != SUFFIX:
            format_for(out)
            if not self.force:
                check_export_path(out)
        elif is_users(out, kind="puzzles") and not (self.force or _is_at(source, out)):
            raise InputError(
                f"{file_name(out)} has work of yours, and is left as it is. Choose another name, "
                "or give --force."
            )

    def write_one(self, puzzle: Puzzle, source: PuzzleFile | None = None) -> Files:
        if self.out and self.out.suffix.lower() == SUFFIX:
            if _may_replace(self.out, puzzle, source):
                return Files(_save(puzzle, self.out, source))
            note = Output(self.out, source.path if source else Path()).save(puzzle, filled=True)
            return Files(self.out, None, (note,) if note else ())
        out = self.out or _unused_page(puzzle)
        made = export(puzzle, format_for(out), self.paper)
        write_export(out, made.content, self.force)
        return Files(_save_beside(puzzle, out, source), out)

    def write_series(self, puzzles: Sequence[Puzzle], title: str) -> tuple[Path, list[Files]]:
        """Returns the booklet or the index page, and each puzzle's own files."""
        names = (Path("acrostics" + f"-{number}" * (number > 1)) for number in count(1))
        out = self.out or next(name for name in names if not exists(name))
        is_booklet, folder = out.suffix.lower() == ".pdf", _folder_of_its_own(out, puzzles)
        digits = max(len(str(len(puzzles))), 2)
        pages = [folder / f"puzzle-{n:0{digits}}.html" for n in range(1, len(puzzles) + 1)]
        for page in () if is_booklet or self.force else pages:
            check_export_path(page)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"Cannot make {file_name(folder)}: {error.strerror}.") from error
        placed = [*zip(puzzles, pages, strict=True)]
        if is_booklet:
            files = [Files(_save_beside(puzzle, page), out) for puzzle, page in placed]
            write_export(out, booklet(puzzles, title, None, self.paper).content, self.force)
            return out, files
        files = [self._replace(out=page).write_one(puzzle) for puzzle, page in placed]
        links = [(puzzle.title, page.name) for puzzle, page in placed]
        contents = as_contents(title, puzzles[0].byline, links)
        write_export(folder / "index.html", contents.encode(), self.force)
        return folder / "index.html", files


def _folder_for(out: Path) -> Path:
    return out.with_suffix("") if out.suffix.lower() in (".pdf", ".html", SUFFIX) else out


def _folder_of_its_own(out: Path, puzzles: Sequence[Puzzle]) -> Path:
    """Number the folder if it holds another series, so that the two are never mixed."""
    first, quotes = _folder_for(out), {puzzle.quote for puzzle in puzzles}
    others = (first.absolute().with_name(f"{first.absolute().name}-{n}") for n in count(2))
    return next(
        folder
        for folder in chain([first], others)
        if all(_quote_in(path) in quotes for path in folder.glob(f"puzzle-*{SUFFIX}"))
    )


def _may_replace(path: Path, puzzle: Puzzle, source: PuzzleFile | None) -> bool:
    """Only another making of the same quote gives way, and only if nobody has changed it."""
    return not exists(path) or (
        _quote_in(path) == puzzle.quote
        and not (is_users(path, kind="puzzles") or _is_at(source, path))
    )


def _quote_in(path: Path) -> str:
    with suppress(InputError):
        return PuzzleFile(path).read().quote
    return ""


def _unused_page(puzzle: Puzzle) -> Path:
    """With no name given, not even an earlier puzzle of ours is replaced."""
    for saved in numbered_paths(Path(), usual_stem(puzzle)):
        page = saved.with_suffix(".html")
        if not (exists(saved) or exists(page)) or (_holds(saved, puzzle) and not is_users(page)):
            break
    return page


def _save_beside(puzzle: Puzzle, export: Path, source: PuzzleFile | None = None) -> Path:
    for path in numbered_paths(export.parent, export.stem):
        if _holds(path, puzzle):
            return path
        if _may_replace(path, puzzle, source):
            break
    return _save(puzzle, path, source)


def _save(puzzle: Puzzle, path: Path, source: PuzzleFile | None) -> Path:
    """A saved puzzle keeps its id, so that the library still knows it."""
    with closing(PuzzleLock(path)):
        seen = path.read_bytes() if exists(path) else None
        file = PuzzleFile(path, seen, source.saved if source else None)
        note_written(file.save(Timeline(puzzle)), "puzzles")
    return path


def _holds(path: Path, puzzle: Puzzle) -> bool:
    with suppress(InputError):
        return exists(path) and PuzzleFile(path).read() == puzzle
    return False


def _is_at(source: PuzzleFile | None, path: Path) -> bool:
    return source is not None and is_same_file(source.path, path)
