"""Builds with pip and with colcon."""

from pathlib import Path

from setuptools import find_packages, setup

PACKAGE = "spatial_ref"
NODES = ("scene_node", "language_node", "reference_node", "dialogue_node", "gazebo_node")


def files_under(folder):
    """List a folder's files, without the caches that running leaves behind."""
    paths = sorted(Path(folder).rglob("*"))
    return [path for path in paths if path.is_file() and "__pycache__" not in path.parts]


def package_data():
    """List the word lists and schemas, and what the links `config` and `models` lead to."""
    source = Path("src", PACKAGE)
    beside_code = [path.relative_to(source) for path in files_under(source) if path.suffix != ".py"]
    return [path.as_posix() for path in beside_code + files_under("config") + files_under("models")]


def share_files():
    """List what `ros2 launch` and `ros2 pkg` look for under share/."""
    folders = {"share/ament_index/resource_index/packages": [f"resource/{PACKAGE}"]}
    for path in [Path("package.xml"), *files_under("launch"), *files_under("config")]:
        folders.setdefault(Path("share", PACKAGE, path.parent).as_posix(), []).append(str(path))
    return list(folders.items())


setup(
    name=PACKAGE,
    version="0.1.0",
    description="Referring expressions for robots: describe, locate and resolve objects on ROS 2.",
    license="Apache-2.0",
    python_requires=">=3.10",
    package_dir={"": "src"},
    packages=find_packages("src"),
    package_data={PACKAGE: package_data()},
    data_files=share_files(),
    zip_safe=False,
    # The floors are what Ubuntu 22.04, and so Humble, has.
    install_requires=[
        "click>=8.0.3",
        "networkx>=2.4",
        "numpy>=1.21.5",
        "PyYAML>=5.4.1",
        "scipy>=1.8.0",
        "tqdm>=4.57.0",
    ],
    extras_require={
        "torch": ["torch>=2.4"],
        "train": ["huggingface_hub>=0.20", "ijson>=3.1", "safetensors>=0.4", "torch>=2.4"],
        "vectors": ["sentence-transformers>=3.0"],
        "plot": ["matplotlib>=3.5.1"],
        "replay": ["mcap>=1.1", "rosbags>=0.11.0"],
        "meshes": ["pycollada>=0.7", "trimesh>=4.0"],
        "test": ["hypothesis>=6.36", "jsonschema>=3.2", "pytest>=7.0"],
    },
    entry_points={
        "console_scripts": [
            "spatial-ref = spatial_ref.cli.main:main",
            *(f"{node} = spatial_ref.ros.{node}:main" for node in NODES),
        ]
    },
)
