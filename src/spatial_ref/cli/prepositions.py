"""`spatial-ref prepositions`: what the language model makes of two object types."""

from pathlib import Path

import click

from spatial_ref.cli.options import model_option
from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.language.ranking import load_scorer, rank_prepositions
from spatial_ref.lexicon.labels import label_words
from spatial_ref.lexicon.prepositions import PREPOSITIONS


@click.command()
@click.argument("target")
@click.argument("landmark")
@click.argument("candidates", nargs=-1)
@model_option
@json_option
def command(
    target: str, landmark: str, candidates: tuple[str, ...], model: Path | None, as_json: bool
) -> None:
    """Rank the prepositions for a TARGET and a LANDMARK type, or only the CANDIDATES.

    Lift is the probability over the preposition's base rate. Bias runs from 0, geometric, to 1,
    functional.
    """
    ranking = rank_prepositions(target, landmark, candidates or None, model=model)
    scorer = load_scorer(model)
    names = [label_words(name).replace(" ", "_") for name, _ in ranking]
    columns = [PREPOSITIONS.index(name) for name in names]
    rates, biases = scorer.model.base_rates[columns], scorer.model.functional_bias[columns]
    rows = [
        {
            "preposition": name,
            "probability": share,
            "lift": float(share / rate),
            "bias": float(bias),
        }
        for name, (_, share), rate, bias in zip(
            names, ranking, rates / rates.sum(), biases, strict=True
        )
    ]
    scored_as = {label: scorer.word_for(label) for label in (target, landmark)}
    if as_json:
        pair = {"target": target, "landmark": landmark}
        echo_json({**pair, "known": ranking.known, "scored_as": scored_as, "ranking": rows})
        return
    click.echo(f"{'preposition':12} {'probability':>11} {'lift':>6} {'bias':>5}")
    for row in rows:
        click.echo("{:12} {:11.3f} {:6.2f} {:5.2f}".format(*row.values()))
    for label, word in scored_as.items():
        if word is None:
            click.echo(f"{label!r} is unknown: this is a fallback, and geometry would choose.")
        elif word != label_words(label):
            click.echo(f"{label!r} is scored as {word!r}.")
