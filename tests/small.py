"""A puzzle small enough to know by heart: it has just two fills."""

from acrostic_tui._puzzle.document import Puzzle, Settings

QUOTE, CREDIT = "It's a well-read cat.", "C. A. D."
BEST, OTHER = ("crew", "atlas", "detail"), ("castle", "at war", "deli")
LIST = "crew;80\natlas;80\ndetail;80\ncastle;60\nat war;60\ndeli;55\ncat;90\ndial;70\nart;70\n"


def write_files(folder):
    (folder / "cat.txt").write_text(f"{QUOTE}\n\n{CREDIT}\n")
    (folder / "small.dict").write_text(LIST)
    return folder / "cat.txt", folder / "small.dict"


def small_puzzle(folder):
    return Puzzle(
        QUOTE, CREDIT, settings=Settings(subject="none", word_lists=(str(write_files(folder)[1]),))
    )
