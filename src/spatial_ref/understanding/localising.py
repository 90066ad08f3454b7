"""Reading a logical form as one scene has things: its rooms, attributes and numbered ids."""

import numpy as np

from spatial_ref.generation.realiser import words as robots_words
from spatial_ref.lexicon.attributes import adjective, value_fit
from spatial_ref.lexicon.colors import color_word, known_colors
from spatial_ref.lexicon.labels import label_words
from spatial_ref.lexicon.nouns import is_room, noun
from spatial_ref.lexicon.vocabulary import known_name, spoken_name
from spatial_ref.meaning.bits import members
from spatial_ref.meaning.edges import NEGATION, ROOM
from spatial_ref.meaning.evaluator import Evaluator
from spatial_ref.meaning.form import Comparison, Entity, Property, Relation
from spatial_ref.meaning.meanings import as_bits
from spatial_ref.meaning.properties import property_truth
from spatial_ref.understanding.names import Names
from spatial_ref.understanding.sounds import sound_fit

_IN_A_ROOM = ("in", "from", "of", "at", "on", "near", "around", "middle_of", "corner_of")
_MISHEARD = 0.74  # the least likeness of sound between a stray word and a colour


class Localiser:
    """Rewrites entities so that the evaluator finds what they say."""

    def __init__(self, evaluator: Evaluator, names: Names) -> None:
        self._evaluator, self._names, self._graph = evaluator, names, evaluator.graph
        self._stated = self._graph.values.keys() - {"type", "color", ROOM}

    def localised(self, entity: Entity) -> Entity:
        """Return an entity, and all within it, in the scene's terms."""
        entity = self._with_known_noun(entity).with_landmarks(self.localised)
        properties = [self._heard(each) for each in entity.properties]
        relations: list[Relation] = []
        hints: list[Property | Relation] = []
        comparisons = []
        for relation in entity.relations:
            if stated := self._as_property(relation):
                (hints if relation.is_hint else properties).append(stated)
            else:
                (hints if relation.is_hint else relations).append(relation)
                if not relation.is_hint:  # the room of a landmark is the thing's own
                    rooms = [x for x in relation.landmarks[0].properties if x.attribute == ROOM]
                    properties += rooms * (not relation.link[0].startswith((NEGATION, "far")))
        for comparison in entity.comparisons:
            if self._stated and (stated := self._as_attribute(entity, comparison)):
                properties.append(stated)
            else:
                comparisons.append(comparison)
        entity = entity._replace(
            properties=tuple(dict.fromkeys(properties)),
            relations=tuple(relations),
            comparisons=tuple(comparisons),
        )
        for hint in hints:
            entity = self._with_hint(entity, hint)
        return entity

    def _with_hint(self, entity: Entity, hint: Property | Relation) -> Entity:
        """Keep to where the context suggests, as long as that leaves any candidate."""
        graph, truth = self._graph, self._evaluator.truth
        if isinstance(hint, Property):
            places = [truth(Entity(properties=(hint,))).accepted]
        else:
            there = members(truth(hint.landmarks[0]).possible)
            rooms = {graph.layout.room[index] for index in there} - {-1}
            places = [as_bits(np.isin(graph.layout.room, list(rooms))[None])[0]] if rooms else []
            close = (Relation((name,), hint.landmarks) for name in ("around", "from"))
            places += [truth(Entity(relations=(each,))).accepted for each in close]
        kept, candidates = graph.everything, truth(entity._replace(comparisons=())).possible
        for place in places:
            kept &= place if place & kept & candidates else kept
        if kept == graph.everything:
            return entity
        among = (graph.ids[index] for index in members(kept))
        return entity._replace(
            among=tuple(x for x in among if entity.among is None or x in entity.among)
        )

    def _with_known_noun(self, entity: Entity) -> Entity:
        """Take apart a name that no label has: "mug 3", "the bedroom lamp", "the desk drawer"."""
        names, graph = self._names, self._graph
        first, _, rest = entity.name.partition(" ")
        if color_word(entity.name) in known_colors() and not known_name(entity.name):
            color = Property("color", color_word(entity.name))  # "the one next to the blue"
            if not names.is_plain(entity.name):
                return entity._replace(noun="", properties=(color, *entity.properties))
        is_label = rest and any(map(names.labelled, (entity.name, names.singular(entity.name))))
        if not rest or entity.pronoun or is_label:
            return entity
        sort, _, number = entity.name.rpartition(" ")
        if number.isdigit() and (alike := names.listed(sort).possible):
            ids = (graph.ids[index] for index in members(alike))
            among = tuple(name for name in ids if label_words(name).split()[-1:] == [number])
            return entity._replace(noun=sort, among=among)
        if not names.is_a_word(first) and names.is_plain(rest):
            return entity._replace(noun=rest, unknown=(first, *entity.unknown))
        if names.is_plain(entity.name) and not names.is_plain(first) and not is_room(first):
            return entity
        if spoken_name(entity.name.replace(" ", "")) or " of " in entity.name:
            return entity
        words = entity.name.split()
        for cut in range(len(words) - 1, 0, -1):
            before, after = " ".join(words[:cut]), " ".join(words[cut:])
            if not names.truth(Entity(after)).possible:
                continue
            if is_room(before) or names.is_plain(before):
                whole = Relation(("of",), (Entity(before),), is_hint=is_room(before))
                return entity._replace(noun=after, relations=(*entity.relations, whole))
        if (said := adjective(first)) or self._heard(Property("", first)).attribute:
            stated = Property("color" * (said is not None and said[0] == "color"), first)
            return self._with_known_noun(
                entity._replace(noun=rest, properties=(stated, *entity.properties))
            )
        return entity

    def _heard(self, said: Property) -> Property:
        """Take a word that nothing has for the colour that it sounds like: "the blew mug"."""
        if said.attribute or adjective(said.value) or property_truth(self._graph, said).accepted:
            return said
        fits = {
            color: sound_fit(said.value, color) for color in self._graph.values.get("color", ())
        }
        best = max(fits, key=fits.__getitem__, default="")
        return (
            said._replace(attribute="color", value=best) if fits.get(best, 0) >= _MISHEARD else said
        )

    def _as_property(self, relation: Relation) -> Property | None:
        label, landmark = relation.link[0], relation.landmarks[0]
        name = label.removeprefix(NEGATION)
        if name in _IN_A_ROOM and landmark.name and (rooms := self._names.rooms(landmark.name)):
            types = {noun(x.type).name for x in self._graph.scene.rooms if x.id in rooms}
            if len(types) == 1 and not self._names.is_plain(landmark.name):
                return Property(ROOM, types.pop(), name != label, relation.otherwise)
        flags = {label_words(x): x for x in self._stated} if name == "with" else {}
        if (flag := f"has {landmark.name}") in flags:
            return Property("", flag, name != label)
        return None

    def _as_attribute(self, entity: Entity, comparison: Comparison) -> Property | None:
        """Where a scene states sizes or places, "small" and "on the left" are what it states."""
        alike = self._names.truth(entity).possible
        for attribute in self._stated & {"size", "height", *robots_words()["phrases"]}:
            for value, objects in self._graph.values[attribute].items():
                if objects & alike and not comparison.rank and value_fit(comparison.name, value):
                    return Property(attribute, value, comparison.denied)
        return None
