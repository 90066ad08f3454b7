"""The node that runs the preposition model, and the only one that may need torch."""

import array
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from spatial_ref_msgs.srv import RankPrepositions

from spatial_ref.errors import SpatialRefError
from spatial_ref.language.ranking import load_scorer
from spatial_ref.lexicon.prepositions import PREPOSITIONS
from spatial_ref.perception.settings import setting
from spatial_ref.ros.parameters import declare
from spatial_ref.ros.running import BaseNode, run

MAX_PAIRS = 20_000  # in one call; a room of 100 objects has about 2,000 pairs of types


@dataclass(frozen=True)
class LanguageParameters:
    """Which model runs, and where."""

    # Not `model`: a launch file that includes ours often has that argument, for its robot.
    language_model: str = setting(
        "", "A file from `spatial-ref train language`; empty: the shipped one."
    )
    device: str = setting("auto", "cpu, cuda, cuda:N, or auto for CUDA where there is one.")


class LanguageNode(BaseNode):
    """Offers `rank_prepositions`."""

    def __init__(self) -> None:
        super().__init__("language_node")
        parameters = declare(self, LanguageParameters)
        self._scorer = load_scorer(parameters.language_model or None, parameters.device)
        self._pairs_scored = 0
        self.serve(RankPrepositions, "rank_prepositions", self._rank)

    def check(self) -> Mapping[str, object]:
        return {"device": self._scorer.device, "pairs scored": self._pairs_scored}

    def _rank(self, request: RankPrepositions.Request, response: RankPrepositions.Response) -> None:
        count = len(request.targets)
        if count != len(request.landmarks):
            raise SpatialRefError(
                f"Give one landmark for each target, not {len(request.landmarks)} for {count}."
            )
        if count > MAX_PAIRS:
            raise SpatialRefError(f"{count:,} pairs are more than the limit of {MAX_PAIRS:,}.")
        scores = self._scorer.score(list(zip(request.targets, request.landmarks, strict=True)))
        response.prepositions = list(PREPOSITIONS)
        response.probabilities = _floats(scores.probabilities)
        response.known = scores.known.tolist()
        response.base_rates = _floats(scores.base_rates)
        response.functional_bias = _floats(scores.functional_bias)
        self._pairs_scored += count


def _floats(values: NDArray[np.float32]) -> "array.array[float]":
    """rclpy takes an array as it is, but checks a list item by item."""
    return array.array("f", values.astype(np.float32).tobytes())


def main() -> None:
    run(LanguageNode)


if __name__ == "__main__":
    main()
