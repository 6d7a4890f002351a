"""The finished puzzle as text, PDF and the files that solving apps open."""
