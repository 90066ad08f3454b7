"""From a logical form to English that attaches as the form does: to the nearest noun before it."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from spatial_ref.lexicon.labels import label_words
from spatial_ref.lexicon.nouns import Noun, indefinite_article, noun
from spatial_ref.lexicon.vocabulary import known_name
from spatial_ref.meaning.edges import CONVERSE, LAST_STAGE, NEGATION, ROOM, Selector
from spatial_ref.meaning.form import ONE, Comparison, Entity, Property, Relation
from spatial_ref.meaning.relation_words import wording
from spatial_ref.relations.kinds import kind
from spatial_ref.resources import shipped_yaml
from spatial_ref.scene.model import Scene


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
    return numbers[count - 1] if 0 < count <= len(numbers) else str(count)


def capitalised(text: str) -> str:
    """Start a sentence."""
    return text[:1].upper() + text[1:]


class Realiser:
    """Says entities of one scene."""

    def __init__(self, scene: Scene) -> None:
        self._objects = scene.objects
        # Two who face each other disagree about "on the left"; "leftmost" is the person's.
        self._two_views = bool(scene.person and scene.robot)

    def definite(self, entity: Entity, as_one: bool = False) -> str:
        """Say "the red mug on the table", or with `as_one` "the red one on the table"."""
        return f"the {self.nominal(_with_repeats_marked(entity), as_one=as_one)}"

    def indefinite(self, entity: Entity, several: bool = False) -> str:
        """Say "one of the mugs" where several plainly fit, and otherwise "a mug"."""
        entity = _with_repeats_marked(entity)
        if self._is_floor(entity):
            return "a part of the floor"
        if several:
            return f"one of the {self.nominal(entity, plural=True)}"
        return self._with_a(entity, self.nominal(entity))

    def plural(self, entity: Entity, count: int, is_all: bool, as_one: bool = False) -> str:
        """Say "the two red mugs" of all that fit, and otherwise "two of the red mugs"."""
        number = number_word(count)
        nominal = self.nominal(_with_repeats_marked(entity), plural=True, as_one=as_one)
        if as_one and is_all:  # "the five on the shelf"
            nominal = nominal.removeprefix(f"{ONE}s ")
        return f"the {number} {nominal}" if is_all else f"{number} of the {nominal}"

    def is_plural(self, entity: Entity) -> bool:
        """Tell whether a single object takes a plural verb, as scissors do."""
        return self._noun(entity).plural_only and not _is_counted(entity)

    def places(self, entity: Entity) -> list[str]:
        """Say each relation of an entity by itself."""
        relations = _with_repeats_marked(entity).relations
        return [self._relation(each, self.is_plural(entity)) for each in relations]

    def _relation(self, relation: Relation, plural: bool) -> str:
        """Say "on the table", "between the sink and the stove" or "with the laptop on it"."""
        it, first = "them" if plural else "it", relation.landmarks[0]
        named = " and ".join(map(self._landmark, relation.landmarks))
        if _are_a_pair(relation.landmarks):
            named = self.plural(first, 2, is_all=True)
        forward, backward = [], []
        for label in relation.link:
            if label.startswith(CONVERSE):
                backward.append(wording(label.removeprefix(CONVERSE)))
            elif label.startswith(NEGATION):
                forward.append(f"not {wording(label.removeprefix(NEGATION))}")
            else:
                forward.append(wording(label))
        if not forward:
            return f"with {named} {listing(backward)} {it}"
        if not backward:
            return f"{listing(forward)} {named}"
        verb = "are" if self.is_plural(first) else "is"
        joint = "and" if first.relations else "that"
        if first.relations:
            named = self._landmark(first, clause=True)
        return f"{listing(forward)} {named} {joint} {verb} {listing(backward)} {it}"

    def _landmark(self, entity: Entity, clause: bool = False) -> str:
        nominal = self.nominal(entity, is_landmark=True, clause=clause)
        if entity.quantifier == "the" or self._is_floor(entity):
            is_other = entity.other and not (entity.comparisons or entity.relations)
            return f"the other {nominal}" if is_other else f"the {nominal}"
        if entity.comparisons:
            return f"one of the {self.nominal(entity, plural=True, is_landmark=True)}"
        if entity.other and not self.is_plural(entity):
            return f"another {nominal}"
        return self._with_a(entity, nominal)

    def _with_a(self, entity: Entity, nominal: str) -> str:
        head = self._noun(entity)
        if head.plural_only or head.mass:
            return f"some {nominal}"
        return f"{indefinite_article(nominal.partition(' ')[0])} {nominal}"

    def nominal(
        self,
        entity: Entity,
        plural: bool = False,
        as_one: bool = False,
        is_landmark: bool = False,
        clause: bool = False,
    ) -> str:
        """Say everything but the article."""
        head = self._noun(entity)
        name = head.plural if plural else head.name
        before, after = self._comparisons(entity, is_landmark) if entity.comparisons else ([], [])
        if as_one or not entity.noun:
            plural |= head.plural_only
            name = ONE + "s" * plural
        elif head.unit and (plural or _is_counted(entity)):  # "the second pair of blue pants"
            before, name = [*before, head.units if plural else head.unit, "of"], head.name
        else:
            plural |= head.plural_only
        if not (entity.properties or entity.relations):
            return " ".join([*before, name, *after])
        adjectives, tails, clauses, room = _property_words(entity.properties, plural)
        parts = [*before, *adjectives, name, *after, *tails]
        if entity.relations or clauses:
            parts.append(self._relations(entity, clauses, plural, clause, is_landmark))
        return " ".join(parts + room)

    def _relations(
        self, entity: Entity, clauses: list[str], plural: bool, clause: bool, is_landmark: bool
    ) -> str:
        """One relation follows the noun. Several go in a clause, so that each is the noun's own."""
        relations = _sorted_relations(entity)
        said = [self._relation(each, plural) for each in relations]
        if len(said) == 1 and (self._is_part_by_rank(entity) or self._hangs_below(entity)):
            said = [f"of {self._landmark(relations[0].landmarks[0])}"]
        if said and entity.remembered and not is_landmark:
            return " and ".join([*clauses, f"that I last saw {' and '.join(said)}"])
        is_denial = bool(said) and relations[0].link[0].startswith(NEGATION)
        if len(said) == 1 and not (clauses or clause or is_denial):
            return said[0]
        be, have = ("are", "have") if plural else ("is", "has")
        holding, placed = [], []
        for relation, text in zip(relations, said, strict=True):
            if all(label.startswith(CONVERSE) for label in relation.link):
                holding.append(text.partition(" ")[2])
            else:
                placed.append(text)
        if len(holding) == 2 and not (placed or clauses):
            return f"with {' and '.join(holding)}"
        # "Has" comes first, because it ends in "it" and nothing can attach to that.
        verbs = [(have, holding), (be, placed)]
        predicates = [f"{verb} {' and '.join(items)}" for verb, items in verbs if items]
        return " and ".join(clauses + ([f"that {' and '.join(predicates)}"] if said else []))

    def _comparisons(self, entity: Entity, is_landmark: bool) -> tuple[list[str], list[str]]:
        table = words()
        before: list[str] = []
        after: list[str] = []
        previous: Comparison | None = None
        for each in entity.comparisons:
            forms = table["selectors"][each.name]
            follows_tier = previous is not None and previous.name in table["tiers"]
            is_disputed = self._two_views and "disputed" in forms
            is_alone = not (is_landmark or entity.relations or is_disputed)
            if each.rank:
                after.append(forms["after"])
                if follows_tier and not each.anchor:
                    after.append(table["row"].format(before.pop()))
                before.insert(0, table["ordinals"][each.rank - 1])
            elif "joined" in forms and follows_tier:
                before.append(forms["joined"])
            elif "alone" in forms and (is_alone or (previous and previous.rank)):
                after.append(forms["alone"])
            elif "before" in forms:  # "the leftmost small cup", but "the small top drawer"
                word = forms["before"]
                if "disputed" in forms and (is_disputed or self._fuses(word, entity)):
                    word = forms["disputed"]
                is_outermost = Selector(each.name).stage == LAST_STAGE
                before.insert(0 if is_outermost else len(before), word)
            else:
                after.append(forms["after"])
            if each.anchor:
                after.append(f"the {self.nominal(each.anchor, is_landmark=True)}")
            previous = each
        return before, after

    def _is_part_by_rank(self, entity: Entity) -> bool:
        """It is "the top drawer of the desk", but "the second drawer from the top in the desk"."""
        traits, forms = kind(self._noun(entity).name), words()["selectors"]
        return (
            bool(entity.comparisons and traits.part and traits.inset and not entity.remembered)
            and entity.relations[0].link == ("in",)
            and not entity.relations[0].landmarks[0].relations
            and all("before" in forms[each.name] for each in entity.comparisons)
        )

    def _hangs_below(self, entity: Entity) -> bool:
        """A leg is "of" its table, where a faucet is "on" its sink."""
        link, (whole, *_), *_ = entity.relations[0]
        if link != ("on",) or min(entity.referent, whole.referent) < 0:
            return False
        part, box = self._objects[entity.referent], self._objects[whole.referent].box
        return bool(
            kind(part.type).part and part.box and box and part.box.position[2] < box.position[2]
        )

    def _fuses(self, word: str, entity: Entity) -> bool:
        """Tell whether a word would run into the noun, as in "the left-hand towel"."""
        fused = f"{word.rpartition('-')[2]} {self._noun(entity).name.partition(' ')[0]}"
        return known_name(fused) == fused

    def _noun(self, entity: Entity) -> Noun:
        return noun(entity.noun if entity.referent < 0 else self._objects[entity.referent].type)

    def _is_floor(self, entity: Entity) -> bool:
        return kind(self._noun(entity).name).floor


