"""The `model` command."""

import sys
from contextlib import suppress

import click

from acrostic_tui._cli.running import warn
from acrostic_tui._subject.model import (
    SIZE,
    install_model,
    installed_model,
    model_folder,
    remove_model,
)
from acrostic_tui._system.errors import InputError
from acrostic_tui._system.paths import user_path
from acrostic_tui._system.text import file_name


@click.command()
@click.argument("folder", required=False)
@click.option("--remove", is_flag=True, help="Delete the model, and go back to the built-in table.")
def model(folder: str | None, remove: bool) -> None:
    """Get the sentence model, which reads a quote's subject better.

    It is all-MiniLM-L6-v2: a 91 MB download from Hugging Face, or a copy from FOLDER, which must
    have its model.safetensors and vocab.txt. From then on it is used, with no network.
    """
    if remove and folder is not None:
        raise InputError("Give either FOLDER or --remove, not both.")
    if remove:
        remove_model()
        warn("The built-in table is in use.")
        return
    had = None
    with suppress(InputError):  # a damaged one is about to be replaced
        had = installed_model()
    if folder is not None or not had:
        label = "Downloading" if folder is None else "Copying"
        try:
            with click.progressbar(length=SIZE, label=f"{label} the model", file=sys.stderr) as bar:
                install_model(None if folder is None else user_path(folder), bar.update)
        except InputError as error:
            kept = "The model that you had" if had else "The built-in table"
            raise InputError(f"{error} {kept} stays in use.") from error
    warn(f"The sentence model is in use. It is kept in {file_name(model_folder())}.")
