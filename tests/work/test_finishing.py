"""Which answers a puzzle made with nobody's help may have, and which give way."""

from datetime import date

from acrostic_tui._dictionary.labels import label_of
from acrostic_tui._puzzle import edits
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.series import Published, Series
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._work.finishing import finish, only_clued
from solver import Budget, Entry, Lexicon


def with_words(pairs):
    """Return a puzzle that either word of each pair fills, and a list that prefers the firsts."""
    firsts, seconds = zip(*pairs, strict=True)
    lexicon = Lexicon(
        [*(Entry(word, 90) for word in firsts), *(Entry(word, 60) for word in seconds)]
    )
    return Puzzle(" ".join("".join(firsts)), " ".join(word[0] for word in firsts)), lexicon


def test_an_answer_that_the_library_has_used_is_barred():
    lexicon = Lexicon([("atlas", 60), ("castle", 60)])
    series = Series((Published(1, "", date(2001, 1, 1), "", "A", "", "ATLAS", "ATLAS"),))
    assert only_clued(Vocabulary(lexicon)).barred.tolist() == [False, False]
    assert only_clued(Vocabulary(lexicon, series=series)).barred.tolist() == [True, False]


def test_an_answer_with_no_clue_gives_way_unless_it_is_pinned():
    puzzle, lexicon = with_words([("atlsa", "atlas")])
    words = Vocabulary(lexicon)
    assert finish(puzzle, words, Budget()).made.puzzle.answers == ("atlas",)
    assert finish(edits.pin(puzzle, 0, "atlsa"), words, Budget()).made.puzzle.pins == {0: "atlsa"}


def test_no_field_has_more_than_its_share_unless_a_subject_is_given():
    foods = [("bread", "beard"), ("steak", "skate"), ("lime", "lime"), ("coffee", "coffee")]
    puzzle, lexicon = with_words([*foods, ("muffin", "muffin")])

    def count_foods(puzzle):
        answers = finish(puzzle, Vocabulary(lexicon), Budget()).made.puzzle.answers
        return sum(label_of(answer).field == "food" for answer in answers)

    assert count_foods(edits.with_subject(puzzle, "food", None)) == 5
    assert count_foods(puzzle) == 4
