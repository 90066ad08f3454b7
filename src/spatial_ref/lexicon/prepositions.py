"""The names of the spatial relations."""

# The relations of two objects, in the order of every array that has one row or column for each.
PREPOSITIONS = (
    "on",
    "in",
    "at",
    "over",
    "under",
    "above",
    "below",
    "left_of",
    "right_of",
    "in_front_of",
    "behind",
    "next_to",
    "near",
    "against",
)
BETWEEN = "between"
RELATIONS = (*PREPOSITIONS, BETWEEN)

VIEW_DEPENDENT = ("left_of", "right_of", "in_front_of", "behind")

# Classed by experiments on people (Garrod et al. 1999; Coventry et al. 2001).
FUNCTIONAL = ("in", "on", "at", "over", "under")
GEOMETRIC = ("above", "below", "left_of", "right_of")
