"""How a word list is named, in options, in the config file and in a puzzle."""

BUILTIN = "builtin"
MERGE = "merge:"  # in front of a file that is merged into the built-in list


def file_of(name: str) -> str:
    return name.removeprefix(MERGE)


def with_file(name: str, file: str) -> str:
    return MERGE + file if name.startswith(MERGE) else file
