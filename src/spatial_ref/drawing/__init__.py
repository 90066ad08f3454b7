"""Pictures of a scene and of its domain graph, on matplotlib."""
