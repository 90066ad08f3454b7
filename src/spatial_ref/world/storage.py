"""The memory file: JSON, with each thing written as an object of a scene file."""

import json
import math
import os
from collections.abc import Mapping
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from spatial_ref.atomic import replacing
from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.detection import Detection
from spatial_ref.perception.poses import Pose
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.fields import read_list, read_number, read_numbers, read_text, shown
from spatial_ref.scene.files import read_object, read_scene
from spatial_ref.scene.limits import MAX_CHANGES, MAX_OBJECTS
from spatial_ref.scene.model import Scene, SceneObject
from spatial_ref.scene.quaternions import unit
from spatial_ref.scene.surroundings import read_change
from spatial_ref.scene.writing import write_object
from spatial_ref.world.steady import SteadyChoice
from spatial_ref.world.track import Track, is_person
from spatial_ref.world.tracker import Tracker

FORMAT, VERSION = "spatial_ref world", 1
_MOST_BYTES = 256 * 2**20  # the largest world that the limits allow is smaller


def record(tracker: Tracker, identity: str) -> dict[str, Any]:
    """Return the file's content, which shares nothing that the tracker goes on to change."""
    offset, names, furniture = tracker.clock_offset, tracker.identities.names, tracker.furniture
    known = furniture.given
    people = {each.id for each in known.objects if is_person(each.type)}
    things = [each for each in tracker.things if each.id and not is_person(each.label.shown)]
    counts = {stem: count for stem, count in names.counts.items() if not is_person(stem)}
    return {
        "format": FORMAT,
        "version": VERSION,
        "identity": identity,
        "frame": tracker.settings.fixed_frame,
        "time": tracker.clock - offset if math.isfinite(tracker.clock) else None,
        "things": [_entry(track, offset) for track in things],
        "departed": [_entry(track, offset) for track in tracker.history.departed],
        "changes": [asdict(change) for change in tracker.history.reported(offset)],
        "known": replace(furniture.without(people), person=None, pointing=None).to_dict(),
        "known_offset": asdict(furniture.offset),
        "known_taken": sorted(furniture.taken),
        "counts": counts,
        "count_floor": max(
            [names.floor, *(names.counts[at] for at in names.counts.keys() - counts)]
        ),
        "detector_ids": [name for name in names.adopted if name not in names.personal],
    }


def _entry(track: Track, offset: float) -> dict[str, Any]:
    evidence = track.evidence
    item = replace(track.scene_object(offset), last_seen=evidence.seen_at - offset)
    return {
        "object": write_object(item),
        "first_seen": track.born - offset,
        "seen_for": evidence.seen_for,
        "seen_from": list(evidence.vantages),
        "color_is_read": track.color.shown is None,
    }


def write(path: str | os.PathLike[str], content: Mapping[str, Any]) -> None:
    """Replace the file in one step."""
    try:
        with replacing(Path(path).expanduser()) as file:
            file.write(json.dumps(content, default=float).encode())
    except OSError as error:
        raise SpatialRefError(f"{path}: cannot be written: {error.strerror or error}") from error


def read(
    path: str | os.PathLike[str], known: Scene | None, settings: TrackerSettings | None
) -> tuple[Tracker, str]:
    """Return the tracker that a file holds, and its world's identity. The file is not changed."""
    try:
        with Path(path).expanduser().open("rb") as file:
            content = json.loads(file.read(_MOST_BYTES))
        if not isinstance(content, dict) or content.get("format") != FORMAT:
            raise SpatialRefError("it is not a file that World.save has written")
        if content["version"] != VERSION:
            raise SpatialRefError(
                f"its version is {shown(content['version'])}, and only {VERSION} is known. "
                "Update spatial_ref"
            )
        return _restore(content, known, settings), read_text(content["identity"], "identity")
    except OSError as error:
        raise SpatialRefError(f"{path}: {error.strerror or error}") from error
    except SpatialRefError as error:
        reason = str(error).rstrip(".")
    except KeyError as error:
        reason = f"it is damaged: {error} is missing"
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        reason = f"it is damaged: {error}"
    raise SpatialRefError(f"{path}: {reason}. To begin a new memory, move the file away.")


