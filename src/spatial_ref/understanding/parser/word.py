"""A word's sense, and the classes of words."""

from typing import NamedTuple


class Word(NamedTuple):
    """One sense of a word or fixed phrase: its class, and its meaning within the class."""

    kind: str
    value: str
    plural: bool = False
    attribute: str = ""  # that a colour or a value belongs to


DETERMINERS = frozenset({"determiner", "owner"})
ADJECTIVES = frozenset({"color", "value"})
QUALITIES = ADJECTIVES | {"other", "number", "ordinal", "degree", "scale", "zone", "fact"}
NOUNS = frozenset({"noun", "id", "group", "scene"})
BEFORE_NOUN = DETERMINERS | QUALITIES

AND, BE, NO, NOT, OR, THAT = (Word("joint", x) for x in ["and", "be", "no", "not", "or", "that"])
STOP, PAUSE, FORBID, TAKE = (Word("mark", x) for x in ["stop", "pause", "forbid", "take"])
WITH = Word("link", "with")
