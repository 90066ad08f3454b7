"""The trials that the clues' weights are fitted on: people's, and the same with things missing."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from spatial_ref.generation.costs import load_costs
from spatial_ref.generation.describer import Describer
from spatial_ref.generation.moves import Moves
from spatial_ref.lexicon.nouns import noun, noun_fit
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.resources import shipped_yaml
from spatial_ref.scene.files import load_scene
from spatial_ref.scene.model import Scene, Viewpoint
from spatial_ref.understanding.sounds import sound_fit
from spatial_ref.understanding.training.corpora import Trial, corpus, own_trials
from spatial_ref.understanding.training.talk import TALK_DIR

_COLORS = ("red", "green", "blue", "white", "black", "yellow", "brown", "gray", "orange", "navy")
_MATERIALS = ("wood", "metal", "plastic", "glass")
_ALIKE_IN_SOUND = 0.55


def weighing_trials(
    data: Path, graph_of: Callable[[Scene], DomainGraph], any_words: Sequence[str], seed: int
) -> list[Trial]:
    """Return the mixture, from which the held-out parts are left out."""
    draw = random.Random(seed)
    alfred, cmu, *gre3d = (
        [each for each in corpus(data, name) if not each.is_held_out]
        for name in ("alfred", "cmu-tabletop", "gre3d3", "gre3d7")
    )
    picks = [each for each in alfred if each.row["act"] == "pick"]
    puts = [each for each in alfred if each.row["act"] == "put"]
    written = own_trials(TALK_DIR / "rooms.jsonl", data)
    rooms = sorted({data / each.name for each in written})
    described: list[Callable[[], Scene]]
    described = [partial(_furnished, path, draw.random()) for path in rooms for _ in range(2)]
    described += [each.scene for each in draw.sample(picks, 12)]
    own = [
        x for n, scene in enumerate(described) for x in _own_words(str(n), scene, graph_of, draw)
    ]
    named = [x for n, scene in enumerate(described[:-12]) for x in _by_label(str(n), scene, draw)]
    blocks = draw.sample([*gre3d[0], *gre3d[1]], 300)
    return [
        *draw.sample(picks, 4000),
        *draw.sample(puts, 400),
        *(
            replace(x, target=x.row["destination"], row={"is_holder": True})
            for x in draw.sample(puts, 1300)
        ),
        *(_changed(x, _partly_seen, draw) for x in draw.sample(picks, 900)),
        *(_absent(_changed(x, _partly_seen, draw)) for x in draw.sample(picks, 350)),
        *(_absent(x) for x in draw.sample([*picks[:1500], *written, *own], 500)),
        *cmu * 2,
        *blocks,
        *(_symbolic(x) for x in blocks[:120]),
        *written * 2,
        *own * 2,
        *named * 2,
        *(_loosely_named(x, draw) for x in draw.sample([*named, *own], 300)),
        *(_without_target(x) for x in draw.sample(own, len(own) // 4)),
        *(_misheard(x, any_words, draw) for x in draw.sample([*own, *written], 250)),
    ]


def _furnished(path: Path, seed: float) -> Scene:
    """Give a public room colours, materials and a robot, as a robot's own scenes may have."""
    scene, draw = load_scene(path), random.Random(seed)
    if draw.random() < 0.7:
        seen = draw.choice((0.7, 1.0))
        objects = (
            replace(
                item,
                color=draw.choice(_COLORS) if draw.random() < seen else None,
                attributes={"material": draw.choice(_MATERIALS)} if seed < 0.3 else {},
            )
            for item in scene.objects
        )
        scene = replace(scene, objects=tuple(objects))
    box = draw.choice(scene.objects).box
    robot = Viewpoint((*box.position[:2], 1.2)) if box and draw.random() < 0.5 else None
    return replace(scene, robot=robot)


