"""The `acrostic` and `acrostic2` programs.

The commands and the files they save are this package's whole public face. Every module here is
private; programs that want the search itself import `solver`.
"""

__all__: list[str] = []
