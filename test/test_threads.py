"""The command and the nodes give OpenBLAS one thread; the library leaves a process as it is."""

import json
import os
import subprocess
import sys

import pytest

# Prints the threads of NumPy's and SciPy's OpenBLAS, and what else of interest was set.
REPORT = """
import ctypes, json, os, numpy.linalg._umath_linalg as first, scipy.linalg._fblas as second
names = [f"{p}openblas_get_num_threads{s}" for p in ("", "scipy_") for s in ("", "64_")]
libraries = [ctypes.CDLL(module.__file__) for module in (first, second)]
found = {getattr(each, name)() for each in libraries for name in names if hasattr(each, name)}
print(json.dumps([sorted(found), os.environ.get("OMP_WAIT_POLICY")]))
"""
COMMAND = """
from spatial_ref.cli.main import main
main(["prepositions", "mug", "table"], standalone_mode=False)
"""
LIMIT = "from spatial_ref.threads import limit_threads; limit_threads()"


def last_line(script, **variables):
    clean = {k: v for k, v in os.environ.items() if not k.startswith(("OPENBLAS_", "OMP_"))}
    output = subprocess.check_output([sys.executable, "-c", script], env=clean | variables)
    return json.loads(output.splitlines()[-1])


@pytest.fixture(scope="module")
def untouched():
    threads, policy = last_line(REPORT)
    if max(threads, default=1) == 1:
        pytest.skip("needs OpenBLAS and two cores")
    return [threads, policy]


@pytest.mark.parametrize("start", [COMMAND, f"import scipy.linalg\n{LIMIT}"])
def test_one_thread_is_used_whether_scipy_loads_later_or_earlier(untouched, start):
    assert last_line(start + REPORT) == [[1], "PASSIVE"]


def test_the_library_changes_nothing(untouched):
    start = "import spatial_ref; spatial_ref.rank_prepositions('mug', 'table')"
    assert last_line(start + REPORT) == untouched


def test_a_users_own_choice_stands(untouched):
    own = {"OPENBLAS_NUM_THREADS": "2", "OMP_WAIT_POLICY": "ACTIVE"}
    assert last_line(COMMAND + REPORT, **own) == [[2], "ACTIVE"]


def test_torch_keeps_its_cores():
    pytest.importorskip("torch")
    report = "\nimport torch; print(torch.get_num_threads())"
    assert last_line(LIMIT + report) == last_line(report)
