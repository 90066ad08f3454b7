"""Saying what is there: in answer to a question, or when what was asked for is not."""

from collections.abc import Sequence

from spatial_ref.dialogue.speech import Setting, color_of, inventory, objects, say, with_article
from spatial_ref.english.parser.tree import Phrase, Quality, Relation, Utterance
from spatial_ref.english.realiser import listing, number_word, words
from spatial_ref.lexicon.nouns import indefinite_article, noun

_MOST_PLACED = 3  # alternatives that are each given their place


def stock(setting: Setting, ids: Sequence[str], counting: bool) -> str:
    """Answer "what is on the table?" or "how many chairs are there?"."""
    items = objects(setting, ids)
    if counting and len({noun(item.type).name for item in items}) > 1:
        return say("seen_in_all", count=number_word(len(ids)), things=inventory(items))
    return say("seen", things=inventory(items))


def absence(setting: Setting, wanted: Phrase) -> tuple[str, tuple[str, ...]]:
    """Say what is not there, and what is there instead. Return that, and the ids of the latter."""
    resolver = setting.resolver
    relations = [each for each in wanted.constraints if isinstance(each, Relation)]
    head = Phrase(wanted.noun, wanted.qualities)
    similar = resolver.all_of(head) if not head.empty else ()
    if similar or head.empty:
        landmarks = (each for relation in relations for each in relation.landmarks)
        for landmark in (each for each in landmarks if not each.empty):
            if not resolver.interpret(Utterance(targets=(landmark,))).candidates:
                return absence(setting, landmark)[0], ()
        if head.empty:
            return say("nothing"), ()
        missing = _placed_as_asked(setting, wanted)
    else:
        missing = _a(head)
        similar = resolver.all_of(Phrase(wanted.noun)) if wanted.named else ()
    sentences = [say("missing", thing=missing)]
    if similar:
        sentences.append(_alternatives(setting, similar, wanted))
    return " ".join(sentences), similar


def _a(phrase: Phrase) -> str:
    """Say the person's own noun and adjectives back."""
    adjectives = [_adjective(each) for each in phrase.qualities if each.attribute != "id"]
    if not phrase.named:
        return f"anything {' '.join(adjectives)}".strip()
    found = noun(phrase.noun or "")
    if phrase.plural or found.plural_only or found.mass:
        return " ".join(["any", *adjectives, found.name if found.mass else found.plural])
    return with_article(found.name, adjectives)


def _adjective(quality: Quality) -> str:
    is_flag = quality.value.lower() in words()["affirmations"]
    return (quality.attribute if is_flag else quality.value).replace("_", " ")


def _placed_as_asked(setting: Setting, wanted: Phrase) -> str:
    thing = _a(wanted)
    match [each for each in wanted.constraints if not isinstance(each, Quality)]:
        case [Relation((name,), (landmark,))] if name in words()["relations"]:
            found = setting.resolver.interpret(Utterance(targets=(landmark,)))
            if found.status != "unique":
                return say("missing_there", thing=thing)
            there = setting.describe(found.candidates[0]).text
            return f"{thing} {words()['relations'][name]} {there}"
    return say("missing_like_that", thing=thing)


def _alternatives(setting: Setting, ids: Sequence[str], wanted: Phrase) -> str:
    """Say "There is a red one on the table and a blue one in the sink"."""
    items = objects(setting, ids)
    parts = []
    for item in items[: _MOST_PLACED + 1]:
        color, found = color_of(item), noun(item.type)
        if found.name != noun(wanted.noun or "").name or found.plural_only or found.mass:
            thing = with_article(item.type, [color])
        else:
            thing = f"{indefinite_article(color)} {color} one" if color else "one"
        parts.append(f"{thing} {_place(setting, item.id)}".strip())
    if len(items) > _MOST_PLACED or len(set(parts)) < len(parts) or "one" in parts:
        return say("seen", things=inventory(items))
    be = "are" if noun(items[0].type).plural_only else "is"
    return say("instead", be=be, things=listing(parts))


def _place(setting: Setting, name: str) -> str:
    for subject, relation, landmark in setting.locate(name).facts:
        if subject == name and relation in words()["relations"] and isinstance(landmark, str):
            there = setting.describe(landmark, among=[landmark]).text
            return f"{words()['relations'][relation]} {there}"
    return ""
