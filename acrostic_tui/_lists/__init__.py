"""Word lists: parsing, caching, layering, merging and filtering them."""
