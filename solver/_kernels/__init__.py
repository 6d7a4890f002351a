"""The compiled inner loops. No other package imports Numba."""
