"""What the robot says of the things in its gripper."""

from dataclasses import replace

import pytest

from spatial_ref import Dialogue, Situation


@pytest.mark.parametrize(
    ("held", "text", "answer"),
    [
        ("", "what are you holding?", "I'm not holding anything."),
        ("", "put the mug you are holding on the counter", "I'm not holding a mug."),
        ("mug_2", "what are you carrying?", "I'm holding a blue mug."),
        ("mug_2", "are you holding anything?", "Yes. I'm holding a blue mug."),
        ("mug_2 book_1", "what is in your gripper?", "I'm holding a blue mug and a green book."),
        (
            "mug_2",
            "give me the apple in your hand",
            "I'm not holding an apple. I'm holding a blue mug.",
        ),
    ],
)
def test_the_robot_says_what_it_holds(kitchen, held, text, answer):
    objects = tuple(replace(x, held=x.id in held.split()) for x in kitchen.scene.objects)
    reply = Dialogue(Situation(replace(kitchen.scene, objects=objects))).hear(text)
    assert (reply.text, reply.steps) == (answer, ())
