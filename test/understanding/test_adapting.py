"""A few of a user's own sentences change what the listener understands, and little else."""

from spatial_ref import Situation
from spatial_ref.language.training.loop import Run
from spatial_ref.understanding.model import load_listener
from spatial_ref.understanding.training.corpora import Trial
from spatial_ref.understanding.training.notation import read_sentence
from spatial_ref.understanding.training.run import adapted


def acts(situation, text):
    return [(step.act, *step.objects) for step in situation.interpret(text).steps]


def test_labelled_talk_teaches_a_verb(kitchen):
    things = ("door", "window", "box", "cupboard")
    talk = [read_sentence(f"{{zorch/open [the {thing}/n]}}") for thing in things]
    taught = Situation(kitchen.scene, listener=adapted(load_listener(), talk, [], 1500, Run()))
    assert acts(kitchen, "zorch the fridge") != [("open", "fridge_1")]
    assert acts(taught, "zorch the fridge") == [("open", "fridge_1")]
    assert acts(taught, "pick up the blue mug") == [("pick", "mug_2")]


def test_what_people_meant_teaches_a_noun(kitchen):
    texts = ("the zorch", "bring me the zorch", "the zorch on the counter")
    said = [Trial("kitchen", lambda: kitchen.scene, text, "kettle_1") for text in texts]
    taught = Situation(kitchen.scene, listener=adapted(load_listener(), [], said, 0, Run()))
    assert kitchen.resolve("pick up the zorch").candidates != ("kettle_1",)
    assert taught.resolve("pick up the zorch").candidates == ("kettle_1",)
    assert taught.resolve("the blue mug").candidates == ("mug_2",)
