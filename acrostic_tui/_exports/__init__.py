"""What a finished puzzle is published as. `registry` lists every format."""
