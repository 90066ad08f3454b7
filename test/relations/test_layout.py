"""What holds of every layout: invariances, limits, and agreement with plain box checks."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from spatial_ref.errors import SpatialRefError
from spatial_ref.language.filter import APT, sayable
from spatial_ref.language.ranking import load_scorer
from spatial_ref.relations.kinds import kind
from spatial_ref.relations.layout import ROW, Layout
from spatial_ref.relations.settings import RelationSettings
from spatial_ref.scene.files import load_scene
from spatial_ref.scene.model import Box, Scene, SceneObject, Viewpoint

TYPES = ["table", "bowl", "box", "chair", "drawer", "book", "wall", "floor", "fridge", "zorb"]


def heap(seed, count=40, width=1.5, tilted=True):
    """Boxes of any kind, size and turn, through one another; some sides are zero."""
    random = np.random.default_rng(seed)
    turns = Rotation.from_euler("xyz", random.uniform(-3, 3, (count, 3)) * [tilted, tilted, 1])
    sizes = random.uniform(0.02, 0.9, (count, 3)) * (random.random((count, 3)) > 0.1)
    boxes = map(Box, random.uniform(0, width, (count, 3)), sizes, turns.as_quat())
    objects = (SceneObject(str(n), TYPES[n % len(TYPES)], box) for n, box in enumerate(boxes))
    return Scene(tuple(objects), person=Viewpoint((-2, 0.3, 1.6)))


def with_boxes(scene, change):
    return replace(scene, objects=tuple(replace(o, box=change(o.box)) for o in scene.objects))


@pytest.fixture(scope="module")
def rooms(data_dir):
    paths = sorted(data_dir.glob("ai2thor/scenes/*"))[::4]
    paths += data_dir.glob("virtualhome/scenes/*")
    return [load_scene(path) for path in paths]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(10))
def test_whatever_is_said_is_accepted_and_nothing_holds_itself(seed):
    layout = Layout(heap(seed))
    assert layout.fits.dtype == np.float32
    assert ((layout.fits >= 0) & (layout.fits <= 1)).all()
    assert (layout.fits[sayable(layout, load_scorer()) > 0] >= layout.settings.listen).all()
    lowest = layout.holder
    for _ in layout.holder:
        lowest = np.append(layout.holder, -1)[lowest]
    assert (lowest == -1).all()


@pytest.mark.parametrize("seed", range(5))
def test_fits_do_not_depend_on_the_frame(seed):
    scene, turn, shift = heap(seed), Rotation.from_euler("z", seed + 0.5), [5e5, 4e6, 30]

    def move(box):
        turned = turn * Rotation.from_quat(box.orientation)
        return Box(turn.apply(box.position) + shift, box.size, turned.as_quat())

    eye = Viewpoint(turn.apply(scene.person.position) + shift)
    moved = replace(with_boxes(scene, move), person=eye)
    assert (np.abs(Layout(moved).fits - Layout(scene).fits) > 0.01).mean() < 0.001


def test_a_box_on_its_side_is_as_tall_as_it_was_wide():
    lying = Box((0, 0, 0.05), (0.1, 0.2, 0.6), Rotation.from_euler("y", np.pi / 2).as_quat())
    layout = Layout(Scene((SceneObject("a", "bottle", lying),)))
    assert sorted(layout.sizes[0, :2]) == pytest.approx([0.2, 0.6])
    assert (layout.bottoms[0], layout.tops[0]) == pytest.approx((0, 0.1))


@pytest.mark.filterwarnings("error")
def test_objects_without_boxes_take_part_in_nothing():
    assert sayable(Layout(Scene()), load_scorer()).shape == (14, 0)
    scene = heap(0, count=3)
    layout = Layout(replace(scene, objects=(SceneObject("x", "mug"), *scene.objects)))
    assert 0 not in {*layout.targets, *layout.landmarks}
    assert layout.fit(0, "near", 1) == layout.between([0], 1, 2)[0] == 0


def test_pairs_are_those_in_reach_in_order():
    scene = heap(1, count=300, width=20)
    layout = Layout(replace(scene, objects=tuple(replace(o, type="box") for o in scene.objects)))
    keys = layout.targets * 300 + layout.landmarks
    assert (np.diff(keys) > 0).all()
    first, second = np.divmod(np.arange(300**2), 300)
    close = (layout.gaps_between(first, second) < 3.5) & (first != second)
    assert np.isin(np.flatnonzero(close), keys).all()
    assert len(keys) < 300**2 / 10


def test_between_any_does_not_depend_on_what_was_asked_before():
    layout, draw, targets = Layout(heap(2)), np.random.default_rng(0), list(range(40))
    firsts, seconds = (draw.permutation(40).tolist() for _ in range(2))
    answers = set()
    for one, other in draw.integers(1, 12, (12, 2)):
        ends = firsts[:one], seconds[:other]
        found = layout.between_any(targets, *ends)
        assert found == Layout(heap(2)).between_any(targets, *ends)
        answers.add(tuple(found))
    assert len(answers) > 2


def test_a_crowd_keeps_to_the_budget_and_to_its_table():
    table = SceneObject("table", "table", Box((1, 1, 0.35), (2.2, 2.2, 0.7)))
    cubes = [
        SceneObject(str(n), "cube", Box((n % 20 / 10, n // 20 / 10, 0.72), (0.04,) * 3))
        for n in range(400)
    ]
    layout = Layout(Scene((table, *cubes)), RelationSettings(most_pairs=10_000))
    assert len(layout.targets) <= 10_000
    assert (layout.holder[1:] == 0).all()


def test_in_a_heap_like_things_make_way_for_unlike_ones():
    places = np.random.default_rng(0).uniform(0, 0.3, (1500, 3))
    screws = [SceneObject(str(n), "screw", Box(at, (0.01,) * 3)) for n, at in enumerate(places)]
    layout = Layout(Scene((SceneObject("mug", "mug", Box((1, 0, 0), (0.1,) * 3)), *screws)))
    assert len(layout.targets) < 1500 * 2 * layout.settings.most_alike
    assert layout.targets[layout.landmarks == 0].tolist() == list(range(1, 1501))
    nearest = np.linalg.norm(places[1:] - places[0], axis=1).argmin() + 2
    assert layout.fit(1, "near", nearest) >= layout.settings.speak


def test_settings_refuse_a_listener_stricter_than_the_speaker():
    with pytest.raises(SpatialRefError, match="listen <= speak"):
        RelationSettings(speak=0.4, listen=0.6)


def test_every_type_in_the_public_rooms_has_a_kind(data_dir):
    types = {o.type for path in data_dir.glob("*/scenes/*.json") for o in load_scene(path).objects}
    assert [label for label in types if not kind(label).known] == []


def test_what_is_said_of_real_rooms_passes_plain_checks(rooms):
    for scene in rooms:
        layout = Layout(scene)
        said = sayable(layout, load_scorer()) > 0
        target, landmark = layout.targets, layout.landmarks
        offset = layout.centres[target] - layout.centres[landmark]
        sight = layout.centres[landmark] - scene.person.position
        ahead = (offset * sight)[:, :2].sum(axis=1)
        left = np.cross(sight, offset)[:, 2]
        true = {
            "on": layout.gaps < 0.14,
            "in": (layout.gaps < 0.14) & (layout.bottoms[target] > layout.bottoms[landmark] - 0.4),
            "above": layout.tops[target] > layout.tops[landmark],
            "under": layout.tops[target] < layout.tops[landmark],
            "next_to": layout.gaps <= 0.41,
            "left_of": left > np.abs(ahead),
            "right_of": -left > np.abs(ahead),
            "behind": ahead > np.abs(left),
            "in_front_of": -ahead > np.abs(left),
        }
        for name, passes in true.items():
            assert passes[said[ROW[name]]].all(), name


def test_a_centimetre_of_noise_seldom_makes_a_said_relation_false(rooms):
    random = np.random.default_rng(0)

    def shake(box):
        size = np.abs(box.size + random.normal(0, 0.01, 3))
        return replace(box, position=box.position + random.normal(0, 0.01, 3), size=size)

    accepted, same_holder = [], []
    for scene in rooms:
        exact, noisy = Layout(scene), Layout(with_boxes(scene, shake))
        rows, places = np.nonzero(sayable(noisy, load_scorer()) >= APT)
        names = np.array(list(ROW))[rows]
        for pair in zip(noisy.targets[places], names, noisy.landmarks[places], strict=True):
            accepted.append(exact.fit(*pair) >= exact.settings.listen)
        same_holder.extend(exact.holder == noisy.holder)

    assert np.mean(accepted) > 0.995
    assert np.mean(same_holder) > 0.9
