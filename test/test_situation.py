import subprocess
import sys

import networkx as nx
import pytest

from spatial_ref import Scene, Situation, SpatialRefError, load_scene
from spatial_ref.resources import CONFIG_DIR

KITCHEN = CONFIG_DIR / "scenes" / "kitchen.yaml"


@pytest.fixture(scope="module")
def kitchen():
    return Situation(load_scene(KITCHEN))


def test_a_description_comes_with_its_facts(kitchen):
    found = kitchen.describe("mug_1")
    assert (found.text, found.distinguishing, found.distractors) == (
        "the red mug on the table",
        True,
        (),
    )
    assert found.facts == (
        ("mug_1", "type", "mug"),
        ("mug_1", "color", "red"),
        ("mug_1", "on", "table_1"),
        ("table_1", "type", "table"),
    )


def test_holds_is_generous_and_prepositions_strict(kitchen):
    assert kitchen.holds("mug_1", "on", "table_1")
    assert not kitchen.holds("table_1", "on", "mug_1")
    assert kitchen.holds("mug_1", "between", "laptop_1", "bowl_1")
    assert kitchen.holds("mug_1", "between", ("bowl_1", "laptop_1"))
    assert kitchen.prepositions("egg_1", "fridge_1") == ["in"]


def test_the_graph_has_the_edges_that_descriptions_use(kitchen):
    assert isinstance(kitchen.graph, nx.MultiDiGraph)
    assert kitchen.graph.nodes["mug_1"]["color"] == "red"
    assert kitchen.graph.edges["mug_1", "table_1", "on"]["cost"] == kitchen.describe("mug_1").cost


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda s: s.describe("mug1"), "no object has the id 'mug1'. Did you mean 'mug_1'"),
        (lambda s: s.locate(None), "no object has the id None"),
        (lambda s: s.describe("mug_1", algorithm="longest"), "Did you mean 'longest-first'"),
        (lambda s: s.describe("mug_1", max_length=0), "max_length must be a whole number"),
        (lambda s: s.describe("mug_1", costs={"color": "free"}), "the cost of 'color'"),
        (lambda s: s.describe("mug_1", costs="breif"), "Did you mean 'brief'"),
        (lambda s: s.describe("mug_1", costs={"relations": 1}), "Did you mean 'relation'"),
        (lambda s: s.holds("mug_1", "beneeth", "table_1"), "unknown relation 'beneeth'"),
        (lambda s: s.holds("mug_1", "between", "table_1"), "takes 2 grounds, not 1"),
        (lambda s: s.describe_set([]), "at least one id"),
        (lambda s: Situation(s.scene, scorer="absent.npz"), "absent.npz"),
        (lambda s: Situation("kitchen.yaml"), "use load_scene"),
    ],
)
def test_bad_arguments_get_a_clear_error(kitchen, call, message):
    with pytest.raises(SpatialRefError, match=message):
        call(kitchen)


def test_an_empty_scene_has_nothing_to_describe():
    assert Situation(Scene()).describe_all() == []


def test_a_description_does_not_depend_on_what_was_asked_before(kitchen):
    backwards = Situation(kitchen.scene)
    said = [backwards.describe(item.id) for item in reversed(kitchen.scene.objects)]
    assert said[::-1] == kitchen.describe_all()


def test_describing_imports_no_heavy_library():
    code = (
        "import sys, spatial_ref as s; s.Situation(s.load_scene(sys.argv[1])).describe_all();"
        "print(*sorted({'torch', 'scipy', 'networkx', 'lark', 'matplotlib'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code, KITCHEN], text=True).split() == []
