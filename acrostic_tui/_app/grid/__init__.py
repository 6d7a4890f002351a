"""The numbered grid on screen, which doubles as a test solve."""