def _restore(
    content: Mapping[str, Any], known: Scene | None, settings: TrackerSettings | None
) -> Tracker:
    frame = read_text(content["frame"] or "map", "frame")
    settings = settings or TrackerSettings(fixed_frame=frame)
    if frame.lstrip("/") != (settings.fixed_frame or "map").lstrip("/"):
        raise SpatialRefError(f"it is in the frame {frame!r}, not {settings.fixed_frame!r}")
    saved = read_scene(content["known"])
    tracker = Tracker(settings, saved if known is None else known)
    if content["time"] is not None:
        tracker.clock = read_number(content["time"], "time")
    if known is None or (known.objects, known.rooms) == (saved.objects, saved.rooms):
        offset = content["known_offset"]
        turn = unit(*read_numbers(offset["orientation"], "known_offset", "xyzw"))
        tracker.furniture.place(Pose(read_numbers(offset["position"], "known_offset", "xyz"), turn))
    for name in _texts(content, "known_taken"):
        tracker.furniture.give_up(name)
    tracker.state_furniture()
    counts = {stem: int(read_number(count, "counts")) for stem, count in content["counts"].items()}
    floor = int(read_number(content["count_floor"], "count_floor"))
    tracker.identities.names.resume(counts, floor, _texts(content, "detector_ids"))

    things, departed = (_tracks(content, key, settings) for key in ("things", "departed"))
    listed = read_list(content["changes"], "changes", MAX_CHANGES)
    changes = tuple(read_change(entry, number) for number, entry in enumerate(listed, 1))
    rooms = tracker.furniture.placed.rooms
    Scene(tuple(things.values()), rooms=rooms, changes=changes)  # a scene checks ids and boxes
    Scene(tuple(departed.values()))
    for track in sorted(things, key=lambda each: each.lost_at):
        tracker.things.store(track)
    for track, item in things.items():
        tracker.things.rename(track, item.id)
    for track, item in things.items():
        if (old := tracker.things.by_id.get(item.may_be or "")) is not track:
            tracker.history.link(track, old)
        if item.held:
            tracker.things.activate(track)
            tracker.gripper.grasp(track, -math.inf)
    for track, item in departed.items():
        if item.id not in tracker.things.by_id:
            track.id = item.id
            tracker.history.departed.append(track)
    tracker.history.changes = changes
    return tracker


def _texts(content: Mapping[str, Any], key: str) -> list[str]:
    return [read_text(each, key) for each in read_list(content[key], key, MAX_OBJECTS)]


def _tracks(
    content: Mapping[str, Any], key: str, settings: TrackerSettings
) -> dict[Track, SceneObject]:
    tracks = {}
    for number, entry in enumerate(read_list(content[key], key, MAX_OBJECTS), 1):
        item = read_object(entry["object"], number)
        if item.box is None or item.last_seen is None:
            raise SpatialRefError(f"it is damaged: {shown(item.id)} has no box or no last_seen")
        color = None if entry["color_is_read"] else item.color
        found = Detection(item.type, item.box, color=color, attributes=item.attributes)
        track = Track(found, read_number(entry["first_seen"], "first_seen"), settings)
        track.put(item.box)
        track.confirmed, track.camera_color = True, SteadyChoice(item.color) if item.color else None
        track.lost_at = track.evidence.seen_at = item.last_seen
        track.evidence.seen_for = read_number(entry["seen_for"], "seen_for")
        track.wholes = round(10 * track.evidence.seen_for) + 1  # at a usual detector's rate
        track.evidence.vantages.extend(
            read_numbers(v, "seen_from", "xyz") for v in entry["seen_from"]
        )
        tracks[track] = item
    return tracks
