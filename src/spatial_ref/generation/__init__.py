"""From the domain graph to English: costs, the search, styles and the realiser."""
