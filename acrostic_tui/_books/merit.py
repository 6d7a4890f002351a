"""How good a quote a passage makes, by the rules, the grader and a second look together.

A point of merit is about a grade, of an editor's five.
"""

from acrostic_tui._books.grader import Grader
from acrostic_tui._books.pages import Pages, Run
from acrostic_tui._books.prose import sentences_of
from acrostic_tui._books.quotability import Appraiser
from acrostic_tui._books.second_look import SecondLook, Setting, correction

RULES_WEIGHT = 0.25  # for each point of `quotability`, beside the grader's own verdict

_PLACE_WEIGHTS = {"opens": 0.1, "closes": 0.04, "spoken": -0.16, "inset": -1.0, "highlight": 0.4}
_AROUND = 2  # sentences on either side


class Judge:
    """For the passages of one book."""

    def __init__(self, pages: Pages) -> None:
        paragraphs, self._pages = pages.book.paragraphs, pages
        self.appraiser = Appraiser(paragraph.text for paragraph in paragraphs)
        self.grader, self._second_look = Grader(self.appraiser.uses), SecondLook(self.appraiser)
        self._is_mostly_inset = 2 * sum(p.is_inset for p in paragraphs) > len(paragraphs)

    def placing(self, run: Run) -> float:
        return sum(_PLACE_WEIGHTS[place] for place, has in self._places(run).items() if has)

    def merit(self, run: Run, quote: str) -> float:
        """In full, of a run as it is printed."""
        first, traits = self.first_look(run, quote)
        return first + correction(traits)

    def first_look(self, run: Run, quote: str) -> tuple[float, dict[str, float]]:
        """The merit without the second look, and what that has to go by."""
        sentences, [grade] = sentences_of(quote), self.grader.grade([quote])
        rules = RULES_WEIGHT * self.appraiser.score(quote, sentences) + self.placing(run)
        pages, paragraphs = self._pages, self._pages.book.paragraphs
        setting = Setting(
            pages.before(run)[-_AROUND:],
            pages.after(run)[:_AROUND],
            len(paragraphs[run.paragraph].text),
            self._places(run),
        )
        return rules + grade, self._second_look.traits(sentences, grade, setting)

    def _places(self, run: Run) -> dict[str, bool]:
        paragraph = self._pages.book.paragraphs[run.paragraph]
        return {
            "opens": run.start == 0,
            "closes": run.end == len(self._pages.sentences(run.paragraph)),
            "spoken": paragraph.text.startswith(('"', "“")),
            "inset": paragraph.is_inset and not self._is_mostly_inset,
            "highlight": paragraph.is_highlight and run.start == 0,
        }