def _own_words(
    name: str,
    scene: Callable[[], Scene],
    graph_of: Callable[[Scene], DomainGraph],
    draw: random.Random,
) -> Iterator[Trial]:
    graph = graph_of(scene())
    describer, moves = Describer(graph), Moves(graph, load_costs("rooms"))
    for index in draw.sample(range(len(graph.ids)), min(len(graph.ids), 22)):
        if (said := describer.describe(moves, index)).distinguishing:
            yield Trial(name, scene, said.text, said.id)


def _by_label(name: str, scene: Callable[[], Scene], draw: random.Random) -> Iterator[Trial]:
    """People ask for the only mug as "the mug", although there is a cup too."""
    objects = scene().objects
    for item in draw.sample(objects, len(objects)):
        fits = [noun_fit(item.type, each.type) for each in objects if each is not item]
        if any(fits) and all(each.type != item.type for each in objects if each is not item):
            yield Trial(name, scene, f"the {noun(item.type).name}", item.id)


def _loosely_named(trial: Trial, draw: random.Random) -> Trial:
    name = noun(next(item.type for item in trial.scene().objects if item.id == trial.target)).name
    loose = draw.choice(_called().get(name, name).split(", "))
    return replace(trial, text=trial.text.replace(name, loose, 1))


@cache
def _called() -> dict[str, str]:
    return dict(shipped_yaml("lexicon/called.yaml"))


def _changed(trial: Trial, change: Callable[[Trial, float], Scene], draw: random.Random) -> Trial:
    seed = draw.random()
    return replace(trial, name=f"{trial.name} {seed}", scene=partial(change, trial, seed))


def _partly_seen(trial: Trial, seed: float) -> Scene:
    """Most landmarks lose their boxes, and nobody's view is known."""
    scene, draw = trial.scene(), random.Random(seed)
    share, in_view = draw.uniform(0.15, 0.7), trial.row["in_view"]
    label = next(item.type for item in scene.objects if item.id == trial.target)
    kept = (
        item
        for item in scene.objects
        # The writer saw only the view, so like things outside it would make the words ambiguous.
        if item.id == trial.target
        or (
            draw.random() < share
            and (item.id in in_view or not noun_fit(noun(label).head, item.type))
        )
    )
    return Scene(tuple(kept))


def _absent(trial: Trial) -> Trial:
    def scene() -> Scene:
        whole = trial.scene()
        label = next(item.type for item in whole.objects if item.id == trial.target)
        kept = (
            item
            for item in whole.objects
            if not noun_fit(label, item.type) and not noun_fit(item.type, label)
        )
        return replace(whole, objects=tuple(kept))

    return replace(
        trial, name=f"{trial.name} without {trial.target}'s kind", scene=scene, target=None
    )


def _without_target(trial: Trial) -> Trial:
    def scene() -> Scene:
        whole = trial.scene()
        return replace(whole, objects=tuple(x for x in whole.objects if x.id != trial.target))

    return replace(
        trial,
        name=f"{trial.name} without {trial.target}",
        scene=scene,
        target=None,
        row={"if_untrue": True},
    )


def _symbolic(trial: Trial) -> Trial:
    path = Path(trial.name).parents[1] / "symbolic" / Path(trial.name).name
    return replace(trial, name=str(path), scene=partial(load_scene, path))


def _misheard(trial: Trial, any_words: Sequence[str], draw: random.Random) -> Trial:
    label = next(item.type for item in trial.scene().objects if item.id == trial.target)
    word = noun(label).head
    alike = _sounding_like(word, tuple(any_words))
    return replace(trial, text=trial.text.replace(word, draw.choice(alike or [word]), 1))


@cache
def _sounding_like(word: str, any_words: tuple[str, ...]) -> list[str]:
    near = (
        x
        for x in any_words
        if x[0] == word[0] and abs(len(x) - len(word)) < 2 and not x.startswith(word)
    )
    return sorted(
        (x for x in near if sound_fit(word, x) >= _ALIKE_IN_SOUND),
        key=lambda x: -sound_fit(word, x),
    )[:12]
