"""Write trained networks in every served form: ONNX for the default engine, and TorchScript for Triton."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from handvox.errors import SetupError


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("networks", metavar="DIR", help="from `handvox train` of any release, or compact or paper for the shipped ones")
    add("--repository", type=Path, metavar="DIR", help="where Triton's models go (default: DIR/model_repository)")


def run(arguments: Namespace) -> None:
    from handvox.engines.contract import SIZES
    from handvox.engines.device import require_torch
    from handvox.engines.store import REPOSITORY_FOLDER, SHIPPED_WEIGHTS, WEIGHTS_FOLDER, Networks, size_of

    shipped = arguments.networks in SIZES
    folder = Path() if shipped else Path(arguments.networks)
    if not (size := arguments.networks if shipped else size_of(folder)):
        raise SetupError(f"{folder} holds no networks. Give compact, paper or a folder from `handvox train`.")
    require_torch("export")
    from handvox.training.export import export_for_triton, export_graph

    networks = Networks(SHIPPED_WEIGHTS if shipped else folder / WEIGHTS_FOLDER, size)
    if not shipped:
        networks.adopt_format_1(folder / REPOSITORY_FOLDER)
    repository = arguments.repository or folder / REPOSITORY_FOLDER
    for name in filter(networks.has, networks.names):
        if not (shipped and networks.has_graph(name)):
            export_graph(networks, name)
        export_for_triton(networks, name, repository)
        print(f"Exported {name}.")
    print(f"Triton's models are in {repository}.")
