"""From several phrases and sentences to the one object that the speaker is after."""

from collections.abc import Iterator
from dataclasses import replace

from spatial_ref.meaning.edges import CONVERSE
from spatial_ref.understanding.parser.clauses import reworded
from spatial_ref.understanding.parser.reader import COURTESIES, Mention, Reader, alike
from spatial_ref.understanding.parser.readings import subject_and_claim
from spatial_ref.understanding.parser.rewording import without_units
from spatial_ref.understanding.parser.syntax import pieces
from spatial_ref.understanding.parser.tagging import tag
from spatial_ref.understanding.parser.tree import (
    PERSON,
    PRONOUN,
    ROBOT,
    THING,
    Among,
    Either,
    Not,
    Phrase,
    Relation,
    Utterance,
)
from spatial_ref.understanding.parser.vocabulary import Vocabulary, in_own_words, word_lists

# The longest instruction in the corpora has 330 characters and 12 prepositions.
MAX_CHARACTERS = 1000
MAX_JOINTS = 80  # nouns, prepositions and conjunctions, which bound how deeply phrases nest


def parse(text: str, vocabulary: Vocabulary) -> Utterance:
    """Return what a text means. Any text at all has a result."""
    if len(text) > MAX_CHARACTERS:
        return Utterance("too_long")
    spans = reworded(without_units(vocabulary.spans(text)))
    tagged = tag(spans)
    if sum(word.kind in ("link", "joint", "noun") for word in tagged.words) > MAX_JOINTS:
        return Utterance("too_long")
    reader = Reader()
    for piece in pieces(tagged.words):
        reader.read(piece)
    reader.finish()
    said = [each.phrase for each in reader.mentions]
    texts = [span.text for span in spans]
    meanings = frozenset(word.value for word in tagged.words)
    owners = {word.value for word in tagged.words if word.kind == "owner"} & {PERSON, ROBOT}
    has_sides = not meanings.isdisjoint(("left", "right"))
    targets, excluded = _targets(reader)
    utterance = Utterance(
        targets=targets,
        excluded=excluded,
        denies=reader.denies,
        view=reader.view or (owners.pop() if len(owners) == 1 and has_sides else None),
        unknown=tuple(tagged.unknown),
        unclear=reader.unclear,
        passed=tuple(tagged.passed),
        slips=sum(span.corrected for span in spans),
        meanings=meanings,
        follows=bool(texts) and texts[0] in word_lists()["follow_ups"],
        direct=tagged.direct,
        in_own_words=in_own_words(spans),
    )
    utterance = replace(utterance, act=_act(reader, texts, utterance))
    if utterance.act == "whether" and targets:
        utterance = _with_claim(utterance, said, texts)
    elif len(targets) > 1 and ("or" in texts or utterance.act == "count"):
        utterance = replace(utterance, targets=(_compared(targets),))
    return _with_noun(utterance, reader, texts)


def _act(reader: Reader, texts: list[str], utterance: Utterance) -> str | None:
    """Return what the speaker is doing, where it is more than asking for an object."""
    if not utterance.targets and any(mention.role == "forbid" for mention in reader.mentions):
        return "forbid"
    if texts in (["what"], ["what", "?"]):
        return "again"
    if reader.act and not (utterance.targets and reader.act in COURTESIES):
        return reader.act
    for act, openers in word_lists()["openers"].items():
        # Only a verb with one phrase after it: "find the lamp, and the mug is next to it" is none.
        is_lone = len(reader.mentions) == 1 and not utterance.commanded
        said = texts[:1] if act in ("which", "beyond") else texts * is_lone
        if any(text in openers for text in said):
            return str(act)
    return None


def _with_claim(utterance: Utterance, said: list[Phrase], texts: list[str]) -> Utterance:
    """Part a yes-or-no question into what it is about and what it asks."""
    first, about_it, has_or = utterance.targets[0], said[0] == PRONOUN, "or" in texts
    subject, claim = (PRONOUN, first) if about_it else subject_and_claim(first)
    if len(said) == 2 and len(utterance.targets) == 1 and not has_or:
        subject, claim = said  # "is the book the biggest thing here?"
        utterance = replace(utterance, unclear=0)
    if not claim.named and (THING not in utterance.meanings or _says_one(texts)):
        claim = replace(claim, noun=None)  # it is compared with its own kind
    if first.indefinite and not about_it:  # "is anything on the stove?"
        return replace(utterance, act="exists")
    if has_or and claim.colors and (about_it or subject.named):
        return replace(utterance, act="color", targets=(subject,), unclear=0)
    if has_or and claim.landmarks:
        return replace(utterance, act="where", targets=(subject,), unclear=0)
    is_unread = "than" in texts and not any(each.than for each in claim.positions)
    if has_or or is_unread or utterance.targets[1:] or (claim.empty and not utterance.unknown):
        return replace(utterance, act="beyond")
    return replace(utterance, targets=(subject,), claim=claim)


