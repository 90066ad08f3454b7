"""What words mean: nouns, colours and the names of relations."""
