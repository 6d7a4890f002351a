"""Hand out entries to be clued, take in what was written, and draw samples to be judged."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import TextIO

import click

from acrostic_tui._clues import bank
from acrostic_tui._clues.standards import shortcoming, wording_of
from acrostic_tui._dictionary import labels
from acrostic_tui._dictionary.meanings import meaning_of
from acrostic_tui._lists.load import load_word_list
from acrostic_tui._system.writing import write_atomically
from solver import letters_of
from tools.wordlist.labelled import STRUCK, read_lines

_LABEL = re.compile(rf"({'|'.join(labels.FIELDS)})(?: ([ks ]*))?")


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("count", type=int)
def unclued(count: int) -> None:
    """Print the best entries that have no clues yet, for a writer."""
    entries = [e for e in load_word_list("builtin").lexicon if not bank.clues_for(e.text)]
    random.Random(0).shuffle(entries)
    for entry in sorted(entries, key=lambda entry: -entry.score)[:count]:
        click.echo(f"{entry.text} :: {meaning_of(entry.text)}")


@main.command()
@click.argument("file", type=click.File(encoding="utf-8"))
def take(file: TextIO) -> None:
    """Take in a writer's lines, and print those that fail a check."""
    lexicon = load_word_list("builtin").lexicon
    clues = {letters_of(entry.spelling): entry for entry in bank.every_entry()}
    noted = dict(line.split(" ", 1) for line in read_lines(labels.PATH))
    struck = {letters_of(text): text for text in read_lines(STRUCK)}
    owners = {wording_of(clue): key for key, entry in clues.items() for clue in entry[1:]}
    for line in filter(str.strip, file):
        text, *parts = map(str.strip, line.split("|"))
        key, entry, label = letters_of(text), lexicon.find(text), _LABEL.fullmatch(parts[-1])
        if entry and parts == ["x"]:
            struck[key] = entry.text  # Any clues stay, for whoever pins it.
        elif not (entry and label and len(parts) == 3):
            click.echo(f"{text}: this is not a listed spelling|easy|harder|field flags")
        elif faults := [*_faults(entry.text, parts[:2], owners)]:
            click.echo("\n".join(faults))
        else:
            clues[key] = bank.Clues(entry.text, *parts[:2])
            noted[key] = f"{label[1]} {''.join(sorted({*(label[2] or '')} - {' '})) or '-'}"
    by_file = defaultdict(list)
    for key in sorted(clues):
        by_file[bank.file_for(key)].append("|".join(clues[key]))
    by_file[labels.PATH] = [f"{key} {noted[key]}" for key in sorted(clues)]
    by_file[STRUCK] = [_STRUCK_HEAD, *(struck[key] for key in sorted(struck))]
    for path, lines in by_file.items():
        write_atomically(path, "".join(f"{line}\n" for line in lines).encode())


_STRUCK_HEAD = "# Model-labelled. Entries that an editor would strike, found while writing clues."


def _faults(answer: str, pair: list[str], owners: dict[str, str]) -> Iterable[str]:
    for kind, clue in zip("eh", pair, strict=True):
        if fault := shortcoming(clue, answer):
            yield f"{answer}|{kind}| {fault}: {clue}"
        elif (owner := owners.setdefault(wording_of(clue), letters_of(answer))) != letters_of(
            answer
        ):
            yield f"{answer}|{kind}| is already the clue for {owner}: {clue}"


@main.command()
@click.argument("count", type=int)
@click.option("--seed", default=0)
def sample(count: int, seed: int) -> None:
    """Print entries drawn at random, for a judge."""
    for entry in random.Random(seed).sample([*bank.every_entry()], count):
        click.echo("|".join(entry))


if __name__ == "__main__":
    main()
