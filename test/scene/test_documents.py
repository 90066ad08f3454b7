import json
import subprocess
import sys

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from spatial_ref import SpatialRefError
from spatial_ref.scene.documents import read_document
from spatial_ref.scene.limits import MAX_FILE_BYTES, MAX_NESTING, MAX_VALUES

SEEDED = settings(
    derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)


@pytest.fixture
def read(tmp_path):
    def write_and_read(content, name="file.yaml"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_document(path)

    return write_and_read


def test_scalars_mean_what_people_expect(read):
    found = read("[on, No, 5e-2, 010, -.5, 1:30, 2024-01-02, '7', TRUE, null]")
    assert found == ["on", "No", 0.05, 10, -0.5, "1:30", "2024-01-02", "7", True, None]


@pytest.mark.parametrize("name", ["file.yaml", "FILE.JSON"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_and_crlf_change_nothing(read, name, encoding):
    assert read('{\r\n"café": 1\r\n}\r\n'.encode(encoding), name) == {"café": 1}


def test_anchors_and_merges_work_and_own_keys_win(read):
    found = read("---\na: &chair {type: chair, color: red}\nb: {color: blue, <<: *chair}\n---\n")
    assert found["b"] == {"type": "chair", "color": "blue"}


def test_tags_run_nothing(read):
    assert read("!!python/object/apply:print [hello]") == ["hello"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.yaml", "id: mug\ncolor: red\ncolor: blue", "line 3.*'color' is given twice.*'mug'"),
        ("a.json", '{"id": "mug", "size": 1, "size": 2, "z": 3}', "'size' is given twice.*'mug'"),
        ("a.yaml", "a:\n\tb: 1", r"line 2, '\\tb: 1'.*plain spaces"),
        ("a.yaml", "a: [1, 2\nb: 3", "line 2.*began on line 1"),
        ("a.json", '{"a": [1,\n2,]}', "line 2.*not valid JSON"),
        ("a.yaml", "a: 1\nb:\xa02\nc: 3", r"began on line 2, 'b:\\xa02'"),
        ("a.json", "```json\n{}\n```", "Markdown fence"),
        ("a.json", "", "the file is empty"),
        ("a.yaml", "a: 1\n---\nb: 2", "line 3: a second document"),
        ("a.yaml", "a: &a [*a]", "no finished anchor"),
        ("a.yaml", "a: {<<: 3}", "takes a mapping"),
        ("a.yaml", "[a]: 1", "a key must be a word"),
        ("a.yaml", "a: café".encode("cp1252"), "Save the file as UTF-8"),
        ("a.json", '"café"'.encode("cp1252"), "Save the file as UTF-8"),
    ],
)
def test_a_broken_file_is_named_with_the_cause(read, name, content, message):
    with pytest.raises(SpatialRefError, match=f"{name}: .*{message}"):
        read(content, name)


def test_a_missing_file_or_a_folder_is_bad_input(tmp_path):
    for path in (tmp_path / "absent.yaml", tmp_path):
        with pytest.raises(SpatialRefError, match=path.name):
            read_document(path)


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
def test_nesting_is_accepted_up_to_the_limit(read, name):
    assert read("[" * MAX_NESTING + "]" * MAX_NESTING, name)
    with pytest.raises(SpatialRefError, match="nested"):
        read("[" * (MAX_NESTING + 1) + "]" * (MAX_NESTING + 1), name)


def alias_chain(links, copies):
    lines = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * copies)}]" for n in range(1, links)]
    return "\n".join(["a0: &a0 [x]", *lines])


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")
def test_input_past_a_limit_is_refused_under_caps_on_memory_and_time(tmp_path):
    files = {
        "large.yaml": (" " * (MAX_FILE_BYTES + 1), "larger than"),
        "deep.yaml": ("[" * 10**6, "nested"),
        "deep.json": ("[" * 10**5, "nested"),
        "chained.yaml": (alias_chain(500, copies=1), "nested"),
        "laughs.yaml": (alias_chain(20, copies=9), "aliases expand"),
        "long.yaml": (f"[{'0,' * MAX_VALUES}0]", "values"),
        "long.json": (f"[{'[],' * MAX_VALUES}0]", "values"),
    }
    for name, (content, _) in files.items():
        (tmp_path / name).write_text(content)
    program = (
        "import resource, sys, spatial_ref\n"
        "in_use = int(open('/proc/self/statm').read().split()[0]) * resource.getpagesize()\n"
        "resource.setrlimit(resource.RLIMIT_AS, (in_use + 150 * 2**20,) * 2)\n"
        "resource.setrlimit(resource.RLIMIT_CPU, (30, 30))\n"
        "for path in sys.argv[1:]:\n"
        "    try: spatial_ref.load_scene(path)\n"
        "    except spatial_ref.SpatialRefError as error: print(error)"
    )
    paths = [tmp_path / name for name in files]
    run = subprocess.run([sys.executable, "-c", program, *paths], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    for line, (_, message) in zip(run.stdout.splitlines(), files.values(), strict=True):
        assert message in line


WORDS = st.text("abonfy é:#-'", max_size=6)
DOCUMENTS = st.recursive(
    st.none() | st.booleans() | st.integers(-999, 999) | st.floats(allow_nan=False) | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=4),
)


@SEEDED
@given(DOCUMENTS)
def test_what_the_libraries_write_is_read_back(read, document):
    assert read(yaml.safe_dump(document)) == document
    assert read(json.dumps(document), "file.json") == document


@SEEDED
@given(st.text("[]{}:,-&*!<?|>'\"\n\t a1.e", max_size=30), st.sampled_from(["a.yaml", "a.json"]))
def test_any_text_is_read_or_refused_in_one_line(read, text, name):
    try:
        read(text, name)
    except SpatialRefError as error:
        assert name in str(error) and "\n" not in str(error)
