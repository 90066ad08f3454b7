from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.image import imread

from spatial_ref import Dialogue, Situation, SpatialRefError, World
from spatial_ref.drawing.order import save_order
from spatial_ref.perception.depth.recorded import load_frame


@pytest.fixture(scope="module")
def frame():
    return load_frame(Path(__file__).parents[2] / "docs/images/frames/before")


@pytest.fixture(scope="module")
def scene(frame):
    world = World()
    world.see(frame.detections(), 0, frame.camera, frame.depth, frame.image)
    return world.scene(0)


def talk_of(scene, *utterances):
    dialogue = Dialogue(Situation(scene))
    return [(said, dialogue.hear(said)) for said in utterances]


def test_the_spot_is_drawn_where_the_camera_would_see_it(frame, scene, tmp_path):
    talk = talk_of(scene, "put the red mug next to the book", "the one on the counter")
    save_order(frame, scene, talk, tmp_path / "order.png")
    spot = np.array(talk[-1][1].steps[0].destination.position)
    x, y = (frame.camera.project(spot)[0] * (640, 480)).astype(int)
    around = imread(tmp_path / "order.png")[y - 35 : y + 35, x - 35 : x + 35, :3]
    assert (frame.image[y - 35 : y + 35, x - 35 : x + 35].min(axis=2) > 230).sum() == 0
    assert (around.min(axis=2) > 0.9).sum() > 100


def test_an_order_without_a_spot_marks_only_its_object(frame, scene, tmp_path):
    save_order(frame, scene, talk_of(scene, "bring me the book"), tmp_path / "order.svg")
    texts = [text.text for text in ElementTree.parse(tmp_path / "order.svg").iterfind(".//{*}text")]
    assert {"book_1", "bring me the book"} <= set(texts)
    assert not any("spot" in text for text in texts)


def test_a_talk_without_an_order_is_refused(frame, scene, tmp_path):
    with pytest.raises(SpatialRefError, match="does not end with an order"):
        save_order(frame, scene, talk_of(scene, "where is the book?"), tmp_path / "order.png")
