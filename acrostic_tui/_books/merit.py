"""How good a quote a passage makes, by the rules and the grader together.

A point of merit is about a grade, of an editor's five.
"""

from functools import cached_property

from acrostic_tui._books.grader import Glossary, Grader, Reading
from acrostic_tui._books.pages import Pages, Run
from acrostic_tui._books.prose import sentences_of
from acrostic_tui._books.quotability import Appraiser
from acrostic_tui._books.second_look import SecondLook, Setting
from acrostic_tui._books.usage import Usage

RULES_WEIGHT = 0.25  # for each point of `quotability`, beside the grader's own verdict

_PLACE_WEIGHTS = {"opens": 0.1, "closes": 0.04, "spoken": -0.16, "inset": -1.0, "highlight": 0.4}
_AROUND = 2  # sentences on either side


class Judge:
    """For the passages of one book."""

    def __init__(self, pages: Pages) -> None:
        paragraphs, self._pages = pages.book.paragraphs, pages
        self.usage = Usage(paragraph.text for paragraph in paragraphs)
        self.appraiser = Appraiser(self.usage)
        self.glossary = Glossary(self.appraiser.uses)
        self._second_look = SecondLook(self.appraiser, self.glossary)
        self._is_mostly_inset = 2 * sum(p.is_inset for p in paragraphs) > len(paragraphs)

    @cached_property
    def grader(self) -> Grader:
        return Grader(self.glossary)

    def placing(self, run: Run) -> float:
        return sum(_PLACE_WEIGHTS[place] for place, has in self._places(run).items() if has)

    def best_placings(self) -> list[float]:
        """For each paragraph, the most that a run of it could get."""
        best, more = _PLACE_WEIGHTS["opens"] + _PLACE_WEIGHTS["closes"], _PLACE_WEIGHTS["highlight"]
        return [best + more * paragraph.is_highlight for paragraph in self._pages.book.paragraphs]

    def merit(self, run: Run, quote: str) -> float:
        """In full, of a run as it is printed."""
        rules, reading = self.read(run, quote)
        return rules + self.grader.grade(reading)

    def read(self, run: Run, quote: str) -> tuple[float, Reading]:
        """The verdict of the rules, and what the grader has to go by."""
        sentences = sentences_of(quote)
        rules = RULES_WEIGHT * self.appraiser.score(quote, sentences) + self.placing(run)
        pages, paragraphs = self._pages, self._pages.book.paragraphs
        setting = Setting(
            pages.before(run)[-_AROUND:],
            pages.after(run)[:_AROUND],
            len(paragraphs[run.paragraph].text),
            len(pages.uncut(run)),
            self._places(run),
        )
        return rules, self._second_look.read(sentences, setting)

    def _places(self, run: Run) -> dict[str, bool]:
        paragraph = self._pages.book.paragraphs[run.paragraph]
        return {
            "opens": run.start == 0,
            "closes": run.end == len(self._pages.sentences(run.paragraph)),
            "spoken": paragraph.text.startswith(('"', "“")),
            "inset": paragraph.is_inset and not self._is_mostly_inset,
            "highlight": paragraph.is_highlight and run.start == 0,
        }
