"""The command's entry point. Each subcommand's module is imported only when it is called."""

import importlib
from typing import Any

import click

from spatial_ref.errors import SpatialRefError
from spatial_ref.threads import limit_threads


class BadInput(click.ClickException):
    """One message on standard error, and exit status 2."""

    exit_code = 2


class LazyGroup(click.Group):
    """A group whose subcommand NAME is `command` in the module `spatial_ref.cli.<prefix>NAME`."""

    def __init__(self, *args: Any, lazy: tuple[str, ...], prefix: str = "", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._lazy = lazy
        self._prefix = prefix

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self._lazy, *self.commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._lazy:
            return super().get_command(ctx, cmd_name)
        module = importlib.import_module(f"spatial_ref.cli.{self._prefix}{cmd_name}")
        command: click.Command = module.command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        limit_threads()  # before the subcommand's module loads SciPy or torch
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when a reader such as `head` leaves
        except (SpatialRefError, OSError) as error:
            raise BadInput(str(error)) from error


@click.group(
    cls=LazyGroup,
    lazy=(
        "describe",
        "locate",
        "resolve",
        "chat",
        "show",
        "look",
        "prepositions",
        "replay",
        "benchmark",
    ),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="spatial_ref")
def main() -> None:
    """Talk about the objects in a scene."""


@main.group(cls=LazyGroup, lazy=("language", "costs"), prefix="train_")
def train() -> None:
    """Train the preposition model, or costs and styles."""


@main.group(
    cls=LazyGroup,
    lazy=(
        "bias",
        "language",
        "reference",
        "relations",
        "rooms",
        "dialogue",
        "tracking",
        "depth",
        "tour",
    ),
    prefix="experiment_",
)
def experiment() -> None:
    """Repeat a paper's experiments, or evaluate on public data."""
