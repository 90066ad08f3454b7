"""The whole domain graph as a GraphML file."""

from pathlib import Path

import networkx as nx

from spatial_ref.atomic import replacing
from spatial_ref.situation import Situation


def write_graphml(situation: Situation, path: Path) -> None:
    """Write the graph with its edges numbered: GraphML wants their ids to be unique."""
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    graph.add_nodes_from(situation.graph.nodes(data=True))
    for number, (start, end, data) in enumerate(situation.graph.edges(data=True)):
        graph.add_edge(start, end, f"e{number}", **data)
    with replacing(path) as file:
        nx.write_graphml(graph, file)
