"""Finding and opening a bag's files. Each describes itself, so metadata.yaml is not needed."""

import contextlib
import re
import tempfile
from pathlib import Path

import yaml
import zstandard
from rosbags.rosbag1 import Reader

from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.bags.mcap_file import McapFile
from spatial_ref.perception.bags.ros1_file import Ros1File
from spatial_ref.perception.bags.sqlite_file import SqliteFile, connect
from spatial_ref.perception.bags.storage import Storage

ZSTD = b"\x28\xb5\x2f\xfd"  # how compressed data begins
_NAMES = re.compile(r".*\.(mcap|db3|bag)(\.zstd|\.active)?")
_WANTED = "Give a bag's folder, or one .mcap, .db3 or .bag file."


def bag_files(path: Path) -> tuple[list[Path], list[str]]:
    """Return the files that are there, and the names of those that metadata.yaml also lists."""
    folder = path.parent if path.name == "metadata.yaml" else path
    if not folder.is_dir():
        return [path], []
    # Of a file and its compressed copy, which a recorder may have been killed in, the file wins.
    found = {
        each.name.removesuffix(".zstd"): each
        for each in sorted(folder.iterdir(), reverse=True)
        if _NAMES.fullmatch(each.name) and each.is_file()
    }
    if not found:
        raise SpatialRefError(f"{folder}: there is no recording in this folder. {_WANTED}")
    listed = _listed(folder)
    if not listed & found.keys():  # the files may have been renamed
        return list(found.values()), []
    return [found[name] for name in listed & found.keys()], sorted(listed - found.keys())


def _listed(folder: Path) -> set[str]:
    try:
        metadata = yaml.safe_load((folder / "metadata.yaml").read_text())
        names = metadata["rosbag2_bagfile_information"]["relative_file_paths"]
        return {Path(name).name.removesuffix(".zstd") for name in names}
    except (OSError, ValueError, yaml.YAMLError, KeyError, TypeError):
        return set()


def open_file(path: Path, stack: contextlib.ExitStack) -> Storage:
    """Open a file by what it holds. The error for one that cannot be read names the remedy."""

    def scratch() -> Path:
        return Path(stack.enter_context(tempfile.TemporaryDirectory()))

    remedy = "Check the file's permissions, and that the temporary folder has room."
    try:
        source = _decompressed(path, scratch()) if _opening(path).startswith(ZSTD) else path
        opening = _opening(source)
        if opening.startswith(b"\x89MCAP"):
            return McapFile(stack.enter_context(source.open("rb")))
        if opening.startswith(b"SQLite"):
            remedy = "Copy it from the robot again, or try sqlite3's .recover command."
            return SqliteFile(stack.enter_context(contextlib.closing(connect(source, scratch))))
        if opening.startswith(b"#ROSBAG"):
            remedy = "If this ROS 1 recording was cut off, run `rosbag reindex` on it."
            return Ros1File(stack.enter_context(Reader(source)))
    except Exception as error:  # each library has errors of its own
        reason = str(error).rstrip(".")
        raise SpatialRefError(f"{path}: cannot be read ({reason}). {remedy}") from error
    if not opening:
        raise SpatialRefError(f"{path} is empty: its recorder wrote nothing. Record it again.")
    raise SpatialRefError(f"{path} is not a recording. {_WANTED}")


def _opening(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(8)


def _decompressed(path: Path, folder: Path) -> Path:
    target = folder / path.stem
    damage = contextlib.suppress(zstandard.ZstdError)  # the copy is then a file that is cut off
    with path.open("rb") as source, target.open("wb") as copy, damage:
        zstandard.ZstdDecompressor().copy_stream(source, copy)
    return target
