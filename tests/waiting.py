"""Tests wait for events. This limit only turns a hang into a failure, on however slow a machine."""

PATIENCE = 300  # seconds
