"""What a person's description mentioned, for their speaker profile."""

from collections.abc import Iterator

from spatial_ref.dialogue.speech import Setting
from spatial_ref.generation.costs import LANDMARK, TARGET
from spatial_ref.understanding.parser.tree import SIZES, Phrase, Position, Quality, Relation


def observe(setting: Setting, speaker: str | None, phrase: Phrase, referent: str) -> None:
    """Count a description that singled its object out unaided, if profiles are being kept."""
    if speaker and setting.profiles is not None and phrase.named and not phrase.refers_back:
        domain = setting.domain
        facts = set(mentioned(phrase))
        setting.profiles.observe(speaker, domain, domain.index[referent], facts)


def mentioned(phrase: Phrase, role: str = TARGET) -> Iterator[tuple[str, str]]:
    """Yield the role and the attribute of each fact in a phrase."""
    if phrase.named:
        yield role, "type"
    for each in phrase.constraints:
        if isinstance(each, Quality):
            yield role, each.attribute
        elif isinstance(each, Position):
            yield role, "size" if each.scale in SIZES else "position"
        elif isinstance(each, Relation):
            yield role, "relation"
            for landmark in each.landmarks:
                yield from mentioned(landmark, LANDMARK)
