"""The manual's examples give what it says, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from spatial_ref.cli.main import main

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("models/*.md")])


@pytest.fixture(autouse=True)
def in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/world.md"])
def test_python_examples(page):
    text = Path(page).read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted > failed == 0


def test_the_readmes_commands():
    text = Path("README.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\$ spatial-ref (.*)\n((?:[^$`].*\n)*)", text, re.MULTILINE)
    assert examples
    for command, output in examples:
        assert CliRunner().invoke(main, shlex.split(command)).output == output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
