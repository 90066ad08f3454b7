"""The papers' experiments, benchmarks and rigs. Only the command line imports it."""
