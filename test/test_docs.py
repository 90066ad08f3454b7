"""The manual's examples give what it says, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from spatial_ref import Situation, load_scene
from spatial_ref.cli.main import main
from spatial_ref.lexicon.nouns import noun
from spatial_ref.meaning.relation_words import RELATION_WORDS
from spatial_ref.understanding.training.notation import read_sentence

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("models/*.md")])


@pytest.fixture(autouse=True)
def as_if_in_the_checkout(monkeypatch, tmp_path):
    """What an example writes stays out of the checkout."""
    for name in ("config", "docs"):
        (tmp_path / name).symlink_to(ROOT / name)
    monkeypatch.chdir(tmp_path)


def pages_with(pattern):
    """Return the pages in which some line starts so."""
    found = (x for x in PAGES if re.search(f"^{pattern}", x.read_text("utf-8"), re.MULTILINE))
    return [str(page.relative_to(ROOT)) for page in found]


@pytest.mark.parametrize("page", pages_with(">>> "))
def test_python_examples(page):
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    with patch.dict(RELATION_WORDS):  # an example adds a word
        failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted > failed == 0


@pytest.mark.parametrize("page", ["README.md", "docs/dialogue.md"])
def test_commands(page):
    """A line that starts with "> " is typed."""
    text = (ROOT / page).read_text(encoding="utf-8")
    examples = re.findall(r"^\$ spatial-ref (.*)\n((?:[^$`].*\n)*)", text, re.MULTILINE)
    assert examples
    for command, shown in examples:
        typed = "".join(re.findall(r"^> (.*\n)", shown, re.MULTILINE))
        printed = re.sub(r"^> .*\n", "", shown, flags=re.MULTILINE)
        assert CliRunner().invoke(main, shlex.split(command), typed).output == printed


def test_the_table_of_what_is_understood():
    text = Path("docs/dialogue.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r'\| "(.*)" \| `(\w+)` \|$', text, re.MULTILINE))
    kitchen = Situation(load_scene("config/scenes/kitchen.yaml"))
    found = {said: kitchen.resolve(said) for said in rows}
    assert rows
    assert {said: (x.status, *x.candidates) for said, x in found.items()} == {
        said: ("unique", name) for said, name in rows.items()
    }


def test_the_table_of_labels():
    text = Path("docs/words.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (`.*`) \| ([a-z ]+) \|.*\|$", text, re.MULTILINE)
    spoken = {
        label: label if name == "the same" else name
        for labels, name in rows
        for label in re.findall("`(.*?)`", labels)
    }
    assert spoken
    assert {label: noun(label).name for label in spoken} == spoken


@pytest.mark.parametrize("page", pages_with(r"\{\w[^\n:]*/"))
def test_labelled_talk(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    for line in re.findall(r"^[{\[]\w[^\n:]*/.*[}\]?]$", text, re.MULTILINE):
        read_sentence(line)


def anchors(page):
    """Return the names that GitHub gives to a page's headings."""
    prose = re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links(page):
    def leads_somewhere(path, anchor):
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not leads_somewhere(*link)] == []