def _are_a_pair(landmarks: tuple[Entity, ...]) -> bool:
    """Tell whether two landmarks are the only two that the same words fit."""
    words = [(x.noun, x.properties, x.relations, x.comparisons, x.quantifier) for x in landmarks]
    return len(words) == 2 and words[0] == words[1] and landmarks[0].quantifier == "the"


def _is_counted(entity: Entity) -> bool:
    return any(each.rank or each.name in words()["tiers"] for each in entity.comparisons)


def _property_words(
    properties: Iterable[Property], plural: bool
) -> tuple[list[str], list[str], list[str], list[str]]:
    """Sort properties into adjectives, phrases after the noun, relative clauses and the room."""
    table = words()
    order = table["adjectives"]
    adjectives, tails, clauses, room = [], [], [], []
    for each in properties:
        attribute, value = label_words(each.attribute), each.value.replace("_", " ")
        attribute = attribute.removeprefix("is ")
        is_so, is_denied = (value.lower() in table[key] for key in ("affirmations", "denials"))
        if attribute == ROOM:
            room.append(f"in the {value}")
        elif attribute.startswith("has ") and (is_so or is_denied):
            part = noun(attribute.removeprefix("has "))
            article = "" if part.unit else f"{indefinite_article(part.name)} "
            clauses.append(
                f"that {'have' if plural else 'has'} {article if is_so else 'no '}{part.name}"
            )
        elif is_so:
            adjectives.append((order.index("state"), attribute))
        elif is_denied:
            clauses.append(f"that {'are' if plural else 'is'} not {attribute}")
        elif (attribute or "quality") in order and not value[:1].isdigit():
            adjectives.append((order.index(attribute or "quality"), value))
        elif tail := table["phrases"].get(attribute, {}).get(value.lower()):
            tails.append(tail)
        else:
            clauses.append(
                f"whose {attribute} {'are' if noun(attribute).plural_only else 'is'} {value}"
            )
    return [word for _, word in sorted(adjectives)], tails, clauses, room


