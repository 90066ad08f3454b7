"""Ids, smoothing, memory and clocks, on detections that are already in the fixed frame."""

import math
import random

import pytest
from pytest import approx

from spatial_ref import Scene, Situation, SpatialRefError, World
from spatial_ref.evaluation.experiments.tracking import Noise, steadiness
from spatial_ref.perception.detection import Detection
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.resources import CONFIG_DIR
from spatial_ref.scene.model import Box, Viewpoint

MUG = (0.08, 0.08, 0.1)


def thing(x, label="mug", y=0.0, size=MUG, **fields):
    return Detection(label, Box((x, y, 0.79), size), **fields)


class Run:
    """A tracker that is fed ten times a second."""

    def __init__(self, furniture=None, **settings):
        self.tracker = World(furniture, TrackerSettings(**settings))
        self.now = 1000.0

    def see(self, *detections, times=1, **options):
        for _ in range(times):
            self.now += 0.1
            self.tracker.update(detections, self.now, **options)
            self.scene = self.tracker.steady_scene(self.now)
        return self.objects()

    def objects(self, after=0.0):
        self.now += after
        return {each.id: each for each in self.tracker.steady_scene(self.now).objects}

    def places(self):
        return {name: round(each.box.position[0], 2) for name, each in self.objects().items()}


@pytest.fixture
def run():
    """Two mugs have been in view for two seconds."""
    run = Run()
    run.see(thing(0), thing(0.5), times=20)
    return run


def test_ids_do_not_depend_on_the_order_of_the_detections(run):
    run.see(thing(0.5), thing(0), times=5)
    assert run.places() == {"mug_1": 0, "mug_2": 0.5}


def test_neighbours_that_shift_together_keep_their_ids():
    run = Run()
    run.see(thing(0), thing(0.12), times=20)
    run.see(thing(0.1), thing(0.22), times=4)  # the nearest pair would be the wrong one
    assert run.places() == {"mug_1": 0.1, "mug_2": 0.22}


@pytest.mark.parametrize(("color", "places"), [("red", (0, 1)), ("blue", (1, 0))])
def test_swapped_ids_move_things_only_if_they_differ(color, places):
    run = Run()
    run.see(thing(0, id="a", color="red"), thing(1, id="b", color=color), times=20)
    run.see(thing(1, id="a", color="red"), thing(0, id="b", color=color), times=20)
    assert run.places() == dict(zip("ab", places, strict=True))


def test_an_id_given_twice_counts_as_none():
    assert Run().see(thing(0, id="0"), thing(1, id="0")).keys() == {"mug_1", "mug_2"}


def test_an_id_reused_for_another_thing_elsewhere_never_shows_the_old_label_there():
    run = Run()
    run.see(thing(0, id="7"), times=20)
    run.tracker.see_colors({"7": "red"})
    for _ in range(15):
        book = run.see(thing(3, "book", id="7"))["book_1"]
        assert (book.type, book.color, run.places()) == ("book", None, {"7": 0, "book_1": 3})


def test_an_id_made_from_a_label_stays_with_its_object_when_the_detectors_ids_are_shuffled():
    run = Run()
    for mug, bed in ("", ""), ("0", "1"), ("1", "0"):
        shown = run.see(thing(0, id=mug), thing(0.6, "bed", size=(1, 2, 0.5), id=bed), times=20)
    assert {name: each.type for name, each in shown.items()} == {"mug_1": "mug", "bed_1": "bed"}


def test_two_detectors_make_one_object_and_their_ids_do_not_clash():
    run, scenes = Run(), set()
    for frame in range(30):
        run.tracker.update([thing(0, id="1")], run.now, "head")
        run.see(thing(0.04, id="9"), thing(2, "bowl", id="1"), source="wrist")
        scenes |= {id(run.scene)} if frame > 15 else set()
    assert sorted(run.places().values()) == [0, 2] and len(scenes) == 1


def test_an_object_stays_in_view_while_either_detector_sees_it():
    run = Run()
    for frame in range(60):
        run.tracker.update([thing(0)] if frame < 20 else [], run.now, "head")
        objects = run.see(thing(0.04), source="wrist")
    assert list(objects) == ["mug_1"] and not objects["mug_1"].remembered


def test_one_thing_reported_under_two_labels_is_one_object():
    assert list(Run().see(thing(0, "cup", score=0.5), thing(0.01, score=0.8), times=20)) == [
        "mug_1"
    ]


