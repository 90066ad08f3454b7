"""The spatial-ref command."""
