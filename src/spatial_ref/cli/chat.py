"""spatial-ref chat"""

import json
from dataclasses import asdict
from pathlib import Path

import click

from spatial_ref.cli.options import (
    listener_option,
    model_option,
    open_situation,
    scene_argument,
    words_option,
)
from spatial_ref.cli.output import json_option
from spatial_ref.dialogue.conversation import Dialogue


@click.command()
@scene_argument
@model_option
@words_option
@listener_option
@json_option
def command(
    scene: Path, model: Path | None, words: Path | None, listener: Path | None, as_json: bool
) -> None:
    """Talk about SCENE, one utterance a line, until the input ends (Ctrl-D).

    A settled object's id follows the reply in brackets. With --json each reply is one line,
    with its kind and the steps of an order.
    """
    dialogue = Dialogue(open_situation(scene, model, words=words, listener=listener))
    heard = click.open_file("-", encoding="utf-8-sig", errors="replace")
    prompt = "> " if heard.isatty() else ""
    click.echo(prompt, nl=False, err=True)
    for line in heard:
        reply = dialogue.hear(line)
        if as_json:
            click.echo(json.dumps(asdict(reply), ensure_ascii=False))
        elif reply.text:
            click.echo(reply.text + (f" [{reply.referent}]" if reply.referent else ""))
        click.echo(prompt, nl=False, err=True)
