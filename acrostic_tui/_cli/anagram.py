"""The `anagram` command."""

import json
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from string import ascii_uppercase

import click
import numpy as np

from acrostic_tui._cli.options import json_option, words_option
from acrostic_tui._lists.layers import load_layers
from acrostic_tui._lists.load import load_word_list
from acrostic_tui._lists.parse import fault_in
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.text import excerpt, one_line, read_text
from solver import AnagramPairs, Lexicon, anagram_pairs, letters_of

_CHANGES = (("", ""), *list(product(ascii_uppercase, repeat=2))[1:])  # as AnagramPairs numbers them


@click.command()
@click.argument("words", nargs=-1)
@click.option("--from", "source", metavar="LIST", help="Try every entry of LIST, instead of WORDS.")
@click.option("--change-to", metavar="LETTER", help="First change any one letter to LETTER.")
@click.option("--change-one", is_flag=True, help="First change any one letter to any other.")
@words_option
@click.option(
    "--min-score",
    type=click.IntRange(0, 1_000_000),
    default=1,
    metavar="N",
    help="Leave out entries that score less than N.",
)
@json_option
def anagram(
    words: tuple[str, ...],
    source: str | None,
    change_to: str | None,
    change_one: bool,
    lists: tuple[str, ...],
    min_score: int,
    as_json: bool,
) -> None:
    """List the anagrams of WORDS, exact or with one letter changed.

    WORDS are taken together as one phrase. For example, to change one letter of a dance to U and
    rearrange it into an event:

    \b
        acrostic anagram --from dances.txt -w events.txt --change-to u
    """
    if words and source is not None:
        raise InputError("Give either WORDS or --from LIST, not both.")
    if source == "-" and "-" in lists:
        raise InputError("Standard input can be the --from list or a -w list, but not both.")
    new_letters = _new_letters(change_to, change_one)
    if source is None:
        sources, warnings = Lexicon([(_phrase(words), 1)]), []
    else:
        tried = load_word_list(source)
        sources, warnings = tried.lexicon, [*tried.warnings]
    word_list = load_layers(lists)
    for warning in dict.fromkeys([*warnings, *word_list.warnings]):
        click.echo(f"Warning: {warning}", err=True)

    targets, paired = word_list.lexicon, source is not None
    batches = anagram_pairs(
        sources, targets, change_to=new_letters, min_score=min_score, identical=not paired
    )
    if as_json:
        _print_json(sources, targets, batches)
    else:
        _print_lines(sources, targets, batches, paired)


def _new_letters(change_to: str | None, change_one: bool) -> str:
    if change_to is None:
        return ascii_uppercase if change_one else ""
    if change_one:
        raise InputError("Give either --change-to or --change-one, not both.")
    if len(change_to.strip()) != 1 or len(letters_of(change_to)) != 1:
        raise InputError(f"--change-to takes one letter from A to Z, not {change_to!r}.")
    return letters_of(change_to)


def _phrase(words: tuple[str, ...]) -> str:
    text = read_text("-") if words == ("-",) else " ".join(words)
    phrase = one_line(text.replace(";", " ").replace("|", " "))
    if not phrase:
        raise InputError("Give some words to rearrange, or a list with --from.")
    if cause := fault_in(phrase):
        raise InputError(f"Cannot rearrange {excerpt(text)}: {cause}.")
    return phrase


def _print_lines(
    sources: Lexicon, targets: Lexicon, batches: Iterable[AnagramPairs], paired: bool
) -> None:
    found = False
    for text in _joined(
        batches,
        lambda row: f"{sources[row].text} -> " if paired else "",
        lambda row: targets[row].text,
        [f" ({removed} to {added})\n" if added else "\n" for removed, added in _CHANGES],
        len(targets),
    ):
        click.echo(text, nl=False, color=True)  # color=True spares a scan for escape codes
        found = True
    if not found:
        click.echo("No anagrams found.", err=True)


def _print_json(sources: Lexicon, targets: Lexicon, batches: Iterable[AnagramPairs]) -> None:
    def target(row: int) -> str:
        entry = targets[row]
        return f'"text": {json.dumps(entry.text)}, "score": {entry.score}, '

    texts = _joined(
        batches,
        lambda row: f',\n{{"from": {json.dumps(sources[row].text)}, ',
        target,
        [json.dumps({"removed": out or None, "added": new or None})[1:] for out, new in _CHANGES],
        len(targets),
    )
    click.echo('{"anagrams": [' + next(texts, "").removeprefix(","), nl=False)
    for text in texts:
        click.echo(text, nl=False, color=True)
    click.echo("]}")


def _joined(
    batches: Iterable[AnagramPairs],
    show_source: Callable[[int], str],
    show_target: Callable[[int], str],
    changes: list[str],
    target_count: int,
) -> Iterator[str]:
    """Yield the text of each batch. There may be millions of pairs, so pieces are reused."""
    target_pieces, change_pieces = np.empty(target_count, object), np.array(changes, object)
    shown = np.zeros(target_count, np.bool_)
    for sources, targets, changed in batches:
        if len(sources):
            new = np.unique(targets[~shown[targets]])
            target_pieces[new], shown[new] = [*map(show_target, new.tolist())], True
            rows, uses = np.unique(sources, return_counts=True)
            source_pieces = np.array([*map(show_source, rows.tolist())], object).repeat(uses)
            pieces = [source_pieces, target_pieces[targets], change_pieces[changed]]
            yield "".join(np.column_stack(pieces).ravel().tolist())
