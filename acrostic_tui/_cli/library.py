"""The `library` commands."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from os.path import isfile
from typing import Any

import click

from acrostic_tui._cli.options import date_option, files_argument, json_option
from acrostic_tui._cli.running import Exit, progress_bar, warn
from acrostic_tui._puzzle.passage import check_text
from acrostic_tui._puzzle.searching import matches, search_text
from acrostic_tui._store.library import collections
from acrostic_tui._store.library.puzzles import entry_of, holdings, load_series, remove_puzzles
from acrostic_tui._store.library.updating import Holding
from acrostic_tui._store.puzzle_file import read_saved_puzzle
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.limits import MAX_QUOTE_LETTERS
from acrostic_tui._system.messages import counted, join_names, name_some
from acrostic_tui._system.paths import user_path
from acrostic_tui._system.text import excerpt, file_name
from acrostic_tui._work.cataloguing import add_to_library, submission_of
from acrostic_tui._work.old_clues import old_clues
from solver import letters_of, slot_label


@click.group(invoke_without_command=True)
@click.pass_context
def library(context: click.Context) -> None:
    """Keep your published puzzles, and other people's clues.

    Fills avoid the answers of the puzzles here, and the clue screen shows their clues.
    """
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


@library.command()
@files_argument("names", metavar="FILE_OR_FOLDER...", required=True)
@date_option(
    "--date",
    "day",
    "The day of publication. By default it comes from the file's name, or else from the file.",
)
@click.option("--name", help="Give a collection of clues this name, replacing any that has it.")
@json_option
def add(names: tuple[str, ...], day: datetime | None, name: str | None, as_json: bool) -> None:
    """Add puzzles as published, or a collection of clues.

    A puzzle is a saved one, APZ, JPZ, ipuz or .acr. A collection is a table of answers and clues.
    Adding either again updates it, and loses nothing.
    """
    paths = [*map(user_path, names)]
    with progress_bar("Taking in clues") as on_progress:
        results = [*add_to_library(paths, day.date() if day else None, name, on_progress)]
    if not results:
        raise InputError(f"There is no puzzle in {join_names([*map(file_name, names)])}.")
    skipped = [result for result in results if result.status == "skipped"]
    for result in results:
        if result.note and result.number is None:
            lead = "Error" if result.file in paths else "Warning: skipped"
            warn(f"{lead}: {result.note}" if result in skipped else f"Warning: {result.note}")
        if not (as_json or result in skipped):
            what = f"puzzle {result.number}"
            if result.collection:
                what = (
                    f"the collection {result.collection}, of {counted(result.clues or 0, 'clue')}"
                )
            click.echo(f"{result.status.capitalize()} {what}: {file_name(result.file)}")
            if result.note and result.number:
                click.echo(f"  {result.note}")
    if as_json:
        _print_json({"files": [result._asdict() for result in results]})
    elif len(results) > 1:
        counts = Counter(result.status for result in results)
        statuses = ("added", "updated", *["unchanged"] * bool(counts["unchanged"]), "skipped")
        warn(", ".join(f"{counts[status]} {status}" for status in statuses) + ".")
    if skipped == results or any(result.file in paths for result in skipped):
        sys.exit(Exit.BAD_INPUT)


@library.command("list")
@click.argument("words", nargs=-1)
@json_option
def list_all(words: tuple[str, ...], as_json: bool) -> None:
    """List the puzzles, or those with WORDS in their quote, credit, title or answers."""
    query = " ".join(words)
    found = [held for held in holdings() if not query or matches(search_text(held.puzzle), query)]
    sizes = {} if query else _collection_sizes()
    if as_json:
        _print_all(found, sizes)
        return
    for held in found:
        puzzle = held.puzzle
        name = " · ".join(filter(None, [puzzle.title, puzzle.credit]))
        click.echo(f"{held.number:>4}  {held.date}  {name}: {excerpt(puzzle.quote)}")
    for name, size in sizes.items():
        click.echo(f"Collection {name}: {counted(size, 'clue')}")
    if not (found or sizes):
        warn("No puzzle matches." if query else "The library is empty. See `acrostic library add`.")


@library.command()
@click.argument("names", metavar="WHICH...", nargs=-1, required=True)
@json_option
def remove(names: tuple[str, ...], as_json: bool) -> None:
    """Take out puzzles or collections. Their files stay.

    WHICH is a puzzle's number, id, file, title or credit, or a collection's name. If that could
    mean two things, write puzzle:NUMBER or collection:NAME.
    """
    meant = [*map(_named, names)]  # Nothing goes unless every name is understood.
    gone = [*dict.fromkeys(each for each in meant if isinstance(each, str))]
    named = {each.number: each for each in meant if not isinstance(each, str)}
    if named:
        remove_puzzles([*named])
    for name in gone:
        collections.remove_collection(name)
    if as_json:
        _print_json({"puzzles": [*map(_in_full, named.values())], "collections": gone})
        return
    for number, held in named.items():
        click.echo(f"Removed puzzle {number}: {held.puzzle.title or held.puzzle.credit}")
    for name in gone:
        click.echo(f"Removed the collection {name}.")


@library.command()
@click.argument("parts", metavar="WORD...", nargs=-1, required=True)
@json_option
def clues(parts: tuple[str, ...], as_json: bool) -> None:
    """Show how you, and then others, have clued WORD."""
    check_text("word", word := " ".join(parts), MAX_QUOTE_LETTERS)
    load_series()  # here a library that cannot be read is an error
    found = old_clues(word)
    warn(*(f"Warning: {trouble}" for trouble in found.troubles))
    if as_json:
        others = [clue._asdict() | {"year": clue.year or None} for clue in found.others]
        _print_json(
            {
                "answer": letters_of(word),
                "own": [clue._asdict() for clue in found.own],
                "others": others,
            }
        )
        return
    sections = {
        "Yours": [f"{clue.date}  {clue.clue}  ({clue.title})" for clue in found.own],
        "Others'": [f"{clue.credit:<10}  {clue.clue}" for clue in found.others],
    }
    if text := "\n\n".join(
        "\n".join([title, *lines]) for title, lines in sections.items() if lines
    ):
        click.echo(text)
    else:
        warn(f"The library has no clue for {letters_of(word)}.")


@library.command()
@click.option("--collection", metavar="NAME", help="Print that collection instead, as a table.")
@json_option
def export(collection: str | None, as_json: bool) -> None:
    """Print every puzzle in full, with its answers and clues."""
    if collection is not None:
        _print_collection(collection, as_json)
    elif as_json:
        _print_all(holdings(), _collection_sizes())
    else:
        for held in holdings():
            click.echo("\n".join(_as_text(held)) + "\n")


def _print_collection(name: str, as_json: bool) -> None:
    if name not in collections.collection_names():
        raise InputError(f"There is no collection {excerpt(name)}.")
    columns = ("answer", "clue", "source", "year")
    if not as_json:
        print(*columns, sep="\t")
    for *texts, year in collections.every_clue_in(name):
        if as_json:
            print(json.dumps(dict(zip(columns, (*texts, year or None), strict=True))))
        else:
            print(*(text.replace("\t", " ") for text in texts), year or "", sep="\t")


def _named(name: str) -> Holding | str:
    """Return the one puzzle, or the one collection, that has this name."""
    kind, _, rest = name.partition(":")
    wanted = rest if kind == "collection" else name
    meant: dict[str, Holding | str] = {
        f"collection:{each}": each for each in collections.collection_names() if each == wanted
    }
    if not (kind == "collection" and meant):
        every = holdings()
        numbered = [held for held in every if name == f"puzzle:{held.number}"]
        meant |= {f"puzzle:{held.number}": held for held in numbered or _puzzles_named(name, every)}
    if len(meant) > 1:
        raise InputError(f"{excerpt(name)} could be {name_some([*meant])}. Give one of those.")
    if not meant:
        raise InputError(f"The library has no {excerpt(name)}. See `acrostic library list`.")
    return meant.popitem()[1]


def _puzzles_named(name: str, every: list[Holding]) -> list[Holding]:
    path, in_file = user_path(name), None
    with suppress(InputError):
        if isfile(path):
            in_file = entry_of(submission_of(*read_saved_puzzle(name)))
    names = {name.casefold(), "" if in_file else file_name(path.absolute()).casefold()} - {""}
    return [
        held
        for held in every
        if held == in_file
        or name in (str(held.number), held.id)
        or names & {text.casefold() for text in (held.file, held.puzzle.title, held.puzzle.credit)}
    ]


def _collection_sizes() -> dict[str, int]:
    sizes = {}
    for name in collections.collection_names():
        try:
            sizes[name] = collections.collection_size(name)
        except InputError as error:
            warn(f"Warning: {error}")
    return sizes


def _print_all(puzzles: list[Holding], sizes: dict[str, int]) -> None:
    listed = [{"name": name, "clues": size} for name, size in sizes.items()]
    _print_json({"puzzles": [*map(_in_full, puzzles)], "collections": listed})


def _print_json(value: object) -> None:
    click.echo(json.dumps(value, default=str))


def _in_full(held: Holding) -> dict[str, Any]:
    puzzle = held.puzzle
    fields = held._asdict()
    del fields["puzzle"], fields["age"]
    fields["replaced"] = [each._asdict() for each in held.replaced]
    fields |= {
        key: getattr(puzzle, key) for key in ("title", "byline", "copyright", "quote", "credit")
    }
    fields |= {key: getattr(puzzle.origin, key) for key in ("book", "year", "place", "uncut")}
    fields["answers"] = [
        {
            "label": slot_label(slot),
            "text": answer,
            "clue": puzzle.clue_or_draft(slot),
            "draft": slot in puzzle.drafted_slots,
            "squares": puzzle.numbering and puzzle.numbering[slot],
        }
        for slot, answer in enumerate(puzzle.answers)
    ]
    return fields


def _as_text(held: Holding) -> Iterator[str]:
    fields = _in_full(held)
    answers, _ = fields.pop("answers"), fields.pop("replaced")
    yield from (f"{key.capitalize()}: {value}" for key, value in fields.items() if value)
    yield from (f"{a['label']}. {a['text']}\t{a['clue']}".rstrip() for a in answers)
    for part, answer, text in held.replaced:
        yield f"Replaced {part}: " + "\t".join(filter(None, [answer, text]))
