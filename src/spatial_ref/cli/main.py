"""The command's entry point. Each subcommand's module is imported only when it is called."""

import importlib
from collections.abc import Mapping
from typing import Any

import click

from spatial_ref.errors import SpatialRefError
from spatial_ref.threads import limit_threads


class BadInput(click.ClickException):
    """One message on standard error, and exit status 2."""

    exit_code = 2


class LazyGroup(click.Group):
    """A group whose subcommand NAME is `command` in the module `spatial_ref.cli.<prefix>NAME`.

    `lazy` has each name with its line in the group's help, which thus imports none of them.
    """

    def __init__(
        self, *args: Any, lazy: Mapping[str, str], prefix: str = "", **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self._lazy = lazy
        self._prefix = prefix

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self._lazy, *self.commands]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        groups = {name: group.help or "" for name, group in self.commands.items()}
        with formatter.section("Commands"):
            formatter.write_dl([*self._lazy.items(), *groups.items()])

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
    lazy={
        "describe": "Name the objects of a scene.",
        "locate": "Say where an object is.",
        "resolve": "Find the object that some words mean.",
        "chat": "Talk about a scene, one utterance a line.",
        "show": "Draw a scene and its domain graph.",
        "look": "Describe what RGB-D frames show.",
        "prepositions": "Rank the prepositions for two types of object.",
        "replay": "Track the detections recorded in a bag.",
        "benchmark": "Time the features on generated scenes.",
    },
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="spatial_ref")
def main() -> None:
    """Talk about the objects in a scene."""


@main.group(
    cls=LazyGroup,
    lazy={
        "language": "Train the preposition model.",
        "listener": "Train the listener.",
        "costs": "Learn costs, styles and a speaker model from descriptions.",
        "wording": "Learn the costs for rooms from people's talk in ALFRED.",
    },
    prefix="train_",
)
def train() -> None:
    """Train the preposition model, the listener, or costs and styles."""


@main.group(
    cls=LazyGroup,
    lazy={
        "bias": "Repeat Dobnik, Ghanimifard and Kelleher (2018).",
        "language": "Measure the preposition model's quality and worth.",
        "reference": "Compare GBA, LongestFirst and the speaker-adaptive systems.",
        "relations": "Compare relations and prepositions with public data.",
        "rooms": "Measure how many objects of a scene can be singled out.",
        "wording": "Compare the robot's choice of facts with people's in rooms.",
        "dialogue": "Measure resolving, orders and clarifying on public data.",
        "tracking": "Track scenes through a noisy detector.",
        "depth": "Score the boxes that depth gives for 2D boxes.",
        "tour": "Tour simulated flats, and judge what the robot believes.",
    },
    prefix="experiment_",
)
def experiment() -> None:
    """Repeat a paper's experiments, or evaluate on public data."""
