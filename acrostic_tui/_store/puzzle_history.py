"""Undo and redo steps in a puzzle file. Each holds only what differs from the step before it."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from acrostic_tui._puzzle.document import BY_ANSWER, Puzzle
from acrostic_tui._puzzle.history import Rescoring, Step
from acrostic_tui._store.puzzle_fields import (
    fields_of,
    puzzle_from,
    snapshots_from,
    text_at,
    value_at,
)
from acrostic_tui._system.errors import InputError

MOST_STEPS = 200  # each way
_MOST_BYTES = 1_000_000  # each way
_MOST_LETTERS = 100_000  # of the quote, over all the steps, since each is checked on opening


class _Same:
    """This lets a cache go by identity, since a puzzle has no hash."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and self.value is other.value


def step_lines(puzzle: Puzzle, steps: Sequence[Step]) -> Iterator[str]:
    """Yield JSON for as many of `steps` as are kept, the nearest to `puzzle` first."""
    size = letters = 0
    for step in steps[: -MOST_STEPS - 1 : -1]:
        line = _line(_Same(puzzle), _Same(step))
        size, letters, puzzle = size + len(line), letters + len(step.puzzle.quote), step.puzzle
        if size > _MOST_BYTES or letters > _MOST_LETTERS:
            return
        yield line


def read_steps(puzzle: Puzzle, saved: object) -> tuple[Step, ...]:
    """The steps, the nearest last. They end at any damage, which must not cost the puzzle."""
    steps: list[Step] = []
    fields = json.loads(json.dumps(fields_of(replace(puzzle, snapshots=()))))
    with suppress(InputError):
        for step in saved[:MOST_STEPS] if isinstance(saved, list) else ():
            if not isinstance(step, dict):
                break
            changes = value_at(step, "changes", dict[str, Any]())
            snapshots = snapshots_from(changes) if "snapshots" in changes else puzzle.snapshots
            merged = {key: fields[key] | value_at(changes, key, {}) for key in BY_ANSWER}
            merged = {key: {k: v for k, v in texts.items() if v} for key, texts in merged.items()}
            fields |= changes | merged | {"snapshots": []}
            puzzle = replace(puzzle_from(fields), snapshots=snapshots)
            steps.append(Step(text_at(step, "label"), puzzle, _rescoring(step)))
    return tuple(reversed(steps))


@lru_cache(maxsize=4 * MOST_STEPS)
def _line(nearer: _Same, further: _Same) -> str:
    """The puzzle is saved after each key, and all but one of its steps are then as they were."""
    step: Step = further.value
    pair = nearer.value, step.puzzle
    if nearer.value.snapshots == step.puzzle.snapshots:
        pair = replace(pair[0], snapshots=()), replace(pair[1], snapshots=())
    old, new = map(fields_of, pair)
    # Compared as text, since the order of the pins counts.
    changes = {key: value for key, value in new.items() if repr(value) != repr(old[key])}
    # These change an answer at a time, and null takes one away.
    for key in changes.keys() & BY_ANSWER:
        texts = dict.fromkeys(old[key]) | new[key]
        changes[key] = {word: text for word, text in texts.items() if text != old[key].get(word)}
    rescoring = {"rescoring": step.rescoring._asdict()} if step.rescoring else {}
    return json.dumps({"label": step.label, "changes": changes} | rescoring, ensure_ascii=False)


def _rescoring(step: dict[str, Any]) -> Rescoring | None:
    if not (fields := value_at(step, "rescoring", dict[str, Any]())):
        return None
    before, after = (
        None if fields.get(k) is None else value_at(fields, k, 0) for k in ("before", "after")
    )
    return Rescoring(text_at(fields, "text"), before, after)
