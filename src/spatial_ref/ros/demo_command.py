"""How the demonstrations end when they are stopped, or when something is wrong."""

import contextlib
import signal
import sys
from collections.abc import Iterator

import click

from spatial_ref.errors import SpatialRefError


@contextlib.contextmanager
def ending_cleanly() -> Iterator[None]:
    """Treat SIGTERM as Ctrl-C, so that child processes are ended too, and print an error's text."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except SpatialRefError as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(2)
