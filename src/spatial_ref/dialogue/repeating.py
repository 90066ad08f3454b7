"""Saying an order back, so that the person can stop a wrong one."""

from spatial_ref.dialogue.speech import BY_TYPE, briefly, objects, say, that_one
from spatial_ref.dialogue.whereabouts import short_name
from spatial_ref.generation.realiser import listing
from spatial_ref.lexicon.nouns import noun
from spatial_ref.meaning.edges import ROOM
from spatial_ref.meaning.form import PERSON, ROBOT, SOMEONE, Clause, Relation
from spatial_ref.meaning.relation_words import wording
from spatial_ref.situation import Situation
from spatial_ref.understanding.orders import Step
from spatial_ref.understanding.plans import Plan
from spatial_ref.understanding.slots import SPEAKER

_TURNED = {
    "my": "your",
    "me": "you",
    "our": "your",
    "us": "you",
    "i": "you",
    "your": "my",
    "you": "me",
}


def repeated(
    situation: Situation,
    plan: Plan,
    steps: tuple[Step, ...],
    speaker: str | None,
    salient: tuple[str, ...],
) -> str:
    """Return "pick up the red mug and put it in the sink"."""
    parts = []
    last: tuple[str, ...] = ()
    for clause, step in zip(plan.clauses, steps, strict=True):
        thing = _things(situation, step.objects, speaker, last, salient) or _turned(clause)
        place = place_of(situation, plan, clause)
        is_plain_verb = step.verb.isascii() and not step.verb.partition(" ")[0].endswith(
            ("ing", "ed")
        )
        key = step.act if step.act != "other" or is_plain_verb else "see_to"
        if key in ("put", "bring") and clause.destination:
            # Nobody puts a thing to the sink, and "take the mug on the table" says where it is now.
            key = "bring" if clause.destination[0].link[0] in ("to", "via") else "put"
        if step.destination and step.act == "bring" and step.destination.grounds == (SPEAKER,):
            key = "bring_it_you" if step.objects == last else "bring_you"
        elif step.objects == last != () and step.act in ("pick", "switch_on", "switch_off"):
            key = f"{key}_it"
        if (
            step.destination
            and key in ("put", "bring")
            and _is_placed(situation, step, last, salient)
        ):
            parts.append(say("steps", key="pick").format(thing=thing))  # one place at a time
            thing = _things(situation, step.objects, speaker, step.objects, salient)
        tool = say("tool", name=short_name(situation, step.tool)) if step.tool else ""
        said = say("steps", key=key).format(thing=thing, place=place, verb=step.verb)
        parts.append(" ".join(f"{said} {tool}".split()))
        last = step.objects
    return listing(parts)


def place_of(situation: Situation, plan: Plan, clause: Clause) -> str:
    """Return "in the bowl" for a clause."""
    return " ".join(_place(situation, plan, each) for each in clause.destination)


def _is_placed(
    situation: Situation, step: Step, last: tuple[str, ...], salient: tuple[str, ...]
) -> bool:
    """Tell whether a step's things are named by where they are now."""
    named = [name for name in step.objects if name in situation.domain.index]
    facts = (fact for name in named for fact in briefly(situation, name).facts)
    return step.objects not in (last, salient) and any(
        subject not in named or word == ROOM for subject, word, _ in facts
    )


def _things(
    situation: Situation,
    ids: tuple[str, ...],
    speaker: str | None,
    last: tuple[str, ...],
    salient: tuple[str, ...],
) -> str:
    if not ids or ids[0] not in situation.domain.index:
        return ""
    item = objects(situation, ids)[0]
    if ids == last:
        return "them" if ids[1:] or noun(item.type).plural_only else "it"
    if ids[1:]:
        return situation.describe_set(ids).text
    if ids == salient or item.remembered:
        return situation.describe(item.id, costs=BY_TYPE | {"color": 0}, among=ids).text
    said = briefly(situation, item.id, speaker)
    if not said.distinguishing:
        return that_one(item)
    return said.text


def _place(situation: Situation, plan: Plan, relation: Relation) -> str:
    names = []
    for landmark in relation.landmarks:
        ids, rooms = plan.slots[landmark].ids, {each.id: each for each in situation.scene.rooms}
        if landmark.pronoun in (PERSON, ROBOT):
            names.append("you" if landmark.pronoun == PERSON else "me")
        elif ids and ids[0] in rooms:
            names.append(f"the {noun(rooms[ids[0]].type).name}")
        elif ids[1:]:
            names.append(situation.describe_set(ids).text)
        elif (
            ids
            and landmark.pronoun == SOMEONE
            and landmark.name != noun(objects(situation, ids)[0].type).name
        ):
            names.append(_said_back(landmark.text))
        else:
            names.append(
                short_name(situation, ids[0], known=True) if ids else _said_back(landmark.text)
            )
    label = relation.link[-1]
    return f"{wording(label)} {' and '.join(names)}"


def _turned(clause: Clause) -> str:
    return " and ".join(_said_back(each.text) for each in clause.objects)


def _said_back(text: str) -> str:
    return " ".join(_TURNED.get(word.lower(), word) for word in text[:120].split())
