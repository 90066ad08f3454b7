"""The domain graph, its costs and the search for a description."""
