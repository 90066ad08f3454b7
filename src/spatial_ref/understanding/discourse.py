"""Tracing pronouns, second mentions and corrections across the clauses of one utterance.

A thing that is mentioned twice ends up as the very same entity in both clauses. What the
utterance itself does not explain, such as an opening "it", is left to the conversation.
"""

from spatial_ref.lexicon.nouns import noun, noun_fit
from spatial_ref.meaning.edges import CONVERSE, converse_of
from spatial_ref.meaning.form import IT, ONE, Clause, Entity, Relation, Utterance
from spatial_ref.meaning.relation_words import RELATION_WORDS
from spatial_ref.relations.kinds import kind
from spatial_ref.understanding import tags
from spatial_ref.understanding.entities import one_of

CARRYING = ("pick", "bring", "put")
DESCRIBING = ("is", "")

_CORRECTING = ("no", "repair", "wait")
_AT_A_PLACE = ("go", "open", "close")  # the thing of these is where the next thing is


def traced(utterance: Utterance) -> Utterance:
    """Return the utterance with what its clauses take from each other filled in."""
    done: list[Clause] = []
    for clause in utterance.clauses:
        is_taken_back = (
            clause.act == "forbid"
            and not clause.objects
            and done[-1:] != []
            and done[-1].act in _CORRECTING
        )
        if (clause.act == "cancel" or is_taken_back) and any(
            x.objects or x.destination for x in done
        ):
            done = [Clause("cancel")]
        elif not (done[1:] and done[-1].act in _CORRECTING and _correct(done, clause)):
            _add(done, clause)
    if done[1:] and done[-1].act == "no" and done[-2].act in DESCRIBING:  # "the laptop? no thanks"
        done[-2:] = [done[-2]._replace(act="forbid")]
    return utterance._replace(clauses=tuple(done))


def corrected(clause: Clause, correction: Clause) -> Clause:
    """Return a clause with its thing, or its destination, replaced by a bare phrase."""
    new = correction.objects[0]
    if clause.destination and not new.name and new.relations and not new.text:
        return clause._replace(destination=new.relations)  # "no, in the sink"
    if clause.destination and (not clause.objects or _is_about_ground(clause, new)):
        first = clause.destination[0]
        ground = _instead(first.landmarks[0], new)
        return clause._replace(destination=(first._replace(landmarks=(ground,)),))
    old = clause.objects[-1] if clause.objects else Entity()
    return clause._replace(objects=tuple(_instead(old, each) for each in correction.objects))


def _is_about_ground(clause: Clause, new: Entity) -> bool:
    ground = clause.destination[0].landmarks[0]
    return bool(new.name and ground.name) and noun_fit(new.name, ground.name) > 0


def _instead(old: Entity, new: Entity) -> Entity:
    new = new if new.name or not old.name else new._replace(noun=old.noun)
    return new._replace(other=False, excluded=(*new.excluded, old)) if new.other else new


def _correct(done: list[Clause], clause: Clause) -> bool:
    """Take what follows "no" or "sorry" as replacing what came before it."""
    earlier = [n for n, each in enumerate(done) if each.objects or each.destination]
    if not earlier or done[earlier[-1]].act in ("remark", "forbid"):
        return False
    last = done[earlier[-1]]
    if clause.act in DESCRIBING and clause.objects:
        done[earlier[-1] :] = [corrected(last, clause)]
    elif clause.objects and clause.act == last.act and last.objects:
        old, new = last.objects[0], clause.objects[0]
        objects = last.objects if new.pronoun == IT else (_instead(old, new), *clause.objects[1:])
        done[earlier[-1] :] = [clause._replace(objects=objects)]
    else:
        return False
    return True


