"""The manual's steps give bloom one package for each tag."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def test_each_tag_holds_one_package(tmp_path):
    packages = pytest.importorskip("catkin_pkg.packages")  # with which bloom looks for them
    manual = (ROOT / "docs" / "install.md").read_text(encoding="utf-8")
    steps = re.findall(r"^(?:version=|git tag).*", manual, re.MULTILINE)
    shutil.copytree(ROOT / "interfaces", tmp_path / "interfaces")
    shutil.copy(ROOT / "package.xml", tmp_path)
    script = [
        "git init -q && git config user.name a && git config user.email a@example.com",
        "git add . && git commit -qm release",
        *steps,
        'git clone -qb "$version" . main && git clone -qb "msgs-$version" . msgs',
    ]
    subprocess.run(["bash", "-ec", "\n".join(script)], cwd=tmp_path, check=True)
    (main,), (msgs,) = (
        packages.find_packages(tmp_path / name).values() for name in ("main", "msgs")
    )
    assert (main.name, msgs.name) == ("spatial_ref", "spatial_ref_msgs")
    assert main.version == msgs.version
