"""Which candidates work, and which are dead."""
