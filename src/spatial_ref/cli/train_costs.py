"""spatial-ref train costs"""

from dataclasses import replace
from pathlib import Path

import click

from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.evaluation.experiments.reference.corpus import read_corpus
from spatial_ref.generation.costs import load_costs
from spatial_ref.generation.speakers.clusters import cluster_speakers
from spatial_ref.generation.speakers.profiles import SpeakerProfiles
from spatial_ref.generation.speakers.styles import learn_style, slot_shares, write_style
from spatial_ref.generation.speakers.training import train_model


@click.command()
@click.argument("corpora", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--out",
    required=True,
    type=click.Path(path_type=Path, dir_okay=False),
    help="The cost file to write. The other files go beside it.",
)
@click.option("--base", default="plain", show_default=True, help="The costs to start from.")
@click.option("--credit", default="", help="Whose data this is; written into every file.")
@json_option
def command(corpora: tuple[Path, ...], out: Path, base: str, credit: str, as_json: bool) -> None:
    """Learn costs, two styles and a speaker model from people's descriptions.

    Each of CORPORA is the folder of GRE3D3, GRE3D7 or TUNA furniture, or of your own corpus.
    With --out NAME.yaml it also writes NAME-brief.yaml, NAME-detailed.yaml and NAME-profiles.json,
    in which any speakers that it already holds are kept.
    """
    start = load_costs(base)
    profiles_file = out.with_name(f"{out.stem}-profiles.json")
    profiles = SpeakerProfiles.load(profiles_file) if profiles_file.exists() else SpeakerProfiles()
    trials = [
        replace(trial, speaker=f"{number}/{trial.speaker}")
        for number, path in enumerate(corpora)
        for trial in read_corpus(path).trials
    ]
    clusters = cluster_speakers(trials)
    groups = {out: trials}
    for style in sorted(set(clusters.values())):
        path = out.with_name(f"{out.stem}-{style}{out.suffix}")
        groups[path] = [trial for trial in trials if clusters[trial.speaker] == style]

    profiles.model = train_model(trials)._replace(credit=credit)
    profiles.save(profiles_file)
    written = []
    for path, group in groups.items():
        speakers = len({trial.speaker for trial in group})
        source = f"{len(group)} descriptions by {speakers} speakers"
        write_style(path, learn_style(group, start), f"Learnt from {source}. {credit}")
        written.append({"file": str(path), "from": source, "shares": slot_shares(group)})
    written.append({"file": str(profiles_file), "from": written[0]["from"]})
    if as_json:
        echo_json(written)
    else:
        click.echo("\n".join(f"{each['file']}: {each['from']}" for each in written))
