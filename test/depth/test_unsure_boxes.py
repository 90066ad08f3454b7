"""What is said of boxes that state an error, as those from depth do."""

import pytest

from spatial_ref import Scene, Situation


@pytest.mark.parametrize("error", [0.005, 0.02])
@pytest.mark.parametrize(
    ("holder", "bottom", "relation"), [("box", 0.2, "on"), ("box", 0.1, "in"), ("pot", 0.18, "in")]
)
def test_a_thing_at_the_top_of_a_box_is_on_its_lid(holder, bottom, relation, error):
    things = [
        {"id": "holder", "type": holder, "position": [0, 0, 0.1], "size": [0.3, 0.3, 0.2]},
        {"id": "can", "type": "can", "position": [0, 0, bottom + 0.06], "size": [0.07, 0.07, 0.12]},
    ]
    scene = Scene.from_dict({"objects": [{**each, "size_error": [error] * 3} for each in things]})
    assert ("can", relation, "holder") in Situation(scene).locate("can").facts
