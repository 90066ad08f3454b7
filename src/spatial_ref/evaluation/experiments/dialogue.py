"""How well people's words are resolved, the robot's own are understood, and questions work."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from spatial_ref.dialogue.conversation import Dialogue
from spatial_ref.errors import SpatialRefError
from spatial_ref.evaluation.experiments.reference.rows import csv_rows
from spatial_ref.lexicon.labels import label_words
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.files import load_scene
from spatial_ref.situation import Situation
from spatial_ref.understanding.parser.tree import Phrase

# Chosen before any instruction was read. Their sentences are never read: only totals are.
HELD_OUT_CMU = ("config_02", "config_09", "config_14")
SCENE_FOLDERS = (
    "ai2thor/scenes",
    "virtualhome/scenes",
    "rochester-rooms/scenes",
    "leeds-prepositions/scenes",
    "cmu-tabletop/scenes",
    "gre3d3/boxes",
    "gre3d7/boxes",
    "gre3d3/symbolic",
    "gre3d7/symbolic",
)
_MOST_QUESTIONS = 8


@dataclass(frozen=True)
class Instruction:
    """What a person wrote, and the object that they meant."""

    scene: Path
    text: str
    target: str
    people_right: float | None = None  # the share of other people who found it


@dataclass(frozen=True)
class Understanding:
    """Shares of a set of instructions."""

    name: str
    instructions: int
    first_right: float
    unique: float
    unique_right: float | None  # of those answered "unique"
    among_candidates: float
    guess_right: float  # by a guess among the objects of the named type and colour
    people_right: float | None


@dataclass(frozen=True)
class Conversations:
    """Counts over the objects of a set of scenes."""

    name: str
    descriptions: int  # that are distinguishing
    understood: int  # resolved to their own object, uniquely
    objects: int  # floors aside
    reached: int  # from "the <type>", answering truthfully
    asked_about: int
    questions: int


def cmu_instructions(folder: Path) -> list[Instruction]:
    """Read the CMU collaborative manipulation corpus."""
    path, instructions = folder / "utterances.jsonl", []
    for number, line in enumerate(path.read_bytes().splitlines(), start=1):
        try:
            if line.strip():
                row = json.loads(line)
                scene, people = (
                    folder / "scenes" / f"{row['scene']}.json",
                    row.get("human_accuracy"),
                )
                share = None if people is None else float(people)
                instructions.append(Instruction(scene, row["text"], row["target"], share))
        except (ValueError, KeyError, TypeError):
            raise SpatialRefError(
                f"{path}, line {number}: expected a JSON object with scene, text and target"
            ) from None
    return instructions


def gre3d_instructions(folder: Path) -> Iterator[Instruction]:
    """Read a GRE3D corpus's descriptions as they were typed, with the scenes as boxes."""
    rows = csv_rows(folder / "targets.csv", ("scene", "target"))
    targets = {row["scene"]: row["target"] for _, row in rows}
    for table in sorted(folder.glob("*descriptions.csv")):
        for place, row in csv_rows(table, ("scene", "description")):
            if (scene := row.get("scene", "")) not in targets:
                raise SpatialRefError(f"{place}: targets.csv has no scene {scene!r}")
            boxes = folder / "boxes" / f"{scene.zfill(2)}.yaml"
            yield Instruction(boxes, row.get("description", ""), targets[scene])


def understanding(name: str, instructions: Iterable[Instruction]) -> Understanding:
    """Resolve each instruction by itself."""
    situations: dict[Path, Situation] = {}
    first, listed, unique, guessed, people = [], [], [], [], []
    for each in instructions:
        if each.scene not in situations:
            situations[each.scene] = Situation(load_scene(each.scene))
        found = situations[each.scene].resolve(each.text)
        first.append(found.candidates[:1] == (each.target,))
        listed.append(each.target in found.candidates)
        guessed.append(_chance_of_a_guess(situations[each.scene], each))
        unique += [first[-1]] * (found.status == "unique")
        people += [] if each.people_right is None else [each.people_right]
    if not (count := len(first)):
        raise SpatialRefError(f"{name}: there are no instructions")
    return Understanding(
        name=name,
        instructions=count,
        first_right=sum(first) / count,
        unique=len(unique) / count,
        unique_right=sum(unique) / len(unique) if unique else None,
        among_candidates=sum(listed) / count,
        guess_right=sum(guessed) / count,
        people_right=sum(people) / len(people) if people else None,
    )


def _chance_of_a_guess(situation: Situation, instruction: Instruction) -> float:
    resolver = situation.resolver
    said, *_ = resolver.parse(instruction.text).targets or (Phrase(),)
    alike = resolver.all_of(Phrase(said.noun, said.qualities)) or situation.domain.ids
    return (instruction.target in alike) / len(alike)


def truthful_exchange(situation: Situation, target: str) -> tuple[str | None, int]:
    """Ask for "the <type>" and answer truthfully. Return the referent and the questions asked."""
    dialogue = Dialogue(situation)
    label = situation.scene.objects[situation.domain.index[target]].type
    reply, questions = dialogue.hear(f"the {label_words(label)}"), 0
    while reply.options and questions < _MOST_QUESTIONS:
        fitting = (option for option, ids in reply.options.items() if target in ids)
        reply, questions = dialogue.hear(next(fitting, "none of those")), questions + 1
    return reply.referent, questions


def conversations(name: str, scene_files: Iterable[Path]) -> Conversations:
    """Say every description back to the robot, and ask it for every object by its type alone."""
    understood, exchanges = [], []
    for path in scene_files:
        situation = Situation(load_scene(path))
        for item, said in zip(situation.scene.objects, situation.describe_all(), strict=True):
            if said.distinguishing:
                found = situation.resolve(said.text)
                understood.append(found.status == "unique" and found.candidates == (item.id,))
            if not kind(item.type).floor:
                referent, questions = truthful_exchange(situation, item.id)
                exchanges.append((referent == item.id, questions))
    return Conversations(
        name=name,
        descriptions=len(understood),
        understood=sum(understood),
        objects=len(exchanges),
        reached=sum(reached for reached, _ in exchanges),
        asked_about=sum(questions > 0 for _, questions in exchanges),
        questions=sum(questions for _, questions in exchanges),
    )


def understanding_results(data: Path) -> Iterator[Understanding]:
    """Yield the figures of the corpora that are in a data folder, held-out parts apart."""
    if (data / "cmu-tabletop").is_dir():
        cmu = cmu_instructions(data / "cmu-tabletop")
        for name, held_out in (("CMU, held-out scenes", True), ("CMU, development scenes", False)):
            if part := [x for x in cmu if (x.scene.stem in HELD_OUT_CMU) == held_out]:
                yield understanding(name, part)
    folders = [data / name for name in ("gre3d3", "gre3d7") if (data / name).is_dir()]
    if gre3d := [each for folder in folders for each in gre3d_instructions(folder)]:
        even = [each for each in gre3d if each.scene.stem[-1] in "02468"]
        yield understanding("GRE3D, held-out scenes", even)
        yield understanding("GRE3D, all", gre3d)


def conversation_results(data: Path) -> Iterator[Conversations]:
    """Yield the figures of the sets of scenes that are in a data folder."""
    for name in SCENE_FOLDERS:
        if files := sorted(x for x in (data / name).glob("*") if x.suffix in (".json", ".yaml")):
            yield conversations(name.removesuffix("/scenes"), files)
