"""The search against brute force, with networkx's subgraph matcher as the judge of uniqueness."""

import itertools
import random

import networkx as nx
import pytest

from spatial_ref import Scene, Situation

TYPES, COLORS, SIZES = ("ball", "cone"), ("red", "green"), ("large", "small")
RELATIONS = ("on", "next_to", "behind")


def random_scene(rng):
    ids = [f"o{number}" for number in range(rng.randint(3, 7))]
    objects = [
        {
            "id": name,
            "type": rng.choice(TYPES),
            "color": rng.choice(COLORS[: rng.randint(1, 2)]),
            "attributes": {"size": rng.choice(SIZES[: rng.randint(1, 2)])},
        }
        for name in ids
    ]
    relations = {
        (target, rng.choice(RELATIONS), landmark)
        for target, landmark in (rng.sample(ids, 2) for _ in range(rng.randint(2, 10)))
    }
    return objects, sorted(relations)


def all_facts(objects, relations):
    loops = [(each["id"], name, each[name]) for each in objects for name in ("type", "color")]
    return (
        loops + [(each["id"], "size", each["attributes"]["size"]) for each in objects] + relations
    )


def as_graph(facts):
    graph = nx.DiGraph()
    for owner, label, value in facts:
        end, label = (value, label) if label in RELATIONS else (owner, (label, value))
        graph.add_edge(owner, end)
        graph[owner][end].setdefault("labels", set()).add(label)
    return graph


def matches(scene, facts, target):
    pattern = as_graph(facts)
    mappings = nx.isomorphism.DiGraphMatcher(scene, pattern).subgraph_monomorphisms_iter()
    return {
        place[target]
        for place in ({node: found for found, node in each.items()} for each in mappings)
        if all(
            need <= scene[place[a]][place[b]]["labels"]
            for a, b, need in pattern.edges(data="labels")
        )
    }


def descriptions(facts, target, max_length):
    """Yield every tree-shaped subgraph that grows from the target and has each object's type."""
    relations = [fact for fact in facts if fact[1] in RELATIONS]
    for count in range(max_length - 1):
        for chosen in itertools.combinations(relations, count):
            shape = nx.DiGraph([(owner, landmark) for owner, _, landmark in chosen])
            shape.add_node(target)
            if count + len(shape) > max_length or not nx.is_tree(shape.to_undirected()):
                continue
            if len(nx.descendants(shape, target)) + 1 != len(shape):
                continue
            types = [fact for fact in facts if fact[0] in shape and fact[1] == "type"]
            loops = [fact for fact in facts if fact[0] in shape and fact[1] in ("color", "size")]
            for extra in range(max_length - count - len(types) + 1):
                for properties in itertools.combinations(loops, extra):
                    yield [*types, *chosen, *properties]


def cost_of(facts, costs):
    return sum(costs["relation" if label in RELATIONS else label] for _, label, _ in facts)


@pytest.mark.parametrize("seed", range(60))
def test_search_agrees_with_brute_force(seed):
    rng = random.Random(seed)
    objects, relations = random_scene(rng)
    situation = Situation(Scene.from_dict({"objects": objects, "relations": relations}))
    facts = all_facts(objects, relations)
    scene = as_graph(facts)
    costs = {
        "type": rng.choice((0, 0, 1)),
        "color": rng.choice((0, 0, 1)),
        "size": rng.choice((0, 1, 2)),
        "relation": rng.choice((0.5, 1, 2)),
    }
    max_length = rng.choice((3, 4, 4, 5, 6))
    for target in (each["id"] for each in objects):
        ranked = sorted(
            descriptions(facts, target, max_length), key=lambda d: (cost_of(d, costs), -len(d))
        )
        best = next((each for each in ranked if matches(scene, each, target) == {target}), None)
        for algorithm in ("longest-first", "gba", "incremental"):
            found = situation.describe(target, algorithm, costs, max_length)
            assert set(found.facts) <= set(facts)
            assert found.cost == cost_of(found.facts, costs)
            assert matches(scene, found.facts, target) == {target, *found.distractors}
            assert found.distinguishing == (not found.distractors)
            if algorithm == "incremental":
                continue
            if best is None:
                assert not found.distinguishing or len(found.facts) > max_length
                continue
            assert found.distinguishing
            assert found.cost == cost_of(best, costs)
            assert len(found.facts) <= max_length
            assert algorithm == "gba" or len(found.facts) == len(best)


def cubes(count, relations):
    objects = [{"id": f"c{number}", "type": "cube"} for number in range(count)]
    facts = [[f"c{one}", label, f"c{other}"] for one, label, other in relations]
    return Situation(Scene.from_dict({"objects": objects, "relations": facts}))


@pytest.mark.parametrize(
    "relations",
    [
        [],
        [(one, "next_to", (one + step) % 20) for one in range(20) for step in (1, 19)],
        [(one, "near", other) for one, other in itertools.permutations(range(20), 2)],
    ],
    ids=["apart", "ring", "all related"],
)
def test_twenty_identical_cubes_are_given_up(relations):
    found = cubes(20, relations).describe("c3", costs={"type": 0, "relation": 1})
    assert (found.text, len(found.distractors)) == ("one of the cubes", 19)


def test_a_chain_goes_past_the_length_when_it_must():
    found = cubes(4, [(0, "on", 1), (1, "on", 2), (2, "on", 3)]).describe(
        "c0", costs={"relation": 1}
    )
    assert found.distinguishing
    assert len(found.facts) == 7


def test_two_nodes_are_never_one_object():
    situation = cubes(5, [(0, "near", 1), (0, "near", 2), (3, "near", 4)])
    found = situation.describe("c0", costs={"relation": 1})
    assert found.distinguishing
    assert {fact[2] for fact in found.facts if fact[1] == "near"} == {"c1", "c2"}


def test_a_given_between_takes_its_landmarks_in_either_order():
    types = {"a": "ball", "b": "ball", "c": "ball", "cone": "cone", "cube": "cube", "mug": "mug"}
    scene = {
        "objects": [{"id": name, "type": label} for name, label in types.items()],
        "relations": [
            ["a", "between", ["cone", "cube"]],
            ["b", "between", ["cube", "cone"]],
            ["c", "between", ["cube", "mug"]],
        ],
    }
    situation = Situation(Scene.from_dict(scene))
    assert situation.describe("c").text == "the ball between the cube and the mug"
    assert "b" in situation.describe("a").distractors
