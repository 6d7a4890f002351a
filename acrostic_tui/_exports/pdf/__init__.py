"""The puzzle on paper. Only this package imports ReportLab."""
