import pytest

from spatial_ref import Scene, Situation, SpatialRefError
from spatial_ref.evaluation.benchmark.describing import COSTS
from spatial_ref.evaluation.benchmark.rooms import symbolic_scene
from spatial_ref.evaluation.benchmark.textbook import Textbook
from spatial_ref.generation.costs import Costs, load_costs, styles

CLEAN = {"type": 0, "color": 0.05, "relation=on": 1}


@pytest.fixture
def balls():
    looks = [("red", "large"), ("green", "small")]
    objects = [
        {"id": color, "type": "ball", "color": color, "attributes": {"size": size}}
        for color, size in looks
    ]
    return Situation(Scene.from_dict({"objects": objects}))


def test_a_mapping_allows_only_what_it_names(balls):
    assert balls.describe("red", costs={"size": 1}).text == "the large ball"
    assert balls.describe("red", costs={"type": 0}).text == "one of the balls"


def test_longest_first_adds_what_is_free_and_gba_does_not(balls):
    costs = {"type": 0, "color": 0, "size": 0}
    assert balls.describe("red", "longest-first", costs).text == "the large red ball"
    assert balls.describe("red", "gba", costs).text == "the red ball"
    assert balls.describe("red", "longest-first", costs, max_length=2).text == "the red ball"


def test_the_most_specific_key_wins():
    costs = Costs({"color": 1, "color=red": 2, "landmark.color": 3})
    facts = [("target", "green"), ("target", "red"), ("landmark", "red")]
    assert [costs.price(role, "color", value)[0] for role, value in facts] == [1, 2, 3]


@pytest.mark.parametrize(
    "content",
    [
        b"type: 0\ncolor: 0.05\nrelation=on: 1\n",
        b"\xef\xbb\xbfType: 0\r\nColour: 5e-2\r\non: 1\r\n",
        b'{"format": 1, "costs": {"type": 0, "color": "0.05", "relation = on": 1}}',
    ],
)
def test_a_cost_file_reads_the_same_however_it_is_typed(tmp_path, content):
    (path := tmp_path / "costs.yaml").write_bytes(content)
    facts = [("type", "mug"), ("color", "red"), ("relation", "on"), ("relation", "in")]
    for fact in facts:
        assert load_costs(path).price("target", *fact) == Costs(CLEAN).price("target", *fact)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("color: -1", "the cost of 'color' must be a number"),
        ("color: .nan", "the cost of 'color'"),
        ("max_lenght: 3\ncosts: {color: 0}", "Did you mean 'max_length'"),
        ("format: 2\ncosts: {color: 0}", "format 2"),
        ("[color, size]", "costs must map attributes to numbers"),
        ("color: 0\ncolour: 1", "'colour' is given twice"),
        ("max_length: 3\ncolor: 0", "under 'costs'"),
        ("colur: 0", "Did you mean 'color'"),
        ("landmrk.color: 0", "Did you mean 'landmark'"),
        ("relation=next-to: 1", "Did you mean 'next_to'"),
    ],
)
def test_a_wrong_cost_file_is_named_with_its_fault(tmp_path, content, message):
    (path := tmp_path / "costs.yaml").write_text(content)
    with pytest.raises(SpatialRefError, match=rf"costs\.yaml: .*{message}"):
        load_costs(path)


@pytest.mark.parametrize("style", styles())
def test_shipped_styles_survive_a_round_trip(style):
    content = load_costs(style).to_dict()
    assert Costs(**{key: content[key] for key in content.keys() - {"format"}}).to_dict() == content


def test_the_benchmarks_baseline_solves_the_same_problem():
    scene = symbolic_scene(60, seed=3)
    situation, textbook = Situation(scene), Textbook(scene, COSTS, max_length=4)
    for item in scene.objects:
        ours, theirs = situation.describe(item.id, costs=COSTS), textbook.describe(item.id)
        if theirs is None:
            assert not ours.distinguishing or len(ours.facts) > 4
        else:
            assert (ours.cost, len(ours.facts)) == (textbook.cost(theirs), len(theirs))