def _add(done: list[Clause], clause: Clause) -> None:
    if clause.excluded and not (clause.objects or clause.act) and _things(done):
        last = _things(done)[0]  # "..., not the red one"
        _replace(done, last, last._replace(excluded=last.excluded + clause.excluded))
        return
    if clause.excluded and clause.objects:  # "not the one by the sink, the other one"
        done.append(Clause("", excluded=clause.excluded))
    objects: list[Entity] = []
    for entity in clause.objects:
        entity = _with_landmarks_traced(entity, done, ())
        objects += _earlier(entity, clause, done) or [_new(entity, clause, done)]
    if not clause.objects and clause.act in ("find", "do") and not clause.destination:
        objects = [x for thing in _things(done)[:1] if (x := _container(thing)) is not thing]
    stated = [thing for each in done if each.act != "remark" for thing in _own_things(each)]
    if clause.act in DESCRIBING and objects and all(each in stated for each in objects):
        return
    holder = Entity(objects[0].noun if objects else "", relations=clause.destination)
    destination = _with_landmarks_traced(holder, done, tuple(objects)).relations
    claim = clause.claim and _with_landmarks_traced(clause.claim, done, tuple(objects))
    excluded = () if objects else clause.excluded
    done.append(
        clause._replace(
            objects=tuple(objects), destination=destination, claim=claim, excluded=excluded
        )
    )


def _earlier(entity: Entity, clause: Clause, done: list[Clause]) -> list[Entity]:
    """Return the things that an entity mentions again, having told them what it adds."""
    if entity.pronoun == IT and (entity.is_several or (not entity.is_bare and entity.noun == ONE)):
        spoken = next((each.objects for each in reversed(done) if each.objects), ())
        if entity.noun == ONE or not spoken:  # "the left one of them"
            return [one_of(entity._replace(pronoun=""), spoken[0])] if spoken else []
        return list(spoken)
    for earlier, thing in _candidates(clause, done):
        if entity.pronoun == IT or _is_same(entity, thing, earlier, clause):
            if thing.is_several and not entity.is_several and entity.pronoun != IT:
                return [one_of(entity, thing)]
            joined = thing.joined(entity)
            if thing.quantifier == "a" and earlier.act in DESCRIBING:
                joined = joined._replace(quantifier="the")
            _replace(done, thing, joined)
            return [joined]
    return []


def _candidates(clause: Clause, done: list[Clause]) -> list[tuple[Clause, Entity]]:
    """Return the earlier things, the likeliest first: what is closed was opened, not carried."""
    found = [(each, thing) for each in reversed(done) for thing in _own_things(each)]
    if clause.act in CARRYING:
        found.sort(key=lambda x: x[0].act in _AT_A_PLACE or x[1] not in x[0].objects)
    elif clause.act in ("open", "close"):
        found = [(each, _container(thing)) for each, thing in found]
        found.sort(key=lambda x: x[0].act in CARRYING and x[1] in x[0].objects)
    return found + [(x, each) for x in done if x.act == "is" for each in _introduced(x)]


def _introduced(clause: Clause) -> list[Entity]:
    """ "The laptop has a mug beside it" speaks of a mug that is beside the laptop."""
    return [
        other.joined(
            Entity(relations=(Relation(converse_of(label), (thing._replace(relations=()),)),))
        )
        for thing in clause.objects
        for each in thing.relations
        if (label := each.link[0]).startswith(CONVERSE)
        if (other := each.landmarks[0]).quantifier == "a"
    ]


def _container(thing: Entity) -> Entity:
    """ "My socks are in the drawer, open it"."""
    around = (each.landmarks[0] for each in thing.relations if each.link in (("in",), ("from",)))
    return (
        thing
        if kind(thing.name).closed
        else next((x for x in around if kind(x.name).closed), thing)
    )


