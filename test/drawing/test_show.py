import json
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest
from click.testing import CliRunner
from matplotlib.colors import to_rgb
from matplotlib.image import imread

from spatial_ref import Scene, Situation, load_scene
from spatial_ref.cli.main import main
from spatial_ref.drawing.eye import Eye
from spatial_ref.drawing.figure import draw, save_drawing
from spatial_ref.drawing.roles import DISTRACTOR, LANDMARK, TARGET, roles_in
from spatial_ref.resources import CONFIG_DIR

KITCHEN = CONFIG_DIR / "scenes" / "kitchen.yaml"


def show(*arguments):
    return CliRunner().invoke(main, ["show", *map(str, arguments)])


def thing(name, position, size=(0.1, 0.1, 0.1), type="mug"):
    return {"id": name, "type": type, "position": position, "size": size}


def situation_of(objects, **rest):
    return Situation(Scene.from_dict({"objects": objects, **rest}), scorer=None)


def svg_texts(path):
    return {text.text for text in ElementTree.parse(path).iterfind(".//{*}text")}


def test_a_picture_marks_the_target_and_its_landmark(tmp_path):
    result = show(KITCHEN, "--target", "egg_1", "-o", tmp_path / "egg.png", "--json")
    assert json.loads(result.output)["description"]["text"].endswith("egg in the fridge")
    pixels = imread(tmp_path / "egg.png")[100:, :, :3]  # below the legend
    for role in (TARGET, LANDMARK):
        assert (np.abs(pixels - to_rgb(role.color)).max(axis=2) < 0.02).sum() > 200


def test_without_an_output_the_picture_is_named_after_the_scene(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert show(KITCHEN, "--only", "room").output == "Wrote kitchen.show.png\n"
    assert imread("kitchen.show.png").shape[1] > 1000


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["mug_9"], "no object has the id"), (["mug_1", "--target", "mug_2"], "one target")],
)
def test_bad_arguments_leave_an_old_picture_alone(tmp_path, arguments, message):
    old = tmp_path / "old.png"
    old.write_text("old")
    result = show(KITCHEN, *arguments, "-o", old)
    assert (result.exit_code, old.read_text()) == (2, "old")
    assert message in result.output


def test_an_unknown_format_is_refused(tmp_path):
    result = show(KITCHEN, "-o", tmp_path / "room.bmp")
    assert result.exit_code == 2 and ".graphml" in result.output
    assert not list(tmp_path.iterdir())


def test_graphml_holds_the_whole_graph(tmp_path):
    assert show(KITCHEN, "-o", tmp_path / "kitchen.graphml").exit_code == 0
    written, graph = (
        nx.read_graphml(tmp_path / "kitchen.graphml"),
        Situation(load_scene(KITCHEN)).graph,
    )
    assert sorted(written.edges(data="value")) == sorted(graph.edges(data="value"))
    assert written.nodes["mug_1"]["color"] == "red"


def test_labels_stay_text(tmp_path):
    name = r"<b>&$\frac$"
    situation = situation_of([thing(name, (0, 0, 0), type="$x^2$ <i>"), thing("b", (0, 1, 0))])
    for suffix in ("svg", "graphml"):
        save_drawing(situation, tmp_path / f"a.{suffix}", situation.describe(name))
    assert {name, "\u201cthe $x^2$ <i>\u201d"} <= svg_texts(tmp_path / "a.svg")
    assert name in nx.read_graphml(tmp_path / "a.graphml")


def test_a_symbolic_scene_is_drawn_as_its_graph(tmp_path):
    objects = [{"id": name, "type": "ball"} for name in "ab"] + [{"id": "c", "type": "cube"}]
    situation = situation_of(objects, relations=[["a", "left_of", "c"]])
    save_drawing(situation, tmp_path / "a.svg", situation.describe("a"))
    texts = svg_texts(tmp_path / "a.svg")
    assert {"a", "b", "c", "left of"} <= texts and "From above" not in texts


def test_distractors_are_marked():
    situation = situation_of([{"id": name, "type": "ball"} for name in "ab"])
    assert roles_in(situation.scene, situation.describe("b")) == {1: TARGET, 0: DISTRACTOR}


@pytest.mark.parametrize("yaw", [0, 1.6, 3.1, -2])
def test_what_is_on_the_persons_left_is_on_the_left_of_both_panels(yaw):
    ahead, left = np.array([[np.cos(yaw), np.sin(yaw), 0], [-np.sin(yaw), np.cos(yaw), 0]])
    objects = [thing("left", 2 * ahead + left), thing("right", 2 * ahead - left)]
    figure = draw(situation_of(objects, person={"position": [0, 0, 1]}), parts=["room"])
    assert len(figure.axes) == 2
    for axes in figure.axes:
        across = {text.get_text(): text.xy[0] for text in axes.texts}
        assert across["left"] < across["right"]


def test_nothing_behind_the_eye_is_projected():
    eye = Eye("person", np.zeros(3), yaw=0, pitch=0)
    assert not len(eye.project(np.array([[-1.0, 0, 0], [-1, 1, 0], [-2, 1, 0]])))
    floor = eye.project(np.array([[-1.0, -1, -1], [1, -1, -1], [1, 1, -1], [-1, 1, -1]]))
    assert len(floor) == 4 and (floor[:, 1] <= -1).all()


@pytest.mark.filterwarnings("error::RuntimeWarning", "error::UserWarning")
@pytest.mark.parametrize(
    "objects",
    [
        [],
        [thing("point", (0, 0, 1), size=(0, 0, 0))],
        [thing("floor", (0, 0, 0), size=(4, 4, 0), type="floor")],
        [{"id": "unseen", "type": "key"}, thing("far", (500_000, 4_000_000, 0))],
    ],
)
def test_degenerate_scenes_are_drawn(tmp_path, objects):
    situation = situation_of(objects, person={"position": [0, 0, 1]})
    description = situation.describe(objects[0]["id"]) if objects else None
    save_drawing(situation, tmp_path / "a.svg", description)
    assert {item["id"] for item in objects} <= svg_texts(tmp_path / "a.svg")
