"""Making a listener from the public data, or adapting one to a user's own sentences."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import torch

from spatial_ref.language.filter import sayable
from spatial_ref.language.ranking import load_scorer
from spatial_ref.language.training.loop import Run
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.meaning.margins import Margins
from spatial_ref.relations.layout import Layout
from spatial_ref.scene.model import Scene
from spatial_ref.understanding.model import ListenerModel
from spatial_ref.understanding.network import Network, WordPieces
from spatial_ref.understanding.training import clues, nouns
from spatial_ref.understanding.training.corpora import (
    Trial,
    alfred_room,
    corpus,
    json_rows,
    own_trials,
)
from spatial_ref.understanding.training.network import Batch, Tagger, pretrained_encoder, shrunk
from spatial_ref.understanding.training.notation import Bracket
from spatial_ref.understanding.training.tagging import teach
from spatial_ref.understanding.training.talk import TALK_DIR, labelled_talk, written_talk
from spatial_ref.understanding.training.trials import weighing_trials
from spatial_ref.understanding.training.variation import Variation

SENTENCES = 360_000  # variations that the network learns from
ADAPTING_SENTENCES = 12_000
CREDIT = (
    "Starts from all-MiniLM-L6-v2 (Apache-2.0). Trained on ALFRED (MIT), HuRIC (Apache-2.0), the "
    "CMU collaborative manipulation corpus (CC BY-SA 4.0), GRE3D, AI2-THOR rooms and model-written "
    "talk. Holds parts of WordNet 3.0, copyright 2006 Princeton University."
)

_LAYERS, _WIDTH, _RECURRENT_LAYERS = 1, 1024, 2
_PUBLIC = ("alfred", "cmu-tabletop", "huric", "gre3d3", "gre3d7")
_NAMING = ("alfred", "cmu-tabletop", "gre3d3", "gre3d7")
_OWN_SHARE = 0.15  # of the sentences that adapting learns from
_ADAPTING_PACE = 0.15


def trained(data: Path, wordnet: Path, encoder: str, sentences: int, run: Run) -> ListenerModel:
    """Train every part, leaving out the corpora's held-out parts."""
    return with_clues(with_wording(data, wordnet, encoder, sentences, run), data, run)


def with_wording(
    data: Path, wordnet: Path, encoder: str, sentences: int, run: Run
) -> ListenerModel:
    """Train the network and make the thesaurus."""
    torch.manual_seed(run.seed)
    texts = [each.text for name in _PUBLIC for each in corpus(data, name) if not each.is_held_out]
    texts += [row["text"] for row in json_rows(data / "alfred" / "steps.jsonl.xz", "text")]
    talk = written_talk() + labelled_talk(texts)
    names, weights = pretrained_encoder(encoder)
    pieces = WordPieces(names)
    thesaurus = nouns.thesaurus(wordnet, pieces, weights, run.device)
    examples = iter(Variation(talk, _common_words(pieces), run.seed))
    sample = Batch(pieces, [each.tokens for each in islice(examples, 500)], "cpu")
    tagger = Tagger(shrunk(weights, _LAYERS, _WIDTH, sample), _RECURRENT_LAYERS)
    teach(tagger, pieces, examples, sentences, run)
    network = Network(pieces, tagger.arrays())
    return ListenerModel(network, thesaurus, {}, clues.FirstGuess(), *_word_lists(talk), CREDIT)


def with_names(model: ListenerModel, data: Path) -> ListenerModel:
    """Count what people called things."""
    said = [x for name in _NAMING for x in corpus(data, name) if not x.is_held_out]
    said = [*said, *own_trials(TALK_DIR / "rooms.jsonl", data)]
    uses = clues.uses_of_words(said, graph_of, model, _place)
    return replace(model, called=nouns.called(uses, least_places=2))


def with_clues(model: ListenerModel, data: Path, run: Run) -> ListenerModel:
    """Learn what things are called, and then how much each clue counts, in two rounds."""
    model = replace(with_names(model, data), weights=clues.FirstGuess())
    trials = weighing_trials(data, graph_of, _common_words(model.network.pieces), run.seed)
    for some in (random.Random(run.seed).sample(trials, len(trials) // 4), trials):
        model = clues.fitted(model, some, graph_of, run.progress)
    return model


def adapted(
    model: ListenerModel, talk: Sequence[Bracket], said: Sequence[Trial], sentences: int, run: Run
) -> ListenerModel:
    """Teach a model labelled sentences, and what a user's people call and mean in their scenes."""
    if talk:
        torch.manual_seed(run.seed)
        pieces, earlier = model.network.pieces, written_talk()
        mixed = earlier + list(talk) * max(round(_OWN_SHARE * len(earlier) / len(talk)), 1)
        tagger = Tagger(model.network.weights, _RECURRENT_LAYERS)
        examples = iter(Variation(mixed, _common_words(pieces), run.seed))
        teach(tagger, pieces, examples, sentences, run, _ADAPTING_PACE)
        talk_words, idle_words = _word_lists([*talk, *talk])
        model = replace(
            model,
            network=Network(pieces, tagger.arrays()),
            talk_words=model.talk_words | talk_words,
            idle_words=model.idle_words | idle_words,
        )
    if said:
        uses = clues.uses_of_words(said, graph_of, model, str)
        model = replace(model, called=nouns.called(uses, 1, model.called))
        model = clues.fitted(model, said, graph_of, run.progress, stay_near=model.weights)
    return model


def graph_of(scene: Scene) -> DomainGraph:
    """Return a scene's graph, with the default settings."""
    layout = Layout(scene)
    return DomainGraph(layout, sayable(layout, load_scorer(None)), Margins())


def _place(scene_name: str) -> object:
    return alfred_room(scene_name) if scene_name.startswith("fp") else scene_name


def _common_words(pieces: WordPieces) -> list[str]:
    return [piece for piece in islice(pieces.rows, 16_000) if piece.isalpha() and len(piece) > 2]


def _word_lists(talk: Sequence[Bracket]) -> tuple[frozenset[str], frozenset[str]]:
    """Return the words that recur, and those that recur untagged where meaning is at stake."""
    counts = Counter(word.text for sentence in talk for word in sentence.flattened()[0])
    idle: Counter[str] = Counter()
    for bracket in (each for sentence in talk for each in sentence.brackets()):
        if bracket.tag not in ("remark", "beyond"):
            idle.update(x.text for x in bracket.parts if not isinstance(x, Bracket) and not x.tag)
    common = frozenset(word for word, count in counts.items() if count > 2)
    return common, frozenset(x for x, count in idle.items() if count > 1 and count > counts[x] / 20)
