"""How near each entry is to what a quote is about."""
