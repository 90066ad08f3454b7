"""Running every system on a corpus and writing the results."""

import json
from dataclasses import asdict
from pathlib import Path

from spatial_ref.atomic import replacing
from spatial_ref.evaluation.experiments.reference.corpus import Corpus
from spatial_ref.evaluation.experiments.reference.scoring import dice_each
from spatial_ref.evaluation.experiments.reference.tables import Table, tables
from spatial_ref.evaluation.experiments.reference.validation import cross_validate
from spatial_ref.extras import require
from spatial_ref.generation.speakers.clusters import cluster_speakers


def run_experiment(corpus: Corpus, out: Path, seed: int = 0) -> list[Table]:
    """Write table1.md to table3.md, results.json, results.png and predictions.jsonl."""
    require("matplotlib", "Drawing the results")
    from spatial_ref.evaluation.experiments.reference.plot import plot

    out.mkdir(parents=True, exist_ok=True)
    trials = corpus.trials
    clusters = cluster_speakers(trials)
    outputs = cross_validate(trials, clusters, seed)
    people = [trial.mentioned for trial in trials]
    dices = {system: dice_each(said, people) for system, said in outputs.items()}
    found = tables(trials, dices, clusters)

    tags = {each: sorted(map(corpus.tag, each)) for each in set().union(*outputs.values())}
    rows = (
        {"system": system, "speaker": trial.speaker, "scene": trial.scene, "attributes": tags[each]}
        for system, said in outputs.items()
        for trial, each in zip(trials, said, strict=True)
    )
    results = {"format": 1, "seed": seed, "tables": list(map(asdict, found)), "clusters": clusters}
    texts = {f"table{number}.md": table.markdown() for number, table in enumerate(found, start=1)}
    texts["results.json"] = json.dumps(results, indent=2) + "\n"
    texts["predictions.jsonl"] = "".join(json.dumps(row) + "\n" for row in rows)
    for name, text in texts.items():
        with replacing(out / name) as file:
            file.write(text.encode())
    with replacing(out / "results.png") as file:
        plot(f"{corpus.name}: {len(trials):,} descriptions", trials, dices, file)
    return found
