"""From a sentence's words to its readings, before any object is looked at."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from spatial_ref.meaning.form import Clause, Entity, Utterance
from spatial_ref.understanding import tags
from spatial_ref.understanding.clauses import ClauseReader
from spatial_ref.understanding.discourse import traced
from spatial_ref.understanding.model import ListenerModel
from spatial_ref.understanding.network import LABEL, Network, Token
from spatial_ref.understanding.parsing import MOST_TREES, Node, trees
from spatial_ref.understanding.provisos import in_order_of_doing, provisos
from spatial_ref.understanding.scene_words import SceneWords, Unit
from spatial_ref.understanding.words import as_typed, spoken

_SURE_NOUN = 0.9  # the probability below which a label may be meant as a verb

_Tree = tuple[list[Node], float]


def readings_of(
    text: str, words: list[str], known: SceneWords, model: ListenerModel
) -> Iterator[Utterance]:
    """Yield the different readings of a text, which `words` split, the likeliest first."""
    if not (units := known.units(words)):
        yield Utterance()
        return
    typed, (first, others) = as_typed(text, words), _trees(units, model.network)
    unmet = provisos(words, first[0])
    noted = tuple(Clause(x.act, spoken(typed[x.start : x.end])) for x in unmet)
    # The network would take "at five o'clock" for a place, so the rest is parsed without it.
    cut = {n for x in unmet if not x.is_needed for n in range(x.start, x.end)}
    if cut and (units := known.units([x for n, x in enumerate(words) if n not in cut])):
        typed = [x for n, x in enumerate(typed) if n not in cut]
        first, others = _trees(units, model.network)
    reader = ClauseReader(typed, model)
    seen: list[tuple[Clause, ...]] = []
    for roots, log_probability in chain([first], others):
        utterance = traced(reader.utterance(roots, log_probability))
        clauses = (*noted, *in_order_of_doing(utterance.clauses, roots))
        if all(_gist(clauses) != _gist(each) for each in seen):
            seen.append(clauses)
            yield utterance._replace(clauses=clauses)


def _trees(units: list[Unit], network: Network) -> tuple[_Tree, Iterator[_Tree]]:
    """Its mark makes a noun of the label in "let's table that", so that is tried bare too."""
    tokens = [unit.token for unit in units]
    others = trees(units, *network.score(tokens))
    first = next(others)
    if any(root.tag in tags.ACTS for root in first[0]):
        return first, others
    nodes = (x for root in first[0] for x in root.descendants())
    if doubted := {
        x.place for x in nodes if x.unit.token.mark == LABEL and x.sureness < _SURE_NOUN
    }:
        bare = [Token(x.word) if n in doubted else x for n, x in enumerate(tokens)]
        again = trees(units, *network.score(bare))
        second = next(again)
        if any(root.tag in tags.ACTS and root.place in doubted for root in second[0]):
            return second, again
    return first, others


@lru_cache(MOST_TREES)
def _gist(clauses: tuple[Clause, ...]) -> tuple[Clause, ...]:
    return tuple(each.with_entities(_wordless) for each in clauses)


def _wordless(entity: Entity) -> Entity:
    relations = tuple(each._replace(text="") for each in entity.relations)
    return entity._replace(text="", relations=relations).with_landmarks(_wordless)
