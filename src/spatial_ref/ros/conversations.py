"""Several people talking to one robot, which has one voice and hears it too."""

import time
from collections import deque
from dataclasses import dataclass, replace
from itertools import chain, pairwise

from spatial_ref.dialogue.conversation import Dialogue
from spatial_ref.dialogue.echoes import Echoes
from spatial_ref.dialogue.reply import Reply
from spatial_ref.perception.settings import setting
from spatial_ref.ros.hearing import (
    STOP,
    Heard,
    acts_of,
    could_order,
    interrupts,
    is_stop,
    likeliest_text,
    words_of,
)
from spatial_ref.situation import Situation

_MAX_CONVERSATIONS = 32  # beyond it, the one silent for longest ends
_MAY_COME_BACK = 3  # replies
_IGNORED = Reply("", kind="ignored")
_DID_YOU_SAY = 'Did you say "{}"?'
_SAY_AGAIN = "Sorry. Could you say it again?"


@dataclass(frozen=True)
class DialogueParameters:
    """Whom the robot hears, when, and for how long."""

    speaker: str = setting("person", "Whose words arrive on `heard`.")
    conversation_timeout: float = setting(
        120.0, "Seconds of silence after which `it` and open questions lapse.", (0.1, 86400.0)
    )
    hri: bool = setting(False, "Also hear the voices of REP 155. Needs hri_msgs.")
    min_confidence: float = setting(
        0.3, "Less certain speech is ignored. Exactly 0 counts as not given.", (0.0, 1.0)
    )
    sure_confidence: float = setting(
        0.6, "Less certain speech is asked about before it can give an order.", (0.0, 1.0)
    )
    speaking_tail: float = setting(
        0.7, "Seconds after `speaking` turns false in which its echo may come.", (0.0, 30.0)
    )
    speaking_timeout: float = setting(
        30.0, "Seconds after which a true on `speaking` lapses.", (0.1, 3600.0)
    )


@dataclass(frozen=True)
class Turn:
    """A reply, with whom and what it answers. Orders are numbered from 1."""

    speaker: str
    heard: str
    reply: Reply
    order_id: int = 0  # of the order that it gives
    withdrawn_id: int = 0  # of the one that it withdraws


@dataclass
class _Conversation:
    dialogue: Dialogue
    heard_at: float = 0.0
    is_asking: bool = False  # the robot awaits an answer
    unconfirmed: str = ""  # words that the dialogue gets once the person says that they said them
    order_id: int = 0  # of the speaker's last order, while it stands


class Conversations:
    """One conversation for each speaker. Anyone's "stop" withdraws the robot's last order."""

    def __init__(self, parameters: DialogueParameters) -> None:
        self._parameters = parameters
        self._open: dict[str, _Conversation] = {}  # the latest heard is last
        self._echoes = Echoes()
        self._said: deque[list[str]] = deque(maxlen=_MAY_COME_BACK)  # each reply's words
        self._orders = 0
        self._ordering: _Conversation | None = None  # outlasts its lapse, as the errand may

    def __len__(self) -> int:
        self._end_lapsed()
        return len(self._open)

    def hear(self, situation: Situation, heard: Heard, is_speaking: bool = False) -> Turn:
        """Take one utterance. `is_speaking`: the robot's voice was playing."""
        speaker, text = heard.speaker.strip() or self._parameters.speaker, heard.text
        if is_speaking or self._echoes.is_echo(text, may_answer=False):
            if not interrupts(situation, text, self._own_words(text)):
                return Turn(speaker, text, _IGNORED)
            heard = Heard(speaker, STOP)
        elif heard.is_below(self._parameters.min_confidence) and not is_stop(situation, text):
            return Turn(speaker, text, _IGNORED)
        conversation = self._conversation(speaker, situation)
        turn = self._take(conversation, speaker, heard)
        if turn.reply.kind != "ignored":
            conversation.is_asking = turn.reply.kind == "question"
        if turn.reply.text:
            self._said.append(words_of(turn.reply.text))
        return turn

    def prompt(self, text: str, speaker: str) -> Turn:
        """Open the talk with a speaker, or with anyone. A "yes" then answers no older question."""
        self._open = {
            name: each
            for name, each in self._open.items()
            if not (each.is_asking and speaker in ("", name))
        }
        self._said.append(words_of(text))
        return Turn(speaker, "", self._asking(text))

    def _take(self, conversation: _Conversation, speaker: str, heard: Heard) -> Turn:
        situation = conversation.dialogue.situation
        text = likeliest_text(situation, heard)
        is_unsure = heard.is_below(self._parameters.sure_confidence)
        if unconfirmed := conversation.unconfirmed:
            acts = acts_of(situation, text) - {"thanks"}
            if acts == {"no"}:
                conversation.unconfirmed = ""
                return Turn(speaker, text, self._asking(_SAY_AGAIN))
            if acts <= {"yes", "again"}:
                text, is_unsure = unconfirmed, is_unsure or acts != {"yes"}
        conversation.unconfirmed = ""
        if is_unsure and is_stop(situation, text):
            text = STOP
        elif is_unsure and could_order(situation, text):
            conversation.unconfirmed = text
            question = _DID_YOU_SAY.format(text.strip().rstrip(".?!"))
            return Turn(speaker, heard.text, self._asking(question))
        return self._answer(conversation, speaker, text)

    def _answer(self, conversation: _Conversation, speaker: str, text: str) -> Turn:
        situation, ordering = conversation.dialogue.situation, self._ordering
        reply = conversation.dialogue.hear(text)
        withdrawn = conversation if reply.withdraws else None
        is_anothers = ordering and ordering.order_id and ordering is not withdrawn
        if ordering and is_anothers and is_stop(situation, text):
            ordering.dialogue.update(situation)
            stopped, withdrawn = ordering.dialogue.hear(STOP), ordering
            reply = reply if reply.kind in ("order", "question") else stopped
        turn = Turn(speaker, text, replace(reply, withdraws=bool(withdrawn and withdrawn.order_id)))
        if withdrawn:
            turn, withdrawn.order_id = replace(turn, withdrawn_id=withdrawn.order_id), 0
        if reply.kind == "order":
            self._orders += 1
            self._ordering, conversation.order_id = conversation, self._orders
            turn = replace(turn, order_id=self._orders)
        return turn

    def _own_words(self, text: str) -> set[str]:
        """Return the last reply's words, and those of any earlier one that a text goes on like."""
        pairs, said = set(pairwise(words_of(text))), list(self._said)
        heard_back = (each for each in said if not pairs.isdisjoint(pairwise(each)))
        return set(chain(*said[-1:], *heard_back))

    def _asking(self, text: str) -> Reply:
        self._echoes.add(text)
        return Reply(text, kind="question")

    def _conversation(self, speaker: str, situation: Situation) -> _Conversation:
        self._end_lapsed()
        conversation = self._open.pop(speaker, None) or _Conversation(
            Dialogue(situation, speaker, self._echoes)
        )
        conversation.dialogue.update(situation)
        conversation.heard_at, self._open[speaker] = time.monotonic(), conversation
        return conversation

    def _end_lapsed(self) -> None:
        since = time.monotonic() - self._parameters.conversation_timeout
        recent = [entry for entry in self._open.items() if entry[1].heard_at > since]
        self._open = dict(recent[-_MAX_CONVERSATIONS:])
