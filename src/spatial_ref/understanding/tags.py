"""The parts that a word can play. docs/talk-notation.md explains each."""

ORDERS = ("pick", "put", "bring", "go", "find", "open", "close", "switch_on", "switch_off", "do")
QUESTIONS = (
    *("where", "what", "count", "exists", "whether", "color", "size", "room", "when", "changed"),
    *("more", "fewer", "beyond"),
)
STATEMENTS = ("is", "remark", "forbid", "facing")
RESPONSES = (
    *("yes", "no", "neither", "whichever", "unsure", "cancel", "wait", "repair"),
    *("thanks", "hello", "bye", "help", "again"),
)
ACTS = (*ORDERS, *QUESTIONS, *STATEMENTS, *RESPONSES)

NOUNS = ("n", "one", "thing", "group", "row", "it", "me", "you", "who")
QUANTIFIERS = ("a", "any", "all", "none", "this")
MODIFIERS = ("mod", "adj", *QUANTIFIERS, "other", "only", "num", "nth", "steps", "use", "attr")
OPERATORS = ("not", "or", "my", "your", "least")

RELATIONS = (
    *("on", "in", "at", "over", "under", "above", "below", "left_of", "right_of", "in_front_of"),
    *("behind", "next_to", "near", "against", "between", "far_from", "across_from", "among"),
    *("off", "outside", "corner_of", "middle_of", "edge_of", "left_part", "right_part"),
    *("front_part", "back_part", "top_part", "bottom_part", "from", "of", "with", "but"),
    *("to", "via", "using", "unk"),
)
COMPARISONS = (
    *("left", "right", "front", "back", "middle", "top", "bottom", "upper", "lower", "highest"),
    *("lowest", "nearest", "farthest", "large", "small", "largest", "smallest", "tall", "short"),
    *("tallest", "shortest", "longest", "widest", "narrowest", "from_left", "from_right"),
    *("from_top", "from_bottom", "from_front", "from_back", "counted_from", "last", "alone"),
    *("together", "corner", "edge"),
)
STANDARDS = ("than", "as", "than_to")  # what a comparative measures against

IDLE = ""  # of a word that adds no meaning
TAGS = (IDLE, *ACTS, *NOUNS, *MODIFIERS, *OPERATORS, *RELATIONS, *COMPARISONS, *STANDARDS)