def _is_same(entity: Entity, thing: Entity, earlier: Clause, clause: Clause) -> bool:
    if entity.other or entity.quantifier not in ("the", "this") or earlier.act == "forbid":
        return False
    if earlier.act == "open" and clause.act == "close" and entity.name in ("door", "doors", "lid"):
        return entity.is_bare
    if entity.name and not (thing.name and _singular(entity.name) in _singular(thing.name)):
        return False
    colors = {
        x.value for each in (entity, thing) for x in each.properties if x.attribute == "color"
    }
    if (
        len(colors) > 1
        or thing in entity.landmarks
        or (earlier.act == "remark" and not entity.is_bare)
    ):
        return False
    is_plain = not (entity.relations or entity.comparisons)
    if not entity.name:  # "..., the one on the left"
        return entity.noun == ONE and (
            clause.act in DESCRIBING or thing.is_several or entity.is_bare
        )
    return is_plain or earlier.act in (*DESCRIBING, "find") or clause.act in DESCRIBING


def _new(entity: Entity, clause: Clause, done: list[Clause]) -> Entity:
    """Give a new thing the noun of an earlier one, and the place where the robot will then be."""
    things = [x for each in reversed(done) for x in (*each.objects, *each.excluded)]
    alike = next((x for x in things if x.name and entity.noun in (ONE, x.noun)), None)
    if alike:
        entity = entity._replace(noun=alike.noun, pronoun="")
    shunned = [
        x for each in done for x in (each.objects if each.act == "forbid" else each.excluded)
    ]
    shunned += [alike] if alike and entity.other and alike not in shunned else []
    if shunned and clause.act != "forbid" and (entity.noun or entity.pronoun != IT):
        entity = entity._replace(other=False, excluded=(*entity.excluded, *shunned))
    place = next((each for each in reversed(done) if each.act in ("go", "open")), None)
    if (
        place
        and clause.act in (*tags.ORDERS, *tags.QUESTIONS)
        and clause.act != "put"
        and (there := _own_things(place))
    ):
        hint = Relation(("from",), (there[0],), is_hint=True)
        entity = entity._replace(relations=(*entity.relations, hint))
    return entity


def _with_landmarks_traced(entity: Entity, done: list[Clause], own: tuple[Entity, ...]) -> Entity:
    things = [each for each in _things(done) if each not in own]
    things += [each for clause in done for each in clause.excluded]

    def landmark(each: Entity) -> Entity:
        if each.pronoun == IT and things:
            return things[0]
        if each.noun == ONE and entity.name:  # "the block next to the red one"
            each = each._replace(noun=entity.noun)
        is_plain = each.name and each.quantifier in ("the", "this") and not each.landmarks
        for thing in things if is_plain and not (each.other or each.comparisons) else ():
            if thing.noun == each.noun and set(each.properties) <= set(thing.properties):
                return thing
        return _with_landmarks_traced(each, done, own)

    relations = (x if things else _with_second_edges(x) for x in entity.relations)
    return entity._replace(relations=tuple(relations)).with_landmarks(landmark)


def _with_second_edges(relation: Relation) -> Relation:
    """In "the ball on the cube that is behind it", "it" is the ball."""
    landmark = relation.landmarks[0]
    back = [x for x in landmark.relations if x.landmarks[0].pronoun == IT]
    labels = {x.removeprefix(CONVERSE) for each in (relation, *back) for x in each.link}
    if not back or not labels <= RELATION_WORDS.keys():
        return relation
    link = (*relation.link, *(converse_of(label)[0] for each in back for label in each.link))
    kept = tuple(x for x in landmark.relations if x not in back)
    return relation._replace(link=link, landmarks=(landmark._replace(relations=kept),))


def _own_things(clause: Clause) -> list[Entity]:
    grounds = (each.landmarks[0] for each in clause.destination)
    return [x for x in (*clause.objects, *grounds) if x.pronoun in ("", IT)]


def _things(done: list[Clause]) -> list[Entity]:
    return [thing for each in reversed(done) for thing in _own_things(each)]


def _replace(done: list[Clause], old: Entity, new: Entity) -> None:
    done[:] = [each.with_entities(lambda x: new if x == old else x) for each in done]


def _singular(name: str) -> str:
    return noun(name).plural.split()[-1]
