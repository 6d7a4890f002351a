"""What any program needs: errors, limits, folders, config, and reading and writing files."""
