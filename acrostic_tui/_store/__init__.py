"""Where puzzles and their exports are kept, and how they are kept safe."""
