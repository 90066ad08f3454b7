"""Teaching the network the tags and attachments of labelled sentences."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import torch
from torch.nn import functional
from tqdm import tqdm

from spatial_ref.language.training.loop import Run
from spatial_ref.understanding.network import Token, WordPieces
from spatial_ref.understanding.tags import TAGS
from spatial_ref.understanding.training.network import Batch, Tagger, padded

_BATCH = 48  # sentences
_SORTED = 20  # batches that are sorted by length together, to spare padding
_ENCODER_RATE, _RATE = 3e-4, 2.5e-3
_SMOOTHING = 0.01  # keeps second readings alive
_UNUSED = -100
_TAG_ROWS = {tag: row for row, tag in enumerate(TAGS)}


class Example(NamedTuple):
    """A sentence as the network reads it, with the right answers."""

    tokens: list[Token]
    tags: list[str]
    heads: list[int]


def teach(
    tagger: Tagger,
    pieces: WordPieces,
    examples: Iterator[Example],
    count: int,
    run: Run,
    pace: float = 1.0,
) -> None:
    """Train on so many examples. `pace` scales the learning rate."""
    tagger.to(run.device).train()
    own = [each for name, each in tagger.named_parameters() if not name.startswith("encoder")]
    groups = [{"params": own}, {"params": list(tagger.encoder.parameters())}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    steps = max(count // _BATCH, 10)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        [pace * _RATE, pace * _ENCODER_RATE],
        steps,
        pct_start=0.15,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    is_cpu = run.device == "cpu"
    halves = torch.cpu._is_avx512_bf16_supported() if is_cpu else torch.cuda.is_bf16_supported()
    batches = islice(_batches(examples, random.Random(run.seed)), steps)
    for batch in tqdm(batches, "wording", steps, unit="batch", disable=not run.progress):
        with torch.autocast("cpu" if is_cpu else "cuda", torch.bfloat16, enabled=halves):
            tags, heads = tagger(Batch(pieces, [each.tokens for each in batch], run.device))
        right_tags, right_heads = _answers(batch, run.device)
        loss = functional.cross_entropy(tags.flatten(0, 1), right_tags, label_smoothing=_SMOOTHING)
        loss += functional.cross_entropy(heads.flatten(0, 1), right_heads)
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(tagger.parameters(), 1.0)
        optimiser.step()
        schedule.step()
    tagger.cpu().eval()


def _answers(batch: Sequence[Example], device: str) -> tuple[torch.Tensor, torch.Tensor]:
    tags = [[_TAG_ROWS[tag] for tag in each.tags] for each in batch]
    heads = [[head + 1 for head in each.heads] for each in batch]
    return padded(tags, _UNUSED, device).flatten(), padded(heads, _UNUSED, device).flatten()


def _batches(examples: Iterator[Example], draw: random.Random) -> Iterator[list[Example]]:
    while pool := sorted(islice(examples, _BATCH * _SORTED), key=lambda each: len(each.tokens)):
        batches = [pool[start : start + _BATCH] for start in range(0, len(pool), _BATCH)]
        draw.shuffle(batches)
        yield from batches