def _sorted_relations(entity: Entity) -> tuple[Relation, ...] | list[Relation]:
    """A landmark with words of its own goes last, where they can belong to nothing else."""
    return sorted(entity.relations, key=_weight) if entity.relations[1:] else entity.relations


def _with_repeats_marked(entity: Entity, said: list[object] | None = None) -> Entity:
    """Mark as `other` each landmark whose words an earlier noun has had."""
    if said is None and not entity.relations:
        return entity
    said, own = said or [], (entity.noun, entity.properties)
    if own in said:
        entity = entity._replace(other=True)
    said.append(own)
    marked = {
        id(each): tuple([_with_repeats_marked(landmark, said) for landmark in each.landmarks])
        for each in _sorted_relations(entity)
    }
    if all(marked[id(each)] == each.landmarks for each in entity.relations):
        return entity
    relations = (each._replace(landmarks=marked[id(each)]) for each in entity.relations)
    return entity._replace(relations=tuple(relations))


def _weight(relation: Relation) -> int:
    """Count the relations that hang below one; "and" inside it counts for more."""
    below = [each for landmark in relation.landmarks for each in landmark.relations]
    anchors = sum(bool(x.anchor) for each in relation.landmarks for x in each.comparisons)
    own = len(relation.link) + len(relation.landmarks) + anchors
    return own + sum(map(_weight, below)) + 10 * (len(below) > 1)
