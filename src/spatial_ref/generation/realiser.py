"""From a phrase to English that attaches as the phrase does: to the nearest noun before it."""

from functools import cache
from typing import Any

from spatial_ref.lexicon.labels import label_words
from spatial_ref.lexicon.nouns import Noun, indefinite_article, noun
from spatial_ref.meaning.edges import CONVERSE, LAST_STAGE, NEGATION, Edge, Link, Selector
from spatial_ref.meaning.form import Phrase
from spatial_ref.relations.kinds import kind
from spatial_ref.resources import shipped_yaml
from spatial_ref.scene.model import Scene

_UNTYPED = "one"


@cache
def words() -> dict[str, Any]:
    """Return the robot's words."""
    table: dict[str, Any] = shipped_yaml("generation/phrases.yaml")
    return table


def listing(items: list[str], conjunction: str = "and") -> str:
    """Join items as in "a, b and c"."""
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


def number_word(count: int) -> str:
    """Spell out a small positive number."""
    numbers: list[str] = words()["numbers"]
    return numbers[count - 1] if count <= len(numbers) else str(count)


class Realiser:
    """Says phrases about one scene."""

    def __init__(self, scene: Scene) -> None:
        self._objects = scene.objects
        # Two who face each other disagree about "on the left"; "leftmost" is the person's.
        self._two_views = bool(scene.person and scene.robot)

    def definite(self, phrase: Phrase, as_one: bool = False) -> str:
        """Say "the red mug on the table", or with `as_one` "the red one on the table"."""
        return f"the {self._nominal(_with_repeats_marked(phrase), as_one=as_one)}"

    def indefinite(self, phrase: Phrase, several: bool) -> str:
        """Say "one of the mugs" where several plainly fit, and otherwise "a mug"."""
        phrase = _with_repeats_marked(phrase)
        if self._is_floor(phrase):
            return "a part of the floor"
        if several:
            return f"one of the {self._nominal(phrase, plural=True)}"
        return self._with_a(phrase, self._nominal(phrase))

    def plural(self, phrase: Phrase, count: int, is_all: bool, as_one: bool = False) -> str:
        """Say "the two red mugs" of all that fit, and otherwise "two of the red mugs"."""
        number = number_word(count)
        nominal = self._nominal(_with_repeats_marked(phrase), plural=True, as_one=as_one)
        return f"the {number} {nominal}" if is_all else f"{number} of the {nominal}"

    def is_plural(self, phrase: Phrase) -> bool:
        """Tell whether a single object takes a plural verb, as scissors do."""
        return self._noun(phrase).plural_only and not _is_counted(phrase)

    def places(self, phrase: Phrase) -> list[str]:
        """Say each relation of a phrase by itself."""
        relations = _with_repeats_marked(phrase).relations
        return [self._relation(*each, self.is_plural(phrase)) for each in relations]

    def _relation(self, link: Link, landmarks: tuple[Phrase, ...], plural: bool) -> str:
        """Say "on the table", "between the sink and the stove" or "with the laptop on it"."""
        prepositions, it = words()["relations"], "them" if plural else "it"
        named = " and ".join(map(self._landmark, landmarks))
        forward, backward = [], []
        for label in link:
            if label.startswith(CONVERSE):
                backward.append(prepositions[label.removeprefix(CONVERSE)])
            elif label.startswith(NEGATION):
                forward.append(f"not {prepositions[label.removeprefix(NEGATION)]}")
            else:
                forward.append(prepositions[label])
        if not forward:
            return f"with {named} {listing(backward)} {it}"
        if not backward:
            return f"{listing(forward)} {named}"
        verb = "are" if self.is_plural(landmarks[0]) else "is"
        joint = "and" if landmarks[0].relations else "that"
        if landmarks[0].relations:
            named = self._landmark(landmarks[0], clause=True)
        return f"{listing(forward)} {named} {joint} {verb} {listing(backward)} {it}"

    def _landmark(self, phrase: Phrase, clause: bool = False) -> str:
        nominal = self._nominal(phrase, is_landmark=True, clause=clause)
        if phrase.definite or self._is_floor(phrase):
            is_other = phrase.repeated and not (phrase.selectors or phrase.relations)
            return f"the other {nominal}" if is_other else f"the {nominal}"
        if phrase.selectors:
            return f"one of the {self._nominal(phrase, plural=True, is_landmark=True)}"
        if phrase.repeated and not self.is_plural(phrase):
            return f"another {nominal}"
        return self._with_a(phrase, nominal)

    def _with_a(self, phrase: Phrase, nominal: str) -> str:
        head = self._noun(phrase)
        if head.plural_only or head.mass:
            return f"some {nominal}"
        return f"{indefinite_article(nominal.partition(' ')[0])} {nominal}"

    def _nominal(
        self,
        phrase: Phrase,
        plural: bool = False,
        as_one: bool = False,
        is_landmark: bool = False,
        clause: bool = False,
    ) -> str:
        """Say everything but the article."""
        head = self._noun(phrase)
        name = head.plural if plural else head.name
        before, after = self._selectors(phrase, is_landmark)
        if as_one or all(edge.attribute != "type" for edge in phrase.properties):
            plural |= head.plural_only
            name = _UNTYPED + "s" * plural
        elif head.unit and (plural or _is_counted(phrase)):  # "the second pair of blue pants"
            before, name = [*before, head.units if plural else head.unit, "of"], head.name
        else:
            plural |= head.plural_only
        adjectives, tails, clauses = property_words(phrase.properties, plural)
        parts = [*before, *adjectives, name, *after, *tails]
        if phrase.relations or clauses:
            parts.append(self._relations(phrase, clauses, plural, clause, is_landmark))
        return " ".join(parts)

    def _relations(
        self, phrase: Phrase, clauses: list[str], plural: bool, clause: bool, is_landmark: bool
    ) -> str:
        """One relation follows the noun. Several go in a clause, so that each is the noun's own."""
        said = [self._relation(*relation, plural) for relation in _sorted_relations(phrase)]
        remembered = self._objects[phrase.referent].remembered and not is_landmark
        if said and remembered:
            return " and ".join([*clauses, f"that I last saw {' and '.join(said)}"])
        if len(said) == 1 and not (clauses or clause or said[0].startswith("not ")):
            return said[0]
        be, have = ("are", "have") if plural else ("is", "has")
        if len(said) == 2 and all(each.startswith("with ") for each in said) and not clauses:
            return f"{said[0]} and {said[1].removeprefix('with ')}"
        placed = [each for each in said if not each.startswith("with ")]
        holding = [each.removeprefix("with ") for each in said if each.startswith("with ")]
        # "Has" comes first, because it ends in "it" and nothing can attach to that.
        verbs = [(have, holding), (be, placed)]
        predicates = [f"{verb} {' and '.join(items)}" for verb, items in verbs if items]
        return " and ".join(clauses + ([f"that {' and '.join(predicates)}"] if said else []))

    def _selectors(self, phrase: Phrase, is_landmark: bool) -> tuple[list[str], list[str]]:
        table = words()
        before: list[str] = []
        after: list[str] = []
        previous: Selector | None = None
        for selector in phrase.selectors:
            forms = table["selectors"][selector.name]
            follows_tier = previous is not None and previous.name in table["tiers"]
            is_disputed = self._two_views and selector.name in ("left", "right")
            is_alone = not (is_landmark or phrase.relations or is_disputed)
            if selector.rank:
                after.append(forms["after"])
                if follows_tier and not phrase.anchor:
                    after.append(table["row"].format(before.pop()))
                before.insert(0, table["ordinals"][selector.rank - 1])
            elif "joined" in forms and follows_tier:
                before.append(forms["joined"])
            elif "alone" in forms and (is_alone or (previous and previous.rank)):
                after.append(forms["alone"])
            elif "before" in forms:  # "the leftmost small cup", but "the small top drawer"
                before.insert(0 if selector.stage == LAST_STAGE else len(before), forms["before"])
            else:
                after.append(forms["after"])
            previous = selector
        if phrase.anchor:
            after.append(f"the {self._nominal(phrase.anchor, is_landmark=True)}")
        return before, after

    def _noun(self, phrase: Phrase) -> Noun:
        return noun(self._objects[phrase.referent].type)

    def _is_floor(self, phrase: Phrase) -> bool:
        return kind(self._objects[phrase.referent].type).floor


