"""Replies and orders as messages."""

from geometry_msgs.msg import Point
from spatial_ref_msgs import msg
from std_msgs.msg import Header

from spatial_ref.ros.conversations import Turn
from spatial_ref.ros.messages import object_to_message, write_vector
from spatial_ref.scene.model import Scene
from spatial_ref.situation import Situation
from spatial_ref.understanding.orders import Step
from spatial_ref.understanding.places import Place


def reply_to_message(turn: Turn, header: Header) -> msg.Reply:
    """Return a turn's reply as a message."""
    reply = turn.reply
    return msg.Reply(
        header=header,
        speaker=turn.speaker,
        heard=turn.heard,
        text=reply.text,
        kind=reply.kind,
        options=[msg.Option(text=text, ids=list(ids)) for text, ids in reply.options.items()],
        order_id=turn.order_id,
        withdraws=reply.withdraws,
        withdrawn_id=turn.withdrawn_id,
    )


def order_to_message(turn: Turn, situation: Situation, header: Header) -> msg.Order:
    """Return a turn's order as a message, with its objects as the situation has them."""
    return msg.Order(
        header=header,
        id=turn.order_id,
        speaker=turn.speaker,
        steps=[_step(each, situation) for each in turn.reply.steps],
        replaces=turn.withdrawn_id,
    )


def thing_to_message(name: str, situation: Situation) -> msg.SceneObject:
    """Return what has an id: an object, or with no box a room or the speaker."""
    if (index := situation.domain.index.get(name)) is not None:
        return object_to_message(situation.scene.objects[index])
    return msg.SceneObject(id=name, type=_boxless_type(name, situation.scene), symbolic=True)


def _boxless_type(name: str, scene: Scene) -> str:
    return next((room.type for room in scene.rooms if room.id == name), "person")


def _step(step: Step, situation: Situation) -> msg.Step:
    return msg.Step(
        act=step.act,
        verb=step.verb,
        objects=[thing_to_message(name, situation) for name in step.objects],
        destination=_place(step.destination, situation) if step.destination else msg.Place(),
        tool=[thing_to_message(step.tool, situation)] if step.tool else [],
    )


def _place(place: Place, situation: Situation) -> msg.Place:
    index = situation.domain.index
    message = msg.Place(
        relation=place.relation,
        grounds=list(place.grounds),
        landmarks=[thing_to_message(name, situation) for name in place.grounds if name in index],
        text=place.text,
        support=place.support or "",
        has_position=place.position is not None,
    )
    if place.position is not None:
        write_vector(message.position, place.position)
    if None not in place.positions:
        message.positions = [Point(x=x, y=y, z=z) for x, y, z in filter(None, place.positions)]
    return message
