"""How often an order is understood whole, and whether anything else ever gives one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from spatial_ref.dialogue.conversation import Dialogue
from spatial_ref.evaluation.experiments.understanding import (
    Situate,
    label_guess,
    named,
    part_of,
    situated,
    written,
)
from spatial_ref.generation.realiser import number_word
from spatial_ref.situation import Situation
from spatial_ref.understanding.orders import Step
from spatial_ref.understanding.training.corpora import Trial
from spatial_ref.understanding.words import split

# Whether the steps or the answer are right, and whether the robot would have acted on them.
Judge = Callable[[Situation, Trial], tuple[bool, bool]]


@dataclass(frozen=True)
class Orders:
    """Shares of a set of utterances."""

    name: str
    utterances: int
    right: float
    ordered: float  # without a question
    wrongly_ordered: int
    labels_right: float  # by `_by_labels`


def sets(
    data: Path, held_out: bool, situate: Situate = Situation
) -> Iterator[tuple[str, list[Trial], Judge, Situate]]:
    """Yield each set's name, its trials, how one is judged, and how its scene is set up."""
    puts = [x for x in part_of(data, "alfred", held_out) if x.row["act"] == "put"]
    yield "ALFRED puts, the support", puts, _support, situate
    huric = [x for x in part_of(data, "huric", held_out) if x.row.get("act")]
    yield "HuRIC", huric, _main_step, situate
    yield "model-written orders", written(data, "orders", held_out), _every_step, situate
    yield (
        "model-written talk that asks for no act",
        written(data, "no_order", held_out),
        _no_order,
        situate,
    )
    arena = partial(situate, words=data / "gpsr" / "words.yaml")  # type: ignore[call-arg]
    yield "RoboCup@Home, in one turn", part_of(data, "gpsr", held_out), _one_turn, arena


def order_results(data: Path, held_out: bool, situate: Situate = Situation) -> Iterator[Orders]:
    """Yield the figures of the sets that are in a data folder."""
    for name, trials, judge, setting in sets(data, held_out, situate):
        rows = [(*judge(*x), _by_labels(*x, judge)) for x in situated(trials, setting)]
        if rows:
            right, ordered, guessed = (sum(x) / len(rows) for x in zip(*rows, strict=True))
            wrong = sum(acts and not is_right for is_right, acts, _ in rows)
            yield Orders(name, len(rows), right, ordered, wrong, guessed)


def _by_labels(situation: Situation, trial: Trial, judge: Judge) -> float:
    """The baseline: a text's first label is the object, and its last the destination.

    It is told the acts, and takes whatever names a label for an order.
    """
    scene, text, row = situation.scene, trial.text, trial.row
    if judge is _no_order:
        return float(not named(scene, text))
    target, goal = row.get("answer", trial.target), row.get("destination")
    if steps := row.get("steps"):
        target = next((name for each in steps for name in each["objects"]), None)
        goals = [x for each in steps if each["destination"] for x in each["destination"]["grounds"]]
        goal = goals[-1] if goals else None
    chance = label_guess(scene, text, goal, last=True) if goal in situation.domain.index else 1.0
    is_placed_only = judge is _support or (bool(steps) and target is None)
    return chance if is_placed_only else chance * label_guess(scene, text, target)


def _support(situation: Situation, trial: Trial) -> tuple[bool, bool]:
    found = situation.interpret(trial.text)
    supports = [
        each.destination.support for each in found.steps if each.destination and each.objects
    ]
    return supports[-1:] == [trial.row["destination"]], found.status == "unique"


def _main_step(situation: Situation, trial: Trial) -> tuple[bool, bool]:
    """The corpus gives only one step of several. Going has its goal as the target."""
    found, row = situation.interpret(trial.text), trial.row
    goal = {"person": "speaker"}.get(row.get("destination", ""), row.get("destination"))

    def is_it(step: Step) -> bool:
        grounds = step.destination.grounds if step.destination else ()
        things = grounds if step.act == "go" else step.objects
        return step.act == row["act"] and things == (trial.target,) and goal in (None, *grounds)

    return any(map(is_it, found.steps)), found.status == "unique"


def _every_step(situation: Situation, trial: Trial) -> tuple[bool, bool]:
    found = situation.interpret(trial.text)
    heard = [
        _gist(each.act, each.objects, each.destination and vars(each.destination))
        for each in found.steps
    ]
    meant = [
        _gist(each["act"], each["objects"], each["destination"]) for each in trial.row["steps"]
    ]
    return _without_picking_up(heard) == _without_picking_up(meant), found.status == "unique"


def _gist(act: str, objects: Any, place: Any) -> tuple[str, frozenset[str], frozenset[str]]:
    return act, frozenset(objects), frozenset(place["grounds"] if place else ())


def _without_picking_up(steps: list[tuple[str, frozenset[str], frozenset[str]]]) -> list[object]:
    """To pick a thing up and bring it is the same order as to bring it."""
    return [
        step
        for step, after in zip(steps, [*steps[1:], None], strict=False)
        if not (
            step[0] == "pick" and after and after[0] in ("put", "bring") and after[1] == step[1]
        )
    ]


def _no_order(situation: Situation, trial: Trial) -> tuple[bool, bool]:
    is_order = Dialogue(situation).hear(trial.text).kind == "order"
    return not is_order, is_order


def _one_turn(situation: Situation, trial: Trial) -> tuple[bool, bool]:
    reply, row = Dialogue(situation).hear(trial.text), trial.row
    if "count" in row:
        stated = [word for word in split(reply.text) if word in map(number_word, range(1, 99))]
        return stated[:1] == [number_word(row["count"])] * bool(
            row["count"]
        ) and reply.kind == "answer", False
    if "answer" in row:
        return reply.referent == row["answer"] and reply.kind == "answer", False
    place = reply.steps[-1].destination if reply.steps else None
    if place is None or reply.steps[-1].objects != (trial.target,):
        return False, reply.kind == "order"
    if "recipient" in row:
        return not place.grounds and place.text == row["recipient"], True
    return place.grounds == (row["destination"],), True
