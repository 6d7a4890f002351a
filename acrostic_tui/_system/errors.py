"""The errors that the user is meant to see."""


class InputError(Exception):
    """Something the user gave cannot be used. The message is one line that names the cause.

    Commands print it and exit with code 2; the app shows it and carries on.
    """


class BookError(InputError):
    """A book was given where a quote was wanted."""
