"""Which object an utterance talks about."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, combinations

from spatial_ref.lexicon.nouns import noun
from spatial_ref.meaning.bits import members
from spatial_ref.meaning.form import IT, Clause, Entity, Utterance
from spatial_ref.understanding import tags
from spatial_ref.understanding.discourse import CARRYING, DESCRIBING
from spatial_ref.understanding.listener import CLOSE_CALL, Listener
from spatial_ref.understanding.matching import Hypothesis
from spatial_ref.understanding.salience import OTHER, PLACED, TAKEN
from spatial_ref.understanding.settling import Match, Status, matched, settled, unknown_words


@dataclass(frozen=True)
class Resolution:
    """The objects that some words may mean. A single one in doubt is "ambiguous" too."""

    status: Status
    candidates: tuple[str, ...] = ()  # likeliest first
    confidence: float = 0.0  # the probability that the first candidate is meant
    unknown_words: tuple[str, ...] = ()


def main_clause(utterance: Utterance) -> Clause | None:
    """Return the clause whose thing the utterance is about: what is fetched, before where from."""
    clauses = [each for each in utterance.clauses if subjects(each)]
    described = [each for each in clauses if each.act in (*DESCRIBING, "find") and each.objects]
    # "Find the kettle. There's a mug next to it" is about the mug.
    later = [y for x, y in combinations(described, 2) if x.objects[0] in y.objects[0].landmarks]
    is_handled = ("open", "close", "switch_on", "switch_off", "do")
    ranked = chain(
        (each for each in clauses if each.act in ("pick", "bring")),
        (each for each in clauses if each.act == "put"),
        (each for each in clauses if each.act in tags.QUESTIONS and each.act != "beyond"),
        (each for act in is_handled[::-1] for each in clauses if each.act == act),
        reversed(later),
        (each for each in described if each.objects[0].name and each.act == "find"),
        (each for each in described if each.objects[0].name),
        (each for each in reversed(clauses) if each.act == "go"),
        described,
    )
    return next(ranked, None)


def subjects(clause: Clause) -> tuple[Entity, ...]:
    """Return the things that a clause is about. Going is about its goal."""
    if clause.act == "go" or (clause.act in tags.ORDERS and not clause.objects):
        return tuple(each.landmarks[0] for each in clause.destination[:1])
    return clause.objects


def role_of(clause: Clause) -> str:
    """Return what a clause's things are to it."""
    return PLACED if clause.act == "put" else TAKEN if clause.act in CARRYING else OTHER


def resolved(listener: Listener, readings: Iterable[Utterance]) -> tuple[Resolution, Entity | None]:
    """Return the objects that an utterance may mean, and the entity that says so."""
    readings = iter(readings)
    first = next(readings)
    clause = main_clause(first)
    unknown = [
        word for each in first.clauses if each is clause or not clause for word in each.unknown
    ]
    if clause is None or not names_something(listener, subjects(clause)[0]):
        return Resolution("not_understood", unknown_words=tuple(unknown)), None
    entity, *others = subjects(clause)
    found = settled(listener, entity, subject_hypotheses(listener, chain([first], readings)))
    unknown += unknown_words(listener, entity)
    everyone = [x for each in (entity, *others) for x in several(listener, each, first)]
    if others or everyone[1:]:
        more = (matched(listener, each, role_of(clause), first).candidates for each in others)
        candidates = dict.fromkeys([*(everyone or found.candidates), *chain(*more)])
        found = Match("ambiguous", tuple(candidates), found.confidence) if candidates else found
    if found.status == "unique" and clause.unknown:
        found = found._replace(status="ambiguous")
    if found.status != "unique" and entity.name and not listener.names.is_a_word(entity.name):
        unknown.append(entity.name)
    ids = tuple(listener.graph.ids[index] for index in found.candidates)
    return Resolution(found.status, ids, found.confidence, tuple(dict.fromkeys(unknown))), entity


def subject_hypotheses(listener: Listener, readings: Iterator[Utterance]) -> list[Hypothesis]:
    """Weigh what each reading is about. The scene chooses among the readings."""
    found: list[Hypothesis] = []
    seen: set[Entity] = set()
    is_true = False
    for reading in readings:
        if is_true and reading.log_probability < CLOSE_CALL:
            break
        clause = main_clause(reading)
        entity = clause and subjects(clause)[0]
        if (
            clause
            and entity
            and _keeps_its_noun(entity, seen)
            and names_something(listener, entity)
        ):
            is_true = is_true or (
                not found and listener.truth(entity, reading).accepted.bit_count() == 1
            )
            weighed = listener.hypotheses(entity, role_of(clause), reading)
            if found and reading.log_probability < CLOSE_CALL:
                # An unlikely reading never brings back what the likeliest one rules out.
                weighed = [each.without_refuted_by(found[0]) for each in weighed]
            found += weighed
            seen.add(entity._replace(text=""))
    return found


def several(listener: Listener, entity: Entity, utterance: Utterance) -> list[int]:
    """Return all the objects of a plural."""
    if not is_plural(listener, entity):
        return []
    truth = listener.truth(entity, utterance)
    return members(truth.listed or truth.possible)


def is_plural(listener: Listener, entity: Entity) -> bool:
    """Tell whether an entity stands for several objects. "The scissors" is one pair."""
    if not entity.is_several or entity.count or entity.quantifier == "all":
        return entity.is_several
    name, names = entity.name, listener.names
    return not (names.labelled(name) or (noun(name).unit and names.singular(name) == name))


def names_something(listener: Listener, entity: Entity) -> bool:
    """ "It" and "the second one" need a conversation, or a pointing finger."""
    if listener.salience.is_pointing:
        return True
    is_counted = all(each.name in ("first", "last") for each in entity.comparisons)
    is_empty = entity._replace(
        comparisons=() if is_counted else entity.comparisons, excluded=()
    ).is_empty
    return not (
        is_empty
        or (
            entity.pronoun == IT
            and not entity.name
            and not entity.landmarks
            and not entity.properties
        )
    )


def _keeps_its_noun(entity: Entity, seen: set[Entity]) -> bool:
    """A reading may not put a landmark in the place of a thing that is absent."""
    words = {word for each in seen for word in each.name.split()}
    is_alike = not words or not words.isdisjoint(entity.name.split())
    return is_alike and entity._replace(text="") not in seen
