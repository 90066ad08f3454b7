"""What was just talked about, and how it fills in what a person leaves unsaid."""

from dataclasses import dataclass, field

from spatial_ref.lexicon.nouns import noun
from spatial_ref.meaning.bits import members
from spatial_ref.meaning.form import IT, ONE, Clause, Entity, Utterance
from spatial_ref.understanding import tags
from spatial_ref.understanding.discourse import DESCRIBING
from spatial_ref.understanding.listener import Listener
from spatial_ref.understanding.resolving import is_plural

LISTINGS = ("what", "count", "exists", "more", "fewer")  # questions about all that fits
ABOUT_ONE = ("where", "color", "size", "room", "when", "whether")


@dataclass
class Context:
    """The objects that pronouns stand for, and those that the robot is to leave alone."""

    focus: tuple[str, ...] = ()  # what "it" or "them" stands for
    noun: str = ""  # what "one" stands for
    rivals: tuple[str, ...] = ()  # what the focus was chosen from
    place: tuple[str, ...] = ()  # what the last listing was of, or the last order led to
    forbidden: set[str] = field(default_factory=set)

    def turn_to(self, ids: tuple[str, ...], name: str = "") -> None:
        """Make some objects the focus."""
        self.focus, self.noun = (
            ids,
            name or self.noun * (ids == self.focus or set(ids) <= set(self.rivals)),
        )
        if not (len(ids) == 1 and ids[0] in self.rivals):
            self.rivals = ()

    def completed(self, utterance: Utterance, listener: Listener) -> Utterance:
        """Return an utterance with the things that it takes for granted."""
        return utterance._replace(
            clauses=tuple(self._clause(x, listener) for x in utterance.clauses)
        )

    def _clause(self, clause: Clause, listener: Listener) -> Clause:
        if not clause.objects and clause.act in (*ABOUT_ONE, "what", "count") and self.focus:
            clause = clause._replace(objects=(Entity(pronoun=IT),))  # "where?", "which one?"
        elif clause.act == "what" and clause.objects and clause.objects[0].noun == ONE:
            asked = clause.objects[0]  # "which one?", "what else?"
            is_back = asked.is_bare and not asked.other
            asked = Entity(pronoun=IT) if is_back else asked._replace(noun=ONE * (not asked.other))
            clause = clause._replace(objects=(asked, *clause.objects[1:]))
        is_focused = any(each.pronoun == IT for each in clause.objects)
        own = tuple(self._entity(x, listener, clause.act not in LISTINGS) for x in clause.objects)

        def landmark(entity: Entity) -> Entity:
            if entity.pronoun == IT and is_focused and self.place:  # "put it there"
                return entity._replace(pronoun="", among=self.place)
            return self._entity(entity, listener, narrows=not is_focused, within=not is_focused)

        claim = clause.claim and clause.claim.with_landmarks(landmark)
        clause = clause._replace(objects=(), claim=None).with_entities(landmark)
        if self.forbidden and clause.act in (*tags.ORDERS, *DESCRIBING):
            own = tuple(self._allowed(each, listener) for each in own)
        return clause._replace(objects=own, claim=claim)

    def _entity(
        self, entity: Entity, listener: Listener, narrows: bool, within: bool = True
    ) -> Entity:
        """`narrows`: "the mug" is the one in focus. `within`: so may its landmarks be."""
        entity = entity.with_landmarks(
            lambda each: self._entity(each, listener, within and each.noun != entity.noun, within)
        )
        if entity.plural and entity.name and not is_plural(listener, entity):
            entity = entity._replace(plural=False)
        focus, is_shown = self.focus, entity.quantifier == "this"
        if is_shown and listener.salience.is_pointing:
            return entity
        if entity.pronoun == IT or (is_shown and entity.is_empty):
            held = tuple(each.id for each in listener.graph.scene.objects if each.held)
            among = entity.among or focus or held
            plural = entity.plural and len(among) > 1
            return entity._replace(pronoun="", among=among, plural=plural) if among else entity
        if entity.other and focus and within:
            entity = entity._replace(other=False, excluded=(*entity.excluded, Entity(among=focus)))
            rival = entity._replace(among=self.rivals)
            if entity.noun == ONE and narrows and self._fitting(rival, listener):
                return rival
        is_elliptic = entity.noun == ONE
        if is_elliptic and (name := self.noun or self._shared_noun(listener)):
            continued = entity._replace(noun=name)
            entity = continued if entity.excluded or self._fitting(continued, listener) else entity
        is_again = narrows and entity.quantifier in ("the", "this") and not entity.is_several
        is_placed = entity.relations or entity.comparisons
        # After a list, "the biggest one" is the biggest of those.
        if is_again and entity.among is None and (not is_placed or (is_elliptic and focus[1:])):
            narrowed = entity._replace(among=focus)
            if not self.forbidden.issuperset(focus) and self._fitting(narrowed, listener):
                return narrowed
        return entity

    def _allowed(self, entity: Entity, listener: Listener) -> Entity:
        """Leave out what is forbidden, unless the words can mean nothing else."""
        forbidden = Entity(among=tuple(sorted(self.forbidden)))
        allowed = entity._replace(excluded=(*entity.excluded, forbidden))
        is_needed = self._fitting(entity, listener) != self._fitting(allowed, listener) != []
        return allowed if is_needed and not entity.comparisons else entity

    def _shared_noun(self, listener: Listener) -> str:
        graph = listener.graph
        known = (graph.scene.objects[graph.index[x]] for x in self.focus if x in graph.index)
        names = {noun(item.type).name for item in known}
        return names.pop() if len(names) == 1 else ""

    @staticmethod
    def _fitting(entity: Entity, listener: Listener) -> list[int]:
        return members(listener.truth(entity).possible)