def _with_noun(utterance: Utterance, reader: Reader, texts: list[str]) -> Utterance:
    """In "don't take the red mug, take the blue one" it is a mug. Otherwise mark the gap."""
    match utterance.targets:
        case (target,) if not (target.named or target.refers_back):
            if target.noun is None or _says_one(texts):
                denied = [x for x in target.denials if x.constraints]
                denied += (each.phrase for each in reader.mentions if each.role == "forbid")
                for phrase in reversed(denied):
                    if phrase.named:
                        return replace(utterance, targets=(replace(target, noun=phrase.noun),))
                return replace(utterance, elliptic=True)
    return utterance


def _says_one(texts: list[str]) -> bool:
    return not {"one", "ones", "other"}.isdisjoint(texts)


def _compared(phrases: tuple[Phrase, ...]) -> Phrase:
    """Make one phrase of "a pen or a pencil", or "which is bigger, the book or the laptop?"."""
    ranked = [x for each in phrases for x in each.positions if x.rank][:1]
    choices = (
        replace(each, constraints=tuple(x for x in each.constraints if x not in ranked))
        for each in phrases
    )
    return Phrase(THING, (Either(tuple(choices)), *ranked))


def _targets(reader: Reader) -> tuple[tuple[Phrase, ...], tuple[Phrase, ...]]:
    """Return what is asked for, with all that is said of it elsewhere, and what is ruled out."""
    excluded = tuple(each.phrase for each in reader.mentions if each.role == "forbid")
    wanted = [each for each in reader.mentions if each.role not in ("forbid", "absent")]
    if not wanted:
        return (), excluded
    chosen = max(reversed(wanted) if any(x.role for x in wanted) else wanted, key=_prominence)
    group = _coordinated(wanted, chosen)
    if len(group) > 1 and not (group[1].noun is None or group[0].empty):
        return group, ()
    target = chosen.phrase
    visited = [each for each in wanted[: wanted.index(chosen)] if each.role == "go"]
    for mention in wanted:
        if mention is chosen or mention.phrase.empty:
            continue
        if alike(target, mention.phrase) and not mention.is_landmark:
            target = _enriched(target, mention.phrase)
        elif mention.is_landmark:
            if alike(target, mention.phrase) and not target.named:
                target = replace(target, noun=mention.phrase.noun)
        elif mention in visited and chosen.role == "take" and not target.landmarks:
            # "Go to the counter and get the apple"
            target = target.with_constraints(Relation(("around",), (mention.phrase,)))
        elif converses := tuple(_converses(target, mention.phrase)):
            target = target.with_constraints(*converses)
        else:
            reader.unclear += mention.role == chosen.role
    denied = target.denials
    is_unasked = target.noun is None or (target.refers_back and not target.named)
    if is_unasked and (denied or excluded) and len(denied) == len(target.constraints):
        return (), (*denied, *excluded)  # "it is not the red mug" asks for nothing
    denials = (Not(each) for each in excluded if each.constraints and alike(target, each))
    return (target.with_constraints(*denials),), ()


def _prominence(mention: Mention) -> tuple[bool, ...]:
    phrase, asked = mention.phrase, mention.role in ("take", "move")
    return not phrase.empty, not mention.is_landmark, asked, not phrase.plural


def _coordinated(mentions: list[Mention], chosen: Mention) -> tuple[Phrase, ...]:
    """Return the phrases that "and" joins to the chosen one, with its own."""
    start = mentions.index(chosen)
    while start and mentions[start].coordinated:
        start -= 1
    end = start + 1
    while end < len(mentions) and mentions[end].coordinated:
        end += 1
    return tuple(each.phrase for each in mentions[start:end])


def _enriched(target: Phrase, phrase: Phrase) -> Phrase:
    """Add what another phrase says of the target, of its group, or of the one that it is not."""
    if phrase.plural and not target.plural:
        if phrase.named or phrase.qualities or not target.named:
            return target.merged(Phrase(phrase.noun, (*phrase.qualities, Among(phrase))))
        return target
    return target.merged(Phrase(phrase.noun, (Not(phrase),)) if target.other else phrase)


def _converses(target: Phrase, phrase: Phrase) -> Iterator[Relation]:
    """After "the laptop has a mug beside it", "that mug" is beside the laptop."""
    for place, each in enumerate(phrase.constraints):
        if isinstance(each, Relation) and len(each.landmarks) == 1:
            landmark = each.landmarks[0]
            if landmark.indefinite and not landmark.empty and alike(target, landmark):
                rest = phrase.constraints[:place] + phrase.constraints[place + 1 :]
                names = tuple(
                    x.removeprefix(CONVERSE) if x.startswith(CONVERSE) else CONVERSE + x
                    for x in each.names
                )
                yield Relation(names, (replace(phrase, constraints=rest, trailing=0),))
