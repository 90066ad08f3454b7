"""The action `get_order`: waiting, as a behaviour tree does, for the talk to end in an order."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.action.server import ServerGoalHandle
from rclpy.task import Future
from spatial_ref_msgs.action import GetOrder
from spatial_ref_msgs.msg import Order, Reply

from spatial_ref.ros.running import BaseNode

Result: TypeAlias = GetOrder.Result

_PERIOD = 0.05  # seconds between looks at the time, while a goal has a limit


@dataclass(frozen=True)
class _Goal:
    handle: ServerGoalHandle
    speaker: str  # empty for anyone
    deadline: float
    result: Future


class OrderAction:
    """Serves one goal at a time, on the node's one thread. A new goal ends the last.

    `prompt(text, speaker)` says a goal's opening words.
    """

    def __init__(self, node: BaseNode, prompt: Callable[[str, str], None]) -> None:
        self._node = node
        self._prompt = prompt
        self._goal: _Goal | None = None
        self._unstarted: dict[bytes, Future] = {}  # a goal may end before `_finish` begins
        self._timer = node.every(_PERIOD, self._check_time)
        self._server = ActionServer(
            node,
            GetOrder,
            # rclpy does not remap an action's name, only those of its five parts.
            node.resolve_topic_name("get_order"),
            execute_callback=self._finish,
            goal_callback=self._judge,
            handle_accepted_callback=self._begin,
            cancel_callback=self._cancel,
        )

    @property
    def is_waiting(self) -> bool:
        """Whether there is a goal."""
        return self._goal is not None

    def take(self, reply: Reply, order: Order | None, declines: Callable[[], bool]) -> None:
        """Pass a reply on as feedback, and end the goal if the reply ends the talk."""
        if not self._goal or self._goal.speaker not in ("", reply.speaker) or not reply.text:
            return
        self._goal.handle.publish_feedback(GetOrder.Feedback(reply=reply))
        if order is not None:
            self._end(Result(outcome=Result.ORDERED, message=reply.text, order=order))
        elif reply.kind == Reply.REFUSAL and not reply.text.endswith("?"):  # or it asks again
            self._end(Result(outcome=Result.REFUSED, message=reply.text))
        elif reply.kind == Reply.ANSWER and declines():
            self._end(Result(outcome=Result.DECLINED, message=reply.text))

    def destroy(self) -> None:
        """Release the server, which destroying its node does not."""
        self._server.destroy()

    def _judge(self, request: GetOrder.Goal) -> GoalResponse:
        if request.timeout >= 0:
            return GoalResponse.ACCEPT
        self._node.health.report(
            "input", f"get_order's timeout must be 0 or more seconds, not {request.timeout}."
        )
        return GoalResponse.REJECT

    def _begin(self, handle: ServerGoalHandle) -> None:
        self._end(Result(outcome=Result.PREEMPTED))
        request = handle.request
        deadline = time.monotonic() + (request.timeout or math.inf)
        result = Future(executor=self._node.executor)
        self._goal = goal = _Goal(handle, request.speaker.strip(), deadline, result)
        self._unstarted[bytes(handle.goal_id.uuid)] = result
        handle.execute()
        self._timer.reset()
        if request.prompt.strip():
            self._prompt(request.prompt, goal.speaker)

    async def _finish(self, handle: ServerGoalHandle) -> Result:
        """Resumes in a later turn of the executor, when an accepted cancel has set the state."""
        result = await self._unstarted.pop(bytes(handle.goal_id.uuid))
        if result.outcome == Result.ORDERED:
            handle.succeed()
        elif handle.is_cancel_requested:
            handle.canceled()
        else:
            handle.abort()
        return result

    def _cancel(self, handle: ServerGoalHandle) -> CancelResponse:
        if not (self._goal and self._goal.handle is handle):
            return CancelResponse.REJECT  # it has its outcome already
        self._end(Result(outcome=Result.CANCELLED))
        return CancelResponse.ACCEPT

    def _check_time(self) -> None:
        if not self._goal or self._goal.deadline == math.inf:
            self._timer.cancel()
        elif time.monotonic() >= self._goal.deadline:
            self._end(Result(outcome=Result.TIMED_OUT))

    def _end(self, result: Result) -> None:
        goal, self._goal = self._goal, None
        if goal:
            goal.result.set_result(result)
