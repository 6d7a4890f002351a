"""Measures the product against its targets. Run `python -m tools.benchmark --help`."""
