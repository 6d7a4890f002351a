"""How much input is accepted. docs/input-files.md states the same figures."""

MEGABYTE = 1_000_000

MAX_QUOTE_LETTERS = 5_000
MAX_CREDIT_LETTERS = 500
MAX_QUOTE_CHARACTERS = 50_000  # spaces, digits and punctuation take room in the grid too

MAX_TEXT_BYTES = 1 * MEGABYTE  # a quote file, an answer list, a clue file or the config file
MAX_PUZZLE_BYTES = 10 * MEGABYTE

MAX_LIST_BYTES = 200 * MEGABYTE
MAX_JSON_LIST_CHARACTERS = 50 * MEGABYTE  # it is held whole
MAX_LIST_LINES = 5_000_000
MAX_ENTRY_CHARACTERS = 200

MAX_SURVEY_RECORDS = 100_000

MAX_COLLECTION_BYTES = 2000 * MEGABYTE  # a table of clues, which is never held whole

MAX_BOOK_FILE_BYTES = 100 * MEGABYTE  # with its pictures
MAX_PDF_PAGES = 5_000
MAX_BOOK_BYTES = 20 * MEGABYTE  # of text or markup: about three million words
