"""The listener's network on a device: its times to train and to score, and whether it agrees.

Only training uses torch. The robot listens with NumPy, so that is what the scores must agree with.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

import numpy as np
import torch

from spatial_ref.evaluation.benchmark.timing import Row, median_milliseconds, on_both, timed
from spatial_ref.language.training.loop import Run
from spatial_ref.understanding.model import load_listener
from spatial_ref.understanding.network import Floats, Network
from spatial_ref.understanding.tags import TAGS
from spatial_ref.understanding.training.network import Batch, Tagger
from spatial_ref.understanding.training.tagging import Example, teach
from spatial_ref.understanding.training.talk import written_talk
from spatial_ref.understanding.training.variation import Variation

_JUDGED = 100  # sentences


def compare(device: str, size: int = 5000, seed: int = 0) -> Iterator[Row]:
    """Measure a device beside the CPU, training on so many variations of the shipped talk."""
    model = load_listener()
    network, variations = model.network, Variation(written_talk(), sorted(model.talk_words), seed)
    examples = list(islice(variations, _JUDGED + size))
    judged, taught = examples[:_JUDGED], examples[_JUDGED:]
    yield from on_both(partial(_figures, network, taught, judged), device, f"{size:,} sentences")

    with torch.backends.cudnn.flags(enabled=True, allow_tf32=False):  # TF32 keeps only 10 bits
        shares = _tag_shares(_tagger(network).to(device).eval(), network, judged, device)
    apart = max(
        float(np.abs(ours[: len(each.tokens)] - np.exp(network.score(each.tokens)[0])).max())
        for ours, each in zip(shares, judged, strict=True)
    )
    feature = f"the listener: probabilities on {device} against NumPy's, largest difference"
    yield Row(feature, "Python", f"{_JUDGED} sentences", apart, "")


def _figures(
    network: Network, taught: list[Example], judged: list[Example], device: str
) -> Iterator[tuple[str, float, str]]:
    """Training ends by copying the weights to the CPU, so its time includes waiting for the GPU."""
    _trained(network, taught[:1], device)  # loads the kernels
    tagger, spent = timed(lambda: _trained(network, taught, device))
    yield "the listener: train", spent, "ms"
    shares = _tag_shares(tagger.to(device), network, judged, device)
    right = [
        ours[place, TAGS.index(tag)]
        for ours, each in zip(shares, judged, strict=True)
        for place, tag in enumerate(each.tags)
    ]
    yield "the listener: loss on new variations", float(-np.log(right).mean()), "nats"
    for count in 1, _JUDGED:
        spent = median_milliseconds(partial(_tag_shares, tagger, network, judged[:count], device))
        yield f"the listener: score {count} sentence{'s' * (count > 1)}", spent, "ms"


def _tagger(network: Network, *without: str) -> Tagger:
    layers = sum(name.endswith(".recurrent") for name in network.weights)
    return Tagger({x: w for x, w in network.weights.items() if x not in without}, layers)


def _trained(network: Network, examples: list[Example], device: str) -> Tagger:
    torch.manual_seed(0)
    tagger = _tagger(network, "mix")  # so all but the encoder starts at random
    teach(tagger, network.pieces, iter(examples), len(examples), Run(device=device))
    return tagger


def _tag_shares(
    tagger: Tagger, network: Network, examples: Sequence[Example], device: str
) -> Floats:
    """Return the probabilities by sentence, word and tag. Copying them waits for the GPU."""
    with torch.no_grad():
        tags, _ = tagger(Batch(network.pieces, [each.tokens for each in examples], device))
    shares: Floats = tags.softmax(dim=2).cpu().numpy()
    return shares
