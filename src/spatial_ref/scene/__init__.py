"""Objects, boxes, rooms and viewpoints, and their files."""
