"""resolve(describe(x)) puts x first, and every object can be reached by answering truthfully."""

import random
from dataclasses import replace

import pytest

from spatial_ref import Dialogue, Situation, load_scene
from spatial_ref.evaluation.benchmark.rooms import furnished_room, symbolic_scene
from spatial_ref.evaluation.experiments.dialogue import truthful_exchange
from spatial_ref.generation.costs import styles
from spatial_ref.lexicon.nouns import known_nouns
from spatial_ref.scene.model import Viewpoint

ODD_LABELS = (
    *("CoffeeTable", "025_mug", "class 7", "Café table", "t-shirt", "3D printer", "杯子"),
    *("thing", "object", "robot", "person", "picture", "orange", "can", "light", "stand"),
    *("left shoe", "front door", "no parking sign", "on/off switch", "salt and pepper"),
    *("side table", "end table", "row boat", "first aid kit"),
    *("scissors", "pants", "bread", "water", "bananas", "bar of soap", "cup with lid"),
)


def misunderstood(situation, doubted=0.1, **options):
    """Return the descriptions that lead elsewhere. The share `doubted` may need a question."""
    said = [situation.describe(name, **options) for name in situation.domain.ids]
    said = [each for each in said if each.distinguishing]
    assert said
    heard = [situation.resolve(each.text) for each in said]
    pairs = list(zip(said, heard, strict=True))
    wrong = [(each.text, found) for each, found in pairs if found.candidates[:1] != (each.id,)]
    unsettled = [each.text for each, found in pairs if found.status != "unique"]
    return wrong or (unsettled if len(unsettled) > doubted * len(said) else [])


@pytest.mark.parametrize("algorithm", ["longest-first", "gba", "incremental"])
@pytest.mark.parametrize("style", styles())
def test_every_style_and_algorithm_is_understood(kitchen, style, algorithm):
    for situation in (kitchen, Situation(furnished_room(60, seed=1))):
        assert not misunderstood(situation, costs=style, algorithm=algorithm)


@pytest.mark.parametrize("has_person", [True, False])
@pytest.mark.parametrize("has_robot", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_its_words_are_understood_whoever_is_there(seed, has_person, has_robot):
    room = furnished_room(80, seed)
    colorless = tuple(replace(item, color=None) for item in room.objects)
    person, robot = Viewpoint((-2, 2, 1.6)), Viewpoint((9, 3, 1.2))
    scene = replace(
        room,
        objects=colorless,
        person=person if has_person else None,
        robot=robot if has_robot else None,
    )
    # With no colours much rests on "left", which two who face each other may have to ask about.
    assert not misunderstood(Situation(scene), 0.25 if has_person and has_robot else 0.1)


@pytest.mark.parametrize("labels", [ODD_LABELS, known_nouns()], ids=["odd", "known"])
@pytest.mark.parametrize("seed", range(5))
def test_any_label_is_understood(labels, seed):
    draw, room = random.Random(seed), furnished_room(60, seed)
    new = {label: draw.choice(labels) for label in sorted({item.type for item in room.objects})}
    objects = tuple(replace(item, type=new[item.type]) for item in room.objects)
    assert not misunderstood(Situation(replace(room, objects=objects)))


@pytest.mark.parametrize("seed", range(6))
def test_given_attributes_are_understood(seed):
    values = {"material": ["wood", "glass"], "open": ["true", "false"], "owner": ["Anna", "Bo"]}
    values["size"] = ["small", "big", "huge"]
    draw, room = random.Random(seed), furnished_room(60, seed)
    objects = tuple(
        replace(
            item,
            attributes={name: draw.choice(values[name]) for name in draw.sample(sorted(values), 2)},
        )
        for item in room.objects
    )
    assert not misunderstood(Situation(replace(room, objects=objects)))


@pytest.mark.parametrize("seed", range(6))
def test_symbolic_scenes_are_understood(seed):
    assert not misunderstood(Situation(symbolic_scene(30, seed)))


@pytest.mark.parametrize(("folder", "step"), [("ai2thor", 12), ("virtualhome", 3)])
def test_real_rooms_are_understood_and_their_objects_reached(data_dir, folder, step):
    exchanges = []
    for path in sorted((data_dir / folder / "scenes").glob("*.json"))[::step]:
        situation = Situation(load_scene(path))
        assert not misunderstood(situation)
        for name in (x.id for x in situation.scene.objects if x.type != "floor"):
            referent, questions = truthful_exchange(situation, name)
            exchanges.append((referent == name, questions))
    asked = [questions for _, questions in exchanges if questions]
    assert sum(reached for reached, _ in exchanges) >= 0.98 * len(exchanges)
    assert sum(asked) <= 2 * len(asked)


@pytest.mark.parametrize("seed", range(4))
def test_offered_answers_are_at_most_four_and_share_no_object(seed):
    situation = Situation(furnished_room(150, seed))
    for label in sorted({item.type for item in situation.scene.objects}):
        reply = Dialogue(situation).hear(f"the {label}")
        left = [name for ids in reply.options.values() for name in ids]
        assert len(reply.options) <= 4 and len(set(left)) == len(left)
        assert all(option in reply.text for option in reply.options)
        assert (reply.referent is None) == bool(reply.options)


def test_an_order_for_two_of_anything_is_understood_in_the_robots_own_words(arranged):
    labels = ["bread", "salt shaker", "soap bottle", "strawberry", "scarf", "butter knife"]
    for label in labels:
        things = [(f"{label}_{n}", [0, 0.4 * n, 0.8], [0.1] * 3) for n in range(2)]
        situation = arranged(*things, ("jar", [0, 1, 0.8], [0.1] * 3))
        ids = tuple(name for name, *_ in things)
        reply = Dialogue(situation).hear(f"bring me {situation.describe_set(ids).text}")
        assert [step.objects for step in reply.steps] == [ids], reply.text
