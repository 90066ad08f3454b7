"""`spatial-ref benchmark`. Its times are never asserted."""

import math

import pytest
from click.testing import CliRunner

from spatial_ref.cli.main import main
from spatial_ref.evaluation.benchmark.timing import Row, beside
from spatial_ref.understanding.tags import TAGS


def test_an_area_prints_a_table_whose_rows_all_have_a_baseline():
    heading, _, header, _, *rows = (
        CliRunner().invoke(main, ["benchmark", "world"]).stdout.strip().split("\n")
    )
    assert (heading, header.count("|")) == ("## A large memory", 6)
    cells = [row.strip("| ").split(" | ") for row in rows]
    assert {"save a world", "load a world"} <= {feature for feature, *_ in cells}
    assert all(len(each) == 5 and ": " in each[-1] for each in cells)


def test_a_smaller_input_serves_as_a_baseline():
    large, small = (Row("locate", "Python", f"{count} objects", count / 10) for count in (100, 20))
    (row,) = beside([large], [small])
    assert (row.value, row.baseline, row.baseline_value) == (10, "20 objects", 2)


def test_the_listener_trains_on_a_device_and_agrees_with_numpy():
    torch = pytest.importorskip("torch")
    from spatial_ref.evaluation.benchmark import listener_devices

    device = "cuda" if torch.cuda.is_available() else "cpu:0"  # not "cpu", so both sides run
    *figures, difference = listener_devices.compare(device, size=480)
    assert difference.value < 1e-3
    assert all(row.baseline == "the CPU" for row in figures)
    (loss,) = (row for row in figures if row.unit == "nats")
    assert loss.value == pytest.approx(loss.baseline_value, rel=0.2)
    assert loss.value < math.log(len(TAGS)) / 2  # an untrained network has twice that
