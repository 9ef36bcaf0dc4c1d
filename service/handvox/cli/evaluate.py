"""Measure the whole pipeline's accuracy, on the synthetic benchmark or on a labelled data set."""

from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from handvox.cli import flags
from handvox.errors import InputError, SetupError
from handvox.files import written_whole
from handvox.options import Options

if TYPE_CHECKING:
    from handvox.training.evaluation import JointErrors

MAX_THRESHOLD_MM = 80


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, metavar="DIR", help="NYU, DexYCB or your own labelled frames")
    parser.add_argument("--frames", type=int, help="use only the first so many")
    parser.add_argument(
        "--plot", type=Path, metavar="FILE", help="with --data: draw the success-rate curve (png, svg, pdf)"
    )
    flags.add_pipeline(parser)
    flags.add_options(parser)


def run(arguments: Namespace) -> None:
    from handvox.training.benchmark import SCENES
    from handvox.training.datasets import open_dataset
    from handvox.training.evaluation import evaluate_benchmark, evaluate_dataset, table

    options, plot = flags.options_of(arguments), arguments.plot
    if plot and (not arguments.data or plot.suffix.lower() not in (".png", ".svg", ".pdf")):
        raise InputError("plot: give --data as well, and a file that ends in png, svg or pdf.")
    if plot and not find_spec("matplotlib"):
        raise SetupError("plot: matplotlib is not installed. It comes with the extra `train`.")
    if not arguments.data:
        print(table(evaluate_benchmark(flags.pipeline_of(arguments), min(arguments.frames or SCENES, SCENES), options)))
        return
    dataset = open_dataset(arguments.data, "test", Options.parse(options))
    errors = evaluate_dataset(flags.pipeline_of(arguments), dataset, arguments.frames, options)
    print(dataset.name, table(errors.rows()), sep="\n")
    if plot:
        _plot(errors, dataset.name, plot)


def _plot(errors: "JointErrors", title: str, path: Path) -> None:
    import numpy as np
    from matplotlib.figure import Figure

    figure, thresholds = Figure(figsize=(6, 4), layout="constrained"), np.arange(MAX_THRESHOLD_MM + 1)
    axes = figure.subplots()
    axes.plot(thresholds, 100 * errors.success_rate(thresholds))
    axes.set_title(title, parse_math=False)
    axes.set(
        xlabel="largest joint error allowed (mm)",
        ylabel="frames within it (%)",
        xlim=(0, MAX_THRESHOLD_MM),
        ylim=(0, 100),
    )
    axes.grid()
    with written_whole(path) as file:
        figure.savefig(file, format=path.suffix[1:].lower())
