"""The `survey` command."""

from typing import Any

import click

from acrostic_tui._cli.options import first_option, json_option, search_options


@click.command()
@click.argument("quotes")
@search_options
@first_option
@json_option
def survey(quotes: str, as_json: bool, **options: Any) -> None:
    """Try many quotes, and rank them by how well they fill.

    QUOTES is JSON Lines or CSV with a quote and a credit, or quote files separated by % lines.
    --time is for each quote. Ctrl-C ranks those tried so far.
    """
    from acrostic_tui._cli.choices import Choices
    from acrostic_tui._cli.ranking import rank_quotes

    rank_quotes(quotes, Choices(**options), as_json)
