"""`python -m spatial_ref` is the spatial-ref command."""

from spatial_ref.cli.main import main

main(prog_name="spatial-ref")
