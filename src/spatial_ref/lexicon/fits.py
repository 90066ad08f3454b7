"""How well a word fits a thing. A listener accepts anything above zero."""

SAME = 1.0
MORE_GENERAL = 0.8  # "table" for a coffee table, "blue" for navy
CONFUSABLE = 0.5  # "mug" for a cup, "red" for orange
NO_FIT = 0.0
