"""What a person's description mentioned, for their speaker profile."""

from collections.abc import Iterator

from spatial_ref.generation.costs import LANDMARK, TARGET
from spatial_ref.generation.speakers.profiles import SpeakerProfiles
from spatial_ref.lexicon.attributes import attribute_of
from spatial_ref.meaning.comparisons.words import COMPARISON_WORDS
from spatial_ref.meaning.form import Entity
from spatial_ref.meaning.graph import DomainGraph


def observe(
    profiles: SpeakerProfiles | None,
    graph: DomainGraph,
    speaker: str | None,
    entity: Entity,
    referent: str,
) -> None:
    """Count a description that singled its object out unaided, if profiles are being kept."""
    if speaker and profiles is not None and entity.name and entity.among is None:
        profiles.observe(speaker, graph, graph.index[referent], set(mentioned(entity, TARGET)))


def mentioned(entity: Entity, role: str) -> Iterator[tuple[str, str]]:
    """Yield the role and the attribute of each fact."""
    if entity.name:
        yield role, "type"
    for said in entity.properties:
        yield role, said.attribute or attribute_of(said.value) or "other"
    for comparison in entity.comparisons:
        word = COMPARISON_WORDS.get(comparison.name)
        yield role, "size" if word and word.family == "size" else "position"
    for relation in (each for each in entity.relations if not each.is_hint):
        yield role, "relation"
        for landmark in relation.landmarks:
            yield from mentioned(landmark, LANDMARK)