def test_stacked_plates_are_not_one_object():
    plates = [Detection("plate", Box((0, 0, z), (0.2, 0.2, 0.02))) for z in (0.75, 0.77, 0.79)]
    assert len(Run().see(*plates, times=20)) == 3


def test_a_small_book_on_a_large_one_is_no_piece_of_it():
    large = Detection("book", Box((0, 0, 0.77), (0.4, 0.3, 0.06)))
    on_it, in_it = (Detection("book", Box((0, 0, z), (0.2, 0.15, 0.02))) for z in (0.81, 0.79))
    assert [len(Run().see(large, small, times=20)) for small in (on_it, in_it)] == [2, 1]


def test_nested_bowls_that_have_been_told_apart_stay_two():
    def bowls(gap):
        return [Detection("bowl", Box((0, 0, z), (0.2, 0.2, 0.08))) for z in (0.79, 0.79 + gap)]

    run = Run()
    run.see(*bowls(0.045))  # by noise
    assert run.see(*bowls(0.03), times=20).keys() == {"bowl_1", "bowl_2"}


@pytest.mark.parametrize("jump", [0.15, 3.0])
@pytest.mark.parametrize("frames", [1, 2])
def test_an_outlier_changes_nothing(run, jump, frames):
    before = run.scene
    for x in [-jump] * frames + [0] * 10:
        run.see(thing(x), thing(0.5))
        assert run.scene is before


def test_noise_is_averaged():
    run, rng = Run(), random.Random(0)
    truth = [thing(x) for x in range(50)]
    for _ in range(30):
        run.see(*(Detection("mug", Noise().box(each.box, rng)) for each in truth))
    errors = [each.box.position[1] ** 2 for each in run.objects().values()]
    assert len(errors) == 50 and math.sqrt(sum(errors) / 50) < 0.007


def test_a_box_whose_axes_are_renamed_stays_as_it_is():
    run, size = Run(), (0.3, 0.1, 0.05)
    turned = Detection("book", Box((0, 0, 0.79), (0.1, 0.3, 0.05), (0, 0, 0.5**0.5, 0.5**0.5)))
    before = run.see(thing(0, "book", size=size), times=20)
    assert run.see(turned, times=20) == before


def test_a_flickering_label_settles_on_the_commoner():
    run, rng = Run(), random.Random(0)
    run.see(thing(0, "bowl"))
    labels = [
        [each.type for each in run.see(thing(0, rng.choice(["mug"] * 3 + ["bowl"]))).values()]
        for _ in range(300)
    ]
    assert labels[50:] == [["mug"]] * 250


def test_a_label_that_lasts_replaces_the_old_one(run):
    assert run.see(thing(0, "bowl"), thing(0.5), times=12)["mug_1"].type == "bowl"


@pytest.mark.parametrize("metres", [0.05, 0.2, 2.0])
def test_a_move_shows_within_half_a_second_under_the_same_id(run, metres):
    run.see(thing(-metres), thing(0.5), times=4)
    assert run.places() == {"mug_1": -metres, "mug_2": 0.5}


def test_a_carried_object_is_followed(run):
    for step in range(1, 31):
        run.see(thing(-0.1 * step), thing(0.5))
        assert run.places()["mug_1"] == approx(-0.1 * step, abs=0.31)
    assert len(run.objects()) == 2


def test_turning_to_a_like_object_is_not_a_move():
    run = Run()
    run.see(thing(0), times=20, view=Viewpoint((1, -1, 1), 2.3))
    objects = run.see(thing(2), times=15, view=Viewpoint((1, -1, 1), 0.8))
    assert {name: each.remembered for name, each in objects.items()} == {
        "mug_1": True,
        "mug_2": False,
    }


def test_an_object_that_comes_back_is_the_same_until_a_memory_time_is_over():
    run = Run(memory_time=30)
    run.see(thing(0), thing(0.5), times=20)
    assert run.see(thing(0.5), times=100)["mug_1"].remembered
    assert not run.see(thing(0), thing(0.5))["mug_1"].remembered
    run.see(thing(0.5), times=320)
    assert run.see(thing(0), thing(0.5), times=3).keys() == {"mug_2", "mug_3"}


def test_a_first_glimpse_is_remembered_unless_later_detections_refute_it():
    looks_away, refutes = Run(), Run()
    for run in (looks_away, refutes):
        run.see(thing(0), thing(1, "bowl"))
    assert [each.remembered for each in looks_away.see(times=15).values()] == [True, True]
    assert list(refutes.see(thing(0), times=15)) == ["mug_1"]


