"""The logical form, one predicate for each word, and the domain graph."""
