"""Objects, boxes and viewpoints: their files, and their tracking over time."""