def test_a_remembered_object_is_described_as_last_seen():
    desk = {"id": "desk", "type": "desk", "position": [0, 0, 0.37], "size": [1, 1, 0.74]}
    run = Run(
        Scene.from_dict(
            {"objects": [desk, {**desk, "id": "t", "type": "counter", "position": [3, 0, 0.37]}]}
        )
    )
    run.see(thing(0), thing(3), times=20)
    run.see(thing(3), times=20)
    assert Situation(run.scene).describe("mug_1").text == "the mug that I last saw on the desk"


def test_a_stream_that_stops_goes_stale(run):
    assert not run.objects(after=4)["mug_1"].remembered
    assert run.objects(after=2)["mug_1"].remembered
    assert run.tracker.silent_sources() == ["detections"]


def test_a_detector_that_publishes_only_on_change_does_not():
    run = Run()
    run.see(thing(0, id="mug"))
    assert not run.objects(after=3600)["mug"].remembered
    run.see(thing(1, id="mug"))
    assert run.places() == {"mug": 1}


def test_after_the_clock_goes_back_only_what_is_seen_again_stays(run):
    run.now = 0.0
    run.see(thing(0.5), times=4)
    assert run.places() == {"mug_2": 0.5}
    assert run.see(times=15)["mug_2"].remembered


def test_after_the_clock_leaps_ahead_what_is_seen_again_has_its_id(run):
    assert all(each.remembered for each in run.objects(after=1e6).values())
    run.see(thing(0.5))
    run.see(thing(0), thing(0.5))
    assert run.places() == {"mug_1": 0, "mug_2": 0.5}


def test_nothing_ages_while_simulated_time_stands_still(run):
    for _ in range(100):
        run.tracker.update([thing(1.5)], run.now)
        objects = run.objects()
    assert not any(each.remembered for each in objects.values())
    assert 1.5 in run.places().values()


def test_furniture_is_kept_and_not_doubled_when_a_detector_sees_it():
    sofa = {"id": "my_sofa", "type": "sofa", "position": [3, 0, 0.5], "size": [2, 1, 1]}
    run = Run(Scene.from_dict({"objects": [sofa]}))
    assert run.see(thing(3.2, "couch", size=(1.5, 0.5, 0.7)), thing(0)).keys() == {
        "my_sofa",
        "mug_1",
    }
    assert not run.see(times=400)["my_sofa"].remembered


def test_a_swaying_person_changes_nothing_but_a_step_does(run):
    def view(x):
        return run.tracker.steady_scene(run.now, Viewpoint((x, -2, 1.6), 1.5)).person.position[0]

    assert [view(x) for x in (0, 0.1, -0.1, 0.5)] == [0, 0, 0, 0.5]


def test_no_more_objects_are_kept_than_the_limit():
    run = Run(max_detections=5)
    for x in range(20):
        objects = run.see(thing(x, id=f"m{x}"), times=5)
    assert sorted(objects) == ["m15", "m16", "m17", "m18", "m19"]


@pytest.mark.parametrize("bad", [{"jitter": -1}, {"jitter": math.nan}, {"confirm_count": "3"}])
def test_a_bad_setting_is_named(bad):
    with pytest.raises(SpatialRefError, match=next(iter(bad))):
        TrackerSettings(**bad)


@pytest.mark.parametrize("rate", [10, 30])
def test_real_rooms_stay_steady_under_jitter_and_drops(data_dir, rate):
    rooms = sorted((data_dir / "ai2thor" / "scenes").glob("[bkl]*_01.json"))
    found = steadiness(rooms, Noise(rate), seconds=300 / rate)
    assert found.changed < 0.01 and found.changed_untracked > 0.5
    assert found.relations_true > 0.95 and found.moves_shown_in_half_a_second > 0.9


def test_the_experiment_gives_no_figure_where_the_detector_saw_nothing():
    found = steadiness([CONFIG_DIR / "scenes" / "kitchen.yaml"], Noise(dropped=1), seconds=2)
    assert found.moves_shown_in_half_a_second == 0
    assert found.relations_true is None and found.median_move_seconds is None


def test_the_ids_made_from_the_longest_label_fit_in_a_scene_file():
    tracker = World()
    tracker.update([Detection("m" * 200, Box((x, 0, 0), (0.1, 0.1, 0.1))) for x in (0, 1)], 0)
    assert len(Scene.from_dict(tracker.scene(0).to_dict()).objects) == 2