def _is_counted(phrase: Phrase) -> bool:
    return any(each.rank or each.name in words()["tiers"] for each in phrase.selectors)


def property_words(edges: list[Edge], plural: bool) -> tuple[list[str], list[str], list[str]]:
    """Sort properties into adjectives, phrases that follow the noun, and relative clauses."""
    table = words()
    order = table["adjectives"]
    adjectives, tails, clauses = [], [], []
    for edge in edges:
        if edge.attribute == "type":
            continue
        attribute, value = label_words(edge.attribute), edge.value.replace("_", " ")
        attribute = attribute.removeprefix("is ")
        is_so, is_denied = (value.lower() in table[key] for key in ("affirmations", "denials"))
        if attribute.startswith("has ") and (is_so or is_denied):
            part = noun(attribute.removeprefix("has "))
            article = "" if part.unit else f"{indefinite_article(part.name)} "
            clauses.append(
                f"that {'have' if plural else 'has'} {article if is_so else 'no '}{part.name}"
            )
        elif is_so:
            adjectives.append((order.index("state"), attribute))
        elif is_denied:
            clauses.append(f"that {'are' if plural else 'is'} not {attribute}")
        elif attribute in order and not value[:1].isdigit():
            adjectives.append((order.index(attribute), value))
        elif tail := table["phrases"].get(attribute, {}).get(value.lower()):
            tails.append(tail)
        else:
            clauses.append(
                f"whose {attribute} {'are' if noun(attribute).plural_only else 'is'} {value}"
            )
    return [word for _, word in sorted(adjectives)], tails, clauses


def _sorted_relations(phrase: Phrase) -> list[tuple[Link, tuple[Phrase, ...]]]:
    """A landmark with words of its own goes last, where they can belong to nothing else."""
    return sorted(phrase.relations, key=lambda each: _weight(*each))


def _with_repeats_marked(phrase: Phrase) -> Phrase:
    waiting = [phrase]
    said: list[list[Edge]] = []
    while waiting:
        current = waiting.pop()
        current.repeated = current.properties in said
        said.append(current.properties)
        waiting += [each for _, ends in _sorted_relations(current) for each in ends][::-1]
    return phrase


def _weight(link: Link, landmarks: tuple[Phrase, ...]) -> int:
    """Count the relations that hang below a link; "and" inside it counts for more."""
    below = [each for landmark in landmarks for each in landmark.relations]
    own = len(link) + len(landmarks) + sum(bool(landmark.anchor) for landmark in landmarks)
    return own + sum(_weight(*each) for each in below) + 10 * (len(below) > 1)
