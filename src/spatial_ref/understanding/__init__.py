"""From words to logical forms, and from forms to objects."""
