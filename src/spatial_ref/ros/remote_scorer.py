"""The preposition model as the other nodes see it: behind a service that may go away."""

import time
from collections.abc import Sequence

import numpy as np
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.task import Future
from spatial_ref_msgs.srv import RankPrepositions

from spatial_ref.language.scores import Scores
from spatial_ref.lexicon.prepositions import PREPOSITIONS

_PAIRS_A_CALL = 2_000  # few enough for a small computer to answer well within the timeout
_SPARE_PAIRS = 2_000  # remembered beside those of the scene; about 0.5 MB
_GLANCE = 0.002  # seconds; enough to pick up an answer that has already arrived


class LanguageAwayError(Exception):
    """language_node did not answer in time."""


class RemoteScorer:
    """A Scorer that asks language_node about the pairs that it has not yet seen."""

    def __init__(self, owner: Node, timeout: float) -> None:
        # A node of its own, so that a callback of the owner can wait for an answer.
        self._node = Node(
            f"_{owner.get_name()}_language",
            namespace=owner.get_namespace(),
            use_global_arguments=False,
            start_parameter_services=False,
            enable_rosout=False,
        )
        owner.context.on_shutdown(self._node.destroy_node)
        self.service = owner.resolve_service_name("rank_prepositions")
        self._client = self._node.create_client(RankPrepositions, self.service)
        self._executor = SingleThreadedExecutor()
        self._executor.add_node(self._node)
        self._timeout = timeout
        self._probe: tuple[Future, float] | None = None
        self._rows: dict[tuple[str, str], bytes] = {}
        # The base rates and the bias, which tell one model from another. None while it is away.
        self.model: tuple[bytes, bytes] | None = None

    def poll(self) -> None:
        """Find out, without waiting, whether the node has come, gone or changed its model."""
        if self._probe is None:
            if not self._client.service_is_ready():
                self._use(None)
                return
            self._probe = (self._client.call_async(RankPrepositions.Request()), time.monotonic())
        future, sent = self._probe
        if response := self._wait(future, _GLANCE):
            self._use(response)
        elif time.monotonic() - sent > self._timeout:
            self._give_up(future)
        else:
            return
        self._probe = None

    def score(self, pairs: Sequence[tuple[str, str]]) -> Scores:
        """Score each (target type, landmark type), or raise LanguageAwayError."""
        if len(self._rows) > len(pairs) + _SPARE_PAIRS:
            self._rows = {pair: self._rows[pair] for pair in pairs if pair in self._rows}
        new = [pair for pair in dict.fromkeys(pairs) if pair not in self._rows]
        for start in range(0, len(new), _PAIRS_A_CALL):
            self._fetch(new[start : start + _PAIRS_A_CALL])
        if self.model is None:
            raise LanguageAwayError
        joined = bytearray().join(map(self._rows.__getitem__, pairs))
        rows = np.frombuffer(joined, np.float32).reshape(-1, len(PREPOSITIONS) + 1)
        base_rates, bias = (np.frombuffer(part, np.float32) for part in self.model)
        return Scores(rows[:, :-1], rows[:, -1] > 0, base_rates, bias)

    def _fetch(self, pairs: Sequence[tuple[str, str]]) -> None:
        targets, landmarks = map(list, zip(*pairs, strict=True))
        request = RankPrepositions.Request(targets=targets, landmarks=landmarks)
        future = self._client.call_async(request)
        response = self._wait(future, self._timeout)
        if not response or _model_of(response) != self.model:
            self._give_up(future)
            raise LanguageAwayError
        probabilities = np.reshape(response.probabilities, (len(pairs), len(PREPOSITIONS)))
        rows = np.column_stack([probabilities, response.known]).astype(np.float32)
        self._rows.update(zip(pairs, map(np.ndarray.tobytes, rows), strict=True))

    def _wait(self, future: Future, timeout: float) -> RankPrepositions.Response | None:
        # Not spin_until_future_complete, which in Jazzy gets slower with every call.
        end = time.monotonic() + timeout
        while not future.done():
            left = end - time.monotonic()
            self._executor.spin_once(max(left, 0.0))
            if left <= 0:
                break
        return future.result() if future.done() and future.result().success else None

    def _give_up(self, future: Future) -> None:
        self._client.remove_pending_request(future)
        self._use(None)

    def _use(self, response: RankPrepositions.Response | None) -> None:
        model = response and _model_of(response)
        if model != self.model:
            self.model = model
            self._rows.clear()


def _model_of(response: RankPrepositions.Response) -> tuple[bytes, bytes]:
    return response.base_rates.tobytes(), response.functional_bias.tobytes()
