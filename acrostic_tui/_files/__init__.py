"""Reading and writing files as people really save them."""
